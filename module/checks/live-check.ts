import { poolSideOf } from "../../src/checks/pool.ts";
import type { Allegiance } from "../../src/character/attributes.ts";
import type { Party } from "../../src/character/party.ts";
import type { Receipt } from "../../src/character/receipt.ts";
import type { Circumstances } from "../../src/checks/advance.ts";
import { partyOf, rowsOf, type Card, type Check, type Row, type Terms } from "../../src/checks/check.ts";
import { impactsOf } from "../../src/checks/impacts.ts";
import type { InspirationHeld } from "../../src/checks/inspiration.ts";
import { plays, type Seat } from "../../src/checks/knowledge.ts";
import {
  changedBy,
  inspirationHeld,
  isPending,
  isRowTooOld,
  progressOf,
  receiptOn,
  termsNow,
  type Progress,
} from "../../src/checks/progress.ts";
import { mayAdjust, mayApply, seesDice, seesRow } from "../../src/checks/rights.ts";
import { connectedPlayers } from "../foundry/documents.ts";
import type { CardMessage } from "../world/cards/serials.ts";
import { liveGame } from "../world/game.ts";
import { isHidden, seatOf } from "../world/tokens/parties.ts";
import { cardOf, checkOf } from "./model.ts";

type AuthoredMessage = CardMessage & Pick<ChatMessage.Implementation, "author">;

/** A card as it stands now for one user: its facts, joined with the characters and with who is at the table. */
export class LiveCheck implements Circumstances {
  readonly check: Check;
  readonly seat: Seat;
  readonly isHidden = isHidden;
  readonly message: AuthoredMessage;
  readonly user: User.Implementation;
  readonly card: Card;

  constructor(message: AuthoredMessage, user: User.Implementation = game.user, check = checkOf(message)) {
    this.message = message;
    this.user = user;
    this.check = check;
    this.card = cardOf(message, check);
    this.seat = this.seatOf(user);
  }

  seatOf(user: User.Implementation): Seat {
    return seatOf(user, this.message.author?.id);
  }

  get visibleRows(): [string, Row][] {
    return rowsOf(this.check).filter(([, row]) => this.seesRow(row));
  }

  seesRow(row: Row): boolean {
    return seesRow(this.check, row, this.seat, isHidden);
  }

  seesDice(row: Row, seat = this.seat): boolean {
    return seesDice(this.check, row, seat, isHidden);
  }

  /** What a row has left on one of its recipients. */
  receiptOn(party: Party, rowId: string): Receipt | undefined {
    return receiptOn(liveGame, this.card, rowId, party);
  }

  /** Those whom a row has changed. */
  changedBy(rowId: string): Party[] {
    return changedBy(liveGame, this.card, rowId);
  }

  isApplied(rowId: string): boolean {
    return this.changedBy(rowId).length > 0;
  }

  isTooOld(rowId: string, row: Row): boolean {
    return isRowTooOld(liveGame, this.card, rowId, row);
  }

  readTerms(row: Row): Terms | undefined {
    return termsNow(liveGame, this.check, row);
  }

  inspirationOf(party: Party, check = this.check): InspirationHeld {
    return inspirationHeld(liveGame, { ...this.card, check }, party);
  }

  poolSideOf(row: Row): Allegiance | undefined {
    return poolSideOf(liveGame, this.check, row, isHidden);
  }

  progress(rowId: string, row: Row): Progress {
    return progressOf(liveGame, this.card, rowId, row);
  }

  /** Whether a row that this user can see still waits for someone. */
  get isOpen(): boolean {
    return this.visibleRows.some(([rowId, row]) => isPending(this.progress(rowId, row)));
  }

  /** Whether a seat has the right to take a row's next step, or to undo it. */
  may(row: Row, progress: Progress, seat = this.seat): boolean {
    if (progress === "roll") return plays(seat, row.roller) && seesRow(this.check, row, seat, isHidden);
    if (progress === "adjust") return mayAdjust(this.check, row, row.adjusting || "roller", seat, isHidden);
    if (progress === "figure") return seat.host;
    return (progress === "apply" || progress === "applied") && mayApply(this.check, row, seat, isHidden);
  }

  /** The character whose step it is; null for the Host's own. */
  actingParty(row: Row, progress: Progress): Party | null {
    if (progress === "adjust") return partyOf(this.check, row, row.adjusting || "roller");
    return progress === "roll" ? row.roller : (impactsOf(this.check, row)[0]?.recipient ?? row.roller);
  }

  /** The connected players whose decision a step is. With none, it falls to the Host. */
  deciders(row: Row, progress: Progress): User.Implementation[] {
    const party = this.actingParty(row, progress);
    return connectedPlayers().filter((player) => {
      const seat = this.seatOf(player);
      return plays(seat, party) && this.may(row, progress, seat);
    });
  }

  /** Whether this user can take the step without taking a connected player's decision from them. */
  isMine(row: Row, progress: Progress): boolean {
    if (!this.may(row, progress)) return false;
    const deciders = this.deciders(row, progress);
    return !deciders.length || deciders.includes(this.user);
  }
}
