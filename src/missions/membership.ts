/** Who is in the party. Unless the Host says otherwise, that is the players' characters. */
import type { Allegiance } from "../character/attributes.ts";

/** The Host's exceptions, by the UUIDs of their Actors. */
export interface Membership {
  added: string[];
  removed: string[];
}

export interface MembershipChange {
  type: "add" | "remove";
  actor: string;
}

/** A character of the world that can have Orders. */
export interface Candidate {
  id: string;
  side: Allegiance;
  isPlayers: boolean;
}

/** A Host who has no players yet plays the holy side. */
export function membersAmong<Someone extends Candidate>(all: Someone[], { added, removed }: Membership): Someone[] {
  const hasPlayers = all.some(({ isPlayers }) => isPlayers);
  const isUsual = ({ isPlayers, side }: Someone): boolean => (hasPlayers ? isPlayers : side === "holy");
  return all.filter((it) => added.includes(it.id) || (isUsual(it) && !removed.includes(it.id)));
}

export function changeMembership({ added, removed }: Membership, { type, actor }: MembershipChange): Membership {
  const without = (ids: string[]): string[] => ids.filter((id) => id !== actor);
  return type === "add"
    ? { added: [...without(added), actor], removed: without(removed) }
    : { added: without(added), removed: [...without(removed), actor] };
}
