/** What results leave on a character is as secret as their dice were. The character records that, so no card is needed. */
import { withoutSway } from "../character/acquiescence.ts";
import type { Character, KnownTo } from "../character/character.ts";
import { INFLICTED } from "../character/conditions.ts";
import type { Party } from "../character/party.ts";
import type { Receipt } from "../character/receipt.ts";
import { recordOf } from "../values.ts";
import type { Check, Row } from "./check.ts";

type IsKnown = (knownTo: KnownTo) => boolean;

/** Who may know what a row leaves on one of its recipients. A row with no roll has no dice to keep secret. */
export function traceKnownTo({ mode }: Pick<Check, "mode">, row: Row, recipient: Party): KnownTo {
  if (mode === "public" || !row.checked) return "everyone";
  return mode === "gm" && recipient.actor === row.roller.actor ? "bearer" : "host";
}

export const hasSecrets = ({ lasting, receipts }: Character, isKnown: IsKnown): boolean =>
  lasting.some(({ knownTo }) => !isKnown(knownTo)) || receipts.some(({ knownTo }) => !isKnown(knownTo));

/** How much of a counter, or of a score's Wear, came from secret results. What was gained first is taken to have gone first. */
function secretShare(total: number, tally: string, receipts: Receipt[], isKnown: IsKnown): number {
  let unexplained = total;
  let secret = 0;
  for (const { changes, knownTo } of receipts.toReversed()) {
    const gained = changes.find(({ to, by }) => to === tally && by > 0)?.by ?? 0;
    const share = Math.min(gained, unexplained);
    unexplained -= share;
    if (!isKnown(knownTo)) secret += share;
  }
  return secret;
}

const isPublic = (knownTo: KnownTo): boolean => knownTo === "everyone";

function withoutSecretSway(character: Character, isKnown: IsKnown): Character {
  const keys = character.receipts.map(({ key }) => key);
  // The latest goes first, so that each is still as it was filed.
  return character.receipts.reduceRight((now, receipt, at) => {
    if (!receipt.sway || isKnown(receipt.knownTo)) return now;
    const others = { ...now, receipts: now.receipts.filter(({ key }) => key !== receipt.key) };
    return withoutSway(others, receipt, keys.slice(at + 1));
  }, character);
}

/** Whether a secret result still shows in a character's values. */
export const hasSecretValues = ({ lasting, attributes, receipts }: Character): boolean =>
  lasting.some(({ knownTo }) => !isPublic(knownTo)) ||
  (receipts.some(({ knownTo }) => !isPublic(knownTo)) &&
    Object.entries(attributes).some(([key, { wear }]) => secretShare(wear, key, receipts, isPublic) > 0));

/** The character as it would be had the secret results left nothing: no lasting effect, Wear or Acquiescence, and nothing on a counter. */
export function withoutSecrets(character: Character, isKnown: IsKnown): Character {
  const { lasting, receipts } = character;
  const knownShare = (total: number, tally: string): number => total - secretShare(total, tally, receipts, isKnown);
  const attributes = Object.entries(character.attributes).map(([key, score]) => [
    key,
    { ...score, wear: knownShare(score.wear, key) },
  ]);
  return {
    ...character,
    ...recordOf(INFLICTED, (counter) => knownShare(character[counter], counter)),
    acquiescence: withoutSecretSway(character, isKnown).acquiescence,
    attributes: Object.fromEntries(attributes),
    lasting: lasting.filter(({ knownTo }) => isKnown(knownTo)),
  };
}
