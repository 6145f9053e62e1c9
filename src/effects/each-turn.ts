/** What acts by itself as a Turn starts or ends. Each ability has a key of its own there, so it acts once. */
import type { Moment } from "../character/abilities/clause.ts";
import { hasUnknownAmount, type Counts } from "../character/abilities/terms.ts";
import { reachesThresholds } from "../character/abilities/thresholds.ts";
import { limitedAbilitiesOf, usesLeft, withUsesSpent } from "../character/abilities/uses.ts";
import { BY_HAND, type Character, type Lasting } from "../character/character.ts";
import { cappedValue } from "../character/current.ts";
import { derive } from "../character/derive.ts";
import { markOf, originKey } from "../character/lasting.ts";
import type { Change } from "../character/modifiers.ts";
import { receiptFor, type Receipt } from "../character/receipt.ts";
import { isMetBy } from "../character/requirements.ts";
import { digestOf } from "../storage/digest.ts";
import { sumOf } from "../values.ts";
import { recordsIn, turnKey } from "../war/actions.ts";
import type { Turn } from "../war/war.ts";
import { actingNow, borneAt, type Borne } from "./acting.ts";
import { amountOf, withoutIdleBlanks } from "./amount.ts";
import { applyEffect, type Impact } from "./apply.ts";
import { lessIgnored } from "./ignoring.ts";

export interface TurnMoment {
  war: string;
  turn: Pick<Turn, "cycle" | "segment">;
  moment: Extract<Moment, "turnStart" | "turnEnd">;
  /** The Turn's Action Points, with those that were Carried Over. */
  points: number;
  posted: number;
}

/** Points that were set aside for the next Turn have not been spent. */
const pointsSpentIn = (character: Character, turn: string): number =>
  sumOf(recordsIn(character, turn).map(({ kind, points }) => (kind === "carry" ? 0 : Math.max(0, points))));

function impactsOfBorne(bearer: Character, { clauses, counts: own, feature }: Borne, ofTurn: Counts): Impact[] {
  const counts = { ...ofTurn, ...own, passion: cappedValue(bearer, "passion") };
  const due = clauses.filter(
    (clause) =>
      reachesThresholds(clause, counts) &&
      isMetBy(clause, bearer, feature) &&
      !hasUnknownAmount(withoutIdleBlanks(clause, counts)),
  );
  const ignored = (change: Change): number =>
    sumOf(derive(bearer).holding.map((it) => (it.change === change ? it.amount : 0)));
  const amounts = lessIgnored(
    due.map((clause) => ({ clause: actingNow(clause), computed: amountOf(clause, counts) })),
    ignored,
  );
  return amounts.map(({ clause, computed }) => ({ clause, amount: computed }));
}

/** What it imposes lasts one Cycle, unless the same ability renews it in a later Turn. */
export function actAtTurn(character: Character, { war, turn, moment, points, posted }: TurnMoment): Character {
  const due = borneAt(character, moment);
  if (!due.length) return character;
  const key = turnKey(war, turn);
  const counts = { point: points, pointSpent: pointsSpentIn(character, key) };
  const until = { cycle: turn.cycle + 1, segment: turn.segment, precedence: 0 };
  return due.reduce((now, borne) => {
    // Under its effect's own origin, what a clause does would replace the clause itself.
    const origin = { ...borne.origin, effect: `${borne.origin.effect} ${moment}` };
    const impacts = impactsOfBorne(now, borne, counts);
    const when = { war, cycle: turn.cycle, turn: key };
    const limited = limitedAbilitiesOf(now).find(({ id }) => id === borne.feature);
    const receiptKey = `${key} ${digestOf(originKey(origin))}`;
    if (!impacts.length || (limited && !usesLeft(now, limited, when))) return now;
    const acted = applyEffect(now, {
      key: receiptKey,
      posted,
      origin,
      tier: borne.tier,
      knownTo: borne.knownTo,
      ending: { ...BY_HAND, on: "cycles", war, until },
      countersIn: war,
      impacts,
      action: { kind: "eachTurn", name: origin.name, tier: 0, item: "", turn: key, points: 0 },
    });
    const isSpent = limited && actedBetween(now, acted).length > 0;
    return isSpent ? withUsesSpent(acted, { ...when, key: receiptKey, items: [limited.id] }) : acted;
  }, character);
}

/** Whether a receipt did more than renew what it replaced. */
function hasChanged({ lasting }: Character, { changes, added, replaced }: Receipt): boolean {
  const summaryOf = (all: Lasting[]): string => all.map((it) => `${markOf(it)} ${it.amount}`).join();
  return changes.length > 0 || summaryOf(lasting.filter(({ id }) => added.includes(id))) !== summaryOf(replaced);
}

/** The receipts of what acted by itself between two states of a character, as far as it changed anything. */
export const actedBetween = (before: Character, after: Character): Receipt[] =>
  after.receipts.filter(
    (receipt) => receipt.action?.kind === "eachTurn" && !receiptFor(before, receipt.key) && hasChanged(after, receipt),
  );
