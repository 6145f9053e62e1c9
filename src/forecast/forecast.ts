/** A forecast plays one encounter many times over, and counts how it ends. */
import { requireInteger, requireObject, requireOneOf } from "../arguments.ts";
import type { Premise } from "./batches.ts";
import { SEEDS } from "./dice.ts";
import { refuseIfOneSided, type Encounter } from "./encounter.ts";
import { leftOutOf, playable, type LeftOut } from "./left-out.ts";
import { Tally, type Figures } from "./tally.ts";
import type { Outcome } from "./trial.ts";

export const WARS = { usual: 1000, most: 10_000 };

export interface ForecastOptions {
  wars?: number;
  seed?: number;
}

/** The encounter as a forecast plays it. */
export const asPlayed = (encounter: Encounter): Encounter => ({
  ...encounter,
  characters: encounter.characters.map(playable),
});

/** What is to be played, and the count so far. The Wars themselves are played in batches.ts. */
export class Forecast {
  readonly wars: number;
  readonly premise: Premise;
  readonly leftOut: LeftOut;
  readonly #tally: Tally;

  /** Throws a RuleRefusal if a side has nobody who can fight. */
  constructor(encounter: Encounter, options: ForecastOptions = {}) {
    requireObject("options", options);
    for (const name of Object.keys(options)) requireOneOf("each key of options", name, ["wars", "seed"]);
    this.wars = requireInteger("wars", options.wars ?? WARS.usual, 1, WARS.most);
    const seed = requireInteger("seed", options.seed ?? 1, SEEDS.min, SEEDS.max);
    refuseIfOneSided(encounter);
    this.leftOut = leftOutOf(encounter.characters);
    this.premise = { encounter: asPlayed(encounter), seed };
    this.#tally = new Tally(encounter.war.combatants.keys());
  }

  get played(): number {
    return this.#tally.wars;
  }

  get isDone(): boolean {
    return this.played === this.wars;
  }

  /** Counts the Wars that come next after those that have been played. */
  count(outcomes: Outcome[]): void {
    for (const outcome of outcomes) this.#tally.add(outcome);
  }

  /** The figures of the Wars that have been played so far. There are none until the first has ended. */
  figures(): Figures | undefined {
    return this.#tally.figures();
  }
}
