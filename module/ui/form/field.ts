import type { Limit } from "../../../src/limits.ts";
import { readTypedNumber } from "../../../src/parse/typed-number.ts";
import { numberProblemText, t, type KeyUnder, type TextKey } from "../../foundry/text.ts";

export type Value = string | number | boolean | null;
export type Values = Record<string, Value | undefined>;

export interface SelectOption {
  value: string;
  label: string;
  /** True for a choice that is listed, but cannot be made just now. */
  disabled?: boolean;
}

/** One field of a sheet or a dialog: how it looks, and how what is typed in it is read. */
export interface Field {
  name: string;
  /** Names the field wherever it is: in a refusal, and to a screen reader. */
  label: string;
  /** Written above the field, where it is not the label. */
  caption?: string;
  /** In a dialog, a line that says what this field and those after it are about. */
  heading?: string;
  hint?: string;
  placeholder?: string | number;
  /** A boolean makes a checkbox. */
  value?: Value;
  /** Makes a number field. Its limit may depend on the choices made. */
  limit?: Limit | ((values: Values) => Limit);
  /**
   * True if the number is shown with a sign, as in "+1 Speed", so that a typed sign is part of it. A number that can be
   * negative need not set this.
   */
  isSigned?: boolean;
  /** Makes a list to choose from. */
  options?: SelectOption[];
  /** The value of the field when it is left blank. Without this, the field is required. */
  blank?: null | "";
  disabled?: boolean;
  /** What is wrong with a text, a choice, or a number that is within its limit, if anything. */
  check?: (text: string) => string | undefined;
  /** Shown, and read, only while this holds. */
  when?: (values: Values) => boolean;
}

/** What was typed is either a value, or refused in words. */
type Typed = { value: Value } | { problem: string };

/** Whether a typed sign is part of the field's number. In any other number field it asks for a change. */
export const isSigned = ({ isSigned: isShownSigned, limit }: Field): boolean =>
  isShownSigned ?? (typeof limit === "object" && limit.min < 0);

/** `typedOver` is what a signed number changes. */
export function readField(field: Field, typed: string, values: Values = {}, typedOver = 0): Typed {
  if (typeof field.value === "boolean") return { value: typed === "true" };
  const text = typed.trim();
  if (!text && field.blank !== undefined) return { value: field.blank };
  if (!field.limit) {
    const problem = text ? field.check?.(text) : t("Input.needed", { field: field.label });
    return problem ? { problem } : { value: text };
  }
  const limit = typeof field.limit === "function" ? field.limit(values) : field.limit;
  const read = readTypedNumber(text, limit, typedOver, game.i18n.lang);
  if ("problem" in read) return { problem: numberProblemText(read.problem, field.label, limit) };
  const problem = field.check?.(String(read.value));
  return problem ? { problem } : read;
}

/** Choices that are named in one section of the language file. */
export const optionsOf = <Section extends string>(
  values: readonly KeyUnder<Section>[],
  section: Section,
): SelectOption[] =>
  values.map((value) => ({ value: String(value), label: t(`${section}.${String(value)}` as TextKey) }));
