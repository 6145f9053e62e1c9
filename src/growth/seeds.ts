import { BASIC_ATTRIBUTES, type BasicAttribute } from "../character/attributes.ts";
import { recordOf } from "../values.ts";
import { byFocus, type Focus } from "./creation.ts";
import { advance, changesTo, type Growing } from "./history.ts";
import { summed, type ByAttribute } from "./orders.ts";

/** The Attribute that each face of a d6 gives a Seed to, from 1 up. */
export const SEED_FACES: BasicAttribute[] = ["might", "swiftness", "control", "endurance", "resolve", "passion"];

export const FIRST_HIGH_RANK = 40;
export const SPIRIT_SEED_WORTH = 3;
const LEAST_IN_FOCUS = 7;

/** The Seeds and dice that a Rank gives. Rank 0 gives those that a character starts with. */
export const seedsAt = (rank: number): { seeds: number; dice: number } =>
  rank < FIRST_HIGH_RANK ? { seeds: 12, dice: 5 } : { seeds: 40, dice: 12 };

/** One Rank's Seeds often wait for the next Mission. With more than that, a character is weaker than its Rank. */
export const hasSeedBacklog = (rank: number, waiting: ByAttribute): boolean => summed(waiting) > seedsAt(rank).seeds;

/** The Seeds that the Primary, the Secondary and the dice place, and how many are then left to choose. */
export function placedSeeds(
  rank: number,
  focus: Focus,
  faces: readonly number[],
): { placed: ByAttribute; toChoose: number } {
  const placed = recordOf(BASIC_ATTRIBUTES, (attribute) => {
    const rolled = faces.filter((face) => SEED_FACES[face - 1] === attribute).length;
    if (rank < FIRST_HIGH_RANK) return rolled + byFocus(focus, attribute, 1, 1);
    return Math.max(rolled, byFocus(focus, attribute, LEAST_IN_FOCUS, LEAST_IN_FOCUS));
  });
  return { placed, toChoose: seedsAt(rank).seeds - summed(placed) };
}

export interface Sprouting {
  seeds: ByAttribute;
  spiritSeeds: ByAttribute;
  multipliers: ByAttribute;
}

export const growthOf = ({ seeds, spiritSeeds, multipliers }: Sprouting, attribute: BasicAttribute): number =>
  seeds[attribute] * multipliers[attribute] + spiritSeeds[attribute] * SPIRIT_SEED_WORTH;

/** Each Seed is used up, and adds to Natural. No more sprout than there are. */
export function sprout(character: Growing, id: string, wanted: Sprouting): Growing {
  const held = (kind: "seeds" | "spiritSeeds"): ByAttribute =>
    recordOf(BASIC_ATTRIBUTES, (attribute) =>
      Math.min(wanted[kind][attribute], character.figures[`${kind}.${attribute}`]),
    );
  const sprouting = { ...wanted, seeds: held("seeds"), spiritSeeds: held("spiritSeeds") };
  if (!summed(sprouting.seeds) && !summed(sprouting.spiritSeeds)) return character;
  return advance(
    character,
    { id, kind: "sprout" },
    {
      ...changesTo("natural", (attribute) => growthOf(sprouting, attribute)),
      ...changesTo("seeds", (attribute) => -sprouting.seeds[attribute]),
      ...changesTo("spiritSeeds", (attribute) => -sprouting.spiritSeeds[attribute]),
    },
  );
}
