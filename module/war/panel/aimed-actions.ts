/** Gives a target to each of the panel's actions that needs one, whichever of the two was chosen first. */
import type { Character } from "../../../src/character/character.ts";
import {
  effectTargeting,
  strikeTargeting,
  targetsMeant,
  WATCH_TARGETING,
  type Targeting,
} from "../../../src/play/targeting.ts";
import { lookoutOf, setTargets } from "../../actions/targets.ts";
import type { CharacterSystem } from "../../world/characters/model.ts";
import { liveGame } from "../../world/game.ts";
import { beginChoosing } from "./choosing.ts";

/** Nothing for an action that takes no target, or finds its own. */
export function targetingOf(character: Character, action: string, key = ""): Targeting | undefined {
  if (["strike", "askStrike", "maneuver", "offGuard"].includes(action))
    return strikeTargeting(liveGame, character, key);
  if (action === "watch") return WATCH_TARGETING;
  const effect = action === "use" ? character.effects.find(({ id }) => id === key) : undefined;
  return effect && effectTargeting(character, effect);
}

/** Takes an action at once if its targets are clear, and otherwise has the panel ask for them. */
export function aimAndAct(system: CharacterSystem, action: string, key: string, act: () => unknown): unknown {
  const actor = system.parent;
  const targeting = targetingOf(system.inPlay, action, key);
  const lookout = targeting && lookoutOf(actor);
  if (!targeting || !lookout) return act();
  const meant = targetsMeant(lookout.candidatesFor(targeting), targeting);
  if (!meant.length)
    return beginChoosing({ actor: actor.uuid, action, key, takesSeveral: targeting.takesSeveral, act });
  setTargets(meant.map(({ party }) => party.token));
  return act();
}
