import { LIMITS } from "../limits.ts";
import { readTypedNumber } from "./typed-number.ts";

/** Reads a(b), or a plain a, as typed into a field. */
export function readTypedAmount(text: string, language = "en"): { base: number; step: number } | undefined {
  const [, a = "", b = "0"] = /^([^()]*)(?:\(([^()]*)\))?$/.exec(text.normalize("NFKC").trim()) ?? [];
  const base = readTypedNumber(a, LIMITS.amount, 0, language);
  const step = readTypedNumber(b, LIMITS.amount, 0, language);
  return "value" in base && "value" in step ? { base: base.value, step: step.value } : undefined;
}
