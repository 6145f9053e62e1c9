/** An effect has at most one nature and one timing, and any of the traits. */
export const CLASS_GROUPS = {
  nature: ["affecting", "manifesting"],
  timing: ["immediate", "ongoing"],
  traits: ["boosting", "resistible", "wearing", "self"],
} as const;

export const EFFECT_CLASSES = [...CLASS_GROUPS.nature, ...CLASS_GROUPS.timing, ...CLASS_GROUPS.traits] as const;
export type EffectClass = (typeof EFFECT_CLASSES)[number];

export const AFFECTED = ["enemies", "allies", "everyone"] as const;
export const ALLOTMENT_KINDS = ["fixed", "compounding", "variable"] as const;

export const DEFAULT_RANGE = 12;

export const isResisted = (classes: readonly EffectClass[]): boolean =>
  classes.includes("resistible") || classes.includes("wearing");

export type Timing = (typeof CLASS_GROUPS.timing)[number];

/** Nothing, if it is not known. */
export const timingOf = (classes: readonly EffectClass[]): Timing | undefined =>
  CLASS_GROUPS.timing.find((timing) => classes.includes(timing));
