/** What the rows of a family say of each other. */
import type { Allegiance } from "../../character/attributes.ts";
import { prefixOf, stemOf } from "./names.ts";
import type { StatLine } from "./stat-line.ts";

/** Nothing, unless all the prefixes among the names agree. */
export function sideAmong(names: (string | undefined)[]): Allegiance | undefined {
  const [side, other] = new Set(names.flatMap((name) => prefixOf(name)?.side ?? []));
  return other ? undefined : side;
}

const stemKey = (name?: string): string => stemOf(name).toLowerCase();

/** A Tier's row leaves out what its lower Tier has said, sometimes even its name. */
export function completeTiers(effects: StatLine[]): void {
  const latestOf = new Map<string, StatLine>();
  for (const [at, effect] of effects.entries()) {
    const prefix = prefixOf(effect.name);
    const lower = latestOf.get(stemKey(effect.name)) ?? effects[at - 1];
    const isKin = lower !== undefined && [stemKey(lower.name), ""].includes(stemKey(effect.name));
    if (prefix && (!prefix.isCommon || isKin || lower?.tier === 2)) {
      effect.tier ??= prefix.tier;
      if (lower) inherit(effect, lower);
      if (isKin && stemOf(lower.name)) effect.name = `${effect.name?.split(" ")[0]} ${stemOf(lower.name)}`;
    }
    latestOf.set(stemKey(effect.name), effect);
  }
}

function inherit(effect: StatLine, lower: StatLine): void {
  lower.tier ??= 1;
  if (!effect.classes.length) effect.classes = lower.classes;
  if (lower.resistWith) effect.resistWith ??= lower.resistWith;
}
