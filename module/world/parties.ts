import type { Party } from "../../src/checks/check.ts";
import type { IsHidden, Seat } from "../../src/checks/rights.ts";
import { keysOf } from "../../src/values.ts";
import { findActor, findToken } from "../foundry/documents.ts";
import { flag, text, type Schema } from "../foundry/fields.ts";
import { iconPath } from "../foundry/system.ts";
import { t } from "../foundry/text.ts";
import { tokenHere, tokenOnActiveScene } from "./acting-token.ts";
import { lastAppearance } from "./casts.ts";
import { characterOf, type CharacterSystem } from "./characters.ts";

export type Subject = Actor.Implementation | TokenDocument.Implementation;

export const partySchema = (): Schema<Party> => ({
  actor: text(),
  token: text(),
  name: text(),
  img: text(),
  hidden: flag(),
  friendly: flag(),
});

export const actorOf = (subject: Subject): Actor.Implementation | null =>
  subject instanceof foundry.documents.TokenDocument ? subject.actor : subject;

export const actorUuidOf = (subject: Subject): string => actorOf(subject)?.uuid ?? "";

const isFriendly = (disposition: unknown): boolean => disposition === CONST.TOKEN_DISPOSITIONS.FRIENDLY;

const lookOf = (token: TokenDocument.Implementation): Omit<Party, "actor"> => ({
  token: token.uuid,
  name: token.name,
  img: token.texture.src ?? "",
  hidden: token.hidden,
  friendly: isFriendly(token.disposition),
});

/** The same object if nothing has changed. What is done to a token while it is hidden is not told until it is revealed. */
export function asItNowLooks(party: Party): Party {
  const token = findToken(party.token);
  if (!token) return party;
  if (token.hidden) return party.hidden ? party : { ...party, hidden: true };
  const look = lookOf(token);
  return keysOf(look).every((key) => look[key] === party[key]) ? party : { ...party, ...look };
}

/** A Host's Actor looks as a new token of it would. A player's is no secret, and may never have had a token set up. */
function withoutToken(actor: Actor.Implementation): Party {
  const { name, texture, randomImg, disposition } = actor.prototypeToken;
  // Random art is a pattern, and no picture.
  const img = (!randomImg && texture.src) || iconPath(actor.type);
  const look = actor.hasPlayerOwner ? { name: actor.name, img: actor.img ?? img } : { name: name || actor.name, img };
  return { actor: actor.uuid, token: "", ...look, hidden: false, friendly: isFriendly(disposition) };
}

/** As players last knew it. One of their own does not stay hidden by a token that it has left behind. */
function offScene(actor: Actor.Implementation): Party {
  const last = lastAppearance(actor.uuid);
  const party = last && asItNowLooks(last);
  return party && !(party.hidden && actor.hasPlayerOwner) ? { ...party } : withoutToken(actor);
}

/** An actor stands for its token, so that a hidden one stays hidden and a disguised one disguised. */
export function partyFor(subject: Subject): Party {
  if (subject instanceof foundry.documents.TokenDocument) return { actor: actorUuidOf(subject), ...lookOf(subject) };
  const token = tokenHere(subject) ?? tokenOnActiveScene(subject);
  return token ? { actor: subject.uuid, ...lookOf(token) } : offScene(subject);
}

export const characterFor = (party: Party | null): CharacterSystem | undefined =>
  characterOf(party && findActor(party.actor));

/** A revealed token stays hidden on a card until the card has its present name and picture. */
export const isHidden: IsHidden = (party) => party.hidden || (findToken(party.token)?.hidden ?? false);

export const permits = (user: User.Implementation, party: Party, level: "OWNER" | "OBSERVER"): boolean =>
  findActor(party.actor)?.testUserPermission(user, level) ?? false;

export const seatOf = (user: User.Implementation, authorId: string | null | undefined): Seat => ({
  host: user.isGM,
  author: user.id === authorId,
  owns: (party) => permits(user, party, "OWNER"),
});

/** Whether this user must not be told who it is. */
export const isUnseen = (party: Party): boolean =>
  isHidden(party) && !game.user.isGM && !permits(game.user, party, "OWNER");

export const shownName = (party: Party): string => (isUnseen(party) ? t("Card.unseen") : party.name);

export const namesOf = (subjects: Subject[]): string =>
  subjects.length > 3 ? t("Dialog.many", { count: subjects.length }) : subjects.map(partyFor).map(shownName).join(", ");
