const ID_LENGTH = 16;

/** FNV-1a. */
export function hashOf(text: string, seed = 0x811c9dc5): number {
  let state = seed;
  for (let at = 0; at < text.length; at++) state = Math.imul(state ^ text.charCodeAt(at), 0x01000193);
  return state >>> 0;
}

const letters = (hash: number): string => hash.toString(36).padStart(7, "0");

/** A document id that follows from a key, so that neither a retry nor a second client can create it twice. */
export const fixedId = (prefix: string, key: string): string =>
  (prefix + letters(hashOf(key)) + letters(hashOf(key, 0x2545f491))).padEnd(ID_LENGTH, "0").slice(0, ID_LENGTH);
