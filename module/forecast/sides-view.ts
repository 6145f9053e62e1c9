/** Each side's characters, with their chances of Defeat and their numbers. */
import { ALLEGIANCES } from "../../src/character/attributes.ts";
import { isDefeated } from "../../src/character/current.ts";
import { idOfCopy } from "../../src/forecast/encounter.ts";
import type { Figures } from "../../src/forecast/tally.ts";
import { sumOf } from "../../src/values.ts";
import { t } from "../foundry/text.ts";
import type { Listed } from "./lineup.ts";
import type { LiveForecast } from "./live-forecast.ts";
import { chanceText } from "./result-view.ts";

/** For a character with copies, it is the mean of them all. */
function chanceOfDefeat(figures: Figures | undefined, id: string, count: number): number | undefined {
  const ids = Array.from({ length: count }, (_, nth) => (nth ? idOfCopy(id, nth) : id));
  const chances = ids.flatMap((each) => figures?.defeats[each] ?? []);
  return chances.length ? sumOf(chances) / chances.length : undefined;
}

function rowView({ lineup, numbers, figures }: LiveForecast, { id, name, img, character }: Listed): object {
  const count = numbers.get(id) ?? 1;
  const isOut = isDefeated(character) || lineup.war.combatants.get(id)?.hasSkull;
  const chance = isOut ? undefined : chanceOfDefeat(figures, id, count);
  return {
    id,
    name,
    img,
    count,
    isTried: count !== 1,
    state: count ? isOut && t("Forecast.defeated") : t("Forecast.absent"),
    chance: chance !== undefined && chanceText(chance),
    full: Math.round((chance ?? 0) * 100),
    fewer: t("Forecast.fewer", { name }),
    more: t("Forecast.more", { name }),
  };
}

export function sidesView(live: LiveForecast): object[] {
  const byName = live.lineup.listed.toSorted((a, b) => a.name.localeCompare(b.name, game.i18n.lang, { numeric: true }));
  return ALLEGIANCES.map((side) => ({
    side,
    label: t(`Forecast.Side.${side}`),
    rows: byName.filter(({ character }) => character.side === side).map((listed) => rowView(live, listed)),
  }));
}
