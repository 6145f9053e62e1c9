/** Plays an outline out from Rank 0, by the very changes that the table would have made. */
import { changeGrowth, latestStepFor, MADE, masteryStepId, type GrowthChange, type Making } from "../changes/growth.ts";
import { BASIC_ATTRIBUTES } from "../character/attributes.ts";
import type { Growing } from "../growth/history.ts";
import { honorFor } from "../growth/honor.ts";
import { highestMastery } from "../growth/points.ts";
import { seedsChosen } from "../growth/ranks.ts";
import type { Entry } from "../library/entry.ts";
import { LIMITS } from "../limits.ts";
import { recordOf } from "../values.ts";
import type { Held } from "./kit.ts";
import { flawOf, type Outline } from "./outline.ts";
import { stepsOfRaises, type Raise } from "./scores.ts";
import { sproutingOf, type PlannedRank } from "./seeds.ts";

interface Lesson {
  item: string;
  name: string;
  source: string;
  level: number;
}

/** Each Mastery Level that is paid for, the lowest first. */
function lessonsOf<Worn extends Entry>(kit: Held<Worn>[], itemIdOf: (held: Held<Worn>) => string): Lesson[] {
  const lessons = kit.flatMap((held) => {
    const { entry, mastery } = held;
    const levels = Array.from({ length: mastery?.level ?? 0 }, (_, below) => below + 1);
    return levels
      .slice(Number(mastery?.isFromStart))
      .map((level) => ({ item: itemIdOf(held), name: entry.name, source: entry.uuid, level }));
  });
  return lessons.sort((a, b) => a.level - b.level);
}

class Career {
  readonly steps: GrowthChange[] = [];
  readonly #id: string;
  readonly #levels = new Map<string, number>();
  #now: Growing;

  constructor(id: string, start: Growing) {
    this.#id = id;
    this.#now = start;
  }

  get #nextId(): string {
    return `${MADE}${this.#id}-${this.steps.length}`;
  }

  /** Says whether the rules allowed the change. */
  #take(change: GrowthChange): boolean {
    const before = this.#now;
    this.#now = changeGrowth(before, change);
    if (this.#now !== before) this.steps.push(change);
    return this.#now !== before;
  }

  earn(rank: number): void {
    const honor = honorFor(rank) - this.#now.figures.honor;
    if (honor > 0) this.#take({ type: "award", id: this.#nextId, honor, reason: "" });
  }

  rankUp({ sprouts: _sprouts, ...choices }: PlannedRank): void {
    this.#take({ type: "rankUp", id: this.#nextId, choices });
  }

  sprout(planned: PlannedRank, { multipliers }: Outline): void {
    this.#take({ type: "sprout", id: this.#nextId, sprouting: sproutingOf(planned, multipliers) });
  }

  raise({ score, level }: Raise): boolean {
    return this.#take({ type: "buyScore", id: this.#nextId, score, level });
  }

  /** The builder gives the Item at its final Level, so each purchase is reported as written at once. */
  learn(lesson: Lesson): boolean {
    const { item, level } = lesson;
    const { rank, maneuverPoints } = this.#now.figures;
    if (level > maneuverPoints || level > highestMastery(rank, [...this.#levels.values()])) return false;
    const id = masteryStepId(this.#now, item, level);
    this.#take({ type: "buyMastery", id, ...lesson, after: latestStepFor(this.#now, item)?.id });
    const owed = this.#now.owedItems.find(({ step }) => step === id);
    if (owed) this.#take({ type: "itemTried", owed, level });
    this.#levels.set(item, level);
    return true;
  }
}

/** Buys from the front of a list for as long as that is allowed, and leaves the rest in it. */
function buyInTurn<Wanted>(list: Wanted[], buy: (wanted: Wanted) => boolean): void {
  while (list[0] && buy(list[0])) list.shift();
}

/**
 * The one change that makes a character. As in play, a Mission gives Honor and sprouts Seeds, then the Rank is taken,
 * and points are spent as soon as there are enough. `itemIdOf` gives the id of the character's copy of a Maneuver.
 */
export function makingOf<Worn extends Entry>(
  id: string,
  outline: Outline<Worn>,
  itemIdOf: (held: Held<Worn>) => string,
): Making {
  const { start, ranks, sums } = outline;
  const [first] = ranks;
  const flaw = flawOf(outline);
  if (flaw || !first) throw new Error(`This character cannot be made yet, because of its ${flaw?.kind}.`);
  const making: Making = {
    type: "make",
    orders: start.orders,
    primary: start.primary,
    secondary: start.secondary,
    natural: recordOf(BASIC_ATTRIBUTES, (attribute) => sums[attribute].starting),
    seeds: recordOf(BASIC_ATTRIBUTES, (attribute) =>
      Math.min(start.figures[`seeds.${attribute}`] + seedsChosen(first)[attribute], LIMITS.seeds.max),
    ),
    steps: [],
  };
  const career = new Career(id, changeGrowth(start, making));
  const [raises, lessons] = [stepsOfRaises(start, outline.raises), lessonsOf(outline.kit, itemIdOf)];
  for (const planned of ranks) {
    if (planned.rank) career.rankUp(planned);
    buyInTurn(raises, (raise) => career.raise(raise));
    buyInTurn(lessons, (lesson) => career.learn(lesson));
    if (planned !== ranks.at(-1)) career.earn(planned.rank + 1);
    career.sprout(planned, outline);
  }
  return { ...making, steps: career.steps };
}
