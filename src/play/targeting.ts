/** Whom an action could be aimed at, and whom it is meant for when its user has not been asked. */
import type { Effect } from "../character/abilities/effect.ts";
import { maneuversOf } from "../character/abilities/granted.ts";
import { weaponInHand } from "../character/abilities/weapon.ts";
import type { Character } from "../character/character.ts";
import type { Party } from "../character/party.ts";
import { isHuman } from "../character/types.ts";
import { isInMelee, type Piece } from "../map/board.ts";
import { inchesBetween } from "../map/geometry.ts";
import { inclusionOf, usualInclusion } from "../war/included.ts";
import { isOutOfTheFight } from "../war/world.ts";
import type { Game } from "./game.ts";
import { reachOfEffect, reachOfStrike, shortfallsOf, type Aimed } from "./reach.ts";

/** What an action asks of its targets. */
export interface Targeting {
  affects: Effect["affects"];
  takesSeveral: boolean;
  /** Left out for an action that has no range. */
  aimed?: Omit<Aimed, "name">;
}

export const WATCH_TARGETING: Targeting = { affects: "enemies", takesSeveral: false };

export function strikeTargeting(game: Game, striker: Character, maneuverId = ""): Targeting {
  const maneuver = maneuversOf(striker).find(({ id }) => id === maneuverId);
  const reach = reachOfStrike(game, striker, weaponInHand(striker), maneuver);
  const includes = maneuver ? inclusionOf(maneuver) : usualInclusion("strike");
  return { affects: "enemies", takesSeveral: false, aimed: { reach, includes } };
}

/** Nothing for an effect that finds its own targets: a Song, one that is thrown, or one for its user alone. */
export function effectTargeting(source: Character, effect: Effect): Targeting | undefined {
  if (effect.kind === "song" || effect.radius || effect.classes.includes("self")) return undefined;
  const helpsToo = effect.affects === "enemies" && effect.clauses.some(({ audience }) => audience === "allies");
  return {
    affects: helpsToo ? "everyone" : effect.affects,
    takesSeveral: true,
    aimed: { reach: reachOfEffect(source, effect), includes: usualInclusion("effect") },
  };
}

/** The user who aims. */
export interface Viewer {
  sees(party: Party): boolean;
  /** Anyone else is judged by their token's disposition, so that a disguise holds. */
  knowsSideOf(party: Party): boolean;
  isHostile(party: Party): boolean;
  /** The UUIDs of the tokens that the user has targeted. */
  targeted: string[];
}

export interface Candidate {
  party: Party;
  /** The inches by which the action falls short: 0 in reach. Walls stop only Songs, which are never aimed. */
  short: number;
  isTargeted: boolean;
  /** False for one who is listed only for being targeted, such as an ally for a Strike. */
  isSuited: boolean;
}

interface Sighting {
  party: Party;
  /** A stranger's token is neither Friendly nor Hostile. A bystander is a known human, or a Defeated enemy. */
  standing: "enemy" | "ally" | "stranger" | "bystander";
}

/** A stranger is never offered, as a list that had a disguised elohim and no humans would unmask it. */
function suits({ standing }: Sighting, affects: Targeting["affects"], isTargeted: boolean): boolean {
  if (standing === "stranger") return isTargeted;
  return standing !== "bystander" && (affects === "everyone" || (standing === "enemy") === (affects === "enemies"));
}

const isInReach = ({ short }: Candidate): boolean => short === 0;

/** Those whom a user can see from one token. Each is looked at only when needed, and once, as a scene may hold a crowd. */
export class Lookout {
  readonly source: Party;
  readonly #game: Game;
  readonly #from: Piece;
  readonly #viewer: Viewer;
  readonly #nearestFirst: Piece[];
  readonly #sightings = new Map<Piece, Sighting | undefined>();

  constructor(game: Game, from: Piece, viewer: Viewer) {
    this.source = game.partyAt(from);
    this.#game = game;
    this.#from = from;
    this.#viewer = viewer;
    this.#nearestFirst = Array.from(from.board.pieces.values(), (piece) => ({
      piece,
      inches: inchesBetween(from.at, piece.at),
    }))
      .sort((a, b) => a.inches - b.inches)
      .map(({ piece }) => piece);
  }

  /** The `most` nearest that suit an action, and whoever is targeted or in Melee. Those in reach come first. */
  candidatesFor({ affects, aimed }: Targeting, most = Infinity): Candidate[] {
    const found: Omit<Candidate, "short">[] = [];
    let suited = 0;
    for (const piece of this.#nearestFirst) {
      const isTargeted = this.#viewer.targeted.includes(piece.token);
      if (suited >= most && !isTargeted && !isInMelee(this.#from, piece)) continue;
      const isSelf = piece.actor === this.#from.actor;
      const sighting = isSelf && affects === "enemies" ? undefined : this.#sightingOf(piece);
      if (!sighting) continue;
      const isSuited = suits(sighting, affects, isTargeted);
      if (isSuited) suited++;
      if (isSuited || isTargeted) found.push({ party: sighting.party, isTargeted, isSuited });
    }
    const parties = found.map(({ party }) => party);
    const shortfalls = aimed ? shortfallsOf(this.#game, this.source, parties, aimed) : [];
    const shortOf = new Map(shortfalls.map(({ target, inches }) => [target, inches]));
    return found
      .map((it) => ({ ...it, short: shortOf.get(it.party) ?? 0 }))
      .sort((a, b) => Number(isInReach(b)) - Number(isInReach(a)));
  }

  #sightingOf(piece: Piece): Sighting | undefined {
    if (!this.#sightings.has(piece)) this.#sightings.set(piece, this.#look(piece));
    return this.#sightings.get(piece);
  }

  #look(piece: Piece): Sighting | undefined {
    const character = this.#game.character(piece.actor);
    const party = this.#game.partyAt(piece);
    if (!character || !this.#viewer.sees(party)) return undefined;
    const standing = this.#standingOf(character, party);
    const isPastFighting = standing === "enemy" && isOutOfTheFight(this.#game, character);
    return { party, standing: isPastFighting ? "bystander" : standing };
  }

  #standingOf(character: Character, party: Party): Sighting["standing"] {
    if (!this.#viewer.knowsSideOf(party)) {
      if (party.friendly) return "ally";
      return this.#viewer.isHostile(party) ? "enemy" : "stranger";
    }
    if (isHuman(character)) return "bystander";
    return character.side === this.#game.character(this.#from.actor)?.side ? "ally" : "enemy";
  }
}

/**
 * Whom an action goes at with no question: those who are targeted, or else a sole enemy in reach. It is empty if the
 * user has to choose. A target that does not suit may be left over from another action, so it alone is not taken unasked.
 */
export function targetsMeant(candidates: Candidate[], { affects, takesSeveral }: Targeting): Candidate[] {
  const targeted = candidates.filter(({ isTargeted }) => isTargeted);
  if (targeted.length) {
    const isClear = targeted.some(({ isSuited }) => isSuited) && (takesSeveral || targeted.length === 1);
    return isClear ? targeted : [];
  }
  const inReach = candidates.filter(isInReach);
  return affects === "enemies" && inReach.length === 1 ? inReach : [];
}

/** The first few candidates, in their order. One who is targeted takes the place of the last who is not. */
export function shortlistOf(candidates: Candidate[], most: number): Candidate[] {
  const kept = candidates.toSorted((a, b) => Number(b.isTargeted) - Number(a.isTargeted)).slice(0, most);
  return candidates.filter((candidate) => kept.includes(candidate));
}
