/** Saves a War to its Combat, and keeps core's turn order in step with it. */
import { clearedInWar, isOfEarlierFormat } from "../../src/migration/wars.ts";
import type { TurnEvents } from "../../src/play/plan.ts";
import { fightersOf } from "../../src/play/turns.ts";
import { keysOf } from "../../src/values.ts";
import { inListOrder } from "../../src/war/list-order.ts";
import { changedSlots } from "../../src/war/stored-log.ts";
import { cycleShown, isPaused, turnsOfStep, type War } from "../../src/war/war.ts";
import { hooks } from "../foundry/hooks.ts";
import { enqueue } from "../foundry/serving.ts";
import { updatePaths, updateSystem, type CoreChanges } from "../foundry/writes.ts";
import { liveGame, warOf } from "../world/game.ts";
import { combatantsOf, warModelOf } from "../world/wars.ts";
import { EventfulCombat } from "./turn-events.ts";
import { byWriter } from "./write-options.ts";

/** Tells one state of the tracker from every other, so that a command given in one is not carried out in the next. */
export const revisionOf = (war?: War): string => (war ? `${war.shown} ${isPaused(war)}` : "");

/**
 * Core sorts by initiative, which every user can see. So initiative holds a combatant's position, and never its
 * Swiftness.
 */
async function writeInitiative(combat: Combat.Implementation, war: War): Promise<void> {
  const combatants = combatantsOf(combat);
  const fighters = fightersOf(war, (id) => liveGame.character(id));
  const lastFirst = inListOrder(fighters, (id) => combatants.get(id)?.name ?? "", game.i18n.lang).toReversed();
  const changes = [...war.humans, ...lastFirst].flatMap((id, below) => {
    const combatant = combatants.get(id);
    return combatant?.id && combatant.initiative !== below + 1 ? { _id: combatant.id, initiative: below + 1 } : [];
  });
  if (changes.length) await combat.updateEmbeddedDocuments("Combatant", changes, byWriter());
}

/** The index in core's list of whoever's Turn is shown, or of the first of those who share it. */
function turnIndexOf(combat: Combat.Implementation, war: War): number | null {
  const acting = turnsOfStep(war, war.shown).filter(({ skipped }) => !skipped);
  const index = combat.turns.findIndex(({ actor }) => acting.some(({ id }) => id === actor?.uuid));
  return index < 0 ? null : index;
}

/** Puts core's list back in order, and its marker on the right combatant, after someone joins or leaves. */
export const reorder = (combat: Combat.Implementation): Promise<void> =>
  enqueue(combat, async () => {
    const war = warOf(combat);
    if (!war) return;
    await writeInitiative(combat, war);
    await updatePaths(combat, { turn: turnIndexOf(combat, war) }, byWriter());
  });

/** Core's own ways of advancing call these hooks, and modules listen for them. */
async function announceStep(
  combat: Combat.Implementation,
  war: War,
  direction: 1 | -1,
): Promise<[CoreChanges, object]> {
  await writeInitiative(combat, war);
  const changes = { round: cycleShown(war), turn: turnIndexOf(combat, war) };
  const options = { ...byWriter(), direction, worldTime: { delta: 0 } };
  const step = changes.round === combat.round ? "combatTurn" : "combatRound";
  hooks.callAll(combat.round ? step : "combatStart", combat, changes, options);
  // A listener may have set the time that passes. Where none has, core has no clock to move.
  const { worldTime, ...timeless } = options;
  return [changes, worldTime.delta ? options : timeless];
}

const outlineOf = (war?: War): string => `${revisionOf(war)} ${war?.owed.length} ${JSON.stringify(war?.roster)}`;

/** The parts of a War that are not as they were `read`. */
const partsChanged = (war: War, read?: War): Partial<War> =>
  Object.fromEntries(keysOf(war).flatMap((part) => (war[part] === read?.[part] ? [] : [[part, war[part]]])));

/** Only what a command changed in the War that it `read` is written, as another tab may have saved the rest since. */
export async function saveWar(planned: War, events?: TurnEvents, read?: War): Promise<void> {
  const combat = game.combats.get(planned.id);
  const before = warOf(combat);
  if (!combat || !before) return;
  const changed = partsChanged(planned, read);
  const war = { ...before, ...changed };
  const moved = war.shown - before.shown;
  const [changes, options] = moved ? await announceStep(combat, war, moved > 0 ? 1 : -1) : [{}, byWriter()];
  const model = warModelOf(combat);
  if (!model) return;

  const stored = model._source;
  const {
    id: _id,
    combatants: _combatants,
    humans: _humans,
    log,
    ...record
  } = isOfEarlierFormat(stored) ? war : changed;
  const system = { ...record, ...clearedInWar(stored), turns: changedSlots(log ?? [], stored.turns) };
  await updateSystem(model, structuredClone(system), changes, options);
  // A module can veto an update without an error, and play must not loop for ever.
  const after = warOf(combat);
  if (!after || outlineOf(after) !== outlineOf({ ...after, ...changed })) throw new Error("The Combat was not updated");
  if (events && combat instanceof EventfulCombat) combat.passTurn(events.ended, events.begun, cycleShown(before));
}
