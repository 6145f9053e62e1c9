/** What a roll takes from where its two characters stand. It is read with the factors. */
import type { WeaponFigures } from "../character/abilities/weapon.ts";
import type { Character } from "../character/character.ts";
import type { Modifier } from "../character/modifiers.ts";
import type { Party } from "../character/party.ts";
import type { RollContext } from "../character/requirements.ts";
import { isHuman } from "../character/types.ts";
import { areaLevelOf, aurasOn, meleeLeadOver } from "../effects/presence.ts";
import type { Piece } from "../map/board.ts";
import { inchesBetween, type Spot } from "../map/geometry.ts";
import { meleeInfluence } from "../map/influence.ts";
import { sumOf } from "../values.ts";
import { hasMovedIn } from "../war/ready.ts";
import { findWar, type World } from "../war/world.ts";
import type { Area, CountedModifier, Row, Side } from "./check.ts";
import { rulesOf } from "./kinds/index.ts";
import type { Facts } from "./kinds/kind.ts";
import { modifiersIn } from "./modifiers.ts";

export interface Surroundings {
  /** From the roller to its opponent, or to where an effect was thrown. Left out unless both are on one scene. */
  inches?: number;
  /** The auras of each side that is on a map. */
  auras: Partial<Record<Side, Modifier[]>>;
  /** The Adjustments of Melee Influence and of Area Influence, if this roll can have them. */
  melee: number;
  area: number;
  /** Whether each side has moved since its latest Turn began. */
  hasMoved: Partial<Record<Side, boolean>>;
}

export const NOWHERE: Surroundings = { auras: {}, melee: 0, area: 0, hasMoved: {} };

/** The point that a row's distance is measured from, and that its Knock Back pushes away from. */
export function sourceSpotFor(world: World, piece: Piece, other: Party | null, area?: Area): Spot | undefined {
  const source = other ? world.pieceOf(other.token) : undefined;
  return source?.board === piece.board ? (area ?? source.at) : undefined;
}

/** Whether a Social roll influences a human unseen. One with no sheet is a human only if its roller says so. */
export const influencesUnseen = ({ declared }: Pick<Facts, "declared">, target?: Character): boolean =>
  declared.isOnHuman ?? (target !== undefined && isHuman(target));

export function surroundingsOf(
  world: World,
  check: Facts,
  { roller: party, weapon }: Pick<Row, "roller" | "weapon">,
  roller: Character,
  opponent?: Character,
): Surroundings {
  const own = world.pieceOf(party.token);
  const others = check.opponent && opponent ? world.pieceOf(check.opponent.token) : undefined;
  const source = own && sourceSpotFor(world, own, check.opponent, check.area);
  const war = findWar(world, check.war);
  const isMeleeStrike = rulesOf(check).hasStrikeDice && !weapon?.reach;
  const isSurrounded = isMeleeStrike && world.countsInfluence && source && others && opponent;
  return {
    inches: source && inchesBetween(own.at, source),
    auras: {
      roller: own && aurasOn(world, roller, own),
      opposing: others && opponent && aurasOn(world, opponent, others),
    },
    melee: isSurrounded ? meleeInfluence(meleeLeadOver(world, opponent.side, others)) : 0,
    area: influencesUnseen(check, opponent) && !isHuman(roller) ? areaLevelOf(world, roller.side, war, own) : 0,
    hasMoved: { roller: hasMovedIn(roller, war), opposing: opponent && hasMovedIn(opponent, war) },
  };
}

export const withAuras = (character: Character, auras: Modifier[] = []): Character =>
  auras.length ? { ...character, otherModifiers: [...character.otherModifiers, ...auras] } : character;

const forRoller = (name: string, amount: number, more?: Pick<CountedModifier, "influence">): CountedModifier[] =>
  amount ? [{ name, side: "roller", change: "adjustments", value: "", amount, ...more }] : [];

/** A Maneuver that lengthens a weapon's reach can give the defender an Adjustment for each whole step of that. */
function overreaching(striker: Character, roll: RollContext, weapon?: WeaponFigures | null): CountedModifier[] {
  const [step] = weapon?.reach ? modifiersIn(striker, roll, "rangeStep") : [];
  if (!step || !weapon?.reach || roll.inches === undefined) return [];
  const standing = modifiersIn(striker, roll, "reach").filter(({ source }) => source !== step.source);
  const beyond = roll.inches - weapon.reach - sumOf(standing.map(({ amount }) => amount));
  return forRoller(step.name, 0 - Math.floor(Math.max(0, beyond) / step.amount));
}

/** The Adjustments that come from position alone. `characters` have their auras. */
export function countedByPosition(
  check: Facts,
  { melee, area, inches = 0 }: Surroundings,
  characters: { roller: Character; opposing?: Character },
  rolls: Record<Side, RollContext>,
  weapon?: WeaponFigures | null,
): CountedModifier[] {
  const { roller, opposing } = characters;
  const isGuarded = melee > 0 && opposing && modifiersIn(opposing, rolls.opposing, "meleeInfluenceIgnored").length > 0;
  return [
    ...forRoller("", isGuarded ? 0 : melee, { influence: "melee" }),
    ...forRoller("", area, { influence: "area" }),
    ...(inches > (check.area?.fullWithin ?? Infinity) ? forRoller(check.origin.name, 1) : []),
    ...overreaching(roller, rolls.roller, weapon),
  ];
}
