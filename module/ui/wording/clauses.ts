import type { Clause, ClauseKind, Harm } from "../../../src/character/abilities/clause.ts";
import { ATTRIBUTES, WEARABLE_ATTRIBUTES } from "../../../src/character/attributes.ts";
import { INFLICTED } from "../../../src/character/conditions.ts";
import { isOneOf, recordOf } from "../../../src/values.ts";
import { counted, listed, t } from "../../foundry/text.ts";
import { attributeLabel, conditionLabel } from "./describe.ts";

interface ClauseWording {
  text(words: { amount: number | string; attribute: string }, clause: Clause): string;
  /**
   * The kind's position in the list of harms that the Host can ask to be Resisted with no Item. Left out if it is not
   * listed.
   */
  harm?: number;
}

export const harmLabel = (harm: Harm): string =>
  isOneOf(harm, ATTRIBUTES) ? t("Clause.lost", { attribute: attributeLabel(harm) }) : conditionLabel(harm);

const harmsText = ({ harms = [] }: Clause): string =>
  harms.length ? listed(harms.map(harmLabel)) : t("Clause.noHarms");

export const CLAUSE_WORDING: Record<ClauseKind, ClauseWording> = {
  wear: { text: (words) => t("Clause.Text.wear", words), harm: 1 },
  ...recordOf(INFLICTED, (counter): ClauseWording => ({
    text: (words) => t(`Clause.Text.${counter}`, words),
    harm: 2,
  })),
  penalty: {
    // The game writes Wear as "−6 Passion", so a penalty to such an Attribute has to say what it is.
    text: (words, { attribute }) =>
      t(isOneOf(attribute, WEARABLE_ATTRIBUTES) ? "Clause.Text.namedPenalty" : "Clause.Text.penalty", words),
    harm: 5,
  },
  bonus: { text: (words) => t("Clause.Text.bonus", words) },
  restore: { text: (words) => t("Clause.Text.restore", words) },
  knockBack: { text: (words) => t("Clause.Text.knockBack", words), harm: 4 },
  status: { text: (_words, { status }) => (status ? t(`Status.${status}`) : "") },
  actionPoints: { text: (words) => t("Clause.Text.actionPoints", words) },
  grant: {
    text({ amount }, { grant }) {
      const name = grant?.name ?? t("Clause.nothingGranted");
      return t(grant?.feature && Number(amount) !== 0 ? "Clause.Text.grantAt" : "Clause.Text.grant", { name, amount });
    },
  },
  remove: { text: (words, clause) => t("Clause.Text.remove", { ...words, harms: harmsText(clause) }) },
  ward: { text: (words, clause) => t("Clause.Text.ward", { ...words, harms: harmsText(clause) }) },
  mark: { text: ({ amount }) => t(Number(amount) === 1 ? "Clause.Text.mark" : "Clause.Text.marks", { amount }) },
  percent: { text: (words) => t("Clause.Text.percent", words) },
  hits: { text: (words) => counted("Clause.Text.hits", Number(words.amount), words) },
  hitsWear: { text: (words) => t("Clause.Text.hitsWear", words) },
  repeat: { text: () => t("Clause.Text.repeat") },
  acquiescence: {
    text: (words, { audience }) => t(audience === "allies" ? "Acquiescence.removes" : "Acquiescence.adds", words),
  },
  note: { text: (_words, { text = "" }) => text },
};
