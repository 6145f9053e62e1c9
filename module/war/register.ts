import { asHost } from "../foundry/socket.ts";
import { MajestyCombat } from "./combat.ts";
import { WarModel } from "./model.ts";
import { isByWriter, reorder } from "./saving.ts";
import { showTurns } from "./tracker.ts";
import { COMMANDING } from "./writer.ts";

export function registerWar(): void {
  Object.assign(CONFIG.Combat, { documentClass: MajestyCombat });
  Object.assign(CONFIG.Combat.dataModels, { base: WarModel });
  COMMANDING.serve();
  Hooks.on("renderCombatTracker", showTurns);
  Hooks.on("createCombatant", ({ parent }) => parent && asHost(() => reorder(parent)));
  Hooks.on("updateCombatant", ({ parent }, changes, options) => {
    if (parent && "initiative" in changes && !isByWriter(options)) asHost(() => reorder(parent));
  });
  Hooks.on("deleteCombatant", ({ parent }) => parent && asHost(() => reorder(parent)));
}
