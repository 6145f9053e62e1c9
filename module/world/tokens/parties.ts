import type { Party } from "../../../src/character/party.ts";
import { mayKnow, type Fact, type IsHidden, type Seat } from "../../../src/checks/knowledge.ts";
import { keysOf } from "../../../src/values.ts";
import { findActor, findToken } from "../../foundry/documents.ts";
import { flag, text, type Schema } from "../../foundry/fields.ts";
import { iconPath } from "../../foundry/system.ts";
import { counted, Refusal, t } from "../../foundry/text.ts";
import { characterOf, type CharacterSystem } from "../characters/model.ts";
import { lookOf, lookOfActor } from "./looks.ts";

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

/**
 * A party with its token's present look; the same object if that is unchanged. Changes to a hidden token show only once
 * it is revealed.
 */
export function asItNowLooks(party: Party): Party {
  const token = findToken(party.token);
  if (!token) return party;
  if (token.hidden) return party.hidden ? party : { ...party, hidden: true };
  const look = lookOf(token);
  return keysOf(look).every((key) => look[key] === party[key]) ? party : { ...party, ...look };
}

/** An actor stands for its token, so that a hidden one stays hidden and a disguised one disguised. */
export function partyFor(subject: Subject): Party {
  if (subject instanceof foundry.documents.TokenDocument) return { actor: actorUuidOf(subject), ...lookOf(subject) };
  return lookOfActor(subject);
}

export const characterFor = (party: Party | null): CharacterSystem | undefined =>
  characterOf(party && findActor(party.actor));

/** A revealed token stays hidden on a card until the card has its present name and picture. */
export const isHidden: IsHidden = (party) => party.hidden || (findToken(party.token)?.hidden ?? false);

export const permits = (user: User.Implementation, party: Party, level: "OWNER" | "OBSERVER"): boolean =>
  findActor(party.actor)?.testUserPermission(user, level) ?? false;

export const seatOf = (user: User.Implementation, authorId?: string | null): Seat => ({
  host: user.isGM,
  author: user.id === authorId,
  owns: (party) => permits(user, party, "OWNER"),
});

/** Whether a user may know something that does not depend on who posted a card. */
export const knows = (fact: Fact, user: User.Implementation = game.user): boolean =>
  mayKnow(seatOf(user), fact, isHidden);

/** Whether a party's identity must be kept from this user. */
export const isUnseen = (party: Party): boolean => !knows({ of: "identity", party });

/** A party as it may be shown to a user. One that is unseen has no name, no picture, and nothing to be looked up by. */
export function asShown(party: Party, user: User.Implementation = game.user): Party {
  if (knows({ of: "identity", party }, user)) return party;
  return { actor: "", token: "", name: t("Card.unseen"), img: iconPath("unseen"), hidden: true, friendly: false };
}

export const shownName = (party: Party): string => asShown(party).name;

/** Call this before reading a character, as a dialog or another refusal could reveal its sheet. */
export function refuseUnlessOwned(...subjects: Subject[]): void {
  if (subjects.some((subject) => actorOf(subject)?.isOwner === false)) throw new Refusal("notYourCharacter");
}

export const partyNames = (parties: Party[]): string =>
  parties.length > 3 ? counted("Dialog.many", parties.length) : parties.map(shownName).join(", ");

export const namesOf = (subjects: Subject[]): string => partyNames(subjects.map(partyFor));
