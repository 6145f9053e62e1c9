import type { Party } from "../../src/checks/check.ts";
import type { IsHidden, Seat } from "../../src/checks/rights.ts";
import { findActor, findToken } from "../foundry/documents.ts";
import { flag, text, type Schema } from "../foundry/fields.ts";
import { t } from "../foundry/text.ts";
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

/** An actor stands for its token on the viewed scene, so that a hidden one stays hidden. */
function tokenOf(subject: Subject): TokenDocument.Implementation | undefined {
  if (subject instanceof foundry.documents.TokenDocument) return subject;
  return subject.token ?? subject.getActiveTokens(true, true)[0];
}

export function partyFor(subject: Subject): Party {
  const actor = actorOf(subject);
  const token = tokenOf(subject);
  return {
    actor: actor?.uuid ?? "",
    token: token?.uuid ?? "",
    name: (token ?? subject).name,
    img: token?.texture.src ?? actor?.img ?? "",
    hidden: token?.hidden ?? false,
    friendly: token?.disposition === CONST.TOKEN_DISPOSITIONS.FRIENDLY,
  };
}

export const characterFor = (party: Party | null): CharacterSystem | undefined =>
  characterOf(party && findActor(party.actor));

export const isHidden: IsHidden = (party) => findToken(party.token)?.hidden ?? party.hidden;

export const permits = (user: User.Implementation, party: Party, level: "OWNER" | "OBSERVER"): boolean =>
  findActor(party.actor)?.testUserPermission(user, level) ?? false;

export const seatOf = (user: User.Implementation, authorId: string | null | undefined): Seat => ({
  host: user.isGM,
  author: user.id === authorId,
  owns: (party) => permits(user, party, "OWNER"),
});

export const namesOf = (subjects: Subject[]): string =>
  subjects.length > 3 ? t("Dialog.many", { count: subjects.length }) : subjects.map(({ name }) => name).join(", ");
