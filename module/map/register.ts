import { fighterOf } from "../world/characters/model.ts";
import { GLIDE } from "../world/tokens/placing.ts";
import { registerAllies } from "./allies.ts";
import { MajestyTokenObject, registerBars } from "./bars.ts";
import { registerFloatingNumbers } from "./floating.ts";
import { addFreeMovesTool } from "./moves.ts";
import { redrawRings, registerOverlay } from "./overlay.ts";
import { registerReachRings } from "./reach-rings.ts";
import { MajestyRuler } from "./ruler.ts";
import { registerSongRings } from "./song-rings.ts";
import { registerThrowing } from "./throwing.ts";

/** Elohim move through walls, into the air and under the ground alike, so they have one way of moving. */
function addGlide(): void {
  Object.assign(CONFIG.Token.movement.actions, {
    [GLIDE]: {
      label: "AOM.Map.glide",
      icon: "fa-solid fa-feather",
      order: -1,
      walls: null,
      canSelect: ({ actor }: { actor: Actor.Implementation | null }) => fighterOf(actor) !== undefined,
    },
  });
}

export function registerMap(): void {
  addGlide();
  Object.assign(CONFIG.Token, { objectClass: MajestyTokenObject, rulerClass: MajestyRuler });
  Hooks.on("getSceneControlButtons", (controls) => addFreeMovesTool(controls, redrawRings));
  registerOverlay();
  registerSongRings();
  registerReachRings();
  registerThrowing();
  registerBars();
  registerAllies();
  registerFloatingNumbers();
}
