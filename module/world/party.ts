/** The one answer to who is in the party. */
import {
  changeMembership,
  membersAmong,
  type Membership,
  type MembershipChange,
} from "../../src/missions/membership.ts";
import { isScratch } from "../foundry/scratch.ts";
import { characterOf, type CharacterSystem } from "./characters/model.ts";
import { WorldRecord } from "./records.ts";

export const MEMBERSHIP = new WorldRecord<Membership, MembershipChange>(
  "party",
  { added: [], removed: [] },
  changeMembership,
);

/** The world's characters that could be members. The self-test's own are left out. */
export const candidatesForParty = (): CharacterSystem[] =>
  game.actors.contents.flatMap((actor) => {
    const character = characterOf(actor);
    return character?.traits.hasOrders && !isScratch(actor) ? character : [];
  });

/** This goes through the world's Actors, so it is for a click or a payout, and not for every change. */
export function partyMembers(): CharacterSystem[] {
  const candidates = candidatesForParty().map((character) => {
    const { side, parent } = character;
    return { id: parent.uuid, side, isPlayers: parent.hasPlayerOwner, character };
  });
  return membersAmong(candidates, MEMBERSHIP.data).map(({ character }) => character);
}

/** Those of some characters who are in the party. An unlinked token is if its base Actor is, whose id it shares. */
export function membersOnly(characters: CharacterSystem[]): CharacterSystem[] {
  const ids = new Set(partyMembers().map(({ parent }) => parent.id));
  return characters.filter(({ parent }) => ids.has(parent.id));
}

/** Whether a character is a member by being a player's or by the Host's choice. It looks at no other Actor. */
export function isChosenMember({ parent, traits }: CharacterSystem): boolean {
  const { added, removed } = MEMBERSHIP.data;
  return traits.hasOrders && (added.includes(parent.uuid) || (parent.hasPlayerOwner && !removed.includes(parent.uuid)));
}
