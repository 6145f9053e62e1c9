/** How a character in a forecast chooses a Spiritual Effect, and its target. */
import { isResisted, type Effect } from "../character/abilities/effect.ts";
import { WEARABLE_ATTRIBUTES } from "../character/attributes.ts";
import type { Character } from "../character/character.ts";
import { scoreOf } from "../character/scores.ts";
import { allotmentOf, holdsOf } from "../character/sustained.ts";
import { heldBudget } from "../effects/budgets.ts";
import { doesLast } from "../effects/clause.ts";
import { occasionOf, pointsAtHand, refusalOfUse } from "../play/acting.ts";
import { partyNamed } from "../play/game-in-memory.ts";
import type { Game } from "../play/game.ts";
import { HOLDING } from "../play/holding.ts";
import { isOneOf, sumOf } from "../values.ts";
import { priceOf } from "../war/actions.ts";
import { inchesApart, nearestEnemyOf, standingIn } from "./field.ts";
import type { Step } from "./steps.ts";

const isHarmful = ({ classes, clauses }: Effect): boolean =>
  isResisted(classes) || clauses.some(({ audience, acts }) => audience === "enemies" && !acts);

/** How much of a character's Wear an effect could Restore. */
const wearMendedBy = ({ clauses }: Effect, ally: Character): number =>
  sumOf(
    clauses.map(({ kind, attribute }) =>
      kind === "restore" && isOneOf(attribute, WEARABLE_ATTRIBUTES) ? scoreOf(ally, attribute).wear : 0,
    ),
  );

/** Harm goes on the nearest enemy, a Restore on the most Worn ally, and any other help on its user. */
function targetFor(game: Game, user: Character, effect: Effect): Character | undefined {
  const isSelf = effect.classes.includes("self");
  const isInRange = (other: Character): boolean =>
    isSelf ? other.id === user.id : inchesApart(game, user, other) <= effect.range + (effect.radius ?? 0);
  if (isHarmful(effect) && !isSelf) {
    const enemy = nearestEnemyOf(game, user);
    return enemy && isInRange(enemy) ? enemy : undefined;
  }
  const [mostWorn] = standingIn(game)
    .filter((ally) => ally.side === user.side && wearMendedBy(effect, ally) > 0 && isInRange(ally))
    .sort((a, b) => wearMendedBy(effect, b) - wearMendedBy(effect, a));
  return mostWorn ?? (effect.clauses.some(doesLast) ? user : undefined);
}

function useOf(game: Game, user: Character, effect: Effect): Step | undefined {
  const target = targetFor(game, user, effect);
  const hold = holdsOf(user).find(({ item }) => item === effect.id);
  const isUnderIt = target?.lasting.some(
    ({ origin }) => origin.source === user.id && origin.effect === (hold?.id ?? effect.id),
  );
  if (!target || isUnderIt || (!hold && refusalOfUse(game, user, effect))) return undefined;

  const aim = { effect, source: partyNamed(user.id), targets: [partyNamed(target.id)] };
  // A Variable Allotment is used at its least.
  const amount = HOLDING.quote(game, user, aim).amount ?? effect.allotment?.base ?? 0;
  const { used, most } = heldBudget(user);
  const { action } = HOLDING.partOf(game, user, { ...aim, choices: { amount, attribute: effect.resistWith } }, "");
  const occasion = occasionOf(game, user.id);
  const isAffordable =
    used + amount - (hold ? allotmentOf(hold) : 0) <= most &&
    priceOf(user, action, occasion).points <= pointsAtHand(user, occasion);
  return isAffordable ? { type: "use", by: user.id, effect, on: target.id, amount } : undefined;
}

/** The use of a character's first Spiritual Effect that it can afford, and that has a target who is not under it yet. */
export function effectToUse(game: Game, user: Character): Step | undefined {
  for (const effect of user.effects) {
    const step = effect.kind === "spiritualEffect" ? useOf(game, user, effect) : undefined;
    if (step) return step;
  }
  return undefined;
}
