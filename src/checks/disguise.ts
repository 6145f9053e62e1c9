/** A character can have several tokens, each with a name and a picture of its own. */
import type { Party } from "../character/party.ts";

/** A character's own name, and the pictures that are its own. */
export interface TrueLook {
  name: string;
  pictures: string[];
}

/** Unlinked tokens are numbered, as in "Minion 2", and that is no disguise. */
const TOKEN_NUMBER = /\s*[#(]?\d{1,4}\)?$/;

export const isOwnName = (name: string, own: string): boolean => name === own || name.replace(TOKEN_NUMBER, "") === own;

/** The name of a token once its Actor has been renamed. Its number stays, and so does a disguise. */
export function renamedToken(name: string, before: string, after: string): string {
  if (name === before) return after;
  return name.replace(TOKEN_NUMBER, "") === before ? after + name.slice(before.length) : name;
}

/** How much a look keeps from the players: 0 for nothing, and more for a picture, a name, or being hidden. */
export function secrecyOf({ hidden, name, img }: Party, own: TrueLook): number {
  if (hidden) return 3;
  if (!isOwnName(name, own.name)) return 2;
  return own.pictures.includes(img) ? 0 : 1;
}

/** Where it is not clear which token is meant, the one that tells least cannot give another away. The first wins a tie. */
export const mostSecret = (looks: Party[], own: TrueLook): Party | undefined =>
  looks.toSorted((a, b) => secrecyOf(b, own) - secrecyOf(a, own))[0];
