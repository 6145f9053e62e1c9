/** The name and the picture that stand for a character. They come from its tokens, and never from a card. */
import { ORDERS } from "../../../src/character/attributes.ts";
import type { Party } from "../../../src/character/party.ts";
import { ownPortraitsOf, type Likeness } from "../../../src/character/portraits.ts";
import { CHARACTER_TYPES } from "../../../src/character/types.ts";
import { mostSecret, secrecyOf, type TrueLook } from "../../../src/checks/disguise.ts";
import { fieldsOf, isOneOf, keysOf, recordOf } from "../../../src/values.ts";
import { selectedTokens } from "../../foundry/documents.ts";
import { iconPath, SYSTEM_ID } from "../../foundry/system.ts";
import { characterOf } from "../characters/model.ts";
import { tokenHere, tokenOnActiveScene, tokensOf } from "./acting-token.ts";

type Token = TokenDocument.Implementation;

const isFriendly = (disposition: unknown): boolean => disposition === CONST.TOKEN_DISPOSITIONS.FRIENDLY;

export const lookOf = (token: Token): Omit<Party, "actor"> => ({
  token: token.uuid,
  name: token.name,
  img: token.texture.src ?? "",
  hidden: token.hidden,
  friendly: isFriendly(token.disposition),
});

export function likenessOf(actor: Actor.Implementation | null): Likeness | undefined {
  const character = characterOf(actor);
  if (!actor || !character || !isOneOf(actor.type, keysOf(CHARACTER_TYPES))) return undefined;
  return { type: actor.type, side: character.side, orders: recordOf(ORDERS, (order) => character.orders[order]) };
}

function trueLookOf(actor: Actor.Implementation): TrueLook {
  const { name, img, type, prototypeToken } = actor;
  const likeness = likenessOf(actor);
  const defaults = likeness ? ownPortraitsOf(likeness) : [type];
  return { name, pictures: [img ?? "", prototypeToken.texture.src ?? "", ...defaults.map(iconPath)] };
}

export function isHiddenOrDisguised(party: Party, actor: Actor.Implementation): boolean {
  const own = trueLookOf(actor);
  // With random token art, a different picture is no sign of a disguise.
  return secrecyOf(party, actor.prototypeToken.randomImg ? { ...own, pictures: [party.img] } : own) > 0;
}

/** How an Actor's linked token last looked, if that was a secret. A copy of the Actor has the flag too, and no such token. */
export function lastLookOf(actor: Actor.Implementation): Party | undefined {
  const stored = fieldsOf(fieldsOf(fieldsOf(actor.flags)[SYSTEM_ID]).lastLook);
  if (stored.actor !== actor.uuid) return undefined;
  return {
    actor: actor.uuid,
    token: String(stored.token),
    name: String(stored.name),
    img: String(stored.img),
    hidden: stored.hidden === true,
    friendly: stored.friendly === true,
  };
}

/**
 * The look of an Actor with no token. A Host's Actor uses its prototype token. A player's is no secret, and may have
 * none set up.
 */
function withoutToken(actor: Actor.Implementation): Party {
  const { name, texture, randomImg, disposition } = actor.prototypeToken;
  // Random art is a wildcard path, and no picture.
  const img = (!randomImg && texture.src) || iconPath(actor.type);
  const look = actor.hasPlayerOwner ? { name: actor.name, img: actor.img ?? img } : { name: name || actor.name, img };
  return { actor: actor.uuid, token: "", ...look, hidden: false, friendly: isFriendly(disposition) };
}

/** Every look that could be meant. Which scene a user happens to view must not give away a disguise on another. */
function possibleLooks(actor: Actor.Implementation): Party[] {
  const partyOf = (token: Token): Party => ({ actor: actor.uuid, ...lookOf(token) });
  const here = tokenHere(actor);
  if (here && (actor.isToken || here.parent?.active || selectedTokens().includes(here))) return [partyOf(here)];

  const onActiveScene = tokenOnActiveScene(actor);
  const inPlay = [here, onActiveScene].flatMap((token) => (token ? partyOf(token) : []));
  if (onActiveScene || (here && actor.hasPlayerOwner)) return inPlay;

  const placed = tokensOf(actor).filter(({ actorLink }) => actorLink);
  if (here) return [...inPlay, ...placed.map(partyOf)];
  const looks = [lastLookOf(actor) ?? [], placed.map(partyOf), withoutToken(actor)].flat();
  // A player's character does not stay hidden by a token that it has left behind.
  return actor.hasPlayerOwner ? looks.filter(({ hidden }) => !hidden) : looks;
}

export const lookOfActor = (actor: Actor.Implementation): Party =>
  mostSecret(possibleLooks(actor), trueLookOf(actor)) ?? withoutToken(actor);
