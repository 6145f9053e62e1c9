import { BY_HAND, type Character, type Lasting, type Origin } from "./character.ts";
import { gives, hasStatus, isForcedInto, statusRulesOf, type Status } from "./conditions.ts";
import type { Party } from "./party.ts";

/**
 * The key that identifies an effect with its source. It never begins with a space, because an effect from the Host has no source and
 * Foundry trims the text that it stores.
 */
export const originKey = ({ effect, source }: Pick<Origin, "effect" | "source">): string =>
  source && effect ? `${source} ${effect}` : source || effect;

const isSameEffect = (a: Origin, b: Origin): boolean => a.source === b.source && a.effect === b.effect;

/** The origin of what a character's own sheet or conditions do to it. */
export const ownOrigin = (effect: string, name = ""): Origin => ({
  effect,
  name,
  img: "",
  source: "",
  sourceName: "",
  sourceToken: "",
});

/** A status that lasts one Cycle whatever becomes of its effect is not replaced: it runs out by itself. */
export const isReplacedBy = (lasting: Lasting, origin: Origin): boolean =>
  isSameEffect(lasting.origin, origin) && statusRulesOf(lasting)?.ends !== "afterOneCycle";

/** A lasting effect by which its bearer watches someone. */
export type Watch = Lasting & { target: Party };

export const marksMadeBy = ({ lasting }: Pick<Character, "lasting">): Watch[] =>
  lasting.filter((it): it is Watch => it.kind === "mark" && it.target !== undefined);

/** Ends lasting effects for good: no later Undo brings them back. */
export function endLasting(character: Character, ends: (lasting: Lasting) => boolean): Character {
  const isHeld = character.lasting.some(ends) || character.receipts.some(({ replaced }) => replaced.some(ends));
  if (!isHeld) return character;
  const without = (held: Lasting[]): Lasting[] => held.filter((lasting) => !ends(lasting));
  const receipts = character.receipts.map((receipt) =>
    receipt.replaced.length ? { ...receipt, replaced: without(receipt.replaced) } : receipt,
  );
  return { ...character, lasting: without(character.lasting), receipts };
}

/** Ends one lasting effect, and also those that it replaced, so that a later Undo cannot bring them back. */
export function endByHand(character: Character, id: string): Character {
  const ended = character.lasting.find((lasting) => lasting.id === id);
  if (!ended) return character;
  // Each mark comes from a roll of its own, and any of them can take another's place.
  const isEarlierSelf = (lasting: Lasting): boolean =>
    !character.lasting.includes(lasting) &&
    (ended.kind === "mark" || isSameEffect(lasting.origin, ended.origin)) &&
    markOf(lasting) === markOf(ended);
  return endLasting(character, (lasting) => lasting === ended || isEarlierSelf(lasting));
}

/** Sets a status by hand, or lifts it whatever imposed it. One that is forced stays as it is. */
export function setStatus(character: Character, status: Status, active: boolean): Character {
  if (isForcedInto(character, status)) return character;
  if (!active) return endLasting(character, (lasting) => gives(lasting, status));
  if (hasStatus(character, status)) return character;
  const byHand: Lasting = {
    id: status,
    origin: ownOrigin(status),
    kind: "status",
    attribute: "",
    status,
    amount: 0,
    floor: null,
    ending: { ...BY_HAND },
    knownTo: "everyone",
  };
  return { ...character, lasting: [...character.lasting, byHand] };
}

/** A mark is a key for what a lasting effect, or the clause that imposes it, does. It leaves out the amount. */
export const markOf = ({
  kind,
  attribute = "",
  status = "",
}: Partial<Record<"kind" | "attribute" | "status", string>>): string => `${kind}:${attribute}:${status}`;

/** The marks of the clauses that a lasting effect was made from. A status with an amount was made from two. */
export function marksOf(lasting: Lasting): string[] {
  const attribute = statusRulesOf(lasting)?.amountIs;
  return [markOf(lasting), ...(attribute ? [markOf({ kind: "bonus", attribute })] : [])];
}
