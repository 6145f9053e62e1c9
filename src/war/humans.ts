/** How often a human can be approached: once by each side in a Scene, or in War between two of its moments. */
import type { Approach, SocialTime } from "../character/approaches.ts";
import type { Allegiance } from "../character/attributes.ts";
import type { PointInWar } from "../character/character.ts";
import { HUMANS_SEGMENT } from "./segments.ts";
import { isAfter } from "./war.ts";

/** The Cycle of the humans' next moment. */
const nextMomentAfter = ({ cycle, segment }: PointInWar): number => (segment > HUMANS_SEGMENT ? cycle + 1 : cycle);

function isSameChance(then: SocialTime, now: SocialTime): boolean {
  if (then.war !== now.war) return false;
  if (then.point && now.point) return nextMomentAfter(then.point) === nextMomentAfter(now.point);
  return then.mission !== "" && then.mission === now.mission && then.scene === now.scene;
}

/** A human is closed for a Cycle in War, and otherwise through the next Scene. */
function isStillClosed(then: SocialTime, now: SocialTime): boolean {
  if (then.war !== now.war) return false;
  if (then.point && now.point) return !isAfter(now.point, { ...then.point, cycle: then.point.cycle + 1 });
  return then.mission !== "" && then.mission === now.mission && now.scene <= then.scene + 1;
}

export type HumanLimit = "closed" | "approached";

/** The limit that a side's Social roll at a human would break, after the `earlier` ones. It is only ever a warning. */
export function limitBroken(earlier: Approach[], side: Allegiance, now: SocialTime): HumanLimit | undefined {
  const own = earlier.filter((approach) => approach.side === side);
  if (own.some(({ closes, time }) => closes && isStillClosed(time, now))) return "closed";
  return own.some(({ time }) => isSameChance(time, now)) ? "approached" : undefined;
}
