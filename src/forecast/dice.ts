import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { HIGHEST_FACE } from "../dice/dice.ts";

export const SEEDS = { min: 0, max: 2 ** 31 - 1 };

/** Throws so many d12. */
export type ThrowDice = (count: number) => number[];

/** Dice that fall the same way for the same seed, on every machine. */
export function seededDice(seed: number): ThrowDice {
  const generator = xoroshiro128plus(seed);
  // Seeds that are near each other begin alike, and the jump leaves those beginnings behind.
  generator.jump();
  return (count) => {
    const faces: number[] = [];
    while (faces.length < count) faces.push(uniformInt(generator, 1, HIGHEST_FACE));
    return faces;
  };
}
