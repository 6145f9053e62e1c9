/** What the builder and the forecast rely on. */
import { makeElohim } from "../scratch.ts";
import type { Probe } from "../trial.ts";
import { read } from "../untyped.ts";
import { ensureSame, Skip } from "../verdicts.ts";

const packOwnership: Probe = () => {
  const pack = game.packs.find(
    ({ collection, config }) => collection.startsWith(`${game.system.id}.`) && !read(config, "ownership"),
  );
  if (!pack) throw new Skip("The ownership of each of the system's compendia has been changed.");
  ensureSame("What a compendium says that players may do", pack.ownership.PLAYER, "OBSERVER");
  return "A compendium says what players may do with it.";
};

const forecastThread: Probe = async (trial) => {
  const sides = [await makeElohim(trial, { side: "holy" }), await makeElohim(trial, { side: "unholy" })];
  const { wars } = await trial.toolkit.api.forecast(sides, { wars: 2 });
  ensureSame("The Wars that a forecast played", wars, 2);
  return "An inline Web Worker starts, and can be sent characters.";
};

export const PREPARING_PROBES = { "pack-ownership": packOwnership, "forecast-thread": forecastThread };
