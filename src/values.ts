/** Small typed tools for plain values. */

export const isOneOf = <T>(value: unknown, choices: readonly T[]): value is T => choices.includes(value as T);

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** The fields of something that came from another client; none, if it is not an object. */
export const fieldsOf = (value: unknown): Record<string, unknown> => (isRecord(value) ? value : {});

/** What stands at a path such as "growth.honor". */
export const valueAt = (data: unknown, path: string): unknown =>
  path.split(".").reduce((inner, key) => fieldsOf(inner)[key], data);

export const recordOf = <Key extends string, T>(keys: readonly Key[], make: (key: Key) => T): Record<Key, T> =>
  Object.fromEntries(keys.map((key) => [key, make(key)])) as Record<Key, T>;

export const picked = <Data, Key extends keyof Data>(data: Data, keys: readonly Key[]): Pick<Data, Key> =>
  Object.fromEntries(keys.map((key) => [key, data[key]])) as Pick<Data, Key>;

export const keysOf = <Key extends string>(table: Record<Key, unknown>): Key[] => Object.keys(table) as Key[];

/** As `Map.groupBy`, which Node 20 lacks. */
export function groupBy<T, Key>(items: Iterable<T>, keyOf: (item: T) => Key): Map<Key, T[]> {
  const groups = new Map<Key, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** A copy with changes made as Foundry makes them: objects merge, and anything else is replaced whole. */
export function withChanges<Data extends object>(data: Data, changes: object): Data {
  const before = fieldsOf(data);
  const changed = Object.entries(changes).map(([key, value]: [string, unknown]) => {
    const old = before[key];
    return [key, isRecord(old) && isRecord(value) ? withChanges(old, value) : value] as const;
  });
  return { ...data, ...Object.fromEntries(changed) };
}

export const isSameList = <T>(a: readonly T[], b: readonly T[]): boolean =>
  a.length === b.length && a.every((item, at) => item === b[at]);

export const sumOf = (amounts: readonly number[]): number => amounts.reduce((sum, amount) => sum + amount, 0);

/** A function that works out its answer once for each object, which must never change. Nor must the answer, which is shared. */
export function remembered<Subject extends object, Answer>(
  workOut: (subject: Subject) => Answer,
): (subject: Subject) => Answer {
  const answers = new WeakMap<Subject, { answer: Answer }>();
  return (subject) => {
    let known = answers.get(subject);
    if (!known) answers.set(subject, (known = { answer: workOut(subject) }));
    return known.answer;
  };
}

/** As `items.flatMap`, which is several times as slow. */
export function flatMapped<T, Made>(items: readonly T[], make: (item: T) => readonly Made[]): Made[] {
  const all: Made[] = [];
  for (const item of items) for (const made of make(item)) all.push(made);
  return all;
}

/** The same, for a function that gives one thing or nothing. */
export function mapSome<T, Made>(items: readonly T[], make: (item: T, at: number) => Made | undefined): Made[] {
  const all: Made[] = [];
  items.forEach((item, at) => {
    const made = make(item, at);
    if (made !== undefined) all.push(made);
  });
  return all;
}

/** Sorts a list in place. Lists in the rules are short and mostly in order already, and looking is far quicker than sorting. */
export function inOrder<T>(items: T[], compare: (a: T, b: T) => number): T[] {
  const isSorted = items.every((item, at) => !at || compare(items[at - 1] as T, item) <= 0);
  return isSorted ? items : items.sort(compare);
}

/** As `items.findLast`, which engines do not inline. It is for searches that are made many times in each roll. */
export function lastWhere<T>(items: readonly T[], isWanted: (item: T) => boolean): T | undefined {
  for (let at = items.length - 1; at >= 0; at--) if (isWanted(items[at] as T)) return items[at];
  return undefined;
}

/** How many of some thresholds, listed from the lowest, a value is at or above. */
export function thresholdsReached(thresholds: readonly number[], value: number): number {
  const firstUnreached = thresholds.findIndex((least) => value < least);
  return firstUnreached < 0 ? thresholds.length : firstUnreached;
}
