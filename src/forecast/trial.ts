/** A trial is one War of a forecast, played to its end by the same commands as a War at the table. */
import type { Allegiance } from "../character/attributes.ts";
import type { Card } from "../checks/check.ts";
import { characterIn } from "../play/game.ts";
import { GameInMemory } from "../play/game-in-memory.ts";
import type { ThrowDice } from "../play/playing-out.ts";
import { warIn } from "../play/turns.ts";
import { cycleReached, turnsInPlay, type War } from "../war/war.ts";
import type { Encounter } from "./encounter.ts";
import { standingOn } from "./field.ts";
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
  #cycleOfLastCard: number;

  constructor({ war, map, countsInfluence, ...opening }: Encounter, throwDice: ThrowDice) {
    // With no map, all stand on one spot, and so within reach of each other. That must not count as being surrounded.
    const field = { map: map ?? {}, countsInfluence: countsInfluence && map !== null };
    this.game = new GameInMemory({ ...opening, ...field, wars: [war], isUnwatched: true });
    this.#warId = war.id;
    this.#firstCycle = cycleReached(war) || 1;
    this.#cycleOfLastCard = this.#firstCycle;
    this.#throwDice = throwDice;
  }

  get #war(): War {
    return warIn(this.game, this.#warId);
  }

  /** Plays the War, and gives each step once it is taken, so that the War can be played again elsewhere. */
  *play(): Generator<Played, Outcome> {
    const { game } = this;
    for (;;) {
      const turns = this.#isOverdue() ? [] : turnsInPlay(this.#war);
      for (const turn of turns) for (const step of stepsOfTurn(game, this.#warId, turn)) yield this.#take(step);
      const outcome = this.#outcome();
      if (outcome) return outcome;
      yield this.#take({ type: "next", war: this.#warId });
      for (const step of this.#fortitudeSteps()) yield this.#take(step);
    }
  }

  #cyclesUpTo(cycle: number): number {
    return cycle - this.#firstCycle + 1;
  }

  #isOverdue(): boolean {
    return this.#cyclesUpTo(cycleReached(this.#war)) > MOST_CYCLES;
  }

  /** Nothing while the War goes on. */
  #outcome(): Outcome | undefined {
    const [holy, unholy] = [standingOn(this.game, "holy"), standingOn(this.game, "unholy")];
    const areBothStanding = holy.length > 0 && unholy.length > 0;
    if (areBothStanding && !this.#isOverdue()) return undefined;
    const all = [...holy, ...unholy];
    const standing = all.map(({ id }) => id);
    if (areBothStanding) return { winner: "stopped", cycles: MOST_CYCLES, standing };
    // One who falls to what acts in its own Turn has no card, and the next Cycle may have begun since.
    const lastOfFallen = this.#war.log.findLast(({ id, skipped }) => !skipped && !standing.includes(id));
    const cycles = this.#cyclesUpTo(Math.max(this.#cycleOfLastCard, lastOfFallen?.cycle ?? 0));
    return { winner: all[0]?.side ?? "neither", cycles, standing };
  }

  #fortitudeSteps(): Step[] {
    if (!this.game.offers.length) return [];
    const rows = this.game.offers.splice(0).flatMap((offer) => (offer.kind === "fortitude" ? offer.rows : []));
    return rows.flatMap(({ party, amount }) => fortitudeStep(characterIn(this.game, party.actor), amount) ?? []);
  }

  #take(step: Step): Played {
    const cards = takeStep(this.game, step);
    for (const card of cards) {
      this.game.playOut(card, this.#throwDice);
      this.#cycleOfLastCard = card.check.cycle;
    }
    return { step, cards };
  }
}
