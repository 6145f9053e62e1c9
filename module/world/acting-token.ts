/** Which token a character acts as. A linked one can have several, each with a name and a face of its own. */
import { selectedTokens } from "../foundry/documents.ts";

type Token = TokenDocument.Implementation;

/** When this user last selected each token, as a count of selections. Opening a token's sheet selects it. */
const selections = new WeakMap<Token, number>();
let selectionCount = 0;

export function registerActingTokens(): void {
  Hooks.on("controlToken", ({ document }, isSelected) => {
    if (isSelected) selections.set(document, ++selectionCount);
  });
}

/** One that is selected, or else the last that was, or else one that players can see. */
function meantAmong(tokens: Token[]): Token | undefined {
  if (tokens.length < 2) return tokens[0];
  const selected = selectedTokens().filter((token) => tokens.includes(token));
  const recency = (token: Token): number => selections.get(token) ?? (token.hidden ? -1 : 0);
  return (selected.length ? selected : tokens).toSorted((a, b) => recency(b) - recency(a))[0];
}

/** Its own token, or one on the viewed scene. */
export const tokenHere = (actor: Actor.Implementation): Token | undefined =>
  actor.token ?? meantAmong(actor.getActiveTokens(true, true));

/** The Host may be viewing another scene than the players are. */
export function tokenOnActiveScene({ id, pack }: Actor.Implementation): Token | undefined {
  const scene = pack ? undefined : game.scenes.find(({ active }) => active);
  return meantAmong(scene?.tokens.filter(({ actorLink, actorId }) => actorLink && actorId === id) ?? []);
}
