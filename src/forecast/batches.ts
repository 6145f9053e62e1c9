/** A forecast's Wars are played in batches, so that several threads can share them. */
import type { ThrowDice } from "../play/playing-out.ts";
import { seededDice } from "./dice.ts";
import type { Encounter } from "./encounter.ts";
import { interned } from "./interned.ts";
import { Trial, type Outcome } from "./trial.ts";

/** All that decides how each War of a forecast goes. */
export interface Premise {
  encounter: Encounter;
  seed: number;
}

/** Some Wars in a row. The first of a forecast is number 0. */
export interface Batch {
  first: number;
  count: number;
}

export type PlayBatch = (batch: Batch) => Outcome[];

function outcomeOf(encounter: Encounter, throwDice: ThrowDice): Outcome {
  const steps = new Trial(encounter, throwDice).play();
  for (;;) {
    const { done, value } = steps.next();
    if (done) return value;
  }
}

export function batchPlayerFor(premise: Premise): PlayBatch {
  const { encounter, seed } = interned(premise);
  const diceOf = seededDice(seed);
  return ({ first, count }) => Array.from({ length: count }, (_, nth) => outcomeOf(encounter, diceOf(first + nth)));
}
