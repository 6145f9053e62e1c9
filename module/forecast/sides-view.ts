/** Each side's characters, with their chances of Defeat and their numbers. */
import { ALLEGIANCES } from "../../src/character/attributes.ts";
import { idOfCopy } from "../../src/forecast/encounter.ts";
import { numberInRow, numberOf } from "../../src/forecast/rows.ts";
import { sumOf } from "../../src/values.ts";
import { counted, listed, t } from "../foundry/text.ts";
import { rowsOf, type Row } from "./lineup.ts";
import type { LiveForecast } from "./live-forecast.ts";
import { chanceText } from "./result-view.ts";

/** The mean of all in the row who fight. The copies of one who is Defeated do. */
function chanceOfDefeat({ numbers, figures }: LiveForecast, { ids, isOut }: Row): number | undefined {
  const withCopies = (id: string): string[] =>
    Array.from({ length: numberOf(numbers, id) }, (_, nth) => (nth ? idOfCopy(id, nth) : id)).slice(isOut ? 1 : 0);
  const chances = ids.flatMap(withCopies).flatMap((id) => figures?.defeats[id] ?? []);
  return chances.length ? sumOf(chances) / chances.length : undefined;
}

function rowView(live: LiveForecast, row: Row): object {
  const { id, ids, name, img, isOut } = row;
  const count = numberInRow(live.numbers, ids);
  const chance = chanceOfDefeat(live, row);
  return {
    id,
    name,
    img,
    count,
    isTried: count !== ids.length,
    state: count ? isOut && count <= ids.length && t("Forecast.defeated") : t("Forecast.absent"),
    chance: chance !== undefined && live.figures && chanceText(chance, live.figures.wars),
    full: Math.round((chance ?? 0) * 100),
    fewer: t("Forecast.fewer", { name }),
    open: t("Forecast.open", { name }),
    more: t("Forecast.more", { name }),
  };
}

export function sidesView(live: LiveForecast): object[] {
  const rows = rowsOf(live.lineup);
  return ALLEGIANCES.map((side) => ({
    side,
    label: t(`Forecast.Side.${side}`),
    rows: rows.filter((row) => row.side === side).map((row) => rowView(live, row)),
  }));
}

/** Says why some who fight are fewer or weaker than the Host may think. */
export function cautionsAbout({ lineup }: LiveForecast): string[] {
  const fighting = rowsOf(lineup).filter(({ isOut }) => !isOut);
  const unsprouted = fighting.filter(({ hasSeedBacklog }) => hasSeedBacklog).map(({ name }) => name);
  return [
    ...fighting
      .filter(({ tokenCount }) => tokenCount > 1)
      .map(({ name, tokenCount }) => t("Forecast.linked", { name, count: tokenCount })),
    ...(unsprouted.length ? [counted("Forecast.unsprouted", unsprouted.length, { names: listed(unsprouted) })] : []),
  ];
}
