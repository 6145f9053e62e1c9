/** The forecast that the window shows. It follows the world, and begins again when its encounter has changed. */
import { refuseIfOneSided, type Encounter } from "../../src/forecast/encounter.ts";
import { Forecast } from "../../src/forecast/forecast.ts";
import { isWorthShowing } from "../../src/forecast/precision.ts";
import type { Numbers } from "../../src/forecast/rows.ts";
import type { Figures } from "../../src/forecast/tally.ts";
import { hasBegun } from "../../src/war/war.ts";
import { findActor, findCombat, findToken } from "../foundry/documents.ts";
import { Refusal, t } from "../foundry/text.ts";
import { byTheRules, warOf } from "../world/game.ts";
import type { Subject } from "../world/tokens/parties.ts";
import { encounterWith, lineupOf, partyToFace, type Lineup } from "./lineup.ts";
import { playOnThreads } from "./playing.ts";

const REPORT_EVERY_MS = 300;
/** Tokens are often placed or dragged one after another. */
const SETTLE_MS = 300;
/** A Turn is a run of changes, none of which is worth a forecast until there is a lull. */
export const LULL_SECONDS = 3;

/** Who is forecast: everyone in a tracker, if there is one, and some tokens or Actors. All are given by their UUIDs. */
export interface Scope {
  combat?: string;
  subjects: string[];
}

const keyOf = ({ combat, subjects }: Scope): string => [combat, ...subjects.toSorted()].join();

const uuidsOf = (subjects: Subject[]): string[] => subjects.map(({ uuid }) => uuid);

function readLineup(scope: Scope): Lineup {
  const combat = findCombat(scope.combat ?? "");
  const combatants = combat?.combatants.contents.flatMap(({ token, actor }) => token ?? actor ?? []) ?? [];
  const others = scope.subjects.flatMap((uuid) => findToken(uuid) ?? findActor(uuid) ?? []);
  return lineupOf([...combatants, ...others], warOf(combat));
}

const castOf = ({ war }: Encounter): string => [...war.combatants.keys()].join();

/** Equal for two encounters that play alike. The serial rises with every card, and decides nothing. */
const fingerprintOf = (encounter: Encounter): string =>
  JSON.stringify([{ ...encounter, serial: 0 }, [...encounter.war.combatants]]);

function problemText(error: unknown): string {
  if (error instanceof Refusal) return error.message;
  console.error(error);
  return t("Error.unexpected", { cause: error instanceof Error ? error.message : String(error) });
}

export class LiveForecast {
  numbers: Numbers = new Map();
  seed: number;
  lineup: Lineup;
  /** The present encounter and its forecast. There is none while there is a `problem`. */
  current?: { encounter: Encounter; forecast: Forecast; fingerprint: string };
  problem?: string;
  /** The figures to show. While `isOutOfDate`, they are those of an earlier encounter. */
  figures?: Figures;
  /** The Wars of the present encounter that have been played, though they may be too few to give figures. */
  played = 0;
  isOutOfDate = false;
  isCancelled = false;
  isWaitingForLull = false;
  readonly #asked: Scope;
  /** The UUIDs of those whom the Host has added in the window. */
  readonly #added: string[] = [];
  /** The UUIDs of the party, if it was brought in to face enemies who were on their own. */
  #party: string[] = [];
  readonly #onChange: () => void;
  #playing?: AbortController;
  #startedAt = 0;
  #planned?: ReturnType<typeof setTimeout>;

  constructor(scope: Scope, seed: number, onChange: () => void) {
    this.#asked = scope;
    this.seed = seed;
    this.#onChange = onChange;
    this.lineup = readLineup(scope);
    this.#findParty();
  }

  get scope(): Scope {
    return { ...this.#asked, subjects: [...this.#asked.subjects, ...this.#added, ...this.#party] };
  }

  isOf(scope: Scope): boolean {
    return keyOf(scope) === keyOf(this.#asked);
  }

  /** Brings more into the forecast. Enemies who have nobody to fight bring in the party too. */
  include(subjects: Subject[]): void {
    this.#added.push(...uuidsOf(subjects));
    this.#party.push(...uuidsOf(partyToFace(readLineup(this.scope))));
    this.lineup = readLineup(this.scope);
  }

  /** Goes on from where the window was closed. The Wars that were played still count, unless the encounter has changed. */
  open(): void {
    this.#findParty();
    if (this.#read() || this.isOutOfDate || !this.isCancelled) this.goOn();
    else this.#onChange();
  }

  /** Reads the world again, and forecasts it at once. Call it after changing the scope, the numbers or the seed. */
  update(): void {
    if (this.#read()) this.goOn();
    this.#onChange();
  }

  /** Throws a Refusal, and changes nothing, if these numbers would leave a sound forecast with too many or with one side. */
  tryNumbers(numbers: Numbers): void {
    if (this.current) byTheRules(() => refuseIfOneSided(encounterWith(this.lineup, numbers)));
    this.numbers = numbers;
    this.update();
  }

  /** Reads the world again, and forecasts it once it has settled, unless the Host has cancelled. */
  followWorld(): void {
    const before = this.current;
    if (this.#read() && this.current && !this.isCancelled) {
      const { encounter } = this.current;
      const hasSameCast = before !== undefined && castOf(before.encounter) === castOf(encounter);
      this.isWaitingForLull = hasBegun(encounter.war) && hasSameCast;
      this.#planned = setTimeout(() => this.goOn(), this.isWaitingForLull ? LULL_SECONDS * 1000 : SETTLE_MS);
    }
    this.#onChange();
  }

  cancel(): void {
    this.stop();
    this.isCancelled = true;
    this.#report();
  }

  goOn(): void {
    this.stop();
    this.isCancelled = false;
    if (this.current) void this.#play(this.current.forecast);
    this.#onChange();
  }

  stop(): void {
    clearTimeout(this.#planned);
    this.isWaitingForLull = false;
    this.#playing?.abort();
  }

  /** The party is looked for afresh, as the tracker may have gained heroes of its own since it was brought in. */
  #findParty(): void {
    this.#party = uuidsOf(partyToFace(readLineup(this.#asked)));
    this.include([]);
  }

  /** Says whether there is a new forecast to play. */
  #read(): boolean {
    const { seed } = this;
    this.lineup = readLineup(this.scope);
    try {
      const encounter = byTheRules(() => encounterWith(this.lineup, this.numbers));
      const fingerprint = fingerprintOf(encounter);
      if (fingerprint === this.current?.fingerprint && seed === this.current.forecast.premise.seed) return false;
      this.stop();
      this.current = { encounter, fingerprint, forecast: byTheRules(() => new Forecast(encounter, { seed })) };
      this.problem = undefined;
      this.played = 0;
      this.isOutOfDate = this.figures !== undefined;
      return true;
    } catch (error) {
      this.#giveUp(error);
      return false;
    }
  }

  async #play(forecast: Forecast): Promise<void> {
    const { signal } = (this.#playing = new AbortController());
    let reportedAt = (this.#startedAt = performance.now());
    const afterBatch = (): void => {
      const isFirst = !this.figures && this.#isWorthShowing(forecast.figures());
      if (!isFirst && !forecast.isDone && performance.now() - reportedAt < REPORT_EVERY_MS) return;
      reportedAt = performance.now();
      this.#report();
    };
    try {
      await playOnThreads(forecast, { signal, afterBatch });
    } catch (error) {
      this.#giveUp(error);
      this.#onChange();
    }
  }

  #isWorthShowing(figures?: Figures): boolean {
    return isWorthShowing(figures?.wars ?? 0, performance.now() - this.#startedAt);
  }

  #report(): void {
    const figures = this.current?.forecast.figures();
    this.played = figures?.wars ?? 0;
    if (this.#isWorthShowing(figures)) {
      this.figures = figures;
      this.isOutOfDate = false;
    }
    this.#onChange();
  }

  #giveUp(error: unknown): void {
    this.stop();
    this.current = undefined;
    this.figures = undefined;
    this.isOutOfDate = false;
    this.problem = problemText(error);
  }
}
