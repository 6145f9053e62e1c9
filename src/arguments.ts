/** Checks on the public API's arguments. Each error names the argument, as the caller is often a hand-typed macro. */
import { isOneOf, isRecord } from "./values.ts";

export function badArgument(name: string, expected: string, value: unknown): TypeError {
  const shown = typeof value === "string" || typeof value === "object" ? JSON.stringify(value) : `${value as number}`;
  return new TypeError(`${name} must be ${expected}, not ${shown}`);
}

function rangeText(min: number, max: number): string {
  if (max < Infinity) return ` from ${min} to ${max}`;
  return min > -Infinity ? ` of at least ${min}` : "";
}

export function requireInteger(name: string, value: unknown, min = -Infinity, max = Infinity): number {
  if (typeof value === "number" && Number.isSafeInteger(value) && value >= min && value <= max) return value;
  throw badArgument(name, `a whole number${rangeText(min, max)}`, value);
}

export function requireNumber(name: string, value: unknown): number {
  if (typeof value === "number" && Number.isFinite(value)) return value;
  throw badArgument(name, "a number", value);
}

export function requireAtLeast(name: string, value: unknown, min: number): number {
  if (requireNumber(name, value) >= min) return Number(value);
  throw badArgument(name, `a number${rangeText(min, Infinity)}`, value);
}

export function requireOneOf<T>(name: string, value: unknown, choices: readonly T[]): T {
  if (isOneOf(value, choices)) return value;
  throw badArgument(name, `one of ${choices.map((choice) => JSON.stringify(choice)).join(", ")}`, value);
}

export function requireObject(name: string, value: unknown): void {
  if (!isRecord(value)) throw badArgument(name, "an object", value);
}

export function requireArray(name: string, value: unknown): void {
  if (!Array.isArray(value)) throw badArgument(name, "an array", value);
}

export const optionalFlag = (name: string, value: unknown): boolean =>
  requireOneOf(name, value ?? false, [true, false]);
