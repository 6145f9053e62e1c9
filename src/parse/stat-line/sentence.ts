import {
  HARMS,
  type Audience,
  type Clause,
  type ClauseFields,
  type ClauseKind,
  type Harm,
} from "../../character/abilities/clause.ts";
import type { EffectClass } from "../../character/abilities/effect.ts";
import { PERIODS } from "../../character/abilities/uses.ts";
import { WEARABLE_ATTRIBUTES, type Allegiance } from "../../character/attributes.ts";
import { STATUSES } from "../../character/conditions.ts";
import { CLAUSE_KIND_NAMES, doesLast, toClause } from "../../effects/clause.ts";
import { isWithin, LIMITS, type Limit } from "../../limits.ts";
import { isOneOf, keysOf } from "../../values.ts";
import { addTerm, termAtRate, termsOfFormula } from "./amounts.ts";
import { HARM, PADDING, PHRASES, REMOVED_FROM, SUBJECT, WEAR_TO_TWO, type Meaning, type Parts } from "./phrases.ts";
import { AMENDMENTS, COVERS, settleMoment } from "./qualifiers.ts";
import type { Facts } from "./stat-line.ts";
import { wordsOf } from "./text.ts";

export interface Sentence {
  facts: Facts;
  classes: EffectClass[];
  clauses: Clause[];
  /** True if the sentence's 3-Fail result replaces something said before. */
  instead?: boolean;
  /** True if its clauses are one result, as a Stance and the Guard that it is worth are. */
  isOneResult?: boolean;
  /** True if the sentence says whom its clauses are for. */
  namesAudience?: boolean;
}

type Phrase = [meaning: Meaning, parts: Parts];
type Cover = [meaning: keyof typeof COVERS, parts: Parts];

/** A sentence with more clauses is not read, which keeps the work linear. */
const MOST_CLAUSES = 40;

const PART_LIMITS: Record<string, Limit> = {
  tier: LIMITS.itemTier,
  range: LIMITS.inches,
  cycles: LIMITS.cycles,
  highest: LIMITS.tier,
  count: LIMITS.uses,
  least: LIMITS.spp,
};

const isInLimits = (parts: Parts): boolean =>
  Object.entries(parts).every(([key, part]) =>
    (part?.match(/\d+/g) ?? []).every((digits) => isWithin(Number(digits), PART_LIMITS[key] ?? LIMITS.amount)),
  );

/** The phrases of a sentence. Undefined unless every word belongs to a known phrase. */
function phrasesOf(words: string): Phrase[] | undefined {
  const phrases: Phrase[] = [];
  for (let at = 0; at < words.length;) {
    const before = at;
    for (const { meaning, pattern } of PHRASES) {
      pattern.lastIndex = at;
      const match = pattern.exec(words);
      if (!match) continue;
      if (!isInLimits(match.groups ?? {})) return undefined;
      const meanings = meaning === "removeAndWard" ? (["remove", "ward"] as const) : [meaning];
      if (meaning !== "filler") phrases.push(...meanings.map((one): Phrase => [one, match.groups ?? {}]));
      at = pattern.lastIndex;
      break;
    }
    if (at === before) return undefined;
  }
  return phrases;
}

const EVERY_HARM = new RegExp(HARM, "g");

function harmsIn(words: string): Harm[] {
  const named = words.match(EVERY_HARM) ?? [];
  const keys = named.map((name) => name.replace(/^(lost|reduced) | penalt(y|ies)$| 1 | /g, ""));
  return [...new Set(keys.flatMap((key) => HARMS.find((harm) => harm.toLowerCase() === key) ?? []))];
}

function clauseOf(kind: ClauseKind, when: Clause["when"], parts: Parts): Clause {
  const { base, step = 0, more, rate, formula, highest, harms = "", attribute, initial = "?", status = "" } = parts;
  const clause = toClause({
    kind,
    when,
    attribute: attribute ?? WEARABLE_ATTRIBUTES.find((name) => name.startsWith(initial)),
    status: status === "f" ? "falterCycle" : STATUSES.find((name) => name.toLowerCase() === status.replace(" ", "")),
    base: rate && !more ? 0 : Number(base ?? highest ?? 0),
    step: Number(step),
    harms: harmsIn(harms),
  } as ClauseFields);
  if (rate) addTerm(clause, termAtRate(Number(more ?? base), rate));
  for (const term of formula ? termsOfFormula(formula) : []) addTerm(clause, term);
  return clause;
}

function factsOf(meaning: Meaning, parts: Parts): Facts {
  const { base, each, max, kind: type } = parts;
  if (meaning === "allotment") {
    const kind = each ? "compounding" : max ? "variable" : "fixed";
    return { allotment: { kind, base: Number(base), each: Number(each ?? 0), max: max ? Number(max) : null } };
  }
  if (meaning === "uses") {
    const count = Number(parts.count ?? (parts.often === "twice" ? 2 : 1));
    return { uses: { count, per: PERIODS.find((period) => period === parts.per) ?? "war" } };
  }
  const said = Object.entries({ ...parts, kind: type?.replace(" e", "E") });
  return Object.fromEntries(
    said.flatMap(([key, part]) => (part ? [[key, /^\d/.test(part) ? Number(part) : part]] : [])),
  );
}

/** Whether two statements can both be true of one effect. */
export const agree = (known: Facts, added: Facts): boolean =>
  Object.entries(added).every(
    ([key, fact]) => JSON.stringify(known[key as keyof Facts] ?? fact) === JSON.stringify(fact),
  );

const canLast = (clause?: Clause): boolean => !clause || doesLast(clause);

/** What leads a sentence covers all its clauses, unless a condition has come between them. */
function coverAll(leading: Cover[], clauses: Clause[]): boolean {
  if (!leading.length) return true;
  if (!clauses.length || clauses.some(({ when }) => when !== clauses[0]?.when)) return false;
  return leading.every(([meaning, parts]) => clauses.every((clause) => COVERS[meaning](clause, parts)));
}

/** Builds a sentence from its phrases. Undefined if it is not certain what a qualifier belongs to. */
function assemble(phrases: Phrase[]): Sentence | undefined {
  const read: Sentence = { facts: {}, classes: [], clauses: [] };
  const { facts, clauses } = read;
  let when: Clause["when"] = "always";
  let previous: Meaning | undefined;
  const leading: Cover[] = [];
  /** The clauses that are given a duration. */
  const lasting: Clause[] = [];
  /** True once a clause has a qualifier after it that a further clause might share. */
  let isClosed = false;
  for (const [meaning, parts] of phrases) {
    const last = clauses.at(-1);
    if (isOneOf(meaning, CLAUSE_KIND_NAMES)) {
      // Where clauses run together, nothing shows where a condition ends.
      const isAdrift =
        when !== "always" &&
        last?.when === when &&
        previous !== "joiner" &&
        previous !== "worth" &&
        !(meaning === "ward" && previous === "remove");
      // "Defensive Stance (+2 Guard)" explains the status, and adds nothing to it.
      const isGloss = previous === "status" && (meaning === "bonus" || meaning === "penalty");
      if (previous === "worth" && parts.attribute !== "guard") return undefined;
      if (previous !== "worth") read.isOneResult = false;
      if (isAdrift || isGloss || isClosed || (parts.rate && !parts.more && parts.step)) return undefined;
      if (clauses.length >= MOST_CLAUSES) return undefined;
      clauses.push(clauseOf(meaning, when, parts));
    } else if (isOneOf(meaning, keysOf(AMENDMENTS))) {
      // "Up to 10 a Turn" limits the whole amount, so that has to be complete.
      if (last && meaning === "cap" && !coverAll(leading.splice(0), clauses)) return undefined;
      if (!last || !AMENDMENTS[meaning](last, parts, clauses.slice(0, -1))) return undefined;
      isClosed ||= meaning === "cap";
    } else if (isOneOf(meaning, keysOf(COVERS))) {
      if (!last) leading.push([meaning, parts]);
      else if (clauses.length > 1 || !COVERS[meaning](last, parts)) return undefined;
      else isClosed = true;
    } else if (meaning === "condition") {
      if (when !== "always" && last?.when !== when) return undefined;
      when = parts.unless ? "unlessSuperbFailure" : "superbFailure";
    } else if (meaning === "worth") {
      if (previous !== "status" || last?.status !== "defensiveStance") return undefined;
      read.isOneResult = clauses.length === 1;
    } else if (meaning === "instead") read.instead = true;
    else if (meaning === "class")
      read.classes.push(parts.name === "damaging" ? "wearing" : (parts.name as EffectClass));
    else if (meaning !== "joiner") {
      const added = factsOf(meaning, parts);
      if (added.cycles && last) lasting.push(last);
      if (!agree(facts, added)) return undefined;
      Object.assign(facts, added);
    }
    previous = meaning;
  }

  if (previous === "worth") return undefined;
  const last = clauses.at(-1);
  if (when !== "always" && last?.when !== when) {
    if (!last || clauses.length > 1) return undefined;
    last.when = when;
  }
  if (!coverAll(leading, clauses) || !clauses.every(settleMoment)) return undefined;
  // "3 Wear, once a Turn" may be a limit or a moment, and a check "each Turn" is a further check.
  if ((facts.uses && last) || (facts.resistWith && last?.acts)) return undefined;
  // "6 Wear for 2 Cycles" does not say when it repeats, and "Self: 3 Exertion" is a cost.
  if (facts.cycles && ![...lasting, last].every(canLast)) return undefined;
  return last && read.classes.includes("self") ? undefined : read;
}

const isBoon = ({ kind, when, step }: Clause): boolean =>
  isOneOf(kind, ["bonus", "restore", "remove", "ward"]) && when === "always" && !step;

/** The Guard that a forced Stance is worth is no help to whoever is forced. */
const helpsAndHarms = (clauses: Clause[]): boolean =>
  !clauses.every(isBoon) &&
  clauses.some(
    (clause, at) => isBoon(clause) && !(clause.attribute === "guard" && clauses[at - 1]?.status === "defensiveStance"),
  );

/** Whom a sentence that names no side is for. Nothing, if that cannot be told. */
function audienceOf(clauses: Clause[], isAboutAllies: boolean): Audience | undefined {
  if (clauses.every(isBoon)) return "allies";
  if (!isAboutAllies) return helpsAndHarms(clauses) ? undefined : "enemies";
  // A drawback is for those whom its sentence helps. A harm in a sentence of its own could be for anyone.
  const isRolledAgainst = clauses.some(({ when, step }) => step || when !== "always");
  return helpsAndHarms(clauses) && !isRolledAgainst ? "allies" : undefined;
}

/** What is known of the effect that a sentence belongs to. */
interface Setting {
  /** The effect's allegiance, which tells whether "the holy" and "the unholy" are its allies or its enemies. */
  side?: Allegiance;
  /** True if the effect is Boosting and nobody Resists it, or the sentence continues one that is for allies. */
  isAboutAllies?: boolean;
}

/** Reads a sentence whole, or not at all. */
export function readSentence(sentence: string, { side, isAboutAllies = false }: Setting = {}): Sentence | undefined {
  const subjects: string[] = [];
  let leads = false;
  const words = wordsOf(sentence)
    .replace(REMOVED_FROM, "$1to ")
    .replace(SUBJECT, (_, whose: string | undefined, who: string, at: number) => {
      const bySide = whose === side ? "allies" : "enemies";
      subjects.push(whose && side ? bySide : who);
      leads = !at;
      return "";
    })
    .replace(PADDING, "")
    .replace(WEAR_TO_TWO, "$<wear>$<first> and $<wear>$<second> ")
    .replace(/for cycle /g, "for 1 cycle ");
  const phrases = phrasesOf(words);
  const read = phrases && assemble(phrases);
  if (!read) return undefined;
  const { clauses } = read;
  if (subjects.length && !clauses.length) return undefined;
  const allies = subjects.some((who) => who.startsWith("all"));
  if (allies && (subjects.length > 1 || (clauses.length > 1 && !leads))) return undefined;
  const isHostile = subjects.some((who) => who.startsWith("enem"));
  if (isHostile && !leads && helpsAndHarms(clauses)) return undefined;
  const audience = allies ? "allies" : isHostile ? "enemies" : audienceOf(clauses, isAboutAllies);
  if (!audience) return undefined;
  for (const clause of clauses) clause.audience = audience;
  read.namesAudience = allies || isHostile;
  // "Allies gain 7 Passion instead" takes nothing away from what enemies suffer.
  if (allies) read.instead = false;
  return read.instead && clauses.at(-1)?.when !== "superbFailure" ? undefined : read;
}
