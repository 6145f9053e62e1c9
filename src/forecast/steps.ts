/** A step is one thing that a user would do at the table. It is plain data, so a forecast's War can be played again there. */
import type { Effect } from "../character/abilities/effect.ts";
import type { WearableAttribute } from "../character/attributes.ts";
import type { Card } from "../checks/check.ts";
import type { Spot } from "../map/geometry.ts";
import { partyNamed, type GameInMemory } from "../play/game-in-memory.ts";
import { strikeSetup } from "../play/setup.ts";

export type Step =
  /** Begins the War, ends a Turn, or goes on after Songs. */
  | { type: "next"; war: string }
  | { type: "fortitude"; by: string; attribute: WearableAttribute; amount: number }
  | { type: "invest"; by: string; song: Effect; spp: number }
  | { type: "move"; by: string; to: Spot }
  | { type: "use"; by: string; effect: Effect; on: string; amount: number }
  | { type: "strike"; by: string; at: string }
  | { type: "rest"; by: string; points: number };

const STRIKE_HEADING = { name: "Strike", img: "" };

/** Gives a step's command to a game, and returns the cards that it posted. */
export function takeStep(game: GameInMemory, step: Step): Card[] {
  switch (step.type) {
    case "next":
      return game.run(step);
    case "fortitude": {
      const id = { key: game.newId(), posted: game.nextSerial() };
      game.change(step.by, { type: "takeOffer", id, tally: step.attribute, by: -step.amount });
      return [];
    }
    case "invest":
      return game.run({ type: "invest", character: step.by, song: step.song.id, spp: step.spp });
    case "move":
      game.drag(step.by, [step.to]);
      return [];
    case "use": {
      const { effect, amount } = step;
      const choices = { amount, attribute: effect.resistWith };
      return game.run({ type: "use", effect, source: partyNamed(step.by), targets: [partyNamed(step.on)], choices });
    }
    case "strike": {
      const setup = strikeSetup(STRIKE_HEADING, partyNamed(step.at));
      return game.run({ type: "check", setup, rollers: [partyNamed(step.by)] });
    }
    case "rest":
      return game.run({ type: "act", character: step.by, action: { kind: "rest", count: step.points } });
  }
}
