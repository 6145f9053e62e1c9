import type { Ending, Lasting } from "../../src/character/character.ts";
import type { Clause } from "../../src/effects/clause.ts";
import { segmentName } from "../../src/war/segments.ts";
import { t, type KeyUnder } from "../foundry/text.ts";
import { CLAUSE_WORDING } from "./clause-wording.ts";

export const attributeLabel = (attribute: KeyUnder<"Attribute">): string => t(`Attribute.${attribute}`);

/** As the game writes it: 6(2), or a plain 6. */
function formula({ base = 0, step, perLevel }: Clause): string {
  const fixed = step ? `${base}(${step})` : String(base);
  return perLevel ? t(base || step ? "Clause.plusPerLevel" : "Clause.perLevel", { fixed, perLevel }) : fixed;
}

/** A clause in words: with the amount that it came to, or else with its a(b) and its condition. */
export function clauseText(clause: Clause, amount?: number | string): string {
  const attribute = clause.attribute ? attributeLabel(clause.attribute) : "";
  const words = CLAUSE_WORDING[clause.kind].text({ amount: amount ?? formula(clause), attribute }, clause);
  const floored = clause.floor === undefined ? words : t("Clause.floor", { words, floor: clause.floor });
  return conditional(clause, floored, amount);
}

const conditional = ({ when }: Clause, words: string, amount?: number | string): string =>
  when === "always" || amount !== undefined ? words : t(`Clause.Condition.${when}`, { words });

export function lastingText({ kind, attribute, status, amount, floor }: Lasting): string {
  const what = { attribute: attribute || undefined, status: status || undefined, floor: floor ?? undefined };
  return clauseText({ kind, when: "always", audience: "enemies", ...what }, amount);
}

export function endingText({ on, until, war, run }: Ending): string {
  if (on === "song" && !war) return t(run ? "Ending.stop" : "Ending.hand");
  return t(`Ending.${on}`, { cycle: until?.cycle ?? "", segment: until ? segmentName(until.segment) : "" });
}
