/** Each step of advancement records what it changed, so that the latest can be undone exactly. */
import {
  BASIC_ATTRIBUTES,
  INTERACTION_SCORES,
  type BasicAttribute,
  type InteractionScore,
  type Order,
} from "../character/attributes.ts";
import type { Focus } from "./creation.ts";

export const ATTRIBUTE_FIGURES = ["natural", "seeds", "spiritSeeds"] as const;
export const SINGLE_FIGURES = ["rank", "honor", "socialPoints", "maneuverPoints"] as const;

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

export const GROWTH_KINDS = ["award", "rankUp", "sprout", "social", "maneuver"] as const;

/** One step of advancement. */
export interface Advance {
  /** Taking a step with the same id again changes nothing. */
  id: string;
  kind: (typeof GROWTH_KINDS)[number];
  changes: { to: Figure; by: number }[];
  /** The Rank, score or Mastery Level that it reached. */
  level: number;
  /** What an award was for, or a Maneuver's name. */
  name: string;
  /** A Maneuver's Item. */
  item: string;
  /** The Primary and Secondary were chosen in it, by a character who had none. */
  choseFocus: boolean;
}

/** A character, as advancement sees it. */
export interface Growing extends Focus {
  orders: Order[];
  figures: Record<Figure, number>;
  history: Advance[];
}

export type Changes = Partial<Record<Figure, number>>;

export function advance(
  character: Growing,
  step: Pick<Advance, "id" | "kind"> & Partial<Advance>,
  by: Changes,
): Growing {
  if (character.history.some(({ id }) => id === step.id)) return character;
  const changes = FIGURES.flatMap((to) => (by[to] ? { to, by: by[to] } : []));
  const figures = { ...character.figures };
  for (const change of changes) figures[change.to] += change.by;
  const taken: Advance = { level: 0, name: "", item: "", choseFocus: false, ...step, changes };
  return { ...character, figures, history: [...character.history, taken] };
}

/** Only the latest step can be undone, and only the one that was meant. What was typed since stays, though never below 0. */
export function undoLatest(character: Growing, id: string): Growing {
  const latest = character.history.at(-1);
  if (latest?.id !== id) return character;
  const figures = { ...character.figures };
  for (const { to, by } of latest.changes)
    figures[to] = Math.max(figures[to] - by, to.startsWith("interaction") ? -Infinity : 0);
  const focus: Partial<Focus> = latest.choseFocus ? { primary: "", secondary: "" } : {};
  return { ...character, ...focus, figures, history: character.history.slice(0, -1) };
}

export const changesTo = (
  kind: (typeof ATTRIBUTE_FIGURES)[number],
  amountFor: (attribute: BasicAttribute) => number,
): Changes => Object.fromEntries(BASIC_ATTRIBUTES.map((attribute) => [`${kind}.${attribute}`, amountFor(attribute)]));
