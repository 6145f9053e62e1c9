/** How a character in a forecast chooses a Spiritual Effect, and its target. */
import type { Clause } from "../character/abilities/clause.ts";
import { isResisted, type Effect } from "../character/abilities/effect.ts";
import { WEARABLE_ATTRIBUTES } from "../character/attributes.ts";
import type { Character } from "../character/character.ts";
import { scoreOf } from "../character/scores.ts";
import { allotmentOf, holdsOf } from "../character/sustained.ts";
import { audienceIn } from "../effects/bearers.ts";
import { heldBudget } from "../effects/budgets.ts";
import { doesLast } from "../effects/clause.ts";
import { occasionOf, pointsAtHand, refusalOfUse } from "../play/acting.ts";
import { partyNamed } from "../play/game-in-memory.ts";
import type { Game } from "../play/game.ts";
import { HOLDING } from "../play/holding.ts";
import { isOneOf, sumOf } from "../values.ts";
import { priceOf } from "../war/actions.ts";
import { inchesApart, nearestEnemyOf, standingOn } from "./field.ts";
import type { Step } from "./steps.ts";

function isHarmful({ classes, clauses }: Effect): boolean {
  const effect = { clauses, resisted: isResisted(classes) };
  return effect.resisted || clauses.some((clause) => audienceIn(effect, clause) === "enemies");
}

const restoresWear = ({ kind, attribute, acts }: Clause): boolean =>
  kind === "restore" && !acts && isOneOf(attribute, WEARABLE_ATTRIBUTES);

const givesForAWhile = (clause: Clause): boolean => doesLast(clause) && clause.kind !== "ward";

/** Whether a Spiritual Effect is ever chosen. One that only removes harm, or wards it off, needs a player's judgement. */
export const isEverChosen = (effect: Effect): boolean =>
  (isHarmful(effect) && !effect.classes.includes("self")) ||
  effect.clauses.some((clause) => restoresWear(clause) || givesForAWhile(clause));

/** How much of a character's Wear an effect could Restore. */
const wearMendedBy = ({ clauses }: Effect, ally: Character): number =>
  sumOf(
    WEARABLE_ATTRIBUTES.map((attribute) =>
      clauses.some((clause) => restoresWear(clause) && clause.attribute === attribute)
        ? scoreOf(ally, attribute).wear
        : 0,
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
  const [mostWorn] = standingOn(game, user.side)
    .filter((ally) => wearMendedBy(effect, ally) > 0 && isInRange(ally))
    .sort((a, b) => wearMendedBy(effect, b) - wearMendedBy(effect, a));
  return mostWorn ?? (effect.clauses.some(givesForAWhile) ? user : undefined);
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
  const amount = HOLDING.quote(game, user, aim).amount ?? effect.allotment?.base ?? undefined;
  if (amount === undefined) return undefined;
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
