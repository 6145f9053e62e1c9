/** What a clause can require of the dice, and of what was put into its ability. A modifier holds before any of that. */
import { keysOf, remembered } from "../../values.ts";
import type { Requirements } from "../requirements.ts";
import type { Clause } from "./clause.ts";
import type { Counts } from "./terms.ts";

export const TRIGGERS = ["twelve", "passion"] as const;
export type Trigger = (typeof TRIGGERS)[number];

export interface Thresholds {
  /** A 12 Effect needs an uncancelled 12. A Passion Effect needs a lead in Passion, and counts once for each level of it. */
  trigger: Trigger;
  /** In a Strike, a least net of 1 is a net Hit, and a most net of -1 is a net Stop. */
  leastNet: number;
  mostNet: number;
  /** Hits of any kind, even those that a Stop cancels. */
  leastHits: number;
  leastSpp: number;
  leastLevel: number;
  leastMastery: number;
}

export type ClauseRequirements = Requirements & Thresholds;

const IS_REACHED: { [Name in keyof Thresholds]: (wanted: Thresholds[Name], counts: Counts) => boolean } = {
  trigger: (trigger, { twelve = 0, passionLevel = 0 }) => (trigger === "twelve" ? twelve : passionLevel) > 0,
  leastNet: (least, { net = 0 }) => net >= least,
  mostNet: (most, { net = 0 }) => net <= most,
  leastHits: (least, { hit = 0 }) => hit >= least,
  leastSpp: (least, { spp = 0 }) => spp >= least,
  leastLevel: (least, { level = 0 }) => level >= least,
  // `featureAt` has left out the clauses that are above a Feature's Mastery Level.
  leastMastery: () => true,
};

const THRESHOLD_NAMES = keysOf(IS_REACHED);

function isReached<Name extends keyof Thresholds>(name: Name, wanted: Partial<Thresholds>, counts: Counts): boolean {
  const threshold = wanted[name];
  return threshold === undefined || IS_REACHED[name](threshold, counts);
}

const namesInUse = remembered((requires: Partial<Thresholds>) =>
  THRESHOLD_NAMES.filter((name) => requires[name] !== undefined),
);

export const reachesThresholds = ({ requires }: Pick<Clause, "requires">, counts: Counts): boolean =>
  !requires || namesInUse(requires).every((name) => isReached(name, requires, counts));
