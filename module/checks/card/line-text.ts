/** One line of a result, in words. */
import { withAmountOfCard } from "../../../src/character/abilities/terms.ts";
import type { Check, Row } from "../../../src/checks/check.ts";
import type { EditedImpact } from "../../../src/checks/impacts.ts";
import { rulesOf } from "../../../src/checks/kinds/index.ts";
import { countsOfEffect } from "../../../src/checks/kinds/resist.ts";
import { triggeredBy, type Triggered } from "../../../src/checks/riders.ts";
import { rollOf } from "../../../src/checks/row.ts";
import type { Impact } from "../../../src/effects/apply.ts";
import { foreseen } from "../../../src/effects/foreseeing.ts";
import { t } from "../../foundry/text.ts";
import { withoutStop } from "../../ui/wording/describe.ts";
import { clauseText } from "../../ui/wording/sentences.ts";
import type { LiveCheck } from "../live-check.ts";
import { nameOf } from "../names.ts";
import { mayStudySide } from "../studying.ts";
import { harmsInBrief } from "./removals.ts";

/** The amount of a line that is to act later is only its a(b), so that line is given as what it will do for its hearer. */
export function impactForeseen(check: Check, row: Row, { clause, amount, isUnknown }: EditedImpact): Impact {
  if (!clause.acts) return { clause, amount };
  const { spp, level } = countsOfEffect(check, row);
  const later = foreseen(isUnknown ? { ...clause, base: amount, step: 0 } : withAmountOfCard(clause, amount), {
    spp,
    level,
  });
  return { clause: later, amount: later.base ?? 0 };
}

export function lineText(live: LiveCheck, row: Row, line: EditedImpact): string {
  const { clause, amount } = line;
  if (clause.acts) return clauseText(impactForeseen(live.check, row, line).clause);
  if (clause.kind === "mark") return t("Watch.watching", { name: nameOf(live, live.check.opponent) });
  if (!line.isUnknown) return harmsInBrief(live.check, line) || clauseText(clause, amount);
  return clauseText(clause, amount ? t("Card.partlyKnown", { amount }) : "?");
}

/** Words for a line, with the reason for it where a Strike that did not land still brings it about. */
export function withItsCause(check: Check, row: Row, { clause }: EditedImpact, words: string): string {
  const isForStoppedHit = clause.requires?.leastHits && rulesOf(check).hasStrikeDice && rollOf(check, row).net <= 0;
  return isForStoppedHit ? t("Strike.forStoppedHit", { words: withoutStop(words) }) : words;
}

/** A Feature is part of its character's sheet, and as secret. A weapon is there for all to see. */
export const mayNameRider = (check: Check, row: Row, { isWeapons }: Triggered): boolean =>
  isWeapons || mayStudySide(check, row, "roller");

/** The name of the ability that adds a line to a roll. The weapon's own two effects go by their titles. */
export function riderNameOf(check: Check, row: Row, { index }: EditedImpact): string {
  const rider = triggeredBy(row, rollOf(check, row)).find((triggered) => triggered.index === index);
  return rider && mayNameRider(check, row, rider) && !(rider.isWeapons && rider.trigger) ? rider.name : "";
}
