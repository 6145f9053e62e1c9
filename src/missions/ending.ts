/** What the end of a Mission gives. Its ids follow from the playing, so nothing can be given twice. */
import { changeGrowth, type GrowthChange } from "../changes/growth.ts";
import type { ReceiptId } from "../character/receipt.ts";
import type { Growing } from "../growth/history.ts";
import type { Sprouting } from "../growth/seeds.ts";
import type { Recovery } from "../war/recovery.ts";
import type { Playing } from "./playing.ts";

export interface Rewarded {
  /** The UUID of the member's Actor. */
  actor: string;
  sprouting: Sprouting | null;
}

export interface Rewards {
  /** The Mission's name, which is the reason for the award. */
  name: string;
  /** The Honor of each member. */
  share: number;
  members: Rewarded[];
  recovery: Recovery | null;
  /** The serial of the recovery's receipts. */
  posted: number;
}

export interface Ending extends Rewards {
  /** The playing as it stood, for Undo to go back to. */
  playing: Playing;
  stage: "giving" | "given" | "undoing";
}

const awardIdOf = ({ playing }: Ending): string => `${playing.id}Honor`;
const sproutIdOf = ({ playing }: Ending): string => `${playing.id}Seeds`;

/** A copy of a member keeps a recovery that is then undone, and a later ending must not take that one for its own. */
export const recoveryIdOf = ({ playing, posted }: Ending): ReceiptId => ({
  key: `${playing.id}Recovery${posted}`,
  posted,
});

/** The steps of advancement that a member has yet to be given. */
export function stepsOwed(character: Growing, ending: Ending, { sprouting }: Rewarded): GrowthChange[] {
  const steps: GrowthChange[] = [];
  if (ending.share) steps.push({ type: "award", id: awardIdOf(ending), honor: ending.share, reason: ending.name });
  if (sprouting) steps.push({ type: "sprout", id: sproutIdOf(ending), sprouting });
  return steps.filter((step) => changeGrowth(character, step) !== character);
}

const isStepOf = (ending: Ending, id: string): boolean => id === awardIdOf(ending) || id === sproutIdOf(ending);

/** Only a character's latest step can be undone, so any step after an ending's stands in the way. */
export function hasAdvancedSince({ history }: Growing, ending: Ending): boolean {
  const first = history.findIndex(({ id }) => isStepOf(ending, id));
  return first >= 0 && history.slice(first).some(({ id }) => !isStepOf(ending, id));
}

/** What takes an ending's steps back, the latest first. */
export function stepsToUndo(character: Growing, ending: Ending): GrowthChange[] {
  if (hasAdvancedSince(character, ending)) return [];
  const taken = character.history.filter(({ id }) => isStepOf(ending, id));
  return taken.toReversed().map(({ id }) => ({ type: "undo", id }));
}
