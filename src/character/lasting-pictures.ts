/** The icons of what lasts on a character. Harm has a pale plate that points down, and help a dark disc. */
import type { Character, Lasting } from "./character.ts";
import { isForcedInto, STATUSES, type Condition } from "./conditions.ts";
import { isOneOf } from "../values.ts";

/** A Stance is a help to one who takes it, and a harm to one who is forced into it, as by Dread. */
export const conditionPicture = (bearer: Pick<Character, "lasting">, condition: Condition): string =>
  isOneOf(condition, STATUSES) && isForcedInto(bearer, condition) ? `${condition}-harm` : condition;

/** In a roll, a clause's audience is a side of that roll, and tells nothing of harm. */
export function pictureOf(lasting: Lasting): string {
  const { kind, status, clause } = lasting;
  if (status) return conditionPicture({ lasting: [lasting] }, status);
  const actsInTurn = clause?.acts === "turnStart" || clause?.acts === "turnEnd";
  return kind === "acting" && actsInTurn && clause.audience === "enemies" ? "acting-harm" : kind;
}
