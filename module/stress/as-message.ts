/** What consequences are to the rest of the chat: whom they wait for, their dice, their audience and their lines in a log. */
import type { Mode } from "../../src/checks/check.ts";
import { seesRow } from "../../src/checks/rights.ts";
import { nameLeft, severityLeft, type Consequence } from "../../src/stress/consequence.ts";
import { connectedPlayers } from "../foundry/documents.ts";
import { t } from "../foundry/text.ts";
import type { Brief, Privacy, Waiting } from "../ui/cards/kinds.ts";
import type { Throw } from "../ui/cards/throws.ts";
import { isHidden, permits, seatOf, shownName } from "../world/tokens/parties.ts";
import { costText, stepsOf, throwKey, titleOf, told } from "./card-view.ts";
import { factsOf, scoundrelIn, type ConsequenceFacts } from "./models.ts";
import { seesRoll } from "./rolling.ts";
import { STRESS_ENABLED } from "./setting.ts";
import { markOf } from "./writer.ts";

type Message = ChatMessage.Implementation;

const HIGHEST_FACE = 6;

export function audienceOf(
  { roller }: Pick<ConsequenceFacts, "roller">,
  mode: Mode,
  authorId?: string | null,
): string[] {
  if (mode === "public" && !isHidden(roller)) return [];
  return game.users
    .filter((user) => seesRow({ mode, opponent: null }, { roller }, seatOf(user, authorId), isHidden))
    .map(({ id }) => id);
}

const isUndecided = ({ accepted, kind }: Consequence): boolean => !accepted && kind !== "roll";

/** A consequence waits for its scoundrel's player, and a death for the GM. */
export function waiting(message: Message): Waiting {
  const facts = factsOf(message);
  const players = connectedPlayers().filter((player) => permits(player, facts.roller, "OWNER"));
  const decides = game.user.isGM ? !players.length : permits(game.user, facts.roller, "OWNER");
  const consequences = STRESS_ENABLED.get() && scoundrelIn(facts) ? facts.consequences : [];
  const steps = consequences.flatMap((consequence, at) => {
    const { kind, accepted, died, dice, attempt } = consequence;
    if (!accepted) return decides && kind !== "roll" ? `${at} ${attempt} ${dice.length}` : [];
    return game.user.isGM && !died && markOf(message, at, consequence, "harm")?.fatal ? `${at} death` : [];
  });
  const awaited = consequences.some(isUndecided) ? players.map(({ name }) => name) : [];
  const isUnderWay = steps.length > 0 || (game.user.isGM && awaited.length > 0);
  return { title: t("Stress.consequence"), steps, isUnderWay, awaited };
}

/** The first consequence that has a step for this user. */
export function brief(message: Message): Brief {
  const { roller, consequences } = factsOf(message);
  const [step] = waiting(message).steps;
  const row = step ? Number.parseInt(step) : consequences.findIndex(isUndecided);
  const consequence = consequences[row];
  if (!consequence) return { subject: shownName(roller), lines: [], steps: [] };
  const buttons = step ? stepsOf(message, consequence, row) : [];
  return {
    subject: shownName(roller),
    lines: [titleOf(consequence)],
    steps: buttons.map((button) => ({ ...button, row, revision: consequence.revision })),
  };
}

export function throws(message: Message): Throw[] {
  const facts = factsOf(message);
  const known = seesRoll(facts, game.user, message.author?.id) ? "faces" : "thatItWasThrown";
  return facts.consequences.flatMap((consequence, at): Throw[] => {
    const faces = consequence.dice;
    const key = throwKey(at, consequence);
    return faces.length ? [{ key, roller: facts.roller, roll: "StressRoll", sides: HIGHEST_FACE, faces, known }] : [];
  });
}

export function logLines(message: Message): string[] {
  const facts = factsOf(message);
  const seesDice = seesRoll(facts, game.user, message.author?.id);
  return facts.consequences.map((consequence) => {
    const { kind, dice, accepted } = consequence;
    const sentences = [
      titleOf(consequence),
      seesDice && dice.length > 0 && `${dice.join(" ")}, ${costText(consequence)}`,
      accepted &&
        kind !== "roll" &&
        t("Log.accepted", { words: told(consequence, severityLeft(consequence), nameLeft(consequence)) }),
    ];
    return t("Log.row", { name: shownName(facts.roller), words: `${sentences.filter(Boolean).join(". ")}.` });
  });
}

export const privacy: Privacy = {
  audience: (message, mode) => audienceOf(factsOf(message), mode, message.author?.id),
  seesAll: (message) => seesRoll(factsOf(message), game.user, message.author?.id),
};
