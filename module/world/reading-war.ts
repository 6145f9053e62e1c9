/** Reads a Combat, with its Combatants, into the War that the rules take. */
import type { War } from "../../src/war/war.ts";
import { characterOf } from "./characters/model.ts";
import { warModelOf } from "./wars.ts";

export function readWar(combat: Combat.Implementation): War | undefined {
  const model = warModelOf(combat);
  if (!model) return undefined;
  const combatants = new Map<string, { group: string; hasSkull: boolean }>();
  const humans = new Set<string>();
  for (const { actor, token, defeated } of combat.combatants.contents.toSorted((a, b) =>
    (a.id ?? "") < (b.id ?? "") ? -1 : 1,
  )) {
    if (!actor) continue;
    const traits = characterOf(actor)?.traits;
    if (traits?.isHuman) {
      humans.add(actor.uuid);
      continue;
    }
    const { uuid } = actor;
    const earlier = combatants.get(uuid);
    const sharesTurn = !model.minionsApart && traits?.isRankAndFile;
    const group = earlier?.group ?? ((sharesTurn && token?.actorId) || "");
    combatants.set(uuid, { group, hasSkull: defeated || earlier?.hasSkull === true });
  }
  const { log, shown, pausedAfter, began, owed, roster, casualties, aware, apart } = model;
  const record = { log, shown, pausedAfter, began, owed, roster, casualties, aware, apart };
  return { ...record, id: combat.id ?? "", combatants, humans: [...humans] };
}
