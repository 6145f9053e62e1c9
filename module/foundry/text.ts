import type language from "../../lang/en.json";
import { pluralForm } from "../../src/language/plurals.ts";
import type { Limit } from "../../src/limits.ts";
import type { NumberProblem } from "../../src/parse/typed-number.ts";

type Leaves<Node> = {
  [Key in keyof Node & string]: Node[Key] extends string ? Key : `${Key}.${Leaves<Node[Key]>}`;
}[keyof Node & string];

/** Every key under `AOM` in the language file. Asking for words that are not there does not compile. */
export type TextKey = Leaves<(typeof language)["AOM"]>;

/** The keys of one section, without its name. */
export type KeyUnder<Section extends string, Key = TextKey> = Key extends `${Section}.${infer Rest}` ? Rest : never;

/** The keys that have a singular and a plural. */
type CountedKey<Key = TextKey> = Key extends `${infer Stem}.one`
  ? `${Stem}.other` extends TextKey
    ? Stem
    : never
  : never;

export type RefusalReason = KeyUnder<"Refusal">;

/** The subtypes of a document that have a name in the language file. */
export type NamedType<Document extends keyof (typeof language)["TYPES"]> = keyof (typeof language)["TYPES"][Document];

export type Words = Record<string, string | number>;

/** The texts that have no blanks to fill. Changing the language reloads the page, and it is known once the game is ready. */
const plainTexts = new Map<TextKey, string>();

/** The blanks that are filled with a name which a user chose. */
const NAME_BLANKS = new Set(
  "name names ability actor bearer defender family opponent owner player roller singer song source target".split(" "),
);

const filledNames = new Set<string>();

/** The users' names that have been put into sentences. The glossary leaves them alone, though they may hold a game word. */
export function namesInSentences(): string[] {
  const ownTexts = new Set(plainTexts.values());
  return [...filledNames].filter((name) => !ownTexts.has(name));
}

const numberFormats: Partial<Record<"decimal" | "percent", Intl.NumberFormat>> = {};

const formatted = (value: number, style: "decimal" | "percent"): string =>
  (numberFormats[style] ??= new Intl.NumberFormat(game.i18n.lang, { style, useGrouping: false })).format(value);

/** With the language's own decimal mark. */
const numberText = (value: number): string => (Number.isInteger(value) ? String(value) : formatted(value, "decimal"));

function filled(path: string, words: Words = {}): string {
  const texts: Record<string, string> = {};
  for (const [blank, word] of Object.entries(words)) {
    const text = typeof word === "number" && word % 1 ? numberText(word) : String(word);
    if (NAME_BLANKS.has(blank)) filledNames.add(text);
    texts[blank] = text;
  }
  return game.i18n.format(path, texts);
}

/** The text under `AOM.<key>` in the language file. It is plain text: escape it before it goes into HTML. */
export function t(key: TextKey, words?: Words): string {
  const known = words ? undefined : plainTexts.get(key);
  if (known !== undefined) return known;
  const text = filled(`AOM.${key}`, words);
  if (!words && game.ready) plainTexts.set(key, text);
  return text;
}

/** The form of `AOM.<key>` that the language gives this count, with the count filled in. */
export function counted(key: CountedKey, count: number, words: Words = {}): string {
  const form = pluralForm(count, game.i18n.lang, (name, orInEnglish) =>
    game.i18n.has(`AOM.${key}.${name}`, orInEnglish),
  );
  return filled(`AOM.${key}.${form}`, { count, ...words });
}

export const listed = (names: string[]): string => new Intl.ListFormat(game.i18n.lang).format(names);

/** With a true minus sign, which reads better and which screen readers speak. */
export const signed = (value: number): string => `${value < 0 ? "−" : "+"}${numberText(Math.abs(value))}`;

export const numberProblemText = (problem: NumberProblem, field: string, { min, max }: Limit): string =>
  t(`Input.${problem}`, { field, min, max });

/** A reason that the user can act on. Its message is ready to show. */
export class Refusal extends Error {
  readonly reason: RefusalReason;

  constructor(reason: RefusalReason, words?: Words) {
    super(t(`Refusal.${reason}`, words));
    this.reason = reason;
  }
}

/** Notifications are HTML, and names in them are users' text. */
export function notify(level: "info" | "warn" | "error", text: string): void {
  ui.notifications[level](foundry.utils.escapeHTML(text));
}

/** The outcomes of the attempts that are under way, the latest last. */
const running = new Set<Promise<boolean>>();

/** Whether the latest attempt that is still under way will have worked. A dialog asks this of the click that opens it. */
export const runningAttempt = (): Promise<boolean> | undefined => [...running].at(-1);

/** Runs what a user asked for, and tells them if it fails. */
export async function attempt(work: () => unknown): Promise<void> {
  let settle: ((hasWorked: boolean) => void) | undefined;
  const outcome = new Promise<boolean>((resolve) => (settle = resolve));
  running.add(outcome);
  try {
    await work();
    settle?.(true);
  } catch (error) {
    settle?.(false);
    if (error instanceof Refusal) return notify("warn", error.message);
    console.error(error);
    notify("error", t("Error.unexpected", { cause: error instanceof Error ? error.message : String(error) }));
  } finally {
    running.delete(outcome);
  }
}

/** Rounds a chance, but never to certainty or to impossibility. */
export function percent(chance: number): string {
  const whole = Math.round(chance * 100);
  if (whole === 0 && chance > 0) return `<${formatted(0.01, "percent")}`;
  return whole === 100 && chance < 1 ? `>${formatted(0.99, "percent")}` : formatted(whole / 100, "percent");
}
