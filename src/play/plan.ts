/**
 * A plan is the list of writes that a command results in. It is plain data: in Foundry, module/play/perform.ts writes
 * it.
 */
import type { PlayChange } from "../changes/play.ts";
import type { KnownTo } from "../character/character.ts";
import type { Party } from "../character/party.ts";
import type { Check } from "../checks/check.ts";
import type { Breach } from "../effects/budgets.ts";
import type { Displacement } from "../map/geometry.ts";
import type { Turn, War } from "../war/war.ts";
import type { Command } from "./play.ts";
import type { RuleRefusal } from "./refusal.ts";

export interface CharacterChange {
  character: string;
  change: PlayChange;
}

/** Something that a character's owner may take with one click. */
export interface Offer {
  kind: "exertion" | "fortitude";
  /** What the offer is for, such as the name of the effect that costs the Exertion. */
  reason: string;
  /** The War in which the offer can be taken; empty if it can be taken at any time. */
  war: string;
  rows: { party: Party; amount: number }[];
}

/** What has acted by itself in a Turn, for the chat to show in a line each. Every row names a receipt, which Undo takes back. */
export interface TurnNews {
  war: string;
  rows: { party: Party; key: string; name: string; knownTo: KnownTo }[];
}

/** A target that is out of reach. */
export interface Shortfall {
  target: Party;
  /** The inches that are lacking; null if walls are in the way. */
  inches: number | null;
  /** True if the movement that the action includes would make them up. */
  isCovered: boolean;
}

/** A message for the user who gave a command. A notice never stops the command. */
export type Notice =
  | { of: "outOfTurn"; character: string }
  | { of: "overspent"; character: string; points: number }
  | { of: "breaches"; character: string; breaches: Breach[] }
  | { of: "inLaterWar"; character: string }
  | { of: "lacksFigure"; character: string; ability: string }
  | { of: "lacksModifier"; ability: string }
  | { of: "outOfReach"; ability: string; shortfalls: Shortfall[] }
  | { of: "shortRun" | "thrownTooFar"; ability: string; inches: number }
  | { of: "notMoved"; party: Party; inches: number }
  | { of: "strayed"; character: string; ability: string }
  | { of: "notPosted"; character: string; song: string; why: RuleRefusal }
  | { of: "sungOnce" | "stopsLater" | "heardAlready"; song: string };

export interface Posting {
  check: Check;
  /** The charges to those who act. They are refunded if the card is never posted. */
  payments: CharacterChange[];
  /** The Exertion to offer, for an effect that is used outside War. */
  offer?: Offer;
  /** Makes the card post only once, however often it is asked for. */
  key?: string;
  /** The dice are rolled as the card is posted, because the user's click already meant "roll". */
  rollsAtOnce?: boolean;
  /** The UUID of the Item that is used, for other modules. */
  item?: string;
}

/** The Turns that end and begin as a War is saved. Foundry tells modules and Regions of them. */
export interface TurnEvents {
  ended: Turn[];
  begun: Turn[];
}

export type Write =
  /** The news is part of the step, as whoever took over between the two would find nothing left to tell of. */
  | { type: "change"; changes: CharacterChange[]; news?: { lines: TurnNews; key: string } }
  | ({ type: "post" } & Posting)
  | { type: "offer"; offer: Offer; key: string }
  | { type: "saveWar"; war: War; events?: TurnEvents }
  /** Each token is moved only along those of its displacements that lead on from where it stands. */
  | { type: "place"; displacements: Displacement[] }
  | { type: "tell"; notice: Notice };

/** The writes are made in order. Each is safe to make again, should a later one fail. */
export interface Plan {
  writes: Write[];
  /** A command to play once all the writes have been made. */
  next?: Command;
}

export const changing = (changes: CharacterChange[]): Write[] => (changes.length ? [{ type: "change", changes }] : []);

export const placing = (displacements: Displacement[]): Write[] =>
  displacements.length ? [{ type: "place", displacements }] : [];

export const telling = (notices: Notice[]): Write[] => notices.map((notice) => ({ type: "tell", notice }));

export const warningsOf = (character: string, breaches: Breach[]): Notice[] =>
  breaches.length ? [{ of: "breaches", character, breaches }] : [];

export const changeOnly = (character: string, change: PlayChange): Plan => ({
  writes: changing([{ character, change }]),
});
