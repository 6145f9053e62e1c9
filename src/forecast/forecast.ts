/** A forecast plays one encounter many times over, and counts how it ends. */
import { requireInteger, requireObject, requireOneOf } from "../arguments.ts";
import type { ThrowDice } from "../play/playing-out.ts";
import { seededDice, SEEDS } from "./dice.ts";
import { refuseIfOneSided, type Encounter } from "./encounter.ts";
import { leftOutOf, playable, type LeftOut } from "./left-out.ts";
import { Tally, type Figures } from "./tally.ts";
import { Trial, type Outcome, type Played } from "./trial.ts";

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

/** It is played in small steps, so that a page can draw between them. */
export class Forecast {
  readonly wars: number;
  readonly seed: number;
  readonly leftOut: LeftOut;
  readonly #encounter: Encounter;
  readonly #throwDice: ThrowDice;
  readonly #tally: Tally;
  #trial?: Generator<Played, Outcome>;

  /** Throws a RuleRefusal if a side has nobody who can fight. */
  constructor(encounter: Encounter, options: ForecastOptions = {}) {
    requireObject("options", options);
    for (const name of Object.keys(options)) requireOneOf("each key of options", name, ["wars", "seed"]);
    this.wars = requireInteger("wars", options.wars ?? WARS.usual, 1, WARS.most);
    this.seed = requireInteger("seed", options.seed ?? 1, SEEDS.min, SEEDS.max);
    refuseIfOneSided(encounter);
    this.leftOut = leftOutOf(encounter.characters);
    this.#encounter = asPlayed(encounter);
    this.#throwDice = seededDice(this.seed);
    this.#tally = new Tally(encounter.war.combatants.keys());
  }

  get isDone(): boolean {
    return this.#tally.wars === this.wars;
  }

  /** Takes one step, such as a Strike or the end of a Turn. */
  advance(): void {
    if (this.isDone) return;
    this.#trial ??= new Trial(this.#encounter, this.#throwDice).play();
    const { done, value } = this.#trial.next();
    if (!done) return;
    this.#tally.add(value);
    this.#trial = undefined;
  }

  /** The figures of the Wars that have been played so far. There are none until the first has ended. */
  figures(): Figures | undefined {
    return this.#tally.figures();
  }
}
