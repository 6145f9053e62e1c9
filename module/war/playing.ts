/** Moves a War on. Whatever is done before a step is saved can safely be done again. */
import { serveFalter, wastedPoints } from "../../src/war/turn-start.ts";
import {
  begin,
  isPaused,
  latestStep,
  neighbourStep,
  nextEntry,
  paused,
  showsPause,
  turnsOfStep,
  type Turn,
  type War,
} from "../../src/war/war.ts";
import { liftInWar } from "../effects/lifting.ts";
import { characterOf } from "../world/characters.ts";
import { nextPlace } from "../world/order.ts";
import { combatantOf } from "../world/wars.ts";
import { fightersOf, hasFighters } from "./fighters.ts";
import { offerFortitude, offerInspiration } from "./offers.ts";
import { postOwedSongs, songsOwedAfter } from "./owed-songs.ts";
import { cycleShown, save, stateOf } from "./saving.ts";
import { EventfulCombat } from "./turn-events.ts";

/** Serves the character's Falter, and gives the points that went to waste. */
async function startTurn(combat: Combat.Implementation, turn: Turn): Promise<number> {
  const actor = combatantOf(combat, turn.id)?.actor;
  const character = characterOf(actor);
  if (turn.skipped || !character) return 0;
  const key = [combat.id, turn.id, turn.cycle, turn.segment].join("-");
  if (character.falter) await character.change((now) => serveFalter(now, { key, posted: nextPlace() }, turn.points));
  return wastedPoints(characterOf(actor) ?? character, key, turn.points);
}

const placed = (war: War): War => (war.log.length ? war : { ...war, began: nextPlace() });

/** Ends the latest Turn and begins the next. Says whether play should move on again, as nothing waits for anyone. */
async function playOneStep(combat: Combat.Implementation): Promise<boolean> {
  const war = placed(stateOf(combat));
  const ending = isPaused(war) ? [] : turnsOfStep(war, latestStep(war));
  const passTurn = (begun: Turn[]): void => {
    if (combat instanceof EventfulCombat) combat.passTurn(ending, begun, cycleShown(war));
  };
  const owed = ending.flatMap((turn) => songsOwedAfter(combat, turn));
  if (owed.length) {
    await save(combat, { ...paused(war), owed });
    passTurn([]);
    return !(await postOwedSongs(combat));
  }

  // The end of a first Turn is its character's moment, even with nothing to sing.
  await liftInWar(combat, paused(war));
  let fighters = fightersOf(combat);
  let entry = nextEntry(war, fighters);
  const [reached] = entry;
  if (!reached) return false;
  if (!war.log.length) await offerInspiration(combat);
  if (await liftInWar(combat, begin(war, [{ ...reached, wasted: 0 }]))) {
    fighters = fightersOf(combat);
    entry = nextEntry(war, fighters);
  }
  const served = await Promise.all(entry.map(async (turn) => ({ ...turn, wasted: await startTurn(combat, turn) })));
  await offerFortitude(combat, entry);
  // Read again, as cards have been posted meanwhile, and perhaps another War begun.
  await save(combat, begin(placed(war), served));
  passTurn(entry);
  return entry.every(({ skipped }) => skipped) && fighters.some(({ defeated, speed }) => !defeated && speed > 0);
}

export async function next(combat: Combat.Implementation): Promise<void> {
  const war = stateOf(combat);
  const replayed = neighbourStep(war, 1);
  if (replayed) return save(combat, { ...war, shown: replayed });
  // Cards that come only now have to be played first.
  let movesOn = !(await postOwedSongs(combat));
  while (movesOn) movesOn = await playOneStep(combat);
}

/** Plays on until the Cycle changes, or play pauses for Songs. */
export async function nextCycle(combat: Combat.Implementation): Promise<void> {
  const cycle = cycleShown(stateOf(combat));
  const goesOn = (war: War): boolean => cycleShown(war) === cycle && !showsPause(war) && hasFighters(combat);
  await next(combat);
  while (goesOn(stateOf(combat))) await next(combat);
}
