/** Who gets each part of a Song or a Spiritual Effect, for a summary by which it is chosen. */
import { AUDIENCES, type Audience, type Clause } from "../character/abilities/clause.ts";
import { isResisted, type Effect } from "../character/abilities/effect.ts";
import { audienceIn } from "../effects/bearers.ts";

interface Share {
  to: Audience | "everyone" | "self";
  clauses: Clause[];
}

/** An effect with clauses for only one side gives them to whomever it affects. */
export function sharesOf({ clauses, classes, affects }: Pick<Effect, "clauses" | "classes" | "affects">): Share[] {
  const effect = { clauses, resisted: isResisted(classes) };
  const shares = AUDIENCES.map((to) => ({
    to,
    clauses: clauses.filter((clause) => audienceIn(effect, clause) === to),
  })).filter((share) => share.clauses.length);
  const isForSelf = classes.includes("self");
  if (shares.length === 1) return [{ to: isForSelf ? "self" : affects, clauses }];
  return shares.map((share) => (isForSelf && share.to === "allies" ? { ...share, to: "self" } : share));
}
