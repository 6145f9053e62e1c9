/** What a command reads: the world, plus the settings, tokens and ids. In Foundry, module/world/game.ts supplies it. */
import type { Character } from "../character/character.ts";
import type { Party } from "../character/party.ts";
import type { Mode } from "../checks/check.ts";
import type { Rulings } from "../dice/rulings.ts";
import { settledIn } from "../effects/settling.ts";
import type { Piece } from "../map/board.ts";
import type { MissionScene } from "../war/scenes.ts";
import type { World } from "../war/world.ts";
import { RuleRefusal } from "./refusal.ts";

export interface Game extends World {
  /**
   * True if no user takes part, as in a forecast. Nothing is then worked out that only a user needs: no warning, no
   * preview of a roll, no list of the fallen, and no Inspiration.
   */
  readonly isUnwatched?: boolean;
  readonly rulings: Rulings;
  /** False where the world plays without Exertion costs. */
  readonly chargesExertion: boolean;
  /** Who sees the dice of a check, unless the check says. */
  readonly mode: Mode;
  /** The Scene of the Mission in play, if one is. */
  readonly missionScene: MissionScene | undefined;
  /** Whether a character is a player's, and not the Host's. */
  isPlayers(id: string): boolean;
  /** A character as one of its tokens shows it. */
  partyAt(piece: Piece): Party;
  /** A number above that of every card, War and receipt so far. */
  nextSerial(): number;
  /** A key that nothing else has. */
  newId(): string;
}

export function characterIn(world: World, id: string): Character {
  const character = settledIn(world, id);
  if (!character) throw new RuleRefusal("gone");
  return character;
}

/** The same game, with its characters read in another way. */
export const withCharacters = (game: Game, character: Game["character"]): Game => ({
  character,
  isUnreadable: (id) => game.isUnreadable(id),
  wars: game.wars,
  countsInfluence: game.countsInfluence,
  fillsPool: game.fillsPool,
  partyIn: (war, id) => game.partyIn(war, id),
  pieceOf: (token) => game.pieceOf(token),
  isDisguised: (party) => game.isDisguised(party),
  isUnwatched: game.isUnwatched,
  rulings: game.rulings,
  chargesExertion: game.chargesExertion,
  mode: game.mode,
  missionScene: game.missionScene,
  isPlayers: (id) => game.isPlayers(id),
  partyAt: (piece) => game.partyAt(piece),
  nextSerial: () => game.nextSerial(),
  newId: () => game.newId(),
});
