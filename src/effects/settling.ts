/**
 * A character is settled when all that is over has been taken off it. Rules read settled characters, so that none has to
 * wait for a write. The reconciler stores the same.
 */
import { withUsesBack } from "../character/abilities/uses.ts";
import type { Character, Ending, Lasting } from "../character/character.ts";
import { ENDING_WITH_WAR, isSetByHand, statusRulesOf } from "../character/conditions.ts";
import { withMembersFelled } from "../character/group.ts";
import { endLasting } from "../character/lasting.ts";
import { followedThrough } from "../character/ledger.ts";
import { findSustained } from "../character/sustained.ts";
import { recordOf } from "../values.ts";
import { latestStep, turnsOfStep, type War } from "../war/war.ts";
import { isOutOfTheFight, isWarOver, latestWarOf, type World } from "../war/world.ts";
import { isOver } from "./due.ts";
import { endingAfter, endsAtNextTurn, nextCycleEnding, nextTurnEnding } from "./endings.ts";
import { release } from "./sustaining.ts";

/** Falter is counted in Action Points, which exist only in War. So such a counter belongs to a War, and goes with it. */
function withCountersOfWar(world: World, character: Character, war?: War): Character {
  if (isWarOver(world, character.countersIn, character.id))
    return { ...character, ...recordOf(ENDING_WITH_WAR, () => 0), countersIn: "" };
  const hasAny = ENDING_WITH_WAR.some((counter) => character[counter] > 0);
  const countersIn = hasAny ? (war?.id ?? character.countersIn) : "";
  return countersIn === character.countersIn ? character : { ...character, countersIn };
}

/** One Cycle from now. A War's opening Turn, if it was wasted already, counts as part of that Cycle. */
function endingAfterOneCycle(war: War, bearer: string): Ending {
  const ending = endingAfter(1, war);
  const opening = latestStep(war) === 1 ? turnsOfStep(war, 1) : [];
  const isWasted = opening.some(({ id, points, wasted }) => id === bearer && wasted === points);
  if (!isWasted || !ending.until) return ending;
  return { ...ending, until: { ...ending.until, precedence: Number.MAX_SAFE_INTEGER } };
}

/**
 * Whether a lasting effect comes from a Song sung before the War by someone outside it. A hold is told from a Song by
 * having its run as its origin.
 */
const isSungFromOutside = ({ origin, ending }: Lasting, war: War): boolean =>
  ending.on === "sustained" && !ending.war && ending.run !== origin.effect && !war.combatants.has(origin.source);

/** The ending that a lasting effect should be given in a War, if it differs from the one that it has. */
function endingInWar(lasting: Lasting, war: War, bearer: string): Ending | undefined {
  const { on, war: countedIn } = lasting.ending;
  if (endsAtNextTurn(lasting) && on === "hand") return nextTurnEnding(war, bearer);
  if (on === "hand" && isSetByHand(lasting) && statusRulesOf(lasting)?.ends === "atNextCycle")
    return nextCycleEnding(war, bearer);
  if (isSungFromOutside(lasting, war)) return endingAfter(1, war);
  const isUncounted = statusRulesOf(lasting)?.ends === "afterOneCycle" && (on !== "cycles" || countedIn !== war.id);
  return isUncounted ? endingAfterOneCycle(war, bearer) : undefined;
}

function withEndingsOfWar(character: Character, war: War): Character {
  if (!character.lasting.some((it) => endingInWar(it, war, character.id))) return character;
  const lasting = character.lasting.map((it) => {
    const ending = endingInWar(it, war, character.id);
    return ending ? { ...it, ending } : it;
  });
  return { ...character, lasting };
}

/**
 * Releases what can no longer be sustained: the holds of the Defeated, an Immediate Allotment whose War is over, and
 * anything whose Item is gone.
 */
function withoutReleased(world: World, character: Character, war?: War): Character {
  if (!character.sustained.length) return character;
  return release(character, ({ id, kind, source, isImmediate, uses }) => {
    if (source !== character.id) return false;
    if (!findSustained(character, id)) return true;
    return (
      kind === "spiritualEffect" && (isOutOfTheFight(world, character) || (isImmediate && uses[0]?.war !== war?.id))
    );
  });
}

/** Whether anything on a character could end. Most characters have nothing, so settling skips them. */
export const hasAnythingToEnd = (character: Character): boolean =>
  character.lasting.length > 0 ||
  character.sustained.length > 0 ||
  character.spentUses.length > 0 ||
  character.countersIn !== "" ||
  ENDING_WITH_WAR.some((counter) => character[counter] > 0) ||
  character.receipts.some(({ replaced }) => replaced.length > 0);

/** The character without whatever is over. The same object is returned if nothing is. */
export function settled(world: World, character: Character): Character {
  if (!hasAnythingToEnd(character)) return withMembersFelled(character);
  const war = latestWarOf(world, character.id);
  const renewed = withUsesBack(character, (spent) => isWarOver(world, spent.war, character.id));
  const lifted = endLasting(renewed, (lasting) => isOver(world, lasting, character.id));
  const counted = withCountersOfWar(world, war ? withEndingsOfWar(lifted, war) : lifted, war);
  const followed = followedThrough(counted);
  return withoutReleased(world, followed === counted ? counted : withCountersOfWar(world, followed, war), war);
}

/** A character of the world, settled. */
export function settledIn(world: World, id: string | undefined): Character | undefined {
  if (!id) return undefined;
  const known = world.knownSettled?.(id);
  if (known) return known;
  const character = world.character(id);
  return character && settled(world, character);
}
