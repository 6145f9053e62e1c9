import { rowsOf, SIDES, type Row } from "../../src/checks/check.ts";
import { isOn } from "../../src/checks/modifiers.ts";
import type { Progress } from "../../src/checks/progress.ts";
import { isRolled, stageOf } from "../../src/checks/row.ts";
import { isArmingSelf } from "../../src/checks/targets.ts";
import { isWarOver } from "../../src/war/world.ts";
import { Queue } from "../foundry/queue.ts";
import { choiceSetting } from "../foundry/settings.ts";
import { activeHost, activeTab } from "../foundry/socket.ts";
import { Refusal } from "../foundry/text.ts";
import { reviewSoon } from "../ui/cards/attention.ts";
import { latestCards } from "../ui/cards/kinds.ts";
import { liveGame } from "../world/game.ts";
import { characterFor } from "../world/tokens/parties.ts";
import { couldInspire, inspirationAwaited } from "./card/inspiration-view.ts";
import { throwIfRefused } from "./intents.ts";
import { answerAwaited } from "./last-word.ts";
import { LiveCheck } from "./live-check.ts";
import { CHECK_CARD, checkOf, findCheck, isCheck, modelIn } from "./model.ts";
import { switchesInRow } from "./switches.ts";
import { carryThrough, PROGRESS_OF_TASK, type TaskFilter } from "./tasks.ts";

/** Each user's automation settings, by the step that they automate. */
export const AUTOMATION = {
  roll: choiceSetting("rollForMe", ["war", "minions", "always", "never"], { scope: "user" }),
  adjust: choiceSetting("adjustForMe", ["minions", "always", "never"], { scope: "user" }),
  apply: choiceSetting("applyForMe", ["never", "minions", "always"], { scope: "user" }),
};

/** Whether a row offers a Feature to switch on. An automatic roll would take that choice away. */
const offersSwitch = ({ check }: LiveCheck, row: Row): boolean =>
  SIDES.some((side) => switchesInRow(check, row, side).some(({ source }) => !isOn(row.switches, side, source)));

/**
 * The cards that this user has asked to have played out, by id. Each of their steps is taken as it comes to them. The
 * value lists the rows that the user was adjusting at that click, as they have seen those rows' offers of Inspiration.
 */
const playingOut = new Map<string | null, Row["order"][]>();

/** Whether playing a card out applies a row. Nobody loses a chance to spend Inspiration that they have not seen. */
function isAppliedUnasked(live: LiveCheck, row: Row): boolean {
  const wasOffered = live.seat.host || playingOut.get(live.message.id)?.includes(row.order);
  return !answerAwaited(live, row) && (wasOffered || !couldInspire(live, row));
}

const isPlayedOut = (live: LiveCheck, row: Row, progress: Progress): boolean =>
  playingOut.has(live.message.id) &&
  !row.byHand &&
  live.isMine(row, progress) &&
  (progress !== "apply" || isAppliedUnasked(live, row));

/** Stops playing cards out. When users join or leave, steps change hands, so each user has to ask again. */
export const stopPlayingOut = (): void => playingOut.clear();

/**
 * Takes this user's steps now, and those that come to them later. A result that already waits to be applied is applied,
 * as its card has told of anyone who could still change it.
 */
export async function playOut(message: ChatMessage.Implementation, hasSeenCard = true): Promise<void> {
  const seen = new LiveCheck(message);
  const ordersAt = (step: Progress): number[] =>
    seen.visibleRows.flatMap(([rowId, row]) =>
      hasSeenCard && seen.progress(rowId, row) === step && seen.isMine(row, step) ? row.order : [],
    );
  const waited = ordersAt("apply");
  playingOut.set(message.id, ordersAt("adjust"));
  const isWanted =
    (live: LiveCheck): TaskFilter =>
    (task, _rowId, row) =>
      live.isMine(row, PROGRESS_OF_TASK[task]) &&
      (task !== "apply" || waited.includes(row.order) || isAppliedUnasked(live, row));
  await runQueued(message, async () => throwIfRefused(await carryThrough(message, isWanted)));
}

/** Core mishandles an update to a message that it is still drawing. */
export const FIRST_DRAWING_MS = 250;

/** Plays out a card that has just been posted, unless its roll was left for someone to make. */
export async function playOutIfRolled(message: ChatMessage.Implementation): Promise<void> {
  if (!rowsOf(checkOf(message)).every(([, row]) => isRolled(row))) return;
  await new Promise((resume) => setTimeout(resume, FIRST_DRAWING_MS));
  if (findCheck(message.uuid)) await playOut(message, false);
}

/** Automation is queued, because a card that arrives while this tab connects is seen twice and must be rolled once. */
const automating = new Queue();

/** A card is no longer played out once it is finished, or a step has failed. Its buttons are then offered again. */
function runQueued(message: ChatMessage.Implementation, work: () => Promise<unknown>): Promise<void> {
  return automating.run(message.uuid, async () => {
    let goesOn = false;
    try {
      await work();
      goesOn = playingOut.has(message.id) && isCheck(message) && new LiveCheck(message).isOpen;
    } finally {
      if (!goesOn && playingOut.delete(message.id)) reviewSoon(message);
    }
  });
}

/** Whether this user's settings take a step by themselves. Exactly one user answers for each, so none is done twice. */
export function isAutomated(live: LiveCheck, row: Row, progress: Progress): boolean {
  if (progress !== "roll" && progress !== "adjust" && progress !== "apply") return false;
  if (isPlayedOut(live, row, progress)) return true;
  if (row.byHand || (live.deciders(row, progress)[0]?.id ?? activeHost()) !== game.user.id) return false;
  if (live.check.mode === "secret" || isArmingSelf(live.check, row)) return true;
  const choice = AUTOMATION[progress].get();
  if (choice === "never" || (progress === "apply" && inspirationAwaited(live, row))) return false;
  if (choice === "always") return true;
  const party = live.actingParty(row, progress);
  const isAtWar = choice === "war" && live.check.war !== "" && !isWarOver(liveGame, live.check.war, row.roller.actor);
  if (characterFor(party)?.traits.isRankAndFile) return !(progress === "roll" && offersSwitch(live, row));
  // A Feature that has been switched on can still be switched off, until its user rolls.
  return isAtWar && !SIDES.some((side) => switchesInRow(live.check, row, side).length);
}

const mayRollAtOnce = (live: LiveCheck, row: Row): boolean =>
  live.isMine(row, "roll") && AUTOMATION.roll.get() !== "never" && !offersSwitch(live, row);

export const automatic =
  (live: LiveCheck, rollsAtOnce = false): TaskFilter =>
  (task, _rowId, row) =>
    isAutomated(live, row, PROGRESS_OF_TASK[task]) || (rollsAtOnce && task === "roll" && mayRollAtOnce(live, row));

/** Only rows that have just changed are looked at, so that an Undo is not at once applied again. */
export async function automate(message: ChatMessage.Implementation, rowIds?: string[]): Promise<void> {
  if (!activeTab.isHeld && !playingOut.has(message.id)) return;
  try {
    await runQueued(message, () =>
      carryThrough(message, (live) => {
        const isWanted = automatic(live);
        return (task, rowId, row) => (!rowIds || rowIds.includes(rowId)) && isWanted(task, rowId, row);
      }),
    );
  } catch (error) {
    // The user did not ask for this step, so a refusal is not shown. The row's buttons are still there.
    if (!(error instanceof Refusal)) throw error;
  }
}

/** Takes up the rolls and Adjustments that waited while someone was away. An unapplied result may have been undone. */
export async function automateWaiting(): Promise<void> {
  if (!(await activeTab.isSole())) return;
  for (const message of latestCards(CHECK_CARD)) {
    const waiting = rowsOf(modelIn(message)).filter(([, row]) => stageOf(row) !== "decided");
    if (waiting.length)
      await automate(
        message,
        waiting.map(([rowId]) => rowId),
      );
  }
}
