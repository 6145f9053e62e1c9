import { WEARABLE_ATTRIBUTES } from "../../src/character/attributes.ts";
import { CHARACTER_TYPES, isHuman } from "../../src/character/types.ts";
import { keysOf, recordOf } from "../../src/values.ts";
import { registerTypes } from "../foundry/registries.ts";
import { registerHeldTargets } from "../items/sustain-view.ts";
import { addDirectoryButton } from "../ui/windows/directory.ts";
import { MajestyActor } from "./actor.ts";
import { askHuman } from "./make-human.ts";
import { registerDefaultPortraits } from "./portraits.ts";
import { registerPrototypeTokens } from "./prototype-token.ts";
import { registerResistBonus } from "./resist-bonus.ts";
import { registerSightPrompt } from "./sight-prompt.ts";
import { registerTokenBars } from "./token-bars.ts";
import { registerTokenNames } from "./token-names.ts";
import { registerTokenSizes } from "./token-sizes.ts";
import { MajestyToken } from "./token.ts";
import { ACTOR_TYPES } from "./types.ts";
import { registerWatchedSheets } from "./watched-view.ts";

export function registerActors(): void {
  Object.assign(CONFIG.Actor, { documentClass: MajestyActor });
  Object.assign(CONFIG.Token, { documentClass: MajestyToken });
  registerTypes("Actor", ACTOR_TYPES);
  CONFIG.Actor.trackableAttributes = recordOf(keysOf(CHARACTER_TYPES), (type) => ({
    bar: isHuman({ type }) ? [] : [...WEARABLE_ATTRIBUTES],
    value: [],
  }));
  addDirectoryButton("renderActorDirectory", "Human.make", askHuman);
  registerPrototypeTokens();
  registerTokenSizes();
  registerTokenNames();
  registerDefaultPortraits();
  registerResistBonus();
  registerSightPrompt();
  registerTokenBars();
  registerHeldTargets();
  registerWatchedSheets();
}
