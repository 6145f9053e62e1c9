/** An encounter is a copy of all that a forecast plays from, so that the world can change meanwhile, and is never changed by it. */
import { changeInPlay } from "../changes/play.ts";
import { ALLEGIANCES } from "../character/attributes.ts";
import type { Character } from "../character/character.ts";
import { isDefeated } from "../character/current.ts";
import { isHuman } from "../character/types.ts";
import type { Rulings } from "../dice/rulings.ts";
import { settledIn } from "../effects/settling.ts";
import type { Piece } from "../map/board.ts";
import type { MapInMemory } from "../play/game-in-memory.ts";
import type { Game } from "../play/game.ts";
import { RuleRefusal } from "../play/refusal.ts";
import { latestStep, unbegunWar, type War } from "../war/war.ts";

export const MOST_COMBATANTS = 60;

/** One who is to fight. */
export interface Contender {
  id: string;
  /** The UUID of the token that it fights as. Empty if it has none. */
  token: string;
  /** Contenders with the same group, other than "", share their Turn. */
  group: string;
}

export interface Encounter {
  war: War;
  /** The War's combatants. Whatever anyone else sustains on them ends, as it would if its source had gone. */
  characters: Character[];
  /** Null unless all the combatants stand on one scene. */
  map: MapInMemory | null;
  rulings: Rulings;
  chargesExertion: boolean;
  countsInfluence: boolean;
  /** A number above the serial of every receipt that the characters have. */
  serial: number;
}

/** Those who are hidden come into the open, as they would once they fought. */
function mapOf(game: Game, contenders: Contender[]): MapInMemory | null {
  const standing = contenders.map(({ id, token }): [string, Piece | undefined] => [id, game.pieceOf(token)]);
  const board = standing[0]?.[1]?.board;
  if (!board || standing.some(([, piece]) => piece?.board !== board)) return null;
  const pieces = standing.map(([id, piece]) => [id, { at: piece?.at, radius: piece?.radius }] as const);
  return { pieces: Object.fromEntries(pieces), walls: board.walls, edges: board.edges };
}

function refuseIfTooMany(count: number): void {
  if (count > MOST_COMBATANTS) throw new RuleRefusal("tooManyToForecast", { count, most: MOST_COMBATANTS });
}

/** A War that is given is played on from where it stands. Humans are passed by, and each character counts once. */
export function encounterOf(game: Game, listed: Contender[], war = unbegunWar(game.newId())): Encounter {
  const contenders = [...new Map(listed.map((contender) => [contender.id, contender])).values()].filter(({ id }) => {
    const character = game.character(id);
    return character !== undefined && !isHuman(character);
  });
  refuseIfTooMany(contenders.length);
  const combatants = contenders.map(
    ({ id, group }) => [id, { group, hasSkull: war.combatants.get(id)?.hasSkull ?? false }] as const,
  );
  return {
    war: { ...war, combatants: new Map(combatants), humans: [], shown: latestStep(war) },
    characters: contenders.flatMap(({ id }) => settledIn(game, id) ?? []),
    map: mapOf(game, contenders),
    rulings: game.rulings,
    chargesExertion: game.chargesExertion,
    countsInfluence: game.countsInfluence,
    serial: game.nextSerial(),
  };
}

/** The id of a combatant's further copies, which are counted from 1. */
export const idOfCopy = (id: string, nth: number): string => `${id} copy ${nth}`;

/** One more of a character, as fresh as if it had never fought. */
export const copyOf = (original: Character, id: string): Character => ({
  ...changeInPlay(original, { type: "refresh" }),
  id,
  receipts: [],
});

/**
 * The encounter with other numbers of some combatants, by their ids: 0 takes one out, and 2 or more adds copies of it,
 * which stand where it does.
 */
export function withNumbers(encounter: Encounter, numbers: ReadonlyMap<string, number>): Encounter {
  const { war, map } = encounter;
  const entries = encounter.characters.flatMap((original) =>
    Array.from({ length: numbers.get(original.id) ?? 1 }, (_, nth) => ({
      original: original.id,
      character: nth ? copyOf(original, idOfCopy(original.id, nth)) : original,
    })),
  );
  refuseIfTooMany(entries.length);
  const combatants = entries.map(({ original, character: { id } }) => {
    const { group = "", hasSkull = false } = war.combatants.get(original) ?? {};
    return [id, { group, hasSkull: hasSkull && id === original }] as const;
  });
  const aware = entries.filter(({ original }) => war.aware.includes(original)).map(({ character }) => character.id);
  const pieces = entries.map(({ original, character }) => [character.id, map?.pieces?.[original] ?? {}] as const);
  return {
    ...encounter,
    war: { ...war, combatants: new Map(combatants), aware },
    characters: entries.map(({ character }) => character),
    map: map && { ...map, pieces: Object.fromEntries(pieces) },
  };
}

/** Throws a RuleRefusal unless each side has someone who can fight. */
export function refuseIfOneSided(encounter: Encounter): void {
  const standing = encounter.characters.filter(
    (character) => !isDefeated(character) && !encounter.war.combatants.get(character.id)?.hasSkull,
  );
  const absent = ALLEGIANCES.find((side) => !standing.some((character) => character.side === side));
  if (absent) throw new RuleRefusal(absent === "holy" ? "noHolyToForecast" : "noUnholyToForecast");
}
