/** How far Social rolls have won a character over, and to which side. */
import { LIMITS } from "../limits.ts";
import { otherAllegiance, type Allegiance } from "./attributes.ts";
import type { Character } from "./character.ts";
import type { Receipt } from "./receipt.ts";
import { isHuman } from "./types.ts";

/** The states, from the least to the greatest. */
export const SWAY_STATES = ["moved", "swayed", "persuaded"] as const;
export type SwayState = (typeof SWAY_STATES)[number];

export const LEAST_FOR: Record<SwayState, number> = { moved: 3, swayed: 7, persuaded: 12 };

/** One who has been Persuaded stays so until the total falls to 3, and is then Swayed until it is 0. */
export const LINGERING = ["persuaded", "swayed"] as const;

export interface Acquiescence {
  total: number;
  /** The side that the total is owed to; empty at 0. Read it with `owedSideOf`. */
  owedTo: Allegiance | "";
  /** The state that is left from having been Persuaded. */
  lingers: (typeof LINGERING)[number] | "";
}

export const NO_ACQUIESCENCE: Readonly<Acquiescence> = Object.freeze({ total: 0, owedTo: "", lingers: "" });

/** What one result did to a character's Acquiescence. */
export interface Sway {
  before: Acquiescence;
  after: Acquiescence;
}

function lingeringAt(total: number, lingers: Acquiescence["lingers"]): Acquiescence["lingers"] {
  if (total >= LEAST_FOR.persuaded) return "persuaded";
  if (!lingers || !total) return "";
  return total > LEAST_FOR.moved ? lingers : "swayed";
}

export const stateOf = ({ total, lingers }: Acquiescence): SwayState | "" =>
  lingeringAt(total, lingers) || (SWAY_STATES.findLast((state) => total >= LEAST_FOR[state]) ?? "");

/** An elohim's is always owed to the other side. A human's is owed to the side that first gained any, until it is gone. */
export function owedSideOf(character: Pick<Character, "type" | "side" | "acquiescence">): Allegiance | "" {
  if (!isHuman(character)) return otherAllegiance(character.side);
  const { total, owedTo } = character.acquiescence;
  return total ? owedTo || "holy" : "";
}

/** Whether a side's Social rolls at a character remove Acquiescence, and do not add it. */
export const isFriendlyTo = (character: Character, side: Allegiance): boolean =>
  owedSideOf(character) === otherAllegiance(side);

/** How much a character owes to one side. */
export const totalOwedTo = (character: Character, side: Allegiance): number =>
  owedSideOf(character) === side ? character.acquiescence.total : 0;

function withTotal(before: Acquiescence, wanted: number, side: Allegiance | ""): Acquiescence {
  const total = Math.min(Math.max(wanted, 0), LIMITS.acquiescence.max);
  const lingers = side === before.owedTo ? lingeringAt(before.total, before.lingers) : "";
  return { total, owedTo: total ? side : "", lingers: lingeringAt(total, lingers) };
}

/** The stored Acquiescence, with its side filled in where a macro has set only the total. */
export const acquiescenceOf = (character: Character): Acquiescence => ({
  ...character.acquiescence,
  owedTo: character.acquiescence.total ? owedSideOf(character) : "",
});

/** What a side gains is added to its own total, or else taken from the other side's, which stops at 0. */
function gained(before: Acquiescence, side: Allegiance, amount: number): Acquiescence {
  const isOthers = before.owedTo === otherAllegiance(side);
  return isOthers
    ? withTotal(before, before.total - amount, before.owedTo)
    : withTotal(before, before.total + amount, side);
}

const lost = (before: Acquiescence, side: Allegiance, amount: number): Acquiescence =>
  before.owedTo === side ? withTotal(before, before.total - amount, side) : before;

/** A character's Acquiescence after a side's Social roll. A negative amount is what a Superb Failure takes. */
export function afterSocialRoll(character: Character, side: Allegiance, amount: number): Acquiescence {
  const before = acquiescenceOf(character);
  if (amount < 0) return lost(before, side, -amount);
  return isFriendlyTo(character, side) ? lost(before, otherAllegiance(side), amount) : gained(before, side, amount);
}

export const hasSecretSway = ({ receipts }: Pick<Character, "receipts">): boolean =>
  receipts.some(({ sway, knownTo }) => sway && knownTo !== "everyone");

/** Players are shown a total without what secret results did to it. Once it is cleared, theirs must be 0 as well. */
export function withSecretSwayForgotten(character: Character): Character {
  if (!hasSecretSway(character)) return character;
  const receipts = character.receipts.map((receipt) => {
    const { sway: _sway, ...rest } = receipt;
    return receipt.knownTo === "everyone" ? receipt : rest;
  });
  return { ...character, receipts };
}

/** A total that is typed. The same object is returned if nothing changes. */
export function setAcquiescence(character: Character, total: number, side?: Allegiance): Character {
  const before = acquiescenceOf(character);
  const owedTo = (isHuman(character) && side) || owedSideOf(character) || "holy";
  const acquiescence = withTotal(before, total, owedTo);
  const isSame = acquiescence.total === before.total && acquiescence.owedTo === before.owedTo;
  const changed = isSame ? character : { ...character, acquiescence };
  return acquiescence.total ? changed : withSecretSwayForgotten(changed);
}

/** Makes on `now` the change that led from one Acquiescence to another. */
function withSameChange(now: Acquiescence, { before, after }: Sway): Acquiescence {
  const kept = before.owedTo === after.owedTo ? Math.min(before.total, after.total) : 0;
  const lowered = before.owedTo ? lost(now, before.owedTo, before.total - kept) : now;
  return after.owedTo && after.total > kept ? gained(lowered, after.owedTo, after.total - kept) : lowered;
}

/**
 * Takes one result's Sway out. What came after it, rolled or typed, is made again from the state before it, so that the
 * side and a lingering state are exact in any order of Undo.
 */
export function withoutSway(character: Character, { sway }: Receipt, laterKeys: readonly string[]): Character {
  if (!sway) return character;
  let now = sway.before;
  let then = sway.after;
  const receipts = character.receipts.map((receipt) => {
    if (!receipt.sway || !laterKeys.includes(receipt.key)) return receipt;
    const before = withSameChange(now, { before: then, after: receipt.sway.before });
    now = withSameChange(before, receipt.sway);
    then = receipt.sway.after;
    return { ...receipt, sway: { before, after: now } };
  });
  const acquiescence = withSameChange(now, { before: then, after: acquiescenceOf(character) });
  return { ...character, receipts, acquiescence };
}
