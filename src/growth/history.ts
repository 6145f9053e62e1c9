/** Each step of advancement records what it changed, so that the latest can be undone exactly. */
import {
  BASIC_ATTRIBUTES,
  INTERACTION_SCORES,
  type BasicAttribute,
  type InteractionScore,
  type Order,
} from "../character/attributes.ts";
import { LIMITS } from "../limits.ts";
import type { Focus } from "./creation.ts";
import { honorFor } from "./honor.ts";

const ATTRIBUTE_FIGURES = ["natural", "seeds", "spiritSeeds"] as const;
const SINGLE_FIGURES = ["rank", "honor", "socialPoints", "maneuverPoints"] as const;

/** A number that advancement can change. */
export type Figure =
  | (typeof SINGLE_FIGURES)[number]
  | `${(typeof ATTRIBUTE_FIGURES)[number]}.${BasicAttribute}`
  | `interaction.${InteractionScore}`;

export const FIGURES: Figure[] = [
  ...SINGLE_FIGURES,
  ...ATTRIBUTE_FIGURES.flatMap((kind) => BASIC_ATTRIBUTES.map((attribute) => `${kind}.${attribute}` as const)),
  ...INTERACTION_SCORES.map((score) => `interaction.${score}` as const),
];

const LIMIT_OF_FIGURES = {
  rank: LIMITS.rank,
  honor: LIMITS.honor,
  socialPoints: LIMITS.amount,
  maneuverPoints: LIMITS.amount,
  natural: LIMITS.attribute,
  seeds: LIMITS.seeds,
  spiritSeeds: LIMITS.seeds,
  interaction: LIMITS.score,
};

/** A step that a limit cut short records what it really changed, so that its Undo is exact. */
function bounded(figure: Figure, value: number): number {
  const { min, max } = LIMIT_OF_FIGURES[figure.split(".")[0] as keyof typeof LIMIT_OF_FIGURES];
  return Math.min(Math.max(value, min), max);
}

export const GROWTH_KINDS = ["award", "rankUp", "sprout", "social", "maneuver"] as const;

/** One step of advancement. */
export interface Advance {
  /** Taking a step with the same id again changes nothing. */
  id: string;
  kind: (typeof GROWTH_KINDS)[number];
  changes: { to: Figure; by: number }[];
  /** The Rank, score or Mastery Level that it reached. */
  level: number;
  /** The share of an award, before the cap on Honor. */
  earned: number;
  /** What an award was for, or a Maneuver's name. */
  name: string;
  /** A Maneuver's Item. */
  item: string;
  /** What Primary and Secondary were, if they were chosen in it. */
  formerFocus: Focus | null;
}

/** A Maneuver's Mastery Level is on its Item, which is a document of its own and so is written after the step. */
export interface OwedItem {
  /** The id of the step that was taken, or undone. */
  step: string;
  item: string;
  /** The UUID of what the Item is to be a copy of, for a Maneuver that is being learned. */
  source: string;
  /** Mastery Levels, of which 0 means that there is no Item. */
  from: number;
  to: number;
  /** The id of the step that bought the Level below, if one did. */
  after?: string;
}

/** A character, as advancement sees it. */
export interface Growing extends Focus {
  orders: Order[];
  figures: Record<Figure, number>;
  history: Advance[];
  owedItems: OwedItem[];
}

type Changes = Partial<Record<Figure, number>>;

export const hasTaken = ({ history }: Growing, step: string): boolean => history.some(({ id }) => id === step);

export function advance(
  character: Growing,
  step: Pick<Advance, "id" | "kind"> & Partial<Advance>,
  by: Changes,
): Growing {
  if (hasTaken(character, step.id)) return character;
  const figures = { ...character.figures };
  const changes = FIGURES.map((to) => ({ to, by: bounded(to, figures[to] + (by[to] ?? 0)) - figures[to] })).filter(
    (change) => change.by,
  );
  for (const change of changes) figures[change.to] += change.by;
  const taken: Advance = { level: 0, earned: 0, name: "", item: "", formerFocus: null, ...step, changes };
  return { ...character, figures, history: [...character.history, taken] };
}

/** Takes a step out, wherever it stands. What was typed since stays, within its limits. */
export function withoutStep(character: Growing, id: string): Growing {
  const step = character.history.find((taken) => taken.id === id);
  if (!step) return character;
  const figures = { ...character.figures };
  for (const { to, by } of step.changes) figures[to] = bounded(to, figures[to] - by);
  // A first award also brought Honor up to a typed Rank. Honor that was typed since stands on that.
  const withoutAward = character.figures.honor - step.level;
  if (step.kind === "award" && withoutAward > honorFor(figures.rank)) figures.honor = withoutAward;
  return { ...character, ...step.formerFocus, figures, history: character.history.filter((taken) => taken !== step) };
}

/** Only the latest step can be undone, and only the one that was meant. */
export const undoLatest = (character: Growing, id: string): Growing =>
  character.history.at(-1)?.id === id ? withoutStep(character, id) : character;

export const changesTo = (
  kind: (typeof ATTRIBUTE_FIGURES)[number],
  amountFor: (attribute: BasicAttribute) => number,
): Changes => Object.fromEntries(BASIC_ATTRIBUTES.map((attribute) => [`${kind}.${attribute}`, amountFor(attribute)]));
