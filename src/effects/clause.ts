import { ATTRIBUTES, STATUSES, type Attribute, type Status } from "../character/attributes.ts";
import { isOneOf, keysOf } from "../values.ts";
import { CLAUSE_KINDS, type ClauseKind, type ClauseRules } from "./clause-kinds.ts";

export type { ClauseKind };
export const CLAUSE_KIND_NAMES = keysOf(CLAUSE_KINDS);

export const WHENS = ["always", "superbFailure", "unlessSuperbFailure"] as const;
export const AUDIENCES = ["enemies", "allies"] as const;
export type Audience = (typeof AUDIENCES)[number];

export const CLAUSE_ATTRIBUTES = [...ATTRIBUTES, "exertion"] as const;
export type ClauseAttribute = Attribute | "exertion";

/** One thing that an effect does. It has only the fields that its kind uses. */
export interface Clause {
  kind: ClauseKind;
  when: (typeof WHENS)[number];
  audience: Audience;
  attribute?: ClauseAttribute;
  /** The a of a(b). */
  base?: number;
  /** The b of a(b). */
  step?: number;
  /** Added for each Level of Effect of a Boosting Song. */
  perLevel?: number;
  /** The least to which a penalty lowers its Attribute. */
  floor?: number;
  status?: Status;
  text?: string;
}

export const usesField = (kind: ClauseKind, field: ClauseRules["fields"][number]): boolean =>
  CLAUSE_KINDS[kind].fields.includes(field);

export const hasAmount = (kind: ClauseKind): boolean => usesField(kind, "amount");

export const isLeftToTable = (kind: ClauseKind): boolean => !("apply" in CLAUSE_KINDS[kind]);

/** A clause as a form or the database holds it, with fields that its kind may not use. */
export type ClauseFields = Pick<Clause, "kind"> & { [Field in keyof Clause]?: Clause[Field] | "" | null };

/** Keeps the fields that the kind uses, and fills those that it lacks. */
export function toClause(fields: ClauseFields): Clause {
  const { kind } = fields;
  const clause: Clause = { kind, when: fields.when || "always", audience: fields.audience || "enemies" };
  const { attributes } = CLAUSE_KINDS[kind];
  if (attributes) clause.attribute = isOneOf(fields.attribute, attributes) ? fields.attribute : attributes[0];
  if (hasAmount(kind)) {
    clause.base = fields.base || 0;
    clause.step = fields.step || 0;
    if (fields.perLevel) clause.perLevel = fields.perLevel;
  }
  if (usesField(kind, "floor") && typeof fields.floor === "number") clause.floor = fields.floor;
  if (usesField(kind, "status")) clause.status = fields.status || STATUSES[0];
  if (usesField(kind, "text")) clause.text = fields.text ?? "";
  return clause;
}
