import { partyOf, type Check, type Party, type Row, type Side } from "./check.ts";
import { rulesOf } from "./kinds/index.ts";

/** A user, as far as a check cares. */
export interface Seat {
  host: boolean;
  author: boolean;
  owns(party: Party): boolean;
}

/** Whether the token is hidden now, or was when the card last followed it. */
export type IsHidden = (party: Party) => boolean;

type Visibility = Pick<Check, "mode" | "opponent">;

export const plays = (seat: Seat, party: Party | null): boolean => seat.host || (party !== null && seat.owns(party));

export function seesRow(check: Visibility, row: Pick<Row, "roller">, seat: Seat, isHidden: IsHidden): boolean {
  if (check.mode === "secret") return seat.host;
  if (plays(seat, row.roller)) return true;
  if (isHidden(row.roller)) return false;
  return check.mode === "public" || seat.author || plays(seat, check.opponent);
}

/** The Host always sees the dice, as someone must be able to adjust for a side that cannot. */
export function seesDice(check: Visibility, row: Pick<Row, "roller">, seat: Seat, isHidden: IsHidden): boolean {
  if (seat.host) return true;
  if (!seesRow(check, row, seat, isHidden)) return false;
  const byMode = { public: true, gm: seat.owns(row.roller), blind: false, secret: false, self: seat.author };
  return byMode[check.mode];
}

export const mayAdjust = (check: Check, row: Row, side: Side, seat: Seat, isHidden: IsHidden): boolean =>
  plays(seat, partyOf(check, row, side)) && seesDice(check, row, seat, isHidden);

/** Either side may apply or undo a result that it can see. */
export function mayApply(check: Check, row: Row, seat: Seat, isHidden: IsHidden): boolean {
  const takesPart = plays(seat, row.roller) || plays(seat, check.opponent);
  return takesPart && (row.checked ? seesDice : seesRow)(check, row, seat, isHidden);
}

/** An effect's targets are its user's to choose, even on a card that the Host's tracker posted. */
export const mayRetarget = (check: Check, seat: Seat): boolean =>
  seat.host || seat.author || (rulesOf(check).attacker === "opposing" && plays(seat, check.opponent));

/** Once dice are down, only the Host may strike a row: its author must not be able to roll again. */
export const mayRemove = (check: Check, row: Row, seat: Seat): boolean =>
  seat.host || (mayRetarget(check, seat) && !row.natural.length);
