/** The clauses that leave something on a character until its ending. */
import type { Clause } from "../character/abilities/clause.ts";
import { withAmountOfCard } from "../character/abilities/terms.ts";
import { ATTRIBUTES } from "../character/attributes.ts";
import { BY_HAND, type Lasting } from "../character/character.ts";
import { statusRulesOf } from "../character/conditions.ts";
import type { PendingChange } from "../character/ledger.ts";
import type { Removed } from "../character/receipt.ts";
import { LIMITS } from "../limits.ts";
import { isOneOf, sumOf } from "../values.ts";
import type { Application, Impact, Lateness } from "./apply.ts";
import { withTestsLeft } from "./bearers.ts";
import type { ClauseRules } from "./clause-kinds.ts";

const lastsOneCycle = (clause: Clause): boolean => statusRulesOf(clause)?.ends === "afterOneCycle";

/** A later result replaces an earlier one, except that Falter:1 Cycle runs from whenever it lands. */
export const comesTooLate = (clause: Clause, { ending, isOvertaken }: Lateness): boolean =>
  !ending || (isOvertaken === true && !lastsOneCycle(clause));

/** The fields that `impose` takes from its caller. */
type Imposable =
  "attribute" | "status" | "amount" | "floor" | "ending" | "clause" | "spp" | "since" | "target" | "isForOneStrike";

/** Puts a lasting effect on the character, and on the receipt for Undo. */
export function impose(
  entry: PendingChange,
  application: Application,
  what: Pick<Lasting, "kind"> & Partial<Pick<Lasting, Imposable>>,
): void {
  const { origin, ending, tier } = application;
  const { receipt } = entry;
  if (!ending) return;
  const { kind, attribute = "", status = "", amount = 0, floor = null, clause, spp, since, target } = what;
  const id = `${receipt.key}-${receipt.added.length}`;
  const lasting: Lasting = {
    id,
    origin,
    kind,
    attribute,
    status,
    amount,
    floor,
    ending: what.ending ?? ending,
    knownTo: receipt.knownTo,
  };
  // A lasting effect is stored, so what it does not need is left out.
  if (tier) lasting.tier = tier;
  if (clause) lasting.clause = clause;
  if (spp !== undefined) lasting.spp = spp;
  if (since !== undefined) lasting.since = since;
  if (target) lasting.target = target;
  if (what.isForOneStrike) lasting.isForOneStrike = true;
  entry.set({ lasting: [...entry.character.lasting, lasting] });
  receipt.added.push(lasting.id);
}

/** Takes lasting effects off the character, and keeps them on the receipt for Undo. */
export function lift(entry: PendingChange, lifted: Lasting[]): void {
  if (!lifted.length) return;
  entry.receipt.replaced.push(...lifted);
  entry.set({ lasting: entry.character.lasting.filter((lasting) => !lifted.includes(lasting)) });
}

/** Notes on the receipt what a result has taken off, for its card to tell. */
export function noteRemoved({ receipt }: PendingChange, gone: Removed[]): void {
  const noted = gone.map(({ kind, attribute, status, amount, floor, knownTo, target }) => ({
    kind,
    attribute,
    status,
    amount,
    floor,
    knownTo,
    ...(target && { target }),
  }));
  if (noted.length) receipt.removed = [...(receipt.removed ?? []), ...noted];
}

/** Whether a bonus is the amount of a status, as the Guard that Dread gives is that of the Stance that it forces. */
const isAmountOf = (status: Clause, bonus: Clause): boolean =>
  bonus.kind === "bonus" && bonus.attribute === statusRulesOf(status)?.amountIs;

/**
 * The amount that a clause imposes. Undefined for a penalty or a bonus of 0, and for a bonus that belongs to a status.
 */
function amountLeftBy({ clause, amount }: Impact, all: Impact[]): number | undefined {
  if (clause.status) return sumOf(all.filter((it) => isAmountOf(clause, it.clause)).map((it) => it.amount));
  return amount && !all.some((it) => isAmountOf(it.clause, clause)) ? amount : undefined;
}

type Imposing = Pick<ClauseRules, "apply" | "hasLapsed">;

/** A penalty, a bonus or a status. */
export const imposing = (kind: Lasting["kind"]): Imposing => ({
  hasLapsed: comesTooLate,
  apply(entry, impact, application) {
    const { clause } = impact;
    const { oneCycle, impacts } = application;
    const amount = amountLeftBy(impact, impacts);
    if (comesTooLate(clause, application) || amount === undefined) return;
    impose(entry, application, {
      kind,
      attribute: isOneOf(clause.attribute, ATTRIBUTES) ? clause.attribute : "",
      status: clause.status ?? "",
      amount: Math.min(amount, LIMITS.amount.max),
      floor: clause.floor ?? null,
      ending: lastsOneCycle(clause) ? oneCycle : undefined,
      isForOneStrike: clause.isForOneStrike,
    });
  },
});

/** A grant or a ward, which is read from its clause for as long as it lasts. */
export const keepingClause = (kind: Lasting["kind"]): Imposing => ({
  hasLapsed: comesTooLate,
  apply(entry, { clause, amount }, application) {
    if (comesTooLate(clause, application)) return;
    const since = clause.grant?.weapon ? application.since || application.posted : undefined;
    impose(entry, application, { kind, amount, clause, since, isForOneStrike: clause.isForOneStrike });
  },
});

/** A clause that is to act at some moment stays on its bearer. The Resist Check has scaled its a(b) once and for all. */
export function leaveToAct(entry: PendingChange, { clause, amount }: Impact, application: Application): void {
  if (comesTooLate(clause, application)) return;
  const scaled = withTestsLeft(clause.base === undefined ? clause : withAmountOfCard(clause, amount));
  impose(entry, application, { kind: "acting", clause: scaled, spp: application.spp ?? 0 });
}

/** Marks the other character of a roll. The amount is how many can be marked at once, so the oldest mark may give way. */
export function mark(entry: PendingChange, { amount }: Impact, application: Application): void {
  const { other: target } = application;
  if (!target || !amount) return;
  const marks = entry.character.lasting.filter(({ kind }) => kind === "mark");
  const kept = marks
    .filter((it) => it.target?.actor !== target.actor)
    .toReversed()
    .slice(0, amount - 1);
  const dropped = marks.filter((it) => !kept.includes(it));
  lift(entry, dropped);
  noteRemoved(
    entry,
    dropped.filter((it) => it.target?.actor !== target.actor),
  );
  impose(entry, { ...application, ending: { ...BY_HAND } }, { kind: "mark", target });
}
