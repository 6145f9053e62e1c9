/** An Actor under Actors can be only the pattern of unlinked tokens. What changed it would change them all. */
import { selectedTokens } from "../foundry/documents.ts";
import { Refusal } from "../foundry/text.ts";
import { namesOf, type Subject } from "./parties.ts";

/** The tokens that could be meant by such an Actor: those of it that are selected, or else all on the viewed scene. */
export function standInsFor(actor: Actor.Implementation): TokenDocument.Implementation[] {
  const tokens = actor.isToken || actor.pack ? [] : actor.getActiveTokens(false, true);
  if (tokens.some(({ actorLink }) => actorLink)) return [];
  const selected = tokens.filter((token) => selectedTokens().includes(token));
  return selected.length ? selected : tokens;
}

/** The one character that is meant, where something may land on it. */
export function soleStandInFor(actor: Actor.Implementation): Subject {
  const [token, ...others] = standInsFor(actor);
  const isElsewhere = ({ actorLink, actorId }: TokenDocument.Implementation): boolean =>
    !actorLink && actorId === actor.id;
  const isPattern =
    !actor.isToken && !actor.prototypeToken.actorLink && game.scenes.some(({ tokens }) => tokens.some(isElsewhere));
  if (others.length || (!token && isPattern && !actor.getActiveTokens(true, true).length))
    throw new Refusal("whichToken", { name: namesOf([actor]) });
  return token ?? actor;
}
