import { hasSecretSway } from "../character/acquiescence.ts";
import type { Character } from "../character/character.ts";
import { hasStatus } from "../character/conditions.ts";
import { checkValue, isDefeated } from "../character/current.ts";
import { attributeFactor } from "../dice/factors.ts";
import { LIMITS } from "../limits.ts";
import type { World } from "../war/world.ts";
import { totalOf, type Row, type Side, type Terms } from "./check.ts";
import { termsOfClauses, usedUpBy } from "./clause-terms.ts";
import { rulesOf } from "./kinds/index.ts";
import type { Facts } from "./kinds/kind.ts";
import { countedModifiers, inRoll, isUsedUp, rollContext, type Whereabouts } from "./modifiers.ts";
import { hasSecretValues } from "./secret-results.ts";
import { countedByPosition, NOWHERE, surroundingsOf, withAuras, type Surroundings } from "./surroundings.ts";

/** The terms of a roller with no values, against nothing. */
export const blankTerms = (): Terms => ({
  value: 0,
  own: 0,
  opposing: 0,
  bonus: 0,
  difficulty: 0,
  boon: 0,
  named: [],
  defeated: false,
  weakened: false,
  replaces: false,
  levels: 0,
  opposingValue: 0,
  force: 0,
  opposingForce: 0,
  opposingTier: 0,
  gains: 0,
  surprised: false,
  exposed: false,
  secretSides: [],
});

const isSecret = (check: Facts, character: Character): boolean =>
  hasSecretValues(character) || (check.kind === "social" && hasSecretSway(character));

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
  const { attribute, declared } = check;
  const rules = rulesOf(check);

  const terms = blankTerms();
  terms.named.push(
    ...countedModifiers(check, one, rolls.roller),
    ...countedModifiers(check, other, rolls.opposing),
    ...(rules.ownModifiers?.(check, one, other) ?? []),
    ...countedByPosition(check, around, characters, rolls, weapon),
  );
  terms.value = attribute ? checkValue(roller, attribute) : 0;
  terms.own = attributeFactor(terms.value);
  terms.opposingTier = other?.tier ?? 0;
  terms.defeated = isDefeated(roller);
  terms.weakened = attribute !== "" && hasStatus(roller, "weakened");
  Object.assign(
    terms,
    rules.terms(check, roller, opponent, terms.named),
    termsOfClauses(check, one, rolls.roller, weapon),
  );
  const usedUp = [
    ...usedUpBy(check, "roller", one, rolls.roller),
    ...usedUpBy(check, "opposing", other, rolls.opposing),
  ];
  if (usedUp.length) terms.usedUp = usedUp;
  if (isSecret(check, one)) terms.secretSides.push("roller");
  if (other && isSecret(check, other)) terms.secretSides.push("opposing");
  terms.bonus += totalOf(terms, "adjustments");
  terms.boon = Math.max(LIMITS.boon.min, Math.min(declared.boon + totalOf(terms, "boon"), LIMITS.boon.max));
  return terms;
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
