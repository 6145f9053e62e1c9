/** Copies to the characters what a card says of them: the Inspiration and the uses spent, and who is under its effect. */
import { sustainedWithCard } from "../../src/character/sustained.ts";
import type { Check } from "../../src/checks/check.ts";
import { isInspirationStep } from "../../src/checks/inspiration.ts";
import type { CharacterChange } from "../../src/play/plan.ts";
import { changesReported } from "../../src/play/reporting.ts";
import { spendsByRolling } from "../../src/play/spent-by-rolls.ts";
import { findWar } from "../../src/war/world.ts";
import { findActor } from "../foundry/documents.ts";
import { Queue } from "../foundry/queue.ts";
import { activeTab } from "../foundry/socket.ts";
import { isAmongLatest } from "../ui/cards/kinds.ts";
import { makeChanges } from "../world/characters/making-changes.ts";
import { isInMyCare } from "../world/characters/model.ts";
import { forEachMessage } from "../world/duty.ts";
import { liveGame } from "../world/game.ts";
import { afterMoves } from "../world/tokens/moved.ts";
import { cardOf, CHECK_CARD, checkOf } from "./model.ts";

/** Each card has its own queue, so this one orders Inspiration that is spent on two cards at once. */
export const spending = new Queue();

const reportOf = (message: ChatMessage.Implementation): CharacterChange[] =>
  changesReported(liveGame, afterMoves(cardOf(message))).filter(({ character }) => {
    const actor = findActor(character);
    return actor !== undefined && isInMyCare(actor);
  });

export async function reportToCharacters(message: ChatMessage.Implementation): Promise<void> {
  if (!activeTab.isHeld || !reportOf(message).length) return;
  // A card's writer charges just before it saves, and that charge must not be taken for one to give back.
  await spending.run("", () => makeChanges(reportOf(message)));
}

/**
 * The UUIDs of the characters whose changes can change a card's report: by Inspiration, a spent use, a removed row, a
 * lifted hold, or a roll at a human that is taken back.
 */
function partiesReportedTo(check: Check): string[] {
  const isHold = check.investment.kind === "allotment";
  const rows = Object.values(check.rows).filter(
    (row) => isHold || check.time || row.removed || row.steps.some(isInspirationStep) || spendsByRolling(row),
  );
  return rows.flatMap(({ roller }) => (check.opponent ? [roller.actor, check.opponent.actor] : [roller.actor]));
}

/** A card's source can gain its use after the card is posted, or go back to it when a later use is taken back. */
function sourceAwaited({ origin, cost, war }: Check): string[] {
  const source = cost ? liveGame.character(origin.source) : undefined;
  return source && (sustainedWithCard(source, cost) || findWar(liveGame, war)?.owed.length) ? [source.id] : [];
}

/** The characters whose changes can make a card's report due. */
const readBy = (check: Check): string[] => [...partiesReportedTo(check), ...sourceAwaited(check)];

export const dueReports = forEachMessage({
  dependsOn: (message) => (isAmongLatest(CHECK_CARD, message) ? readBy(checkOf(message)) : []),
  isDue: (message) => isAmongLatest(CHECK_CARD, message) && reportOf(message).length > 0,
  mend: reportToCharacters,
});
