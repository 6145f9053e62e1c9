/** How each thing that a modifier can require is asked for and worded. The compiler holds this table complete. */
import type { ScaledModifier } from "../../../src/character/abilities/feature.ts";
import { STATUSES, type Status } from "../../../src/character/conditions.ts";
import { CHANGES } from "../../../src/character/modifiers.ts";
import { noneOf, OTHERS, type Requirements } from "../../../src/character/requirements.ts";
import { CHECK_KIND_NAMES } from "../../../src/checks/kinds/index.ts";
import { LIMITS } from "../../../src/limits.ts";
import { t } from "../../foundry/text.ts";
import { optionsOf, type Field } from "../form/field.ts";
import { conditionLabel } from "./describe.ts";

type Asked = Pick<ScaledModifier, "change" | "roll" | "families">;

interface RequirementOnSheet<Wanted> {
  /** What its field has beside a name and a value. It gives nothing where the modifier has no use for it. */
  field(modifier: Asked): Partial<Field> | undefined;
  /** The modifier in words, with this requirement added. It is asked only when something is required. */
  words(sentence: string, wanted: Wanted): string;
}

const isOfRolls = ({ change }: Asked): boolean => CHANGES[change].isOfRolls === true;

/** The rolls that a modifier is for are the object of its sentence already. */
const saidAlready = (sentence: string): string => sentence;

const statusField = (): Partial<Field> => ({ options: optionsOf(STATUSES, "Status") });

const statusLabel = (status: Status | ""): string => (status ? conditionLabel(status) : "");

export const REQUIREMENTS_ON_SHEET: { [Name in keyof Requirements]: RequirementOnSheet<Requirements[Name]> } = {
  roll: {
    field(modifier) {
      const options = [{ value: "", label: t("Feature.Roll.all") }, ...optionsOf(CHECK_KIND_NAMES, "Feature.Roll")];
      return isOfRolls(modifier) ? { options, blank: "" } : undefined;
    },
    words: saidAlready,
  },
  against: { field: (modifier) => (isOfRolls(modifier) ? {} : undefined), words: saidAlready },
  families: {
    // Only a Resist Check and a Song have a Family. One that a macro has set elsewhere is shown, so that it can be removed.
    field: (modifier) =>
      modifier.change === "songRange" || (isOfRolls(modifier) && (modifier.roll === "resist" || modifier.families))
        ? { blank: "", placeholder: t("Feature.Modifier.anyFamily") }
        : undefined,
    words: saidAlready,
  },
  switched: { field: () => ({}), words: (words) => t("Feature.whenSwitched", { words }) },
  marked: { field: () => ({}), words: (words) => t("Requires.marked", { words }) },
  status: {
    field: statusField,
    words: (words, status) => t("Requires.status", { words, status: statusLabel(status) }),
  },
  otherStatus: {
    field: statusField,
    words: (words, status) => t("Requires.otherStatus", { words, status: statusLabel(status) }),
  },
  other: {
    field: () => ({ options: optionsOf(OTHERS, "Requires.Other") }),
    words: (words, other) => (other ? t("Requires.other", { words, other: t(`Requires.Other.${other}`) }) : words),
  },
  mostTier: {
    field: () => ({ limit: LIMITS.tier }),
    words: (words, tier) => t("Requires.mostTier", { words, tier: tier ?? "" }),
  },
  within: {
    field: () => ({ limit: LIMITS.inches }),
    words: (words, inches) => t("Requires.within", { words, inches: inches ?? "" }),
  },
  beyond: {
    field: () => ({ limit: LIMITS.inches }),
    words: (words, inches) => t("Requires.beyond", { words, inches: inches ?? "" }),
  },
  still: { field: () => ({}), words: (words) => t("Requires.still", { words }) },
  aura: { field: () => ({}), words: (words) => t("Requires.aura", { words }) },
  offMap: { field: () => ({}), words: (words) => t("Requires.offMap", { words }) },
};

function withRequirement<Name extends keyof Requirements>(
  sentence: string,
  name: Name,
  requires: Partial<Requirements>,
): string {
  return REQUIREMENTS_ON_SHEET[name].words(sentence, requires[name] ?? noneOf(name));
}

/** A sentence with some of its requirements added. The switch is in brackets, and so comes last. */
export const withRequirements = (
  sentence: string,
  names: readonly (keyof Requirements)[],
  requires: Partial<Requirements>,
): string =>
  names
    .filter((name) => (requires[name] ?? noneOf(name)) !== noneOf(name))
    .sort((a, b) => Number(a === "switched") - Number(b === "switched"))
    .reduce((soFar, name) => withRequirement(soFar, name, requires), sentence);
