/** The choices in a clause's sentence. Only what can work on that Item, at that moment, is offered. */
import {
  MOMENTS,
  type Clause,
  type ClauseFields,
  type ClauseKind,
  type Moment,
} from "../character/abilities/clause.ts";
import type { Scaled } from "../character/abilities/scale.ts";
import { UNITS, type Unit } from "../character/abilities/terms.ts";
import { CLAUSE_KINDS } from "../effects/clause-kinds.ts";
import { CLAUSE_KIND_NAMES, isLeftToTable, toClause, toFeatureClause, toStrikeClause } from "../effects/clause.ts";
import { isEffect, type Ability } from "./ability.ts";

/** A clause as the rules take it on this Item. */
export function clauseOn({ type }: Ability, fields: ClauseFields): Clause {
  if (type === "weapon") return toStrikeClause(fields);
  return type === "feature" ? toFeatureClause(fields) : toClause(fields);
}

/** The moments at which an Item's clauses can act. The empty one is "as it is applied". */
export function momentsFor(ability: Ability): readonly (Moment | "")[] {
  if (ability.type === "weapon" || ability.isManeuver) return ["strike"];
  return isEffect(ability) ? ["", ...MOMENTS] : MOMENTS;
}

export const isInTurn = ({ acts }: Pick<Clause, "acts">): boolean => acts === "turnStart" || acts === "turnEnd";

export function kindsFor({ type }: Ability, acts?: Moment): ClauseKind[] {
  // A Perception roll changes nobody but the watcher.
  if (acts === "perception") return CLAUSE_KIND_NAMES.filter((kind) => CLAUSE_KINDS[kind].onlyIn === acts);
  return CLAUSE_KIND_NAMES.filter((kind) => {
    const { onlyIn, isResultOnly } = CLAUSE_KINDS[kind];
    if (isResultOnly || (kind === "repeat" && type === "weapon")) return false;
    // What acts in a Turn posts no card on which the table could read it.
    return onlyIn ? onlyIn === acts : !(isInTurn({ acts }) && isLeftToTable(kind));
  });
}

const IS_COUNTED: Record<Unit, (ability: Ability, acts?: Moment) => boolean> = {
  level: ({ hasLevels }) => hasLevels === true,
  spp: ({ type }) => type === "song",
  netHit: (_ability, acts) => acts === "strike",
  hit: (_ability, acts) => acts === "strike",
  point: (_ability, acts) => isInTurn({ acts }),
  pointSpent: (_ability, acts) => acts === "turnEnd",
  otherTier: (_ability, acts) => !isInTurn({ acts }),
  passion: () => true,
  inch: (_ability, acts) => acts === "strike" || !acts,
};

export const unitsFor = (ability: Ability, acts?: Moment): Unit[] =>
  UNITS.filter((unit) => IS_COUNTED[unit](ability, acts));

/** Only a Feature is read at its bearer's Tier and has a Mastery Level. */
export const scalesFor = ({ type }: Ability): Scaled["scale"][] =>
  type === "feature" ? ["fixed", "tier", "mastery"] : ["fixed"];

/** Whether a Resist Check decides what a clause does. Allies never Resist, and a Strike has dice of its own. */
export const isDecidedByCheck = ({ acts, audience }: Clause, { isResisted }: Ability): boolean =>
  isResisted === true && audience === "enemies" && acts !== "strike" && acts !== "perception";

/** In a Strike, these kinds are for the striker until their author says otherwise. */
export const HELPFUL_KINDS: ClauseKind[] = ["bonus", "restore", "grant", "remove", "ward"];

/** Whether it makes a difference whom a clause is for. */
export const hasAudience = ({ kind }: Clause): boolean =>
  !CLAUSE_KINDS[kind].isForRoller && !CLAUSE_KINDS[kind].shapesBlows;

/** Whether the sentence has to say whom a clause is for. That a harm in a Strike is for the defender goes without saying. */
export function hasChoiceOfAudience(clause: Clause, ability: Ability): boolean {
  const { kind, acts, audience } = clause;
  if (!hasAudience(clause)) return false;
  if (acts === "strike") return audience === "allies" || HELPFUL_KINDS.includes(kind);
  return isEffect(ability) && ability.affects !== audience;
}
