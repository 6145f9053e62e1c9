/** A gap as a question for the Host. */
import { CLASS_GROUPS } from "../../../src/character/abilities/effect.ts";
import { BASIC_ATTRIBUTES } from "../../../src/character/attributes.ts";
import type { Answer, Gap } from "../../../src/gaps/gap.ts";
import { t } from "../../foundry/text.ts";
import { optionsOf, type Field, type SelectOption } from "../form/field.ts";
import { withoutStop } from "./describe.ts";
import { clauseText } from "./sentences.ts";

function questionOf({ asks, level }: Gap): string {
  const question = t(`Gaps.Ask.${asks}`);
  return level ? t(`Gaps.At.${level.of}`, { question: question.replace(/\?$/, ""), number: level.number }) : question;
}

function hintOf({ asks, clause }: Gap): string | undefined {
  if (asks === "timing") return t("Gaps.timingHint");
  return clause?.requires?.trigger === "passion" ? t("Gaps.passionHint") : undefined;
}

function choicesOf({ asks }: Gap): SelectOption[] {
  return asks === "timing" ? optionsOf(CLASS_GROUPS.timing, "Sheet.Class") : optionsOf(BASIC_ATTRIBUTES, "Attribute");
}

/** The sentence of a gap's clause or note, which has a question mark where the answer goes. */
export const clauseOfGap = ({ clause, sentence = "" }: Gap): string =>
  withoutStop(clause ? clauseText(clause) : sentence);

/** The field for a gap's answer. It may be left blank. */
export function gapField(gap: Gap, name: string, answer?: Answer): Field & { value: Answer | null } {
  const field = { name, label: questionOf(gap), hint: hintOf(gap) };
  if (gap.limit) return { ...field, value: answer ?? null, limit: gap.limit, blank: null };
  if (!gap.choices) return { ...field, value: answer ?? "", blank: "" };
  const options = [{ value: "", label: t("Gaps.notSettled") }, ...choicesOf(gap)];
  return { ...field, value: answer ?? "", options, blank: "" };
}
