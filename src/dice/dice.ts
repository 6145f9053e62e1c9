import { badArgument, optionalFlag, requireArray, requireInteger, requireObject } from "../arguments.ts";
import { completeRulings, type Rulings } from "./rulings.ts";

export const DICE = 7;
export const HIGHEST_FACE = 12;
export const FACES = Array.from({ length: HIGHEST_FACE }, (_, below) => below + 1);

/** What changes how the dice are read. */
export interface Reading {
  rulings?: Partial<Rulings>;
  /** The roller is Defeated: 9 to 12 read as Neutral. */
  defeated?: boolean;
  /** A Strike, in which three Epic dice give no automatic result. */
  strike?: boolean;
  /** A Strike's target is Surprised: 11s count as 12s. */
  surprised?: boolean;
  /** A Strike's target is Exposed: 11s count as 12s, and 1 to 3 as Misses. */
  exposed?: boolean;
  /** How many of a Strike's Stops do not count in its net. An uncancelled 1 is one Stop. */
  stopsIgnored?: number;
  /** Positions of Epic dice that Inspiration has unlocked. */
  unlocked?: readonly number[];
}

/** A 12 and a 1 are kinds of their own, because they cancel each other and make a roll Epic. */
export type DieKind = "twelve" | "pass" | "neutral" | "fail" | "one";

/** A Reading, checked and reduced to what counting needs. */
export interface DiceRules {
  kindOf: (face: number) => DieKind;
  twelveWorth: number;
  locksCancelled: boolean;
  strike: boolean;
  stopsIgnored: number;
  unlocked: readonly number[];
}

/** A Reading with nothing left out, and nothing wrong in it. */
export type CompleteReading = Required<Reading> & { rulings: Rulings };

export function rulesOfReading(reading: CompleteReading): DiceRules {
  const { rulings, defeated, surprised, exposed, stopsIgnored, unlocked } = reading;
  const strike = reading.strike || surprised || exposed || stopsIgnored > 0;
  const leastTwelve = surprised || exposed ? HIGHEST_FACE - 1 : HIGHEST_FACE;
  const kindOf = (face: number): DieKind => {
    if (face >= 9 && !defeated) return face >= leastTwelve ? "twelve" : "pass";
    if (face <= 3 && !exposed) return face === 1 ? "one" : "fail";
    return "neutral";
  };
  const locksCancelled = rulings.epicLock === "natural";
  return { kindOf, twelveWorth: rulings.twelveWorth, locksCancelled, strike, stopsIgnored, unlocked };
}

/** The rules of a Reading that may come from a macro, and so is checked. */
export function diceRules(reading: Reading): DiceRules {
  requireObject("the argument", reading);
  const { unlocked = [] } = reading;
  requireArray("unlocked", unlocked);
  for (const die of unlocked) requireInteger("each of unlocked", die, 0, DICE - 1);
  return rulesOfReading({
    rulings: completeRulings(reading.rulings),
    defeated: optionalFlag("defeated", reading.defeated),
    strike: optionalFlag("strike", reading.strike),
    surprised: optionalFlag("surprised", reading.surprised),
    exposed: optionalFlag("exposed", reading.exposed),
    stopsIgnored: requireInteger("stopsIgnored", reading.stopsIgnored ?? 0, 0, DICE),
    unlocked,
  });
}

export const isFace = (face: unknown): face is number =>
  typeof face === "number" && Number.isInteger(face) && face >= 1 && face <= HIGHEST_FACE;

export const isRoll = (dice: unknown): dice is number[] =>
  Array.isArray(dice) && dice.length === DICE && Array.from(dice).every(isFace);

export function requireRoll(name: string, dice: unknown): void {
  if (!isRoll(dice)) throw badArgument(name, `${DICE} whole numbers from 1 to ${HIGHEST_FACE}`, dice);
}
