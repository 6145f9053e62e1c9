/** Words a forecast's figures: who wins, and how long it takes. */
import type { Figures } from "../../src/forecast/tally.ts";
import { MOST_CYCLES } from "../../src/forecast/trial.ts";
import { sumOf } from "../../src/values.ts";
import { counted, percent, t, type KeyUnder } from "../foundry/text.ts";

/** What never came up in a thousand Wars can still happen, so no chance is shown as 0% or 100%. */
export const chanceText = (share: number): string => percent(Math.min(0.999, Math.max(0.001, share)));

function verdictOn(holyWins: number, margin: number): KeyUnder<"Forecast.Verdict"> {
  if (margin > 0.25) return "early";
  if (holyWins >= 0.9) return "veryLikely";
  if (holyWins >= 0.65) return "likely";
  if (holyWins > 0.35) return "even";
  return holyWins > 0.1 ? "unlikely" : "veryUnlikely";
}

export function resultView({ wars, holyWins, margin, bothFall, stopped }: Figures): object {
  const [fell, wereStopped] = [Math.round(bothFall * wars), Math.round(stopped * wars)];
  return {
    chance: chanceText(holyWins),
    verdict: t(`Forecast.Verdict.${verdictOn(holyWins, margin)}`),
    margin: counted("Forecast.margin", Math.ceil(margin * 100)),
    oddEndings: [
      ...(fell ? [counted("Forecast.bothFell", fell)] : []),
      ...(wereStopped ? [counted("Forecast.stopped", wereStopped, { cycles: MOST_CYCLES })] : []),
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

function columnText(ended: Ended): string {
  const parts = ENDINGS.filter((ending) => ended[ending] > 0).map(
    (ending) => `${t(`Forecast.Ending.${ending}`)} ${chanceText(ended[ending])}`,
  );
  return parts.length ? `${counted("Forecast.cycles", ended.cycle)}: ${parts.join(", ")}.` : "";
}

export function plotView({ byCycle, cycles, bothFall }: Figures): object {
  const length = Math.max(byCycle.length, LEAST_COLUMNS);
  const tallest = Math.max(...byCycle.map(shareOf));
  const hasRoom = length <= MOST_LABELLED;
  const columns = Array.from({ length }, (_, at) => {
    const ended = byCycle[at] ?? { cycle: at + 1, holyWins: 0, unholyWins: 0, bothFall: 0 };
    const share = shareOf(ended);
    return {
      cycle: hasRoom || ended.cycle % 5 === 0 ? ended.cycle : "",
      chance: hasRoom && share > 0 && chanceText(share),
      tip: columnText(ended),
      parts: ENDINGS.filter((ending) => ended[ending] > 0).map((ending) => ({
        ending,
        height: (ended[ending] / tallest).toFixed(3),
      })),
    };
  });
  return {
    columns,
    mean: cycles > 0 && t("Forecast.mean", { cycles: Math.round(cycles * 10) / 10 }),
    description: byCycle.map(columnText).filter(Boolean).join(" ") || t("Forecast.noneEnded"),
    key: ENDINGS.filter((ending) => ending !== "bothFall" || bothFall > 0).map((ending) => ({
      ending,
      label: t(`Forecast.Ending.${ending}`),
    })),
  };
}
