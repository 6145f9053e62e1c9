/** What a user has at hand. */
import { cardsIn, charactersIn, isCharacter, tokensIn } from "../world.ts";

export const ownCharacters = ({ game }) => charactersIn(game).filter(({ isOwner }) => isOwner);

export const ownItems = (at) => ownCharacters(at).flatMap(({ items }) => items.contents);

export const characterTokens = ({ game }) => tokensIn(game).filter(({ actor }) => isCharacter(actor));

/** Mostly the latest few, but sometimes one from long ago. */
export const cardsAtHand = ({ game, clock }, type) => cardsIn(game, type).slice(clock.chance(0.15) ? 0 : -3);

/** Mostly enemies, as most effects do nothing to allies. */
export function someTargets(at, source, most = 3) {
  const isAnyone = at.clock.chance(0.2);
  const others = characterTokens(at).filter(
    ({ actor }) => actor !== source && (isAnyone || actor.system.side !== source?.system.side),
  );
  return at.clock.shuffled(others).slice(0, 1 + at.clock.below(most));
}
