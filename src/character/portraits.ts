/** The picture that a character has until a user chooses one. Each is named by its file in assets/icons. */
import { ORDERS, type Allegiance, type Order } from "./attributes.ts";
import { isHuman, traitsOf, type CharacterType } from "./types.ts";

/** What a portrait can tell of a character. */
export interface Likeness {
  type: CharacterType;
  side: Allegiance;
  orders: Record<Order, boolean>;
}

/** What a token claims to be. Players can see both, whatever its picture is. */
export interface Guise {
  /** Holy for a Friendly token, unholy for a Hostile one, and else neither. */
  passesFor: Allegiance | "";
  hasOwnName: boolean;
}

/** A hooded figure of no side and no Order. */
const STRANGER = "stranger";

function framed(character: Likeness, side: Allegiance, showsOrders: boolean): string {
  const orders = ORDERS.filter((order) => showsOrders && character.orders[order]);
  return `portraits/${[side, ...(traitsOf(character).hasOrders ? orders : [character.type])].join("-")}`;
}

/** A picture never says more than the token's name and disposition do, so it looks the same whichever side is behind a disguise. */
export function portraitOf(character: Likeness, { passesFor, hasOwnName }: Guise): string {
  if (isHuman(character)) return character.type;
  if (passesFor === "holy") return framed(character, passesFor, hasOwnName);
  return hasOwnName && passesFor === character.side ? framed(character, passesFor, true) : STRANGER;
}

/** The pictures that a token can be given under the character's own name. None of them is a disguise by itself. */
export const ownPortraitsOf = (character: Likeness): string[] => [
  character.type,
  ...(["holy", "unholy", ""] as const).map((passesFor) => portraitOf(character, { passesFor, hasOwnName: true })),
];

/** A character in one guise. */
export type Appearance = Likeness & Guise;

/** Any picture but the one that is due, or the plain icon of the type, was chosen by a user, even if it is one of the system's. */
export const isDefaultPortrait = (picture: string, appearance: Appearance): boolean =>
  picture === appearance.type || picture === portraitOf(appearance, appearance);

/** The picture that takes the place of `present` after a change, if any does. */
export function nextPortrait(present: string, before: Appearance, after: Appearance): string | undefined {
  const next = portraitOf(after, after);
  return isDefaultPortrait(present, before) && next !== present ? next : undefined;
}
