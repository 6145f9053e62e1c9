/** A rider is a clause that acts in a roll: one of a weapon, a Maneuver or a Feature, or of an effect on the roller. */
import type { Clause } from "../character/abilities/clause.ts";
import { hasUnknownAmount, type Counts } from "../character/abilities/terms.ts";
import { reachesThresholds } from "../character/abilities/thresholds.ts";
import type { Roll } from "../dice/read.ts";
import { actingNow } from "../effects/acting.ts";
import { amountOf, withoutIdleBlanks } from "../effects/amount.ts";
import { CLAUSE_KINDS } from "../effects/clause-kinds.ts";
import { hasAmount, imposes } from "../effects/clause.ts";
import type { Row, Side } from "./check.ts";
import type { DueClause, Facts } from "./kinds/kind.ts";

/** A rider as a row keeps it, so that the card outlives whatever gave it. */
export interface Rider extends Pick<Counts, "spp" | "level"> {
  name: string;
  /** The id of the Feature that gives it, if one does. */
  feature: string;
  clause: Clause;
}

/** The first two keys for the Host's edits of a Strike are those of its Hits and its Defensive Hits. */
const FIRST_INDEX = 2;

/** A rider that the dice have set off. */
export interface Triggered extends DueClause, Pick<Rider, "name" | "feature"> {
  isWeapons: boolean;
}

/**
 * A Strike has one 12 Effect and one Passion Effect. Of several abilities that replace the weapon's, the first counts, so
 * a Maneuver comes before the effect that granted the weapon.
 */
function isReplaced({ name, clause: { replaces, requires } }: Rider, isWeapons: boolean, all: Rider[]): boolean {
  const replacing = all.find(({ clause }) => clause.replaces && clause.requires?.trigger === requires?.trigger);
  if (!replacing) return false;
  return replaces ? name !== replacing.name : isWeapons;
}

/** The weapon's riders come first. */
function ridersIn({ weapon, terms: { riders } }: Row): Rider[] {
  const ofWeapon = weapon?.clauses.map((clause) => ({ name: weapon.name, feature: "", clause })) ?? [];
  return riders ? [...ofWeapon, ...riders] : ofWeapon;
}

/** A row's riders, by the keys of their lines. */
export const ridersOn = (row: Row): Map<number, Rider> =>
  new Map(ridersIn(row).map((rider, at) => [FIRST_INDEX + at, rider]));

/** The riders of a row that its dice set off, each with its amount. */
export function triggeredBy(row: Row, { net, twelves, hits }: Roll): Triggered[] {
  const { weapon, terms } = row;
  const riders = ridersIn(row);
  if (!riders.length) return [];
  const ofRoll: Counts = {
    net,
    netHit: Math.max(0, net),
    hit: hits,
    twelve: Number(twelves > 0),
    passionLevel: terms.levels,
    otherTier: terms.opposingTier,
    passion: terms.passion,
    inch: terms.inches ?? 0,
    spp: 0,
    level: 0,
  };
  const triggered: Triggered[] = [];
  riders.forEach((rider, at) => {
    const { name, feature, clause, spp, level } = rider;
    const counts = spp || level ? { ...ofRoll, spp, level } : ofRoll;
    const trigger = clause.requires?.trigger;
    const isWeapons = at < (weapon?.clauses.length ?? 0);
    const isIdle = (isWeapons && terms.unmet?.includes(at)) || isReplaced(rider, isWeapons, riders);
    const isUsedUp = terms.gains >= (clause.timesATurn ?? Infinity);
    if (isIdle || isUsedUp || !reachesThresholds(clause, counts)) return;
    triggered.push({
      name,
      feature,
      isWeapons,
      clause: actingNow(withoutIdleBlanks(clause, counts)),
      index: FIRST_INDEX + at,
      computed: amountOf(clause, counts),
      trigger,
    });
  });
  return triggered.map((due) => withRepeats(due, triggered)).filter(comesToSomething);
}

/** A "repeat" makes the weapon's own 12 Effect or Passion Effect count again. It is not itself multiplied by Passion. */
function withRepeats(due: Triggered, all: Triggered[]): Triggered {
  if (!due.isWeapons || !due.trigger) return due;
  const repeats = all.filter(({ clause, trigger }) => clause.kind === "repeat" && trigger === due.trigger);
  return repeats.length ? { ...due, computed: due.computed * (1 + repeats.length) } : due;
}

/** An amount that is not known still shows, so that the Host can type it on the card. A grant needs no amount. */
const comesToSomething = ({ clause, computed }: Triggered): boolean =>
  computed > 0 || !hasAmount(clause.kind) || clause.kind === "grant" || hasUnknownAmount(clause);

/** Every clause that could act in a row's roll, whatever the dice show. */
export function clausesRiding({ weapon, terms: { riders } }: Row): Clause[] {
  const ofWeapon = weapon?.clauses ?? [];
  return riders ? [...ofWeapon, ...riders.map(({ clause }) => clause)] : ofWeapon;
}

/** Whether an uncancelled 12 would add anything to a row. */
export const hasTwelveEffect = (row: Row): boolean =>
  clausesRiding(row).some(({ requires }) => requires?.trigger === "twelve");

/** The triggered riders that change a character, or are left to the table, for the roller and for its opponent. */
export function dueOfRiders({ war, turn }: Facts, triggered: Triggered[]): Record<Side, DueClause[]> {
  // Action Points exist only in a Turn, and what a Strike imposes ends with a Turn.
  const canAct = ({ clause }: Triggered): boolean =>
    !CLAUSE_KINDS[clause.kind].shapesBlows &&
    (clause.kind !== "actionPoints" || turn !== "") &&
    (!imposes(clause) || clause.kind === "mark" || war !== "");
  const isForRoller = ({ clause }: Triggered): boolean =>
    clause.audience === "allies" || CLAUSE_KINDS[clause.kind].isForRoller === true;
  const due = triggered.filter(canAct);
  return { roller: due.filter(isForRoller), opposing: due.filter((it) => !isForRoller(it)) };
}
