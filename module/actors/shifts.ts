/** The badges that tell what has been added to a value on the sheet, and by what. */
import type { BasicAttribute, ValueName } from "../../src/character/attributes.ts";
import { derive } from "../../src/character/derive.ts";
import { listed, signed, t } from "../foundry/text.ts";
import type { CharacterSystem } from "../world/characters.ts";

export interface Shift {
  amount: number;
  text: string;
  source: string;
}

function shift(amount: number, names: string[]): Shift | undefined {
  const source = t("Feature.from", { names: listed([...new Set(names)]) });
  return amount ? { amount, text: signed(amount), source } : undefined;
}

export function naturalShift({ derived }: CharacterSystem, attribute: BasicAttribute): Shift | undefined {
  const parts = derived.current[attribute].parts.filter(({ kind }) => kind === "naturalModifier");
  return shift(
    parts.reduce((sum, { amount }) => sum + amount, 0),
    parts.map(({ name }) => name),
  );
}

/** The difference that other modifiers make to a value, or to several Attributes that share one. */
export function shiftOf(
  system: CharacterSystem,
  value: ValueName,
  sharing: readonly ValueName[] = [value],
): Shift | undefined {
  const all = system.modifiers();
  const others = all.filter(({ attribute, isNatural }) => isNatural || !sharing.includes(attribute));
  if (others.length === all.length) return undefined;
  const names = system.featureModifiers
    .filter((held) => held.change !== "natural" && !held.switched && held.value && sharing.includes(held.value))
    .map(({ name }) => name);
  names.push(...system.innateModifiers.filter(({ attribute }) => sharing.includes(attribute)).map(({ name }) => name));
  if (all.length - others.length > names.length) names.push(t("Feature.lastingEffects"));
  return shift(system.derived.current[value].value - derive(system, others).current[value].value, names);
}
