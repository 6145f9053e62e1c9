import { makeCombat, makeElohim } from "../scratch.ts";
import type { Probe, Trial } from "../trial.ts";
import { call, intercept, read, update, type StandIn } from "../untyped.ts";
import { ensure, ensureSame, Skip } from "../verdicts.ts";

const combatData: Probe = async (trial) => {
  const combat = await makeCombat(trial, []);
  await update(combat, { system: { minionsApart: true } });
  ensureSame("A value saved in a Combat's system", read(combat._source, "system.minionsApart"), true);
  ensure(game.scenes.has(combat._source.scene ?? ""), "A Combat's source does not name its scene by id.");
  ensureSame("Whether a Combat that was made inactive is active", combat.active, false);
  return "A Combat of the base type stores the War, and says which scene it is on.";
};

const combatantLook: Probe = async (trial) => {
  const [combatant] = (await makeCombat(trial, [await makeElohim(trial)])).combatants.contents;
  ensure(combatant, "The scratch Combat has no Combatant.");
  const stored = (): string[] => [combatant._source.name ?? "", combatant._source.img ?? ""];
  ensureSame("The name and the picture that a new Combatant stores", stored(), ["", ""]);
  const look = { name: "Disguised", img: `systems/${game.system.id}/assets/icons/elohim.svg` };
  await update(combatant, look);
  ensureSame("The name and the picture that a Combatant was given", stored(), [look.name, look.img]);
  ensureSame("The name of a renamed Combatant", combatant.name, look.name);
  return "A Combatant stores a name and a picture only when it is given its own.";
};

const skull: Probe = async (trial) => {
  const actor = await makeElohim(trial);
  const [combatant] = (await makeCombat(trial, [actor])).combatants.contents;
  ensure(combatant, "The scratch Combat has no Combatant.");
  const asked: { marked: boolean; active: unknown }[] = [];
  trial.afterwards(
    intercept(actor, "toggleStatusEffect", (toggle, [status, options]) => {
      if (status === CONFIG.specialStatusEffects.DEFEATED)
        asked.push({ marked: combatant.defeated, active: read(options, "active") });
      return toggle(status, options);
    }),
  );
  for (const marked of [true, false]) {
    await call(ui.combat, "_onToggleDefeatedStatus", combatant);
    ensureSame("What the skull had marked, and then asked for", asked.splice(0), [{ marked, active: marked }]);
    const hasIcon = (): boolean => actor.statuses.has(CONFIG.specialStatusEffects.DEFEATED);
    await trial.until("the Defeated icon to follow the skull", () => hasIcon() === marked);
  }
  return "The skull marks the Combatant, and then asks for the status.";
};

const fighter = (swiftness: number, speed: number): object => ({
  attributes: { swiftness: { natural: swiftness } },
  war: { speed: { override: speed } },
});

/** The first and the third have a second Turn, so the Cycle jumps back up core's list and then passes one over. */
const FIGHTERS = [fighter(40, 14), fighter(30, 7), fighter(20, 14)];
const PLAYED = [0, 1, 2, 0, 2, 0];

/** On v14 a turn event expires effects throughout the world, which a scratch War must not do. */
function spareWorldsEffects(trial: Trial, combat: Combat.Implementation): void {
  const registry = read(foundry.documents.ActiveEffect, "registry");
  if (typeof read(registry, "refresh") !== "function") return;
  const spare: StandIn = async (refresh, [event, context]) =>
    read(context, "combat") === combat ? undefined : refresh(event, context);
  trial.afterwards(intercept(Object(registry), "refresh", spare));
}

interface ScratchWar {
  combat: Combat.Implementation;
  /** A Combatant's place among the `FIGHTERS`. */
  placeOf(combatant: unknown): number;
  playTurn(): Promise<void>;
}

async function makeWar(trial: Trial): Promise<ScratchWar> {
  if (!game.users.activeGM?.isSelf) throw new Skip("Another Host is the active GM, and keeps the Wars.");
  const actors: Actor.Implementation[] = [];
  for (const system of FIGHTERS) actors.push(await makeElohim(trial, system));
  const placeOf = (combatant: unknown): number => actors.findIndex(({ id }) => id === read(combatant, "actor.id"));
  const combat = await makeCombat(trial, actors);
  spareWorldsEffects(trial, combat);
  let turnsBegun = 0;
  // The last that a Turn's start asks of the Combat. The War does not wait for it.
  const count: StandIn = async (clear, args) => {
    await clear(...args);
    turnsBegun++;
  };
  trial.afterwards(intercept(combat, "_clearMovementHistoryOnStartTurn", count));
  const playTurn = async (): Promise<void> => {
    const before = turnsBegun;
    await (combat.started ? combat.nextTurn() : combat.startCombat());
    await trial.until("a Turn to begin", () => turnsBegun > before);
  };
  return { combat, placeOf, playTurn };
}

const turnEvents: Probe = async (trial) => {
  const { combat, placeOf, playTurn } = await makeWar(trial);
  const events: string[] = [];
  for (const [method, event] of Object.entries({ _onStartTurn: "start", _onEndTurn: "end" })) {
    const note: StandIn = (original, args) => {
      events.push(`${event} ${placeOf(args[0])}`);
      return original(...args);
    };
    trial.afterwards(intercept(combat, method, note));
  }
  const expected: string[] = [];
  for (const [step, place] of PLAYED.entries()) {
    if (step) expected.push(`end ${PLAYED[step - 1]}`);
    expected.push(`start ${place}`);
    await playTurn();
    ensureSame(`The turn events up to Turn ${step + 1}`, events, expected);
  }
  return `Each of ${PLAYED.length} Turns began once, and none that was passed over.`;
};

const turnChange: Probe = async (trial) => {
  const rounds: number[] = [];
  trial.on("combatTurnChange", (combat: Combat.Implementation) => {
    if (trial.toolkit.isScratch(combat)) rounds.push(combat.round);
  });
  const { playTurn } = await makeWar(trial);
  await playTurn();
  await playTurn();
  ensureSame("The rounds in which modules heard of a change of turn", rounds, [1, 1]);
  return "Modules hear of each Turn once, and of none before the War begins.";
};

const outsideTurn: Probe = async (trial) => {
  const { combat, placeOf, playTurn } = await makeWar(trial);
  await playTurn();
  await update(combat, { turn: 2 });
  ensureSame("The place of whoever acts after an outside jump", placeOf(combat.combatant), 0);
  return "An outside change of turn to someone out of order does not land.";
};

export const WAR_PROBES = {
  "combat-data": combatData,
  "combatant-look": combatantLook,
  skull,
  "turn-events": turnEvents,
  "turn-change": turnChange,
  "outside-turn": outsideTurn,
};
