/** What a character's sheet shows both in play and while it is edited. */
import { BASIC_ATTRIBUTES, type BasicAttribute, type ScoreKey } from "../../src/character/attributes.ts";
import { COUNTERS, hasStatus, type Counter } from "../../src/character/conditions.ts";
import { derive } from "../../src/character/derive.ts";
import { attributeIn, scoreKey } from "../../src/character/scores.ts";
import { attributeFactor } from "../../src/dice/factors.ts";
import { LIMITS } from "../../src/limits.ts";
import { t } from "../foundry/text.ts";
import type { FieldView } from "../ui/form/form.ts";
import { withShownNumbers } from "../ui/secrecy.ts";
import type { SheetForm } from "../ui/sheet/sheet-form.ts";
import { attributeLabel } from "../ui/wording/describe.ts";
import type { StoredCharacter } from "../world/characters/model.ts";
import type { CharacterModel } from "./character.ts";
import { wearOrRestore } from "./quick-actions.ts";

/** Gives the model as it is now, because an update may replace it between a render and a save. */
export type Latest = () => CharacterModel;

export const attributesIn = (system: CharacterModel, key: ScoreKey): BasicAttribute[] =>
  BASIC_ATTRIBUTES.filter((attribute) => scoreKey(system, attribute) === key);

export const factorOf = ({ derived }: CharacterModel, key: ScoreKey): number =>
  attributeFactor(derived.inCheckOf(attributeIn(key)).value);

/** The Magnitude as text; empty where it is not known. */
export const magnitudeText = (system: CharacterModel): string =>
  String(derive(withShownNumbers(system)).magnitude ?? "");

export function trend(change: number): string {
  if (!change) return "";
  return change < 0 ? "lowered" : "raised";
}

export function currentField(latest: Latest, form: SheetForm, key: ScoreKey): FieldView {
  const label = t("Sheet.Part.current", { attribute: attributeLabel(key) });
  const { value } = latest().derived.current[attributeIn(key)];
  return form.custom(
    { name: `current.${key}`, label, value, limit: LIMITS.current },
    (wanted) => latest().change({ type: "setCurrent", score: key, value: wanted }),
    (by) => wearOrRestore(latest(), key, by),
  );
}

/** Every counter that the character can have. */
export function counterFields(system: CharacterModel, form: SheetForm): { counter: Counter; field: FieldView }[] {
  const stored = form.storedIn<StoredCharacter>(system);
  const inspiration = t(system.archon ? "Sheet.obstruction" : "Sheet.inspiration");
  return COUNTERS.filter((counter) => counter !== "tokens" || system.traits.hasInspiration).map((counter) => ({
    counter,
    field: stored(counter, { label: counter === "tokens" ? inspiration : attributeLabel(counter) }),
  }));
}

export function weakenedField(latest: Latest, form: SheetForm): FieldView {
  const field = { name: "weakened", label: t("Status.weakened"), value: hasStatus(latest(), "weakened") };
  return form.custom(field, (isOn) => latest().change({ type: "status", status: "weakened", isOn }));
}
