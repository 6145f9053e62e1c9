/** A Mission as its Host prepares it. Nothing in it changes in play. */
import type { SOCIAL_SCORES } from "../character/attributes.ts";
import { LIMITS, type Limit } from "../limits.ts";

export const OBJECTIVE_KINDS = ["plain", "social"] as const;

export const OBJECTIVE_LIMITS = {
  total: { min: 1, max: LIMITS.acquiescence.max },
  opportunities: { min: 1, max: 99 },
} satisfies Record<string, Limit>;

export interface Objective {
  id: string;
  words: string;
  /** The Host ticks a plain one. A Social one is met by Acquiescence, and only it uses the fields after `isTold`. */
  kind: (typeof OBJECTIVE_KINDS)[number];
  isTold: boolean;
  /** The id of one of the Mission's humans. */
  human: string;
  total: number;
  isTotalTold: boolean;
  /** How many Social rolls the party has for it; null for any number. */
  opportunities: number | null;
  areOpportunitiesTold: boolean;
}

/** All that is needed to make a human's Actor again in another world. */
export interface HumanCopy {
  /** The Actor's id. */
  id: string;
  name: string;
  img: string;
  interaction: Record<(typeof SOCIAL_SCORES)[number], number>;
  qualities: string;
  notes: string;
}

export interface Mission {
  story: string;
  /** For all the members together. */
  honor: number;
  objectives: Objective[];
  humans: HumanCopy[];
}
