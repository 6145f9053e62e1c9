/** Whatever names an unlinked token follows it to another scene: Wars, holds, what it imposed, and its cards. */
import { tokensNamedIn } from "../../src/addresses.ts";
import type { Character } from "../../src/character/character.ts";
import { fieldsOf } from "../../src/values.ts";
import { findToken } from "../foundry/documents.ts";
import { enqueue, writerOf } from "../foundry/serving.ts";
import { activeHost } from "../foundry/socket.ts";
import { SYSTEM_ID } from "../foundry/system.ts";
import { updatePaths } from "../foundry/writes.ts";
import { isKeptCurrent } from "../world/cards/follow-tokens.ts";
import { partiesOn } from "../world/cards/parties-on-cards.ts";
import { afterEveryChange, forEachCharacter, forEachMessage, forEachWar } from "../world/duty.ts";
import { afterMoves, storedMoveOf, unstoredMoves, type Move } from "../world/tokens/moved.ts";
import { warModelOf } from "../world/wars.ts";
import { TOKENS_PLACED } from "../world/watching/changes.ts";

type Message = ChatMessage.Implementation;

const isBehind = (data: object): boolean => afterMoves(data) !== data;

async function store(move: Move): Promise<void> {
  const token = findToken(move.to);
  if (token) await updatePaths(token, { flags: { [SYSTEM_ID]: { moved: { ...move } } } });
}

export const dueStoredMoves = afterEveryChange(() => {
  for (const move of unstoredMoves) {
    const token = findToken(move.to);
    const isSuperseded = [...unstoredMoves].findLast(({ to }) => to === move.to) !== move;
    if (!token || isSuperseded || storedMoveOf(token)?.from === move.from) unstoredMoves.delete(move);
  }
  return activeHost() === game.user.id ? Array.from(unstoredMoves, (move) => () => store(move)) : [];
});

const storedWarOf = (combat: Combat.Implementation): object => warModelOf(combat)?._source ?? {};

export const dueWarAddresses = forEachWar({
  // A War changes at every step, which is too often to search it for the tokens that it names.
  dependsOn: () => [TOKENS_PLACED],
  isDue: (_war, combat) => isBehind(storedWarOf(combat)),
  mend: (_war, combat) => updatePaths(combat, { system: afterMoves(storedWarOf(combat)) }),
});

/** The parts of a character that can name a token. */
const namingParts = ({ lasting, receipts, sustained }: Character): Partial<Character> => ({
  lasting,
  receipts,
  sustained,
});

export const dueCharacterAddresses = forEachCharacter({
  dependsOn: ({ inPlay }) => tokensNamedIn(namingParts(inPlay)),
  isDue: ({ inPlay }) => isBehind(namingParts(inPlay)),
  mend: (character) =>
    character.mend((now) => (isBehind(namingParts(now)) ? { ...now, ...afterMoves(namingParts(now)) } : now)),
});

const isCardBehind = (message: Message): boolean => isBehind(partiesOn(message)) && isKeptCurrent(message);

export const dueCardAddresses = forEachMessage({
  dependsOn: (message) => tokensNamedIn(partiesOn(message)),
  isDue: (message) => writerOf(message) === game.user.id && isCardBehind(message),
  mend: (message) =>
    enqueue(message, async () => {
      if (isCardBehind(message))
        await updatePaths(message, { system: afterMoves(fieldsOf(message.toObject().system)) });
    }),
});
