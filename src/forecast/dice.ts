import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { HIGHEST_FACE } from "../dice/dice.ts";
import type { ThrowDice } from "../play/playing-out.ts";

export const SEEDS = { min: 0, max: 2 ** 31 - 1 };

/** Gives the dice of one War, by its number from 0. */
type DiceOfWars = (war: number) => ThrowDice;

/**
 * Dice that fall the same way for the same seed, on every machine. Each War has its own stretch of the generator, a jump
 * after the one before, so it makes no difference which thread plays it.
 */
export function seededDice(seed: number): DiceOfWars {
  const starts: ReturnType<typeof xoroshiro128plus>[] = [];
  const jumping = xoroshiro128plus(seed);
  return (war) => {
    let start = starts[war];
    for (; !start; start = starts[war]) {
      jumping.jump();
      starts.push(jumping.clone());
    }
    const generator = start.clone();
    return (count) => {
      const faces: number[] = [];
      while (faces.length < count) faces.push(uniformInt(generator, 1, HIGHEST_FACE));
      return faces;
    };
  };
}
