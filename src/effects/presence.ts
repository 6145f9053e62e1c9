/** What characters give by being there: Influence and auras. The Defeated, the hidden and humans give neither. */
import type { Allegiance } from "../character/attributes.ts";
import type { Character } from "../character/character.ts";
import { derive } from "../character/derive.ts";
import type { Modifier } from "../character/modifiers.ts";
import { isHuman } from "../character/types.ts";
import { isInMelee, piecesOn, type Board, type Piece } from "../map/board.ts";
import { areaInfluence } from "../map/influence.ts";
import { flatMapped, groupBy, remembered, sumOf } from "../values.ts";
import type { War } from "../war/war.ts";
import { isOutOfTheFight, type World } from "../war/world.ts";
import { settledIn } from "./settling.ts";

type Presence = Pick<Piece, "actor" | "isHidden">;

/** Each character once, however many tokens it has. */
function givers(world: World, present: Presence[]): Character[] {
  const giving: Character[] = [];
  for (const { actor, isHidden } of present) {
    const character = isHidden || giving.some(({ id }) => id === actor) ? undefined : settledIn(world, actor);
    if (character && !isHuman(character) && !isOutOfTheFight(world, character)) giving.push(character);
  }
  return giving;
}

const leadOf = (side: Allegiance, characters: Character[]): number =>
  sumOf(characters.map((it) => (it.side === side ? 1 : -1) * (derive(it).magnitude ?? 0)));

/** The Magnitude of a defender's enemies within its Melee, less that of its allies there and its own. */
export function meleeLeadOver(world: World, side: Allegiance, defender: Piece): number {
  const around = piecesOn(defender.board, (piece) => isInMelee(defender, piece));
  // A hidden defender still holds its own, or a duel with it would give a level.
  return 0 - leadOf(side, givers(world, [...around, { actor: defender.actor, isHidden: false }]));
}

/** Those who are in a War and have no skull in its tracker, or else those who are on a piece's scene. */
function concerned(world: World, war?: War, piece?: Piece): Presence[] {
  if (!war) return piece ? [...piece.board.pieces.values()] : [];
  return [...war.combatants].flatMap(([actor, { hasSkull }]) =>
    hasSkull ? [] : { actor, isHidden: world.partyIn(war.id, actor)?.hidden ?? false },
  );
}

const levelsAddedBy = (character: Character): number =>
  sumOf(derive(character).holding.map(({ change, amount }) => (change === "areaInfluence" ? amount : 0)));

/** A side's level of Area Influence; negative if the other side has it. */
export function areaLevelOf(world: World, side: Allegiance, war?: War, piece?: Piece): number {
  const present = world.countsInfluence ? givers(world, concerned(world, war, piece)) : [];
  const added = sumOf(present.map((it) => (it.side === side ? 1 : -1) * levelsAddedBy(it)));
  return areaInfluence(leadOf(side, present)) + added;
}

const isAura = ({ requires }: Modifier): boolean => requires?.aura === true;

/** A crowd's rows all ask who has an aura, so the answer for the latest board is kept. */
let radiating: { board: Board; pieces: Piece[] } | undefined;

function radiatingOn(world: World, board: Board): Piece[] {
  const hasAura = ({ actor }: Piece): boolean => {
    const character = world.character(actor);
    return character !== undefined && derive(character).modifiers.some(isAura);
  };
  if (radiating?.board !== board) radiating = { board, pieces: piecesOn(board, hasAura) };
  return radiating.pieces;
}

/** An aura as it is for an ally who stands in it. */
const asReceived = remembered((aura: Modifier): Modifier => ({ ...aura, requires: { ...aura.requires, aura: false } }));

/** The modifiers that a character has from allies within Melee. The same aura from two of them counts once. */
export function aurasOn(world: World, bearer: Character, piece: Piece): Modifier[] {
  const near = radiatingOn(world, piece.board).filter((other) => other.actor !== bearer.id && isInMelee(piece, other));
  if (!near.length) return [];
  const byName = new Map<string, Modifier[]>();
  for (const ally of givers(world, near).filter(({ side }) => side === bearer.side)) {
    for (const [name, aura] of groupBy(derive(ally).modifiers.filter(isAura), (it) => it.name))
      if (!byName.has(name)) byName.set(name, aura);
  }
  return flatMapped([...byName.values()], (ofOneName) => ofOneName.map(asReceived));
}
