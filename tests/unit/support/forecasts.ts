/** Short ways to forecast a game in memory. */
import { encounterOf } from "../../../src/forecast/encounter.ts";
import { Forecast } from "../../../src/forecast/forecast.ts";

/** The encounter of a game's one War, as it stands. */
export function encounterIn(game) {
  const contenders = [...game.war.combatants].map(([id, { group }]) => ({ id, token: id, group }));
  return encounterOf(game, contenders, game.war);
}

export function forecastOf(encounter, options = {}) {
  const forecast = new Forecast(encounter, options);
  while (!forecast.isDone) forecast.advance();
  return forecast.figures();
}
