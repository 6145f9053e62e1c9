/** Lights a token on the map, as the pointer would, while its row on a card is pointed at. */
import { findToken } from "../../foundry/documents.ts";

let lit: { card: object; uuid: string; event: Event } | undefined;

/** Core has no public way to do this, so a version without these methods lights nothing. */
function callIfThere(token: object, name: "_onHoverIn" | "_onHoverOut", ...given: unknown[]): void {
  const method: unknown = Reflect.get(token, name);
  if (typeof method === "function") Reflect.apply(method, token, given);
}

/** Only the card that lit a token puts it out. */
export function unlightToken(card: object): void {
  if (lit?.card !== card) return;
  const { uuid, event } = lit;
  lit = undefined;
  const token = findToken(uuid)?.object;
  if (token) callIfThere(token, "_onHoverOut", event);
}

export function lightToken(card: object, uuid: string, event: Event): void {
  if (lit?.card === card && lit.uuid === uuid) return;
  if (lit) unlightToken(lit.card);
  const token = findToken(uuid)?.object;
  if (!token?.visible || token.controlled) return;
  lit = { card, uuid, event };
  callIfThere(token, "_onHoverIn", event, { hoverOutOthers: true });
}
