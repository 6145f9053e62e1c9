/** Which rolls fill the Inspiration Pool. A row's gain is fixed as it is rolled, so that nothing later changes it. */
import type { Allegiance } from "../character/attributes.ts";
import { isHuman } from "../character/types.ts";
import { HIGHEST_FACE } from "../dice/dice.ts";
import { poolGain } from "../dice/pool.ts";
import { sumOf } from "../values.ts";
import type { World } from "../war/world.ts";
import type { Check, Row } from "./check.ts";
import type { IsHidden } from "./knowledge.ts";

/** The side that a row's dice count for. There is none for dice that any player cannot see, or for a human's. */
export function poolSideOf(world: World, check: Check, { roller }: Row, isHidden: IsHidden): Allegiance | undefined {
  const isOpen = world.fillsPool && check.mode === "public" && !isHidden(roller);
  const character = isOpen ? world.character(roller.actor) : undefined;
  if (!character || isHuman(character)) return undefined;
  // One who passes for a friend would be given away by what its dice add.
  return roller.friendly && world.isDisguised(roller) ? "holy" : character.side;
}

/** The 12s of one who is Defeated read as Neutral, so they neither add to the Pool nor cancel a 1. */
export function withPoolGain(row: Row, side?: Allegiance): Row {
  const { natural, terms } = row;
  const counted = terms.defeated ? natural.map((face) => Math.min(face, HIGHEST_FACE - 1)) : natural;
  const pool = side ? poolGain(counted, side) : 0;
  return pool ? { ...row, pool } : row;
}

/** What all the rows of a card have added, with those that were removed since. */
export const poolGainOf = ({ rows }: Pick<Check, "rows">): number =>
  sumOf(Object.values(rows).map(({ pool }) => pool ?? 0));
