/** What the parts of the War panel's view of a Turn share. */
import type { Character } from "../../../src/character/character.ts";
import type { OwnOccasion } from "../../../src/play/acting.ts";
import { Lookout } from "../../../src/play/targeting.ts";
import { priceOf, type Action } from "../../../src/war/actions.ts";
import { t } from "../../foundry/text.ts";
import { priceText } from "../../ui/wording/prices.ts";

/** A character with points to spend: in its own Turn, or held from it. */
export interface OwnTurn {
  character: Character;
  occasion: OwnOccasion;
  left: number;
  /** Left out when the character has no token on the map in view. */
  lookout?: Lookout;
}

export interface ActionButton {
  action: string;
  key?: string;
  label: string;
  img?: string;
  /** The action's cost in Action Points, shown on the button. */
  points?: string;
  /** True if it costs more points than are left. The table may still allow it. */
  isDear?: boolean;
  /** The action's full price, shown as a tooltip. */
  tip?: string;
  /** What is left of a limited number of uses. */
  uses?: string;
  /** Why the action cannot be taken now, if it cannot. */
  refused?: string;
  /** True if pointing at the button draws the reach of what its key names. */
  reaches?: boolean;
  drags?: boolean;
  /** Whom a click would aim it at, if that is clear. */
  target?: string;
  isShort?: boolean;
  /** The chance that it lands on that target. */
  percent?: string;
}

export const upTo = (count: number): number[] => Array.from({ length: Math.max(0, count) }, (_, at) => at + 1);

export function priced(acting: OwnTurn, action: Action): Pick<ActionButton, "points" | "tip" | "isDear"> {
  const price = priceOf(acting.character, action, acting.occasion);
  const tip = t("Turn.costs", { price: priceText(price) });
  const lacking = price.points - Math.max(0, acting.left);
  if (lacking > 0) return { points: t("Turn.lacking", { count: lacking }), tip, isDear: true };
  return { points: price.points > 0 ? t("Turn.Price.points", { amount: price.points }) : "", tip };
}

export const sentences = (...parts: (string | undefined)[]): string => parts.filter(Boolean).join(" ");
