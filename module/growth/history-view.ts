import { BASIC_ATTRIBUTES, INTERACTION_SCORES } from "../../src/character/attributes.ts";
import type { Advance } from "../../src/growth/history.ts";
import { counted, signed, t } from "../foundry/text.ts";
import { attributeLabel } from "../ui/wording/describe.ts";
import type { CharacterSystem } from "../world/characters/model.ts";
import { mayUndo } from "./buying.ts";
import { grouped, honorWord, rankName } from "./words.ts";

function titleOf(character: CharacterSystem, { kind, level, name, changes }: Advance): string {
  const score = INTERACTION_SCORES.find((it) => changes.some(({ to }) => to === `interaction.${it}`));
  const titles: Record<Advance["kind"], () => string> = {
    award: () => `+${grouped(level)} ${honorWord(character)}`,
    rankUp: () => rankName(character, level),
    sprout: () => t("Growth.History.sprout"),
    social: () => t("Growth.History.social", { score: score ? attributeLabel(score) : "", level }),
    maneuver: () => t(level > 1 ? "Growth.History.raised" : "Growth.History.learned", { name, level }),
  };
  return titles[kind]();
}

function detailOf({ kind, name, changes }: Advance): string {
  if (kind === "award") return name;
  const sum = (figure: string): number =>
    changes.reduce((total, { to, by }) => total + (to.startsWith(figure) ? by : 0), 0);
  const naturals = BASIC_ATTRIBUTES.flatMap((attribute) => {
    const by = sum(`natural.${attribute}`);
    return by ? t("Sheet.changeTo", { amount: signed(by), attribute: attributeLabel(attribute) }) : [];
  });
  const counts = (["seeds", "spiritSeeds", "socialPoints", "maneuverPoints"] as const).flatMap((figure) => {
    const by = sum(figure);
    return by ? counted(`Growth.Count.${figure}`, Math.abs(by), { count: signed(by) }) : [];
  });
  return [...naturals, ...counts].join(", ");
}

/** A character's steps of advancement, the latest first. */
export const historyView = (character: CharacterSystem): object[] =>
  character.growth.history.toReversed().map((advance, at) => {
    const title = titleOf(character, advance);
    const undo = at === 0 && mayUndo(advance) && t("Growth.History.undo", { step: title });
    return { advance: advance.id, title, detail: detailOf(advance), undo };
  });
