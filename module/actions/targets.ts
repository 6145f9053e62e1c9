/** Reads and sets this user's targets, for an action that is aimed from the War panel. */
import { Lookout } from "../../src/play/targeting.ts";
import { findToken, targetedTokens } from "../foundry/documents.ts";
import { Refusal } from "../foundry/text.ts";
import { isInSight } from "../map/overlay.ts";
import { pieceOfToken } from "../world/board.ts";
import { liveGame } from "../world/game.ts";
import { tokenHere } from "../world/tokens/acting-token.ts";
import { permits } from "../world/tokens/parties.ts";

/** Nothing for a character with no token on the map that this user is viewing. */
export function lookoutOf(actor: Actor.Implementation): Lookout | undefined {
  const token = canvas.ready ? tokenHere(actor) : undefined;
  const from = token?.object ? pieceOfToken(token) : undefined;
  if (!from) return undefined;
  return new Lookout(liveGame, from, {
    sees: (party) => isInSight(findToken(party.token)?.object),
    knowsSideOf: (party) => permits(game.user, party, "OBSERVER"),
    isHostile: (party) => findToken(party.token)?.disposition === CONST.TOKEN_DISPOSITIONS.HOSTILE,
    targeted: targetedTokens().map(({ uuid }) => uuid),
  });
}

/** Makes these tokens the user's only targets, as pressing T on them would. */
export function setTargets(uuids: string[]): void {
  const tokens = uuids.map((uuid) => findToken(uuid)?.object);
  if (!tokens.every(isInSight)) throw new Refusal("gone");
  for (const former of Array.from(game.user.targets))
    if (!tokens.includes(former)) former.setTarget(false, { releaseOthers: false });
  for (const token of tokens) if (!game.user.targets.has(token)) token.setTarget(true, { releaseOthers: false });
}
