/** Short ways to forecast a game in memory. */
import { batchPlayerFor } from "../../../src/forecast/batches.ts";
import { seededDice } from "../../../src/forecast/dice.ts";
import { encounterOf } from "../../../src/forecast/encounter.ts";
import { asPlayed, Forecast } from "../../../src/forecast/forecast.ts";
import { Trial } from "../../../src/forecast/trial.ts";

/** The encounter of a game's one War, as it stands. */
export function encounterIn(game) {
  const contenders = [...game.war.combatants].map(([id, { group }]) => ({ id, token: id, group }));
  return encounterOf(game, contenders, game.war);
}

export function forecastOf(encounter, options = {}) {
  const forecast = new Forecast(encounter, options);
  forecast.count(batchPlayerFor(forecast.premise)({ first: 0, count: forecast.wars }));
  return forecast.figures();
}

/** The steps of one War. */
export const stepsOfTrial = (encounter, seed = 1) =>
  Array.from(new Trial(asPlayed(encounter), seededDice(seed)(0)).play(), ({ step }) => step);
