/** The War panel's rows for moving and Resting. */
import { hasStatus } from "../../../src/character/conditions.ts";
import { recordsIn, spendingKeyOf } from "../../../src/war/actions.ts";
import { inchesFor } from "../../../src/war/moves.ts";
import { POINTS_PER_TURN } from "../../../src/war/segments.ts";
import type { War } from "../../../src/war/war.ts";
import { t } from "../../foundry/text.ts";
import { upTo, type OwnTurn } from "./own-turn.ts";

/** Set once a user who could drag the token has asked to type moves. It holds for one step of one War. */
export const typesMovesIn = ({ id, shown }: War): string => `types moves ${id} ${shown}`;

const counter = (action: "move" | "rest", most: number, textOf: (count: number) => number): object => ({
  action,
  label: t(`Turn.${action}`),
  counts: upTo(Math.min(most, POINTS_PER_TURN)).map((count) => ({
    count,
    text: action === "move" ? t("Turn.inches", { count: textOf(count) }) : count,
    label: t(`Turn.By.${action}`, { count, inches: textOf(count) }),
  })),
  none: t("Turn.rested"),
});

/** Where a token can be dragged, a row of buttons would only invite paying for the same inches twice. */
function draggingView({ character, occasion, left }: OwnTurn): object {
  const earlier = recordsIn(character, spendingKeyOf(occasion));
  const [free, furthest] = [0, Math.max(0, left)].map((points) => inchesFor(character, earlier, points));
  const words = { free: free ?? 0, furthest: furthest ?? 0 };
  const drag = furthest ? t(free ? "Turn.dragFree" : "Turn.drag", words) : t("Turn.dragNone");
  return { action: "move", label: t("Turn.move"), drag };
}

/** Buttons that spend any number of points in one click. One point is always offered, as overspending only warns. */
export function countersOf(acting: OwnTurn, canDrag: boolean): { move: object; rest?: object } {
  const { character, occasion, left } = acting;
  const perPoint = hasStatus(character, "defensiveStance") ? 0.5 : 1;
  const move = canDrag ? draggingView(acting) : counter("move", Math.max(1, left), (count) => count * perPoint);
  return { move, rest: occasion.turn && counter("rest", Math.min(Math.max(1, left), character.exertion), Number) };
}
