/** A clause as one sentence: when it acts, on what conditions, what it does, and how much. */
import type { Clause } from "../../../src/character/abilities/clause.ts";
import { amountsInUse } from "../../../src/character/abilities/scale.ts";
import { fixedTerm, type Term } from "../../../src/character/abilities/terms.ts";
import type { Lasting } from "../../../src/character/character.ts";
import { statusRulesOf } from "../../../src/character/conditions.ts";
import type { Removed } from "../../../src/character/receipt.ts";
import { OF_ANY_CHANGE } from "../../../src/character/requirements.ts";
import { CLAUSE_KINDS } from "../../../src/effects/clause-kinds.ts";
import { counted, signed, t } from "../../foundry/text.ts";
import { CLAUSE_WORDING } from "./clauses.ts";
import { attributeLabel } from "./describe.ts";
import { withRequirements } from "./requirements.ts";

/** As the game writes it: 6(2), or a plain 6. */
const formula = ({ base = 0, step }: Clause): string => (step ? `${base}(${step})` : String(base));

/** What a clause's a(b) means, if it has one. */
export const formulaTip = ({ base = 0, step }: Clause): string => (step ? t("Clause.stepTip", { base, step }) : "");

const isAllUnknown = (term: Term): boolean => amountsInUse(term).every((amount) => amount === null);

const figuresOf = (term: Term): string =>
  isAllUnknown(term)
    ? "?"
    : amountsInUse(term)
        .map((amount) => amount ?? "?")
        .join(" / ");

/** Adds to some words what a term is counted by, and then what its figures go by. */
function termText(words: string, term: Term): string {
  const amounts = countedBy(words, term);
  return isAllUnknown(term) ? amounts : t(`Feature.Scaled.${term.scale}`, { amounts });
}

function countedBy(words: string, { per, times, every = 1 }: Term): string {
  const [unit, second] = [per, times].flatMap((name) => name ?? []);
  if (!unit) return words;
  const once =
    every > 1
      ? t("Clause.perEvery", { words, every, units: counted(`Clause.Units.${unit}`, every) })
      : t("Clause.per", { words, unit: t(`Clause.Unit.${unit}`) });
  return second ? t("Clause.andPer", { words: once, unit: t(`Clause.Unit.${second}`) }) : once;
}

function withAmountsWritten(clause: Clause, at: (amount: string) => string): string {
  const { base, step, perLevel, terms = [], lessPerInch, cap, isUnknown } = clause;
  if (isUnknown) return at("?");
  const all: Term[] = [...(perLevel ? [{ ...fixedTerm(perLevel), per: "level" as const }] : []), ...terms];
  const [first] = base || step ? [] : all;
  const opening = first ? termText(at(figuresOf(first)), first) : at(formula(clause));
  const words = all
    .filter((term) => term !== first)
    .reduce((soFar, term) => termText(t("Clause.plus", { words: soFar, amount: figuresOf(term) }), term), opening);
  const lessened = lessPerInch ? t("Clause.lessPerInch", { words, amount: lessPerInch }) : words;
  return cap ? t("Clause.cap", { words: lessened, most: termText(figuresOf(cap), cap) }) : lessened;
}

/** What a clause does, with the amount that it came to, or else with its terms. */
function deedText(clause: Clause, amount?: number | string): string {
  const { kind, floor, revives, overflow, timesATurn, isForOneStrike } = clause;
  const attribute = clause.attribute ? attributeLabel(clause.attribute) : "";
  const at = (shown: number | string): string => CLAUSE_WORDING[kind].text({ amount: shown, attribute }, clause);
  let words = amount === undefined ? withAmountsWritten(clause, at) : at(amount);
  if (floor !== undefined) words = t("Clause.floor", { words, floor });
  if (revives) words = t("Clause.revives", { words });
  if (overflow) words = t("Clause.overflow", { words, most: overflow });
  if (isForOneStrike) words = t("Clause.forOneStrike", { words });
  return timesATurn !== undefined && amount === undefined ? counted("Weapon.atMost", timesATurn, { words }) : words;
}

function thresholdTexts({ requires = {}, acts }: Clause): string[] {
  const { leastNet, mostNet, leastHits, leastSpp, leastLevel, leastMastery } = requires;
  const dice = acts === "strike" ? "Strike" : "Check";
  return [
    leastMastery && t("Clause.If.leastMastery", { count: leastMastery }),
    leastSpp && t("Clause.If.leastSpp", { count: leastSpp }),
    leastLevel && counted("Clause.If.leastLevel", leastLevel),
    leastHits && counted("Clause.If.leastHits", leastHits),
    leastNet !== undefined &&
      (leastNet > 0
        ? counted(`Clause.If.${dice}.leastNet`, leastNet)
        : t("Clause.If.leastNet", { net: signed(leastNet) })),
    mostNet !== undefined &&
      (mostNet < 0 ? counted(`Clause.If.${dice}.mostNet`, -mostNet) : t("Clause.If.mostNet", { net: signed(mostNet) })),
  ].flatMap((text) => text || []);
}

/** What a clause waits for: a 12 Effect's 12, or else its moment. */
function momentText({ acts, requires, replaces }: Clause): string {
  const trigger = requires?.trigger && t(`Weapon.${requires.trigger}`);
  if (trigger) return replaces ? t("Clause.replacing", { trigger }) : trigger;
  return acts ? t(`Clause.At.${acts}`) : "";
}

/** A note says for itself whom it is about. */
function isForStriker({ acts, audience, kind }: Clause): boolean {
  const { isForRoller, shapesBlows } = CLAUSE_KINDS[kind];
  return acts === "strike" && audience === "allies" && kind !== "note" && !isForRoller && !shapesBlows;
}

/**
 * A clause in words: with the amount that it came to, or else with its terms and its conditions. One that is yet to act
 * has come to no amount.
 */
export function clauseText(clause: Clause, amount?: number | string): string {
  const { when, acts, requires = {} } = clause;
  if (amount !== undefined && !acts) return deedText(clause, amount);
  const words = withRequirements(deedText(clause), OF_ANY_CHANGE, requires);
  const band = when === "always" || amount !== undefined ? "" : t(`Clause.Band.${when}`);
  const moment = momentText(clause);
  const lead = [band, moment, ...thresholdTexts(clause), isForStriker(clause) && t("Clause.forStriker")]
    .filter(Boolean)
    .join(", ");
  return lead
    ? t("Clause.led", { lead: lead.charAt(0).toLocaleUpperCase(game.i18n.lang) + lead.slice(1), words })
    : words;
}

export function lastingText(lasting: Removed & Pick<Lasting, "clause" | "isForOneStrike">): string {
  const { kind, attribute, status, amount, floor, clause: kept, isForOneStrike } = lasting;
  if (kind === "acting" || kind === "mark") return kept ? clauseText({ ...kept, when: "always" }) : t("Status.mark");
  const what = { attribute: attribute || undefined, status: status || undefined, floor: floor ?? undefined };
  const words = clauseText(kept ?? { kind, when: "always", audience: "enemies", isForOneStrike, ...what }, amount);
  const amountIs = statusRulesOf({ status })?.amountIs;
  return amountIs && amount
    ? t("Clause.withAmount", { words, amount: signed(amount), attribute: attributeLabel(amountIs) })
    : words;
}
