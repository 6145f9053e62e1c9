/** What each kind of clause does to a character. */
import type { Clause, ClauseAttribute, ClauseKind, Moment } from "../character/abilities/clause.ts";
import { acquiescenceOf, afterSocialRoll, isFriendlyTo } from "../character/acquiescence.ts";
import { ATTRIBUTES, WEARABLE_ATTRIBUTES } from "../character/attributes.ts";
import { CONDITIONS, hasStatusThat, INFLICTED, type Inflicted } from "../character/conditions.ts";
import { isImmobile } from "../character/current.ts";
import type { PendingChange } from "../character/ledger.ts";
import { DICE } from "../dice/dice.ts";
import { LIMITS } from "../limits.ts";
import { isOneOf, recordOf } from "../values.ts";
import { recordsIn } from "../war/actions.ts";
import { loseReady } from "../war/ready.ts";
import type { Application, Impact, Lateness } from "./apply.ts";
import { imposing, keepingClause, mark } from "./imposing.ts";
import { restoreByClause } from "./restoring.ts";
import { removeHarms } from "./wards.ts";

/** The rules that differ from one kind of clause to another. */
export interface ClauseRules {
  /** The Attributes that it can name, the first by default. */
  attributes?: readonly ClauseAttribute[];
  /** The other fields that it uses. */
  fields: readonly ("amount" | "floor" | "status" | "text" | "harms" | "grant")[];
  /** The highest amount that makes sense, where that is less than any amount's limit. */
  most?: number;
  apply?(entry: PendingChange, impact: Impact, application: Application): void;
  /** The one moment at which it can act, if it means nothing at any other. */
  onlyIn?: Moment;
  /** True if it changes a Strike's Hits or their Wear, and so is no line of its own on the card. */
  shapesBlows?: true;
  /** True if it is always for the roller, and never for the opponent. */
  isForRoller?: true;
  /** True if only a roll's own result has it, and no ability can. */
  isResultOnly?: true;
  /** Whether it comes too late to leave anything behind. */
  hasLapsed?(clause: Clause, lateness: Lateness): boolean;
}

/** The receipt keeps the source's Tier, by which the points can be removed later. */
function inflict(entry: PendingChange, counter: Inflicted, amount: number, { tier }: Application): void {
  if (entry.shift(counter, amount) && tier) entry.receipt.tier = tier;
}

/** A counter that ends with its War is not inflicted once that War is over. */
function inflicting(counter: Inflicted): ClauseRules {
  const hasLapsed = ({ isWarOver = false }: Lateness): boolean => isWarOver && CONDITIONS[counter].ends === "withWar";
  return {
    fields: ["amount"],
    hasLapsed: (_clause, lateness) => hasLapsed(lateness),
    apply: (entry, { amount }, application) =>
      inflict(entry, counter, hasLapsed(application) ? 0 : amount, application),
  };
}

/**
 * Falter that cannot be added becomes Wear, even after its War. It cannot be added under Falter:1 Cycle, or while
 * immobile.
 */
function falter(entry: PendingChange, impact: Impact, application: Application): void {
  const { isWarOver, readiedIn } = application;
  const amount = impact.amount - (readiedIn ? loseReady(entry, readiedIn, impact.amount) : 0);
  const { character } = entry;
  const most = CONDITIONS.falter.limit.max;
  const room = hasStatusThat(character, "wastesTurns") || isImmobile(character) ? 0 : most - character.falter;
  const held = Math.min(amount, isWarOver ? most : room);
  if (!isWarOver) inflict(entry, "falter", held, application);
  entry.wearByFalter(amount - held);
}

/** A weapon may give Action Points only so often in a Turn, however many of its cards are open at once. */
function gainPoints({ character, receipt }: PendingChange, { amount }: Impact, { origin, gains }: Application): void {
  if (!gains || recordsIn(character, gains.turn, "gain").length >= (gains.most ?? Infinity)) return;
  const points = (receipt.action?.points ?? 0) - amount;
  receipt.action = { kind: "gain", name: origin.name, tier: 0, item: "", turn: gains.turn, points };
}

/** A roll that was read as adding may find the total owed to the other side by now. It then removes, without the 1 for Moved. */
function sway(entry: PendingChange, { clause, amount }: Impact, { social }: Application): void {
  if (!social) return;
  const { character } = entry;
  const gain = isFriendlyTo(character, social.side) ? Math.max(0, amount - social.forMoved) : amount;
  const after = afterSocialRoll(character, social.side, clause.when === "superbFailure" ? -amount : gain);
  entry.receipt.sway = { before: acquiescenceOf(character), after };
  entry.set({ acquiescence: after });
}

const SHAPING_BLOWS = { onlyIn: "strike", shapesBlows: true } as const;

/** The keys are stored in Items and on cards. */
export const CLAUSE_KINDS: Record<ClauseKind, ClauseRules> = {
  wear: {
    attributes: WEARABLE_ATTRIBUTES,
    fields: ["amount"],
    apply(entry, { clause: { attribute }, amount }) {
      if (isOneOf(attribute, WEARABLE_ATTRIBUTES)) entry.wear(attribute, amount);
    },
  },
  ...recordOf(INFLICTED, inflicting),
  falter: { ...inflicting("falter"), apply: falter },
  penalty: { attributes: ATTRIBUTES, fields: ["amount", "floor"], ...imposing("penalty") },
  bonus: { attributes: ATTRIBUTES, fields: ["amount"], ...imposing("bonus") },
  restore: { attributes: [...WEARABLE_ATTRIBUTES, "exertion"], fields: ["amount"], apply: restoreByClause },
  knockBack: { fields: ["amount"] },
  status: { fields: ["status"], ...imposing("status") },
  note: { fields: ["text"] },
  // A grant's amount is a Mastery Level, and that of a removal or a ward is the highest Tier that it overcomes.
  grant: { fields: ["grant", "amount"], most: LIMITS.mastery.max, ...keepingClause("grant") },
  remove: { fields: ["harms", "amount"], most: LIMITS.tier.max, apply: removeHarms },
  ward: { fields: ["harms", "amount"], most: LIMITS.tier.max, ...keepingClause("ward") },
  mark: { fields: ["amount"], most: LIMITS.members.max, onlyIn: "perception", isForRoller: true, apply: mark },
  actionPoints: { fields: ["amount"], most: LIMITS.points.max, onlyIn: "strike", isForRoller: true, apply: gainPoints },
  percent: { fields: ["amount"], most: LIMITS.percent.max, ...SHAPING_BLOWS },
  hits: { fields: ["amount"], most: DICE, ...SHAPING_BLOWS },
  hitsWear: { attributes: WEARABLE_ATTRIBUTES, fields: [], ...SHAPING_BLOWS },
  repeat: { fields: [], ...SHAPING_BLOWS },
  acquiescence: { fields: ["amount"], most: LIMITS.acquiescence.max, isResultOnly: true, apply: sway },
};
