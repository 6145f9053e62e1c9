export type Data = Record<string, unknown>;

export function isData(value: unknown): value is Data {
  if (typeof value !== "object" || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
}

export const asData = (value: unknown): Data => (isData(value) ? value : {});
export const asList = (value: unknown): Data[] => (Array.isArray(value) ? value : []);
export const isEmpty = (data: Data): boolean => Object.keys(data).length === 0;

/** Copies plain objects and arrays. Instances are shared. */
export function deepClone<T>(value: T): T {
  if (Array.isArray(value)) return value.map(deepClone) as T;
  if (!isData(value)) return value;
  // Copying an object whole is much faster than adding its keys one by one.
  const copy: Data = { ...value };
  for (const key in copy) {
    const inner = copy[key];
    if (typeof inner === "object") copy[key] = deepClone(inner);
  }
  return copy as T;
}

/** A plain loop, as every cleaning of a document goes through it. */
export function mapValues<From, To>(
  data: Record<string, From>,
  map: (value: From, key: string) => To,
): Record<string, To> {
  const mapped: Record<string, To> = {};
  for (const key of Object.keys(data)) mapped[key] = map(data[key] as From, key);
  return mapped;
}

export const getProperty = (object: unknown, path: string): unknown =>
  path.split(".").reduce((at, key) => (typeof at === "object" ? (at as Data | null)?.[key] : undefined), object);

export function setProperty(object: object, path: string, value: unknown): void {
  const keys = path.split(".");
  const last = keys.pop() ?? "";
  keys.reduce((at, key) => (at[key] ??= {}) as Data, object as Data)[last] = value;
}

/** v14's `_del`: given as a value in an update, it removes its key, as `-=key` does. */
export const DELETION = new (class ForcedDeletion {})();

/** Turns dotted keys into nested objects, at every depth. */
export function expandObject(data: Data): Data {
  const expand = (value: unknown): unknown =>
    Array.isArray(value) ? value.map(expand) : isData(value) ? expandObject(value) : value;
  const expanded: Data = {};
  for (const [key, value] of Object.entries(data)) {
    if (value === DELETION) setProperty(expanded, key.replace(/[^.]+$/, "-=$&"), null);
    else setProperty(expanded, key, expand(value));
  }
  return expanded;
}

/** With the changes made: objects merge, anything else is replaced whole, and `-=key` deletes. What is unchanged is shared. */
export function merged(original: Data, changes: Data): Data {
  const result = { ...original };
  for (const [key, value] of Object.entries(changes)) {
    if (key.startsWith("-=")) delete result[key.slice(2)];
    else if (value !== undefined) result[key] = isData(value) ? merged(asData(result[key]), value) : deepClone(value);
  }
  return result;
}

/** The changes that turn `before` into `after`. What is named in `forced` is included even if it is the same. */
export function difference(before: Data, after: Data, forced: Data = {}): Data {
  const changes: Data = {};
  for (const [key, value] of Object.entries(after)) {
    const old = before[key];
    if (old === value && !(key in forced)) continue;
    if (isData(old) && isData(value)) {
      const inner = difference(old, value, asData(forced[key]));
      if (!isEmpty(inner)) changes[key] = inner;
    } else if (key in forced || JSON.stringify(old) !== JSON.stringify(value)) changes[key] = value;
  }
  for (const key of Object.keys(before)) if (!(key in after)) changes[`-=${key}`] = null;
  return changes;
}

const ID_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";

export const randomID = (length = 16): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(length)), (n) => ID_LETTERS[n % ID_LETTERS.length]).join("");

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
