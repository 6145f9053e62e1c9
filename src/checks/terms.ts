import { hasSecretSway } from "../character/acquiescence.ts";
import type { Character } from "../character/character.ts";
import { hasStatus } from "../character/conditions.ts";
import { checkValue, isDefeated } from "../character/current.ts";
import { attributeFactor } from "../dice/factors.ts";
import { LIMITS } from "../limits.ts";
import type { World } from "../war/world.ts";
import { SIDES, totalOf, type Row, type Side, type Terms } from "./check.ts";
import { termsOfClauses, usedUpBy } from "./clause-terms.ts";
import { rulesOf } from "./kinds/index.ts";
import type { Facts } from "./kinds/kind.ts";
import { countedModifiers, inRoll, isUsedUp, rollContext, type Whereabouts } from "./modifiers.ts";
import { hasSecretValues } from "./secret-results.ts";
import { countedByPosition, NOWHERE, surroundingsOf, withAuras, type Surroundings } from "./surroundings.ts";

const NO_TERMS = {
  opposing: 0,
  bonus: 0,
  difficulty: 0,
  replaces: false,
  levels: 0,
  opposingValue: 0,
  force: 0,
  opposingForce: 0,
  gains: 0,
  surprised: false,
  exposed: false,
};

/** Whether the opposing factor is read from a character, and not from an effect or a typed number. */
export const readsOpponent = (check: Facts): boolean => rulesOf(check).readsOpponent && check.opponent !== null;

/** Reads the factors, and all else that a row depends on, from the characters as they are now. */
export function readTerms(
  check: Facts,
  ofRoller: Character,
  ofOpponent?: Character,
  { switches: chosen = [], weapon }: Partial<Pick<Row, "switches" | "weapon">> = {},
  around: Surroundings = NOWHERE,
): Terms {
  const { inches, auras, hasMoved } = around;
  const one = withAuras(ofRoller, auras.roller);
  const other = ofOpponent && withAuras(ofOpponent, auras.opposing);
  const characters = { roller: one, opposing: other };
  const switches = chosen.filter(({ side, feature }) => !isUsedUp(check, characters[side], feature));
  const whereaboutsOf = (side: Side): Whereabouts => ({
    inches,
    hasMoved: hasMoved[side],
    isOnMap: Boolean(auras[side]),
  });
  const rolls = {
    roller: rollContext(check, "roller", switches, other, whereaboutsOf("roller")),
    opposing: rollContext(check, "opposing", switches, one, whereaboutsOf("opposing")),
  };
  const roller = inRoll(one, rolls.roller);
  const opponent = other && inRoll(other, rolls.opposing);
  const named = [
    ...SIDES.flatMap((side) => countedModifiers(check, characters[side], rolls[side])),
    ...(rulesOf(check).ownModifiers?.(check, one, other) ?? []),
    ...countedByPosition(check, around, characters, rolls, weapon),
  ];
  const usedUp = SIDES.flatMap((side) => usedUpBy(check, side, characters[side], rolls[side]));
  const { attribute, declared } = check;
  const value = attribute ? checkValue(roller, attribute) : 0;
  const terms = {
    ...NO_TERMS,
    value,
    own: attributeFactor(value),
    opposingTier: other?.tier ?? 0,
    defeated: isDefeated(roller),
    weakened: attribute !== "" && hasStatus(roller, "weakened"),
    ...rulesOf(check).terms(check, roller, opponent, named),
    ...termsOfClauses(check, one, rolls.roller, weapon),
    ...(usedUp.length ? { usedUp } : {}),
    secretSides: SIDES.filter((side) => {
      const character = characters[side];
      return (
        character !== undefined && (hasSecretValues(character) || (check.kind === "social" && hasSecretSway(character)))
      );
    }),
    named,
  };
  const boon = declared.boon + totalOf(terms, "boon");
  return {
    ...terms,
    bonus: terms.bonus + totalOf(terms, "adjustments"),
    boon: Math.max(LIMITS.boon.min, Math.min(boon, LIMITS.boon.max)),
  };
}

/** A row's terms, with its two characters where they stand in a world. */
export const termsIn = (
  world: World,
  check: Facts,
  row: Pick<Row, "roller" | "switches" | "weapon">,
  roller: Character,
  opponent?: Character,
): Terms => readTerms(check, roller, opponent, row, surroundingsOf(world, check, row, roller, opponent));

/** Terms are saved over those that a row was posted with, so whatever is now left out has to be blanked. */
export const termsOver = ({ riders, unmet, usedUp, inches }: Terms, now: Terms): Terms => ({
  ...(riders && { riders: [] }),
  ...(unmet && { unmet: [] }),
  ...(usedUp && { usedUp: [] }),
  ...(inches !== undefined && { inches: null }),
  ...now,
});
