import { diceRules, requireRoll, type DiceRules, type DieKind, type Reading } from "./dice.ts";

/** The outcomes, from best for the roller to worst. */
export const OUTCOMES = ["pass", "nearPass", "failure", "superbFailure"] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** Every Check needs three net Passes, and three net Fails make a Superb Failure. */
export const DECISIVE_NET = 3;

export interface Dice {
  natural: readonly number[];
  /** The faces after Adjustments; the natural dice when left out. */
  faces?: readonly number[];
}

export interface CheckResult {
  net: number;
  outcome: Outcome;
  /** The net that the faces show, before an automatic result is imposed. */
  counted: number;
  epic: "check" | "failure" | null;
  automatic: "pass" | "failure" | null;
  /** A Strike has three Epic dice, so Status may be lowered. */
  threatensStatus: boolean;
  kinds: DieKind[];
  locked: boolean[];
  /** The 12s and 1s that are set aside in pairs. */
  cancelled: boolean[];
}

export function outcomeOf(net: number): Outcome {
  if (net >= DECISIVE_NET) return "pass";
  if (net > 0) return "nearPass";
  return net > -DECISIVE_NET ? "failure" : "superbFailure";
}

const countOf = (kinds: DieKind[], wanted: DieKind): number =>
  kinds.reduce((count, kind) => (kind === wanted ? count + 1 : count), 0);

/** Uncancelled 12s when positive, uncancelled 1s when negative. */
const surplusOf = (kinds: DieKind[]): number => countOf(kinds, "twelve") - countOf(kinds, "one");

/** `balance` is the ordinary Passes less the ordinary Fails. */
export const countNet = (surplus: number, balance: number, rules: DiceRules): number =>
  balance + (surplus > 0 ? surplus * rules.twelveWorth : surplus);

/** What ignoring Stops adds to a net. `fails` are the ordinary Stops, and each uncancelled 1 is one more. */
export const countIgnored = (surplus: number, fails: number, rules: DiceRules): number =>
  Math.min(rules.stopsIgnored, fails + Math.max(0, -surplus));

/** The positions of the Stops that are ignored. It makes no difference which they are, so they are the earliest. */
export const ignoredStops = ({ kinds, cancelled }: CheckResult, { stopsIgnored = 0 }: Reading): number[] =>
  [...kinds.keys()]
    .filter((die) => (kinds[die] === "fail" || kinds[die] === "one") && !cancelled[die])
    .slice(0, stopsIgnored);

export function automaticResult(naturalSurplus: number, rules: DiceRules): CheckResult["automatic"] {
  if (rules.strike || Math.abs(naturalSurplus) < 3) return null;
  return naturalSurplus > 0 ? "pass" : "failure";
}

export function imposeAutomatic(net: number, automatic: CheckResult["automatic"]): number {
  if (!automatic) return net;
  return automatic === "pass" ? Math.max(net, DECISIVE_NET) : Math.min(net, -DECISIVE_NET);
}

/** `surplus` is the 12s less the 1s. */
function epicOf(surplus: number): CheckResult["epic"] {
  if (Math.abs(surplus) < 2) return null;
  return surplus > 0 ? "check" : "failure";
}

/** Among equal dice the earliest lock. */
export function epicLocks(naturalKinds: DieKind[], rules: DiceRules): boolean[] {
  const surplus = surplusOf(naturalKinds);
  const locked = naturalKinds.map(() => false);
  if (!epicOf(surplus)) return locked;
  const epicKind = surplus > 0 ? "twelve" : "one";
  const epicDice = [...naturalKinds.keys()].filter((die) => naturalKinds[die] === epicKind);
  const lockedDice = rules.locksCancelled ? epicDice : epicDice.slice(0, Math.abs(surplus));
  for (const die of lockedDice) locked[die] = !rules.unlocked.includes(die);
  return locked;
}

/** The latest 12s and 1s pair off, so that the locked ones are the last to be set aside. */
function cancelledPairs(kinds: DieKind[], locked: boolean[]): boolean[] {
  const pairs = Math.min(countOf(kinds, "twelve"), countOf(kinds, "one"));
  const freeFirst = [...kinds.keys()].sort((a, b) => Number(locked[a]) - Number(locked[b]) || b - a);
  const paired = ["twelve", "one"].flatMap((kind) => freeFirst.filter((die) => kinds[die] === kind).slice(0, pairs));
  return kinds.map((_, die) => paired.includes(die));
}

/** What the natural dice settle, whatever is done to them later. */
export function readNatural(
  natural: readonly number[],
  rules: DiceRules,
): Pick<CheckResult, "epic" | "automatic" | "threatensStatus" | "locked"> {
  const kinds = natural.map(rules.kindOf);
  const surplus = surplusOf(kinds);
  const epic = epicOf(surplus);
  const threatensStatus = rules.strike && Math.abs(surplus) >= 3;
  return { epic, automatic: automaticResult(surplus, rules), threatensStatus, locked: epicLocks(kinds, rules) };
}

function countedNet(kinds: DieKind[], rules: DiceRules): number {
  const surplus = surplusOf(kinds);
  const fails = countOf(kinds, "fail");
  return countNet(surplus, countOf(kinds, "pass") - fails, rules) + countIgnored(surplus, fails, rules);
}

/** Reads a roll: Epic results from the natural dice, and the net from the faces as they now lie. */
export function readDice(natural: readonly number[], faces: readonly number[], rules: DiceRules): CheckResult {
  const { epic, automatic, threatensStatus, locked } = readNatural(natural, rules);
  const kinds = faces.map(rules.kindOf);
  const counted = countedNet(kinds, rules);
  const net = imposeAutomatic(counted, automatic);
  const cancelled = cancelledPairs(kinds, locked);
  return { net, outcome: outcomeOf(net), counted, epic, automatic, threatensStatus, kinds, locked, cancelled };
}

/** What the dice came to. */
export interface Roll {
  net: number;
  /** The 12s that are left uncancelled. */
  twelves: number;
  /** The Passes or Hits of any kind, even those that are cancelled. */
  hits: number;
}

/** All that a result follows from, without what a card shows of each die. */
export function countRoll(natural: readonly number[], faces: readonly number[], rules: DiceRules): Roll {
  const automatic = automaticResult(surplusOf(natural.map(rules.kindOf)), rules);
  const kinds = faces.map(rules.kindOf);
  const twelves = Math.max(0, surplusOf(kinds));
  const hits = countOf(kinds, "twelve") + countOf(kinds, "pass") + twelves * (rules.twelveWorth - 1);
  return { net: imposeAutomatic(countedNet(kinds, rules), automatic), twelves, hits };
}

export function requireDice({ natural, faces = natural }: Dice): void {
  requireRoll("natural", natural);
  requireRoll("faces", faces);
}

/** Reads a roll for a macro, whose arguments are checked. */
export function readCheck(check: Dice & Reading): CheckResult {
  const rules = diceRules(check);
  requireDice(check);
  return readDice(check.natural, check.faces ?? check.natural, rules);
}
