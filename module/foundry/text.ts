import type language from "../../lang/en.json";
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

/** The text under `AOM.<key>` in the language file. It is plain text: escape it before it goes into HTML. */
export function t(key: TextKey, words?: Words): string {
  const known = words ? undefined : plainTexts.get(key);
  if (known !== undefined) return known;
  const texts: Record<string, string> = {};
  for (const [name, word] of Object.entries(words ?? {})) texts[name] = String(word);
  const text = game.i18n.format(`AOM.${key}`, texts);
  if (!words && game.ready) plainTexts.set(key, text);
  return text;
}

/** The singular or the plural of `AOM.<key>`, with the count filled in. */
export const counted = (key: CountedKey, count: number, words: Words = {}): string =>
  t(`${key}.${count === 1 ? "one" : "other"}`, { count, ...words });

export const listed = (names: string[]): string => new Intl.ListFormat(game.i18n.lang).format(names);

/** With a true minus sign, which reads better and which screen readers speak. */
export const signed = (value: number): string => (value < 0 ? `−${-value}` : `+${value}`);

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
  if (whole === 0 && chance > 0) return "<1%";
  return whole === 100 && chance < 1 ? ">99%" : `${whole}%`;
}
