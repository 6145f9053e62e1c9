/** The one answer to who is in the party. */
import {
  changeMembership,
  membersAmong,
  type Membership,
  type MembershipChange,
} from "../../src/missions/membership.ts";
import { characterOf, type CharacterSystem } from "./characters/model.ts";
import { WorldRecord } from "./records.ts";

export const MEMBERSHIP = new WorldRecord<Membership, MembershipChange>(
  "party",
  { added: [], removed: [] },
  changeMembership,
);

/** This goes through the world's Actors, so it is for a click or a payout, and not for every change. */
export function partyMembers(): CharacterSystem[] {
  const candidates = game.actors.contents.flatMap((actor) => {
    const character = characterOf(actor);
    if (!character?.traits.hasOrders) return [];
    return { id: actor.uuid, side: character.side, isPlayers: actor.hasPlayerOwner, character };
  });
  return membersAmong(candidates, MEMBERSHIP.data).map(({ character }) => character);
}
