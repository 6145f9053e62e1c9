/** A trial is one War of a forecast, played to its end by the same commands as a War at the table. */
import type { Allegiance } from "../character/attributes.ts";
import type { Card } from "../checks/check.ts";
import { characterIn } from "../play/game.ts";
import { GameInMemory } from "../play/game-in-memory.ts";
import { warIn } from "../play/turns.ts";
import { cycleReached, turnsInPlay, type War } from "../war/war.ts";
import type { ThrowDice } from "./dice.ts";
import type { Encounter } from "./encounter.ts";
import { standingIn } from "./field.ts";
import { takeStep, type Step } from "./steps.ts";
import { fortitudeStep, stepsOfTurn } from "./tactics.ts";

/** A War that has lasted this many Cycles is stopped, as it may never end. */
export const MOST_CYCLES = 30;

/** "neither" is for a War in which the last of both sides fell together. */
export type Winner = Allegiance | "neither" | "stopped";

export interface Outcome {
  winner: Winner;
  /** The Cycles that were played, counting the first and the last as whole. */
  cycles: number;
  /** The ids of the combatants who are still in the fight. */
  standing: string[];
}

/** A step that has been taken, with the cards that it led to, as they stand once they are played out. */
export interface Played {
  step: Step;
  cards: Card[];
}

export class Trial {
  readonly game: GameInMemory;
  readonly #warId: string;
  readonly #firstCycle: number;
  readonly #throwDice: ThrowDice;

  constructor({ war, map, countsInfluence, ...opening }: Encounter, throwDice: ThrowDice) {
    // With no map, all stand on one spot, and so within reach of each other. That must not count as being surrounded.
    const field = { map: map ?? {}, countsInfluence: countsInfluence && map !== null };
    this.game = new GameInMemory({ ...opening, ...field, wars: [war], fillsPool: false });
    this.#warId = war.id;
    this.#firstCycle = cycleReached(war) || 1;
    this.#throwDice = throwDice;
  }

  get #war(): War {
    return warIn(this.game, this.#warId);
  }

  /** Plays the War a step at a time, so that whoever waits for it can do other things between two. */
  *play(): Generator<Played, Outcome> {
    const { game } = this;
    while (!this.#winner()) {
      for (const turn of turnsInPlay(this.#war)) {
        for (const step of stepsOfTurn(game, this.#warId, turn)) yield this.#take(step);
      }
      if (this.#winner()) break;
      yield this.#take({ type: "next", war: this.#warId });
      for (const step of this.#fortitudeSteps()) yield this.#take(step);
    }
    const cycles = Math.min(this.#cyclesPlayed(), MOST_CYCLES);
    return { winner: this.#winner() ?? "stopped", cycles, standing: standingIn(game).map(({ id }) => id) };
  }

  #cyclesPlayed(): number {
    return cycleReached(this.#war) - this.#firstCycle + 1;
  }

  #winner(): Winner | undefined {
    const standing = standingIn(this.game);
    const side = standing[0]?.side;
    if (standing.every((character) => character.side === side)) return side ?? "neither";
    return this.#cyclesPlayed() > MOST_CYCLES ? "stopped" : undefined;
  }

  #fortitudeSteps(): Step[] {
    const rows = this.game.offers.splice(0).flatMap((offer) => (offer.kind === "fortitude" ? offer.rows : []));
    return rows.flatMap(({ party, amount }) => fortitudeStep(characterIn(this.game, party.actor), amount) ?? []);
  }

  #take(step: Step): Played {
    const cards = takeStep(this.game, step);
    for (const card of cards) this.game.playOut(card, this.#throwDice);
    return { step, cards };
  }
}
