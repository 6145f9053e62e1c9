/** How far an action reaches, and by how much it falls short. Out of reach is only ever a warning. */
import { DEFAULT_RANGE, type Effect } from "../character/abilities/effect.ts";
import type { Maneuver } from "../character/abilities/feature.ts";
import { maneuversOf } from "../character/abilities/granted.ts";
import { weaponInHand, type WeaponFigures } from "../character/abilities/weapon.ts";
import type { Character } from "../character/character.ts";
import { hasStatus } from "../character/conditions.ts";
import { derive } from "../character/derive.ts";
import type { Modifier } from "../character/modifiers.ts";
import type { Party } from "../character/party.ts";
import { isAmongFamilies } from "../character/requirements.ts";
import { modifiersIn } from "../checks/modifiers.ts";
import { MELEE, meleeBetween, piecesOn, type Piece } from "../map/board.ts";
import { inchesBetween, nearestApproach, toQuarterInch } from "../map/geometry.ts";
import type { Inclusion } from "../map/movement.ts";
import { rangeThrough, wallsBetween } from "../map/walls.ts";
import { sumOf } from "../values.ts";
import { receiptsIn, spendingKeyOf, type Recorded } from "../war/actions.ts";
import { figureOf, inclusionOf } from "../war/included.ts";
import { lastStretchOf } from "../war/moves.ts";
import { hasMovedIn } from "../war/ready.ts";
import { latestWarOf } from "../war/world.ts";
import { occasionOf } from "./acting.ts";
import type { Game } from "./game.ts";
import type { Notice, Shortfall } from "./plan.ts";

export interface Reach {
  /** The radius of its ring. */
  inches: number;
  /** How far it reaches towards one target. Null if walls stop it. */
  towards(from: Piece, target: Piece): number | null;
}

export const MELEE_REACH: Reach = { inches: MELEE, towards: meleeBetween };

const plainReach = (inches: number): Reach => ({ inches, towards: () => inches });

const totalOf = (modifiers: Modifier[]): number => sumOf(modifiers.map(({ amount }) => amount));

/** The receipts of what a character has done in its Turn, or with the points that it holds. */
const doneSoFar = (game: Game, character: Character): Recorded[] =>
  receiptsIn(character, spendingKeyOf(occasionOf(game, character.id)));

/** Nothing lengthens Melee. */
export function reachOfStrike(
  game: Game,
  striker: Character,
  weapon?: Pick<WeaponFigures, "reach"> | null,
  maneuver?: Maneuver,
): Reach {
  if (!weapon?.reach) return MELEE_REACH;
  const hasMoved = hasMovedIn(striker, latestWarOf(game, striker.id));
  const switchedOn = maneuver ? [maneuver.id] : [];
  const roll = { kind: "strike", family: "", isAgainst: false, switchedOn, tier: 0, hasMoved };
  return plainReach(weapon.reach + totalOf(modifiersIn(striker, roll, "reach")));
}

export const reachOfEffect = (source: Character, { kind, range, radius, family }: Effect): Reach =>
  kind === "song" ? reachOfSong(source, range, family) : plainReach(range + (radius ?? 0));

export function reachOfSong(source: Character, range = DEFAULT_RANGE, family = ""): Reach {
  const further = totalOf(
    derive(source).holding.filter(
      ({ change, requires }) => change === "songRange" && isAmongFamilies(requires?.families ?? "", family),
    ),
  );
  return {
    inches: range + further,
    towards(from, target) {
      const shortened = rangeThrough(wallsBetween(from.at, target.at, from.board.walls), range);
      return shortened === null ? null : shortened + further;
    },
  };
}

/**
 * The reach of a character's effect, weapon or Maneuver, by its id, or with no id of its Strike. It comes with the
 * inches that a Maneuver such as Charge moves before its Strike.
 */
export function reachOf(game: Game, character: Character, id: string): (Reach & { inchesBefore?: number }) | undefined {
  const effect = character.effects.find((it) => it.id === id);
  if (effect) return effect.classes.includes("self") ? undefined : reachOfEffect(character, effect);
  const weapon = character.weapons.find((it) => it.id === id);
  const maneuver = maneuversOf(character).find((it) => it.id === id);
  if (id && !weapon && !maneuver) return undefined;
  const reach = reachOfStrike(game, character, weapon ?? weaponInHand(character), maneuver);
  return { ...reach, inchesBefore: maneuver && figureOf(maneuver, "inchesBefore") };
}

/** Every piece that is in reach of one, hidden or not, and that one too. */
export const piecesInReach = (from: Piece, reach: Reach): Piece[] =>
  piecesOn(from.board, (target) => {
    const inches = inchesBetween(from.at, target.at);
    // Most are too far for their walls to be worth counting.
    const isNear = inches <= Math.max(reach.inches, meleeBetween(from, target));
    return isNear && inches <= (reach.towards(from, target) ?? -1);
  });

/** What is aimed, as a warning about its reach needs it. */
export interface Aimed {
  name: string;
  reach: Reach;
  includes?: Inclusion;
}

/**
 * The targets that are out of reach. One need be in reach only at some point of the action's movement, which may have
 * been made already.
 */
export function shortfallsOf(
  game: Game,
  source: Party,
  targets: Party[],
  { reach, includes }: Omit<Aimed, "name">,
): Shortfall[] {
  const [from, character] = [game.pieceOf(source.token), game.character(source.actor)];
  if (!from || !character) return [];
  const inches = (includes?.inches ?? 0) / (hasStatus(character, "defensiveStance") ? 2 : 1);
  const shared = includes?.only ? 0 : inches;
  const way = lastStretchOf(doneSoFar(game, character)).flatMap(({ displacement }) => displacement?.from ?? []);
  return targets.flatMap((target): Shortfall[] => {
    const piece = game.pieceOf(target.token);
    if (piece?.board !== from.board) return [];
    const most = reach.towards(from, piece);
    if (most !== null && nearestApproach(way, from.at, shared, piece.at) <= most) return [];
    const lacking = most === null ? null : inchesBetween(from.at, piece.at) - most;
    return [{ target, inches: lacking, isCovered: lacking !== null && lacking <= shared }];
  });
}

export function reachNotices(game: Game, source: Party, targets: Party[], aimed: Aimed): Notice[] {
  const shortfalls = shortfallsOf(game, source, targets, aimed);
  return shortfalls.length ? [{ of: "outOfReach", ability: aimed.name, shortfalls }] : [];
}

/** A Charge has to begin with a run. */
export function runNotices(game: Game, { token }: Party, striker: Character, maneuver?: Maneuver): Notice[] {
  const least = maneuver && inclusionOf(maneuver).only === "before" ? figureOf(maneuver, "dash") : undefined;
  if (!maneuver || !least || !game.pieceOf(token) || !spendingKeyOf(occasionOf(game, striker.id))) return [];
  const run = sumOf(
    lastStretchOf(doneSoFar(game, striker)).map(({ action: { moved = 0, isHalved } }) => moved * (isHalved ? 2 : 1)),
  );
  const lacking = toQuarterInch((least - run) / (hasStatus(striker, "defensiveStance") ? 2 : 1));
  return lacking > 0 ? [{ of: "shortRun", ability: maneuver.name, inches: lacking }] : [];
}
