import { requireObject, requireOneOf } from "../arguments.ts";

/** The points on which the game's own pages disagree, and the readings a table may choose from. */
export const RULING_CHOICES = {
  scale: ["table", "everyFive"],
  twelveWorth: [2, 1],
  epicLock: ["uncancelled", "natural"],
  social: ["acquiescence", "influence"],
} as const;

export type Rulings = { [Name in keyof typeof RULING_CHOICES]: (typeof RULING_CHOICES)[Name][number] };

export const DEFAULT_RULINGS: Readonly<Rulings> = Object.freeze({
  scale: "table",
  twelveWorth: 2,
  epicLock: "uncancelled",
  social: "acquiescence",
});

const RULING_NAMES = Object.keys(RULING_CHOICES);

export function completeRulings(rulings: Partial<Rulings> = {}): Rulings {
  requireObject("rulings", rulings);
  for (const name of Object.keys(rulings)) requireOneOf("each key of rulings", name, RULING_NAMES);
  const ruling = <Name extends keyof Rulings>(name: Name): Rulings[Name] =>
    requireOneOf<unknown>(
      `rulings.${name}`,
      rulings[name] ?? DEFAULT_RULINGS[name],
      RULING_CHOICES[name],
    ) as Rulings[Name];
  return {
    scale: ruling("scale"),
    twelveWorth: ruling("twelveWorth"),
    epicLock: ruling("epicLock"),
    social: ruling("social"),
  };
}
