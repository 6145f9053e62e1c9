/** The signs and the words for the War Scroll's columns and cells. */
import { WEARABLE_ATTRIBUTES } from "../../../src/character/attributes.ts";
import type { ScrollCell, ScrollColumn, ScrollTurn, TurnState } from "../../../src/war/scroll.ts";
import { segmentName } from "../../../src/war/segments.ts";
import { isSurpriseTurn } from "../../../src/war/war.ts";
import { listed, t } from "../../foundry/text.ts";
import { attributeLabel } from "../../ui/wording/describe.ts";
import { pointsText } from "./order.ts";
import type { PartView } from "./part.ts";

/** What a cell shows when it has no points to show. */
const SIGNS: Record<TurnState, string> = { revisited: "✓", now: "●", toCome: "●", done: "✓", skipped: "✕" };

const segmentSign = (segment: number): string => (isSurpriseTurn({ segment }) ? "!" : segmentName(segment));

const segmentTitle = (segment: number): string =>
  isSurpriseTurn({ segment }) ? t("Surprise.title") : t("War.segment", { segment: segmentName(segment) });

function turnText({ segment, state, isHumans, points }: ScrollTurn): string {
  const when = isHumans ? t("Human.turn") : segmentTitle(segment);
  if (!points || state === "done" || state === "skipped") return t(`Scroll.Turn.${state}`, { when });
  return t(`Scroll.Points.${state}`, { when, points: pointsText(points.left, points.wasted) });
}

export function cellsView(cells: ScrollCell[]): PartView {
  const views = cells.map(({ isCurrent, turns, state, points }) => ({
    isCurrent,
    state,
    sign: points ? String(points.left).replace("-", "−") : state && SIGNS[state],
    hasPoints: Boolean(points),
    isFaltered: Boolean(points?.wasted),
    tip: turns.map(turnText).join(" "),
  }));
  return { cells: views, tip: views.flatMap(({ tip }) => tip || []).join(" ") };
}

export function headingsView(columns: ScrollColumn[]): PartView {
  return {
    bars: WEARABLE_ATTRIBUTES.map((attribute) => ({
      name: t(`Scroll.Short.${attribute}`),
      tip: attributeLabel(attribute),
    })),
    columns: columns.map(({ segments, isCurrent }) => ({
      isCurrent,
      sign: segments.length > 1 ? `${segmentSign(segments[0] ?? 0)}…` : segmentSign(segments[0] ?? 0),
      tip: listed(segments.map(segmentTitle)),
    })),
    tip: t("Scroll.legend"),
  };
}
