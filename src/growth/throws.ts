/** What one throw of d6 gives each Attribute. */
import { BASIC_ATTRIBUTES, type BasicAttribute } from "../character/attributes.ts";
import { recordOf } from "../values.ts";
import type { ByAttribute } from "./orders.ts";
import { SEED_FACES } from "./seeds.ts";

/** The first dice are the 2d6 of some Attributes, in order. Each die after those places a Seed. */
export function readThrow(
  attributes: readonly BasicAttribute[],
  faces: readonly number[],
): ByAttribute<{ pair: number[]; seeds: number }> {
  const seedFaces = faces.slice(2 * attributes.length);
  return recordOf(BASIC_ATTRIBUTES, (attribute) => ({
    pair: faces.filter((_, at) => attributes[Math.floor(at / 2)] === attribute),
    seeds: seedFaces.filter((face) => SEED_FACES[face - 1] === attribute).length,
  }));
}
