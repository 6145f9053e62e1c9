/** Asked of any object by promises, JSON and debuggers. */
const PROBES = ["then", "toJSON"];

/** Reading a member that the table lacks throws, so the system cannot come to rely on something unchecked. */
export function strict<T extends object>(name: string, members: T, optional: string[] = []): T {
  return new Proxy(members, {
    get(target, key): unknown {
      if (typeof key === "symbol" || key in target || [...PROBES, ...optional].includes(key))
        return Reflect.get(target, key);
      throw new Error(`The practice table has no ${name}.${key}. See docs/contributing/foundry.md for how to add it.`);
    },
  });
}

/** Foundry is often served over plain HTTP, where browsers leave these out. */
export function removeSecureContextApis(): void {
  for (const name of ["randomUUID", "subtle"]) Reflect.deleteProperty(Crypto.prototype, name);
  for (const name of ["locks", "clipboard"]) Reflect.deleteProperty(Navigator.prototype, name);
}
