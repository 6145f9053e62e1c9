/** Short ways to forecast a game in memory. */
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
  while (!forecast.isDone) forecast.advance();
  return forecast.figures();
}

/** The steps of one War. */
export const stepsOfTrial = (encounter, seed = 1) =>
  Array.from(new Trial(asPlayed(encounter), seededDice(seed)).play(), ({ step }) => step);
