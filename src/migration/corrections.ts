/**
 * Brings a copy of a shipped Item up to the compendium's present figures. A figure that still is as some release shipped it
 * is corrected, and any other is its owner's own change, which stays.
 */
import type { ClauseFields } from "../character/abilities/clause.ts";
import { toClause } from "../effects/clause.ts";
import { isSame } from "../merge.ts";
import { fieldsOf } from "../values.ts";
import { upgradeOfWeapon } from "./weapons.ts";

type Figures = Record<string, unknown>;

/** A shipped Item as the releases had it. released-items.json lists them. */
export interface Released {
  pack: string;
  id: string;
  type: string;
  name: string;
  editions: Figures[];
}

export interface Correction {
  /** The figures to write. */
  changes: Figures;
  /** The names of the figures that the compendium has corrected, and that stay because their owner had changed them. */
  kept: string[];
}

/** A Mastery Level is its owner's. Orders and a Style only guide the picker. The last two say how the Item was stored. */
const NOT_FIGURES = ["mastery", "orders", "style", "format", "imported"];

/** What an Item had in the fields that no release had. */
const LATER_FIELDS: Figures = {
  actsFirst: false,
  repeatCost: null,
  radius: null,
  fullWithin: null,
  uses: null,
  inStance: "costsMore",
  clauses: [],
};

const listOf = (value: unknown): Figures[] => (Array.isArray(value) ? value.map(fieldsOf) : []);

const filledIn = (fields: Figures): Figures => Object.fromEntries(Object.entries(fields).filter(([, value]) => value));

/** A figure in a form that does not depend on which defaults were stored, or on how an editor has written the markup. */
function comparable(name: string, value: unknown): unknown {
  if (name === "description") return String(value).replaceAll(/<[^<>]*>|&#?\w+;|[^\p{L}\p{N}]/gu, "");
  if (name === "modifiers")
    return listOf(value).map((modifier) =>
      JSON.stringify(
        Object.entries(filledIn({ scale: "fixed", ...modifier })).toSorted(([a], [b]) => a.localeCompare(b)),
      ),
    );
  // The schema has checked a stored clause's kind, and a released one's was checked when it was shipped.
  if (name === "clauses") return listOf(value).map((clause) => toClause(clause as ClauseFields));
  return value;
}

const inPresentForm = (edition: Figures): Figures => ({ ...LATER_FIELDS, ...edition, ...upgradeOfWeapon(edition) });

/** These work only together, so an Item whose owner has changed one of them keeps them all. */
const RULES = ["modifiers", "clauses", "uses", "note"];

/** What an Item says about its rules stays with them. */
function withRulesKept({ changes, kept }: Correction): Correction {
  const stays = (name: string): boolean => [...RULES, "incomplete", "description"].includes(name);
  return {
    changes: Object.fromEntries(Object.entries(changes).filter(([name]) => !stays(name))),
    kept: [...kept, ...Object.keys(changes).filter((name) => RULES.includes(name))],
  };
}

export function correctionOf(copy: Figures, { editions }: Pick<Released, "editions">, present: Figures): Correction {
  const released = editions.map(inPresentForm);
  const correction: Correction = { changes: {}, kept: [] };
  for (const name of Object.keys(present).filter((field) => !NOT_FIGURES.includes(field))) {
    const agree = (one: Figures, other: Figures): boolean =>
      isSame(comparable(name, one[name]), comparable(name, other[name]));
    if (agree(copy, present)) continue;
    if (released.some((edition) => agree(copy, edition))) correction.changes[name] = present[name];
    else if (!released.every((edition) => agree(edition, present))) correction.kept.push(name);
  }
  return correction.kept.some((name) => RULES.includes(name)) ? withRulesKept(correction) : correction;
}
