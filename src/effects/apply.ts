/** Applies a result to a character. */
import type { Clause } from "../character/abilities/clause.ts";
import { ATTRIBUTES, type Allegiance } from "../character/attributes.ts";
import type { Character, Ending, KnownTo, Origin } from "../character/character.ts";
import { currentValue } from "../character/current.ts";
import { isReplacedBy, originKey } from "../character/lasting.ts";
import { once, type PendingChange } from "../character/ledger.ts";
import type { Party } from "../character/party.ts";
import type { ReceiptId, TurnRecord } from "../character/receipt.ts";
import type { Displacement } from "../map/geometry.ts";
import { isOneOf, mapSome } from "../values.ts";
import { CLAUSE_KINDS } from "./clause-kinds.ts";
import { comesTooLate, leaveToAct, lift } from "./imposing.ts";
import { wardAgainst } from "./wards.ts";

/** A clause that applies, with the amount that it came to. */
export interface Impact {
  clause: Clause;
  amount: number;
}

/** What has happened since a card was posted. */
export interface Lateness {
  /** How the card's lasting clauses end; null when they would have ended already. */
  ending: Ending | null;
  /** A later check against the same effect has been settled. */
  isOvertaken?: boolean;
  isWarOver?: boolean;
}

export interface Application extends ReceiptId, Lateness {
  origin: Origin;
  impacts: Impact[];
  /** The Tier of the effect, or of the striker. A ward is compared with it. */
  tier?: number;
  /** The SPP behind the clauses that are left to act later. */
  spp?: number;
  /** The serial at which a sustained effect began, if that was before this result. It orders granted weapons. */
  since?: number;
  /** The opponent of a roll that marks. */
  other?: Party;
  /** One Cycle from now, for a character at War. It is needed only for a status that lasts just that long. */
  oneCycle?: Ending;
  /** The War of its recipient. It is needed only for a counter that ends with a War. */
  countersIn?: string;
  /** The Turn to which the result gives Action Points, and how many results may do so there; null for any number. */
  gains?: { turn: string; most: number | null };
  /** How the Turn's list of actions shows this, if it does not come from a card. */
  action?: TurnRecord;
  /** The key of the Turn whose held points Falter takes first. */
  readiedIn?: string;
  /** Where its Knock Back moves the recipient's token. */
  displacement?: Displacement;
  /** The side that made a Social roll, and how much of its amount is for the target being Moved. */
  social?: { side: Allegiance; forMoved: number };
  /** Who may know of the result. The default is everyone. */
  knownTo?: KnownTo;
}

/** Takes off what the same effect from the same source imposed before, and keeps it on the receipt for Undo. */
function replaceEarlier(entry: PendingChange, origin: Origin): void {
  const { character, receipt } = entry;
  receipt.origin = originKey(origin);
  lift(
    entry,
    character.lasting.filter((lasting) => isReplacedBy(lasting, origin)),
  );
}

const hasLapsed = (clause: Clause, lateness: Lateness): boolean =>
  (clause.acts ? comesTooLate : CLAUSE_KINDS[clause.kind].hasLapsed)?.(clause, lateness) ?? false;

/** The indices of the impacts that come too late. */
export const lapsedAmong = (impacts: Impact[], lateness: Lateness): number[] =>
  mapSome(impacts, ({ clause }, index) => (hasLapsed(clause, lateness) ? index : undefined));

function noteFloor({ character, receipt }: PendingChange, before: Character, impact: Impact, index: number): void {
  const { kind, attribute, floor } = impact.clause;
  if (kind !== "penalty" || !isOneOf(attribute, ATTRIBUTES) || typeof floor !== "number") return;
  const by = currentValue(before, attribute) - currentValue(character, attribute);
  const isImposed = character.lasting.length > before.lasting.length;
  if (isImposed && by < impact.amount) receipt.floored = [...(receipt.floored ?? []), { index, by }];
}

function applyImpact(entry: PendingChange, impact: Impact, application: Application, index: number): void {
  const { clause } = impact;
  const before = entry.character;
  if (clause.acts) return leaveToAct(entry, impact, application);
  if (wardAgainst(entry.character, clause, application.tier))
    entry.receipt.warded = [...(entry.receipt.warded ?? []), index];
  else CLAUSE_KINDS[clause.kind].apply?.(entry, impact, application);
  noteFloor(entry, before, impact, index);
}

/** Applies an effect to a character, clause by clause. Applying the same key again changes nothing. */
export function applyEffect(character: Character, application: Application): Character {
  return once(character, application, (entry) => {
    entry.receipt.knownTo = application.knownTo ?? "everyone";
    entry.receipt.action = application.action ?? null;
    if (application.displacement) entry.receipt.displacement = application.displacement;
    entry.receipt.amounts = application.impacts.map(({ amount }) => amount);
    entry.receipt.lapsed = lapsedAmong(application.impacts, application);
    if (application.ending && !application.isOvertaken) replaceEarlier(entry, application.origin);
    for (const [index, impact] of application.impacts.entries()) applyImpact(entry, impact, application, index);
    // Settling would note the War too, but this change may be made again after that War has ended.
    if (application.countersIn && !character.countersIn) entry.set({ countersIn: application.countersIn });
  });
}
