import { isWithin, type Limit } from "../limits.ts";

export type NumberProblem = "blank" | "notNumber" | "ambiguous" | "outOfRange" | "notWhole" | "notHalf" | "notQuarter";
type TypedNumber = { value: number } | { problem: NumberProblem };

export function problemWith(value: number, limit: Limit): NumberProblem | undefined {
  if (Number.isNaN(value)) return "notNumber";
  if (value < limit.min || value > limit.max) return "outOfRange";
  if (isWithin(value, limit)) return undefined;
  if (limit.quarters) return "notQuarter";
  return limit.halves ? "notHalf" : "notWhole";
}

/** The most characters that are read, which is more than any sum that a person types. */
const LONGEST = 200;
const TERM = /^[+-]?(\d+([.,]\d{0,2})?|[.,]\d{1,2})$/;
/** Three digits after a mark that the language does not put between thousands could be thousands or a fraction. */
const AMBIGUOUS_TERM = /^[+-]?\d{1,3}([.,]\d{3})+$/;
/** Digits in groups, as in 11,500 or 1,00,000. The last group always has three. */
const GROUPED = /(?<![\d.,])\d+(?:[.,' ]\d{2,3})*[.,' ]\d{3}(?!\d)/g;

/** A text in the characters of a plain keyboard, whatever digits the language prints. */
function plainText(text: string, format: Intl.NumberFormat): string {
  const digits = Array.from({ length: 10 }, (_, digit) => format.format(digit));
  return text
    .replaceAll(/\s?½/g, ".5")
    .normalize("NFKC")
    .replaceAll(/\p{Nd}/gu, (digit) => (digits.includes(digit) ? String(digits.indexOf(digit)) : digit))
    .replaceAll(/[\u2010-\u2015\u2212]/g, "-")
    .replaceAll(/[’٬]/g, "'")
    .replaceAll("٫", ".");
}

/** Takes out the marks between thousands, but only where they stand as the language itself prints them. */
function withoutGrouping(text: string, language: string): string {
  const format = new Intl.NumberFormat(language, { useGrouping: "always" });
  return plainText(text, format).replaceAll(GROUPED, (grouped: string, at: number, whole: string) => {
    // The mark between thousands cannot also begin a fraction, so "1,000,00" is a slip.
    const mark = grouped.at(-4);
    if (mark !== " " && whole[at + grouped.length] === mark) return grouped;
    const digits = grouped.replaceAll(/\D/g, "");
    return plainText(format.format(Number(digits)), format) === grouped ? digits : grouped;
  });
}

interface Sum {
  value: number;
  /** True if the text begins with + or -, and so asks for a change. A leading = turns that off. */
  isSigned: boolean;
}

/** Reads a number or a sum as people type it: stray spaces, a sign of any style, thousands, a decimal comma or ½. */
export function readSum(text: string, language = "en"): Sum | { problem: NumberProblem } {
  if (text.length > LONGEST) return { problem: "notNumber" };
  const plain = withoutGrouping(text, language)
    .replaceAll(/\s*([=+-])\s*/g, "$1")
    .trim();
  if (!plain) return { problem: "blank" };
  const terms = plain.replace(/^=/, "").split(/(?=[+-])/);
  if (terms.some((term) => AMBIGUOUS_TERM.test(term))) return { problem: "ambiguous" };
  if (!terms.every((term) => TERM.test(term))) return { problem: "notNumber" };
  const hundredths = terms.reduce((sum, term) => sum + Math.round(Number(term.replace(",", ".")) * 100), 0);
  return { value: hundredths / 100, isSigned: /^[+-]/.test(plain) };
}

/** A signed number changes the value that it was typed over. Any other takes its place. */
export function readTypedNumber(text: string, limit: Limit, typedOver = 0, language = "en"): TypedNumber {
  const sum = readSum(text, language);
  if ("problem" in sum) return sum;
  const value = sum.isSigned ? typedOver + sum.value : sum.value;
  const problem = problemWith(value, limit);
  return problem ? { problem } : { value };
}
