import { requireInteger } from "../arguments.ts";
import { DICE, diceRules, type DiceRules, type Reading } from "./dice.ts";
import { optionsFor, type Option } from "./options.ts";
import { countIgnored, countNet, imposeAutomatic, readNatural, requireDice, type Dice } from "./read.ts";

/** How many values one total can have. */
const SPAN = 2 * DICE + 1;

/** Faces for the dice so far, as a chain from the last one back, with their totals. */
interface Play extends Option {
  /** The ordinary Stops. They are counted only where some are ignored, as they otherwise tell no two plays apart. */
  fails: number;
  before?: Play;
}

/**
 * Only the totals matter to the net, so of the plays that reach the same totals the cheapest is enough. The loops
 * are indexed because a crowd's first best move runs unoptimised, where iterators are slow.
 */
function extend(plays: Play[], options: Option[], budget: number, countsFails: boolean): Play[] {
  const cheapest = new Map<number, Play>();
  for (let play = 0; play < plays.length; play++) {
    const before = plays[play] as Play;
    for (let at = 0; at < options.length; at++) {
      const option = options[at] as Option;
      const cost = before.cost + option.cost;
      if (cost > budget) break;
      const surplus = before.surplus + option.surplus;
      const balance = before.balance + option.balance;
      const fails = countsFails && option.balance < 0 ? before.fails + 1 : before.fails;
      const totals = (fails * SPAN + surplus) * SPAN + balance;
      if (cost < (cheapest.get(totals)?.cost ?? Infinity)) {
        cheapest.set(totals, { face: option.face, cost, surplus, balance, fails, before });
      }
    }
  }
  return [...cheapest.values()];
}

/** How good a result is for the roller, from its net and its uncancelled 12s. */
export type Merit = (net: number, twelves: number) => number;

export const BY_NET: Merit = (net) => net;

/** An uncancelled 12 decides between plays of the same winning net. */
export const BY_NET_AND_TWELVE: Merit = (net, twelves) => (net > 0 && twelves > 0 ? net + 0.5 : net);

/**
 * The faces that give the best net within reach, in the fewest moves. Positive `adjustments` are the roller's, who
 * wants it high; negative ones are the opposing side's. They are spent from `faces` onwards. With `twelveTells`, an
 * uncancelled 12 decides between plays of the same winning net.
 */
export function bestAdjustments(check: Dice & Reading & { adjustments: number; twelveTells?: boolean }): number[] {
  const rules = diceRules(check);
  requireDice(check);
  const adjustments = requireInteger("adjustments", check.adjustments);
  return bestFaces(check, adjustments, rules, check.twelveTells ? BY_NET_AND_TWELVE : BY_NET);
}

/** The same for arguments that need no checking, and for any measure of what a roll is worth. */
export function bestFaces(dice: Dice, adjustments: number, rules: DiceRules, meritOf: Merit): number[] {
  const { locked, automatic } = readNatural(dice.natural, rules);
  const direction = adjustments < 0 ? -1 : 1;
  const budget = Math.abs(adjustments);

  const start: Play = { face: 0, cost: 0, surplus: 0, balance: 0, fails: 0 };
  let plays = [start];
  for (const [die, face] of (dice.faces ?? dice.natural).entries()) {
    plays = extend(plays, optionsFor(face, direction, locked[die] ? 0 : budget, rules), budget, rules.stopsIgnored > 0);
  }

  let best = start;
  let bestMerit = -Infinity;
  for (const play of plays) {
    const counted = countNet(play.surplus, play.balance, rules) + countIgnored(play.surplus, play.fails, rules);
    const net = imposeAutomatic(counted, automatic);
    const merit = direction * meritOf(net, Math.max(0, play.surplus));
    if (merit > bestMerit || (merit === bestMerit && play.cost < best.cost)) [best, bestMerit] = [play, merit];
  }
  const faces: number[] = [];
  for (let play = best; play.before; play = play.before) faces.unshift(play.face);
  return faces;
}
