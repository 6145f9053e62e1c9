/** A disguise outlasts its token: the Actor keeps the look of its linked token that was last changed or deleted. */
import type { Party } from "../../../src/character/party.ts";
import { findActor } from "../../foundry/documents.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import { updatePaths } from "../../foundry/writes.ts";
import { isHiddenOrDisguised, lastLookOf } from "./looks.ts";
import { partyFor } from "./parties.ts";

const LOOKS = ["name", "texture", "hidden"];

/** An option of a token's update that the system makes by itself, and that so must not drop a disguise. */
export const KEEPS_LAST_LOOK = "aomKeepsLastLook";

/** An undisguised look is stored only to replace a secret one, so most Actors are never written to. */
export function rememberLook(lastLook: Party): void {
  const actor = findActor(lastLook.actor);
  if (!actor?.isOwner || actor.isToken) return;
  if (lastLookOf(actor) || isHiddenOrDisguised(lastLook, actor))
    updatePaths(actor, { flags: { [SYSTEM_ID]: { lastLook } } }).catch(console.warn);
}

function rememberToken(token: TokenDocument.Implementation, userId: string): void {
  if (token.actorLink && userId === game.user.id) rememberLook(partyFor(token));
}

export function registerLastingDisguises(): void {
  Hooks.on("updateToken", (token, changes, options, userId) => {
    if (!(KEEPS_LAST_LOOK in options) && LOOKS.some((field) => field in changes)) rememberToken(token, userId);
  });
  Hooks.on("deleteToken", (token, _options, userId) => rememberToken(token, userId));
  Hooks.on("deleteScene", ({ tokens }, _options, userId) => tokens.forEach((token) => rememberToken(token, userId)));
}
