import { isRecord } from "../values.ts";

/** An engine keeps one copy of each text that has been a key, and tells two of those apart without reading them. */
const internedText = (text: string): string => Object.keys({ [text]: true })[0] ?? text;

function copyOf(value: unknown): unknown {
  if (typeof value === "string") return internedText(value);
  if (Array.isArray(value)) return value.map(copyOf);
  if (value instanceof Map) return new Map(Array.from(value, ([key, inner]) => [copyOf(key), copyOf(inner)]));
  if (!isRecord(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, copyOf(inner)]));
}

/** An equal copy of plain data, with every text interned. A roll compares hundreds of UUIDs, which all begin alike. */
export const interned = <Data>(data: Data): Data => copyOf(data) as Data;
