import type { Clause } from "../../character/abilities/clause.ts";
import type { Trigger } from "../../character/abilities/thresholds.ts";
import type { ValueName } from "../../character/attributes.ts";
import type { Character } from "../../character/character.ts";
import type { Change } from "../../character/modifiers.ts";
import type { Party } from "../../character/party.ts";
import type { Merit } from "../../dice/best.ts";
import type { Roll } from "../../dice/read.ts";
import type { Check, CountedModifier, Row, Side, Terms } from "../check.ts";

/** A check apart from its rows. */
export type Facts = Omit<Check, "rows">;

/** A clause that a result brings about, at the amount that the rules give. */
export interface DueClause {
  clause: Clause;
  /** The key under which the Host's edit of this clause is stored. */
  index: number;
  computed: number;
  /** Which of a weapon's two effects the clause comes from. */
  trigger?: Trigger;
}

/** The rules that differ from one kind of check to another. */
export interface CheckKind<Band extends string = string> {
  /** The results that it tells apart, from best for the roller to worst, each with the least net that reaches it. */
  bands: readonly [...{ name: Band; leastNet: number }[], { name: Band }];
  /** The side that acts. The other defends. */
  attacker: Side;
  /** True if the opponent is unaware of the check, and so learns nothing of a hidden roller. */
  goesUnnoticed?: true;
  /** Whether the opposing factor is read from a character, and not from an effect. */
  readsOpponent: boolean;
  /** Whether the gap goes through the scale. Otherwise it counts directly as Adjustments. */
  isScaled: boolean;
  /** Whether its dice are read as a Strike's, in which three Epic dice give no automatic result. */
  hasStrikeDice: boolean;
  /** Whether its result replaces what the same effect imposed before, and can itself last. */
  lasts: boolean;
  /** True if a human can make it, and be its target. */
  takesHumans?: true;
  /** The modifiers that the kind's own rules give. */
  ownModifiers?(check: Facts, roller: Character, opponent?: Character): CountedModifier[];
  /** How good a result is for the roller, if more than its net decides that. */
  meritOf?(check: Facts, row: Row): Merit;
  /** The values that it reads of each side, and what else a Feature can change in it, apart from Adjustments and Boon. */
  reads(check: Facts): Record<Side, (ValueName | Change | "")[]>;
  /** The terms that differ from the roller's plain Attribute against nothing. */
  terms(check: Facts, roller: Character, opponent: Character | undefined, named: CountedModifier[]): Partial<Terms>;
  /** Everyone whom a row can change. */
  recipients(check: Pick<Check, "opponent">, row: Row): Party[];
  /** What a roll does, and to whom. */
  due(check: Facts, row: Row, roll: Roll): { recipient: Party; clauses: DueClause[] }[];
}

export function bandIn<Band extends string>({ bands }: CheckKind<Band>, net: number): Band {
  const reached = bands.filter((band) => !("leastNet" in band) || net >= band.leastNet);
  // The last band has no least net, so one is always reached.
  return (reached[0] as { name: Band }).name;
}
