/** Where each row of a card stands, read from the card and from the characters on it. */
import { inspirationCharged } from "../character/inspiration.ts";
import type { Party } from "../character/party.ts";
import { isTooOld, receiptFor, type Receipt, type ReceiptId } from "../character/receipt.ts";
import type { Use } from "../character/sustained.ts";
import { settledIn } from "../effects/settling.ts";
import { mapSome } from "../values.ts";
import type { World } from "../war/world.ts";
import type { Circumstances } from "./advance.ts";
import type { Card, Check, Row, Terms } from "./check.ts";
import { impactsOf, lacksFigure } from "./impacts.ts";
import { inspirationSpent, type InspirationHeld } from "./inspiration.ts";
import { rulesOf } from "./kinds/index.ts";
import type { IsHidden, Seat } from "./knowledge.ts";
import { poolSideOf } from "./pool.ts";
import { stageOf } from "./row.ts";
import { readsOpponent, termsIn } from "./terms.ts";

/** What a row waits for: a decision, a figure from the Host, or nothing, for one of several reasons. */
export type Progress =
  "roll" | "rolling" | "adjust" | "figure" | "apply" | "applied" | "nothingToApply" | "gone" | "closed" | "redone";

export const isPending = (progress: Progress): boolean => ["roll", "adjust", "figure", "apply"].includes(progress);

export const receiptIdOf = ({ id, posted }: Card, rowId: string): ReceiptId => ({ key: `${id}-${rowId}`, posted });

/** What a row has left on one of its recipients. */
export function receiptOn(world: World, card: Card, rowId: string, { actor }: Party): Receipt | undefined {
  const character = world.character(actor);
  return character && receiptFor(character, receiptIdOf(card, rowId).key);
}

/** Everyone whom a row can change. */
export const recipientsOf = ({ check }: Card, row: Row): Party[] => rulesOf(check).recipients(check, row);

/** Those whom a row has changed. */
export function changedBy(world: World, card: Card, rowId: string): Party[] {
  const row = card.check.rows[rowId];
  return (row ? recipientsOf(card, row) : []).filter((party) => receiptOn(world, card, rowId, party));
}

/** Whether a row's receipt could have been pruned, so that nobody knows any longer if it was applied. */
export function isRowTooOld(world: World, card: Card, rowId: string, row: Row): boolean {
  const characters = recipientsOf(card, row).flatMap(({ actor }) => world.character(actor) ?? []);
  return characters.some((character) => isTooOld(character, receiptIdOf(card, rowId)));
}

/** The uses of a card's effect that came after the card, and that reached a target. */
export function laterUsesOn(world: World, { check, posted }: Card, target: string): Use[] {
  const { source, effect } = check.origin;
  const later: Use[] = [];
  for (const { id, item, uses } of world.character(source)?.sustained ?? []) {
    if (id === effect || item === effect)
      later.push(
        ...uses.filter((use) => use.posted > posted && use.card !== check.cost && use.targets.includes(target)),
      );
  }
  return later;
}

export function progressOf(world: World, card: Card, rowId: string, row: Row): Progress {
  const { check } = card;
  const id = receiptIdOf(card, rowId);
  const recipients = recipientsOf(card, row);
  const characters = mapSome(recipients, ({ actor }) => world.character(actor));
  if (characters.some((character) => receiptFor(character, id.key))) return "applied";
  if (characters.length < recipients.length) return "gone";
  if (characters.some((character) => isTooOld(character, id))) return "closed";
  const stage = stageOf(row);
  if (stage === "roll" && readsOpponent(check) && !world.character(check.opponent?.actor ?? "")) return "gone";
  if (stage === "decided" && !impactsOf(check, row).length) return "nothingToApply";
  const isHeld = check.investment.kind === "allotment";
  if (isHeld && laterUsesOn(world, card, row.roller.actor).some(({ isRecheck }) => isRecheck)) return "redone";
  if (stage !== "decided") return stage;
  return lacksFigure(check, row) ? "figure" : "apply";
}

/** A row's terms as of now; nothing if one of its two characters has gone. */
export function termsNow(world: World, check: Check, row: Row): Terms | undefined {
  const roller = settledIn(world, row.roller.actor);
  const opponent = settledIn(world, check.opponent?.actor);
  if (!roller || (!opponent && readsOpponent(check))) return undefined;
  return termsIn(world, check, row, roller, opponent);
}

export function inspirationHeld(world: World, { id, check }: Card, { actor }: Party): InspirationHeld {
  const character = world.character(actor);
  if (!character) return { left: 0, archon: false };
  const uncharged = inspirationSpent(check, actor) - inspirationCharged(character, id);
  return { left: character.tokens - uncharged, archon: character.archon };
}

/** What `advance` needs to know of the world in order to judge an intent. */
export const circumstancesOf = (world: World, card: Card, seat: Seat, isHidden: IsHidden): Circumstances => ({
  seat,
  isHidden,
  isApplied: (rowId) => changedBy(world, card, rowId).length > 0,
  readTerms: (row) => termsNow(world, card.check, row),
  inspirationOf: (party, check) => inspirationHeld(world, { ...card, check }, party),
  poolSideOf: (row) => poolSideOf(world, card.check, row, isHidden),
});
