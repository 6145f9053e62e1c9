/** Who is on the cards, whatever their kind. */
import type { Party } from "../../src/checks/check.ts";
import { placeOf } from "./order.ts";

type Message = ChatMessage.Implementation;

/** Gives the same object for a party that needs no change. */
export type Renewal = (party: Party) => Party;

/** How one subtype of card stores its parties. */
export interface Cast {
  /** None for a damaged or a newer card. */
  partiesOn(message: Message): Party[];
  /** Saves the renewed parties, and all that was made from them, in one write. */
  renew(message: Message, renewed: Renewal): Promise<void>;
}

export const CASTS = new Map<string, Cast>();

export const partiesOn = (message: Message): Party[] => CASTS.get(message.type)?.partiesOn(message) ?? [];

/** How an actor looked on the latest card that had a token of it. */
export function lastAppearance(actor: string): Party | undefined {
  const isIt = (party: Party): boolean => party.actor === actor && party.token !== "";
  const cards = game.messages.filter((message) => partiesOn(message).some(isIt));
  const latest = cards.sort((a, b) => placeOf(a) - placeOf(b)).at(-1);
  return latest && partiesOn(latest).find(isIt);
}
