/** Words a forecast's figures: who wins, and how long it takes. */
import { finestPoints, marginToShow } from "../../src/forecast/precision.ts";
import type { Figures } from "../../src/forecast/tally.ts";
import { MOST_CYCLES } from "../../src/forecast/trial.ts";
import { sumOf } from "../../src/values.ts";
import { counted, percent, t, type KeyUnder } from "../foundry/text.ts";
import { grouped } from "../growth/words.ts";

/** What has not come up yet can still happen, so no chance is shown as 0% or 100%, or nearer to them than the Wars can tell. */
export function chanceText(share: number, wars: number): string {
  const finest = finestPoints(wars) / 100;
  if (share === 0) return `<${percent(finest)}`;
  return share === 1 ? `>${percent(1 - finest)}` : percent(share);
}

function marginText(figures: Figures): string {
  const { kind, points } = marginToShow(figures);
  if (kind === "either") return counted("Forecast.margin", points);
  return t(`Forecast.${kind}`, { chance: percent(points / 100) });
}

function verdictOn(holyWins: number): KeyUnder<"Forecast.Verdict"> {
  if (holyWins >= 0.9) return "veryLikely";
  if (holyWins >= 0.65) return "likely";
  if (holyWins > 0.35) return "even";
  return holyWins > 0.1 ? "unlikely" : "veryUnlikely";
}

export function resultView(figures: Figures): object {
  const { wars, holyWins, bothFall, stopped } = figures;
  const [fell, wereStopped] = [Math.round(bothFall * wars), Math.round(stopped * wars)];
  return {
    chance: chanceText(holyWins, wars),
    verdict: t(`Forecast.Verdict.${verdictOn(holyWins)}`),
    margin: marginText(figures),
    oddEndings: [
      ...(fell ? [counted("Forecast.bothFell", fell, { count: grouped(fell) })] : []),
      ...(wereStopped
        ? [counted("Forecast.stopped", wereStopped, { count: grouped(wereStopped), cycles: MOST_CYCLES })]
        : []),
    ],
  };
}

/** The parts of a column, from its foot up. */
const ENDINGS = ["holyWins", "unholyWins", "bothFall"] as const;

/** The plot keeps this many columns at the least, so that it holds still as the first Wars come in. */
const LEAST_COLUMNS = 6;
/** With more columns than this, there is room to number only every fifth, and to give none its chance. */
const MOST_LABELLED = 12;

type Ended = Figures["byCycle"][number];

const shareOf = (ended: Ended): number => sumOf(ENDINGS.map((ending) => ended[ending]));

function columnText(ended: Ended, wars: number): string {
  const parts = ENDINGS.filter((ending) => ended[ending] > 0).map(
    (ending) => `${t(`Forecast.Ending.${ending}`)} ${chanceText(ended[ending], wars)}`,
  );
  return parts.length ? `${counted("Forecast.cycles", ended.cycle)}: ${parts.join(", ")}.` : "";
}

export function plotView({ wars, byCycle, cycles, bothFall }: Figures): object {
  const length = Math.max(byCycle.length, LEAST_COLUMNS);
  const tallest = Math.max(...byCycle.map(shareOf));
  const hasRoom = length <= MOST_LABELLED;
  const columns = Array.from({ length }, (_, at) => {
    const ended = byCycle[at] ?? { cycle: at + 1, holyWins: 0, unholyWins: 0, bothFall: 0 };
    const share = shareOf(ended);
    return {
      cycle: hasRoom || ended.cycle % 5 === 0 ? ended.cycle : "",
      chance: hasRoom && share > 0 && chanceText(share, wars),
      tip: columnText(ended, wars),
      parts: ENDINGS.filter((ending) => ended[ending] > 0).map((ending) => ({
        ending,
        height: (ended[ending] / tallest).toFixed(3),
      })),
    };
  });
  return {
    columns,
    mean: cycles > 0 && t("Forecast.mean", { cycles: Math.round(cycles * 10) / 10 }),
    description:
      byCycle
        .map((ended) => columnText(ended, wars))
        .filter(Boolean)
        .join(" ") || t("Forecast.noneEnded"),
    key: ENDINGS.filter((ending) => ending !== "bothFall" || bothFall > 0).map((ending) => ({
      ending,
      label: t(`Forecast.Ending.${ending}`),
    })),
  };
}
