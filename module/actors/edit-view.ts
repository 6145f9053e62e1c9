import {
  INTERACTION_SCORES,
  ORDERS,
  WAR_ATTRIBUTES,
  type InteractionScore,
  type ScoreKey,
  type WarAttribute,
} from "../../src/character/attributes.ts";
import { attributeIn, scoreOf } from "../../src/character/scores.ts";
import { tierOfRank } from "../../src/character/tier.ts";
import { LIMITS } from "../../src/limits.ts";
import { t, type KeyUnder } from "../foundry/text.ts";
import { updateSystem } from "../foundry/writes.ts";
import { refitView } from "../growth/enemy/refitting.ts";
import { rankWord } from "../growth/words.ts";
import type { FieldView } from "../ui/form/form.ts";
import type { SheetForm } from "../ui/sheet/sheet-form.ts";
import type { Contents } from "../ui/sheet/sheet.ts";
import { attributeLabel } from "../ui/wording/describe.ts";
import type { StoredCharacter } from "../world/characters/model.ts";
import { acquiescenceInput } from "./acquiescence-view.ts";
import type { CharacterModel } from "./character.ts";
import { groupFields } from "./groups.ts";
import {
  attributesIn,
  counterFields,
  currentField,
  factorOf,
  magnitudeText,
  trend,
  weakenedField,
  type Latest,
} from "./in-both-modes.ts";
import { naturalShift, shiftOf } from "./shifts.ts";

/** The header and the Attributes tab, while they are being edited. */
export function editView(latest: Latest, form: SheetForm): Pick<Contents, "header"> & Record<string, unknown> {
  const system = latest();
  const resistBonus = form.storedIn<StoredCharacter>(system)("resistBonus", { label: t("Sheet.resistBonus") });
  return {
    header: header(latest, form),
    refit: refitView(system),
    scores: system.traits.scores.map((key) => scoreRow(latest, form, key)),
    war: WAR_ATTRIBUTES.map((name) => warRow(system, form, name)),
    condition: [
      ...counterFields(system, form).map(({ field }) => field),
      acquiescenceInput(latest, form),
      weakenedField(latest, form),
      resistBonus,
    ],
    interactions: INTERACTION_SCORES.map((score) => interactionRow(system, form, score)),
  };
}

function tierField(system: CharacterModel, form: SheetForm): FieldView {
  const tiers = Array.from({ length: LIMITS.tier.max + 1 }, (_, tier) => ({ value: `${tier}`, label: `${tier}` }));
  const options = [{ value: "", label: t("Sheet.tierByRank", { tier: tierOfRank(system.rank) }) }, ...tiers];
  const value = String(system._source.tierOverride ?? "");
  return form.custom({ name: "tier", label: t("Sheet.tier"), value, options, blank: "" }, (tier) =>
    updateSystem<StoredCharacter>(system, { tierOverride: tier ? Number(tier) : null }),
  );
}

function header(latest: Latest, form: SheetForm): object[][] {
  const system = latest();
  const stored = form.storedIn<StoredCharacter>(system);
  const identity = [
    stored("side", { label: t("Sheet.side"), choiceLabel: (side) => t(`Sheet.Side.${side}`) }),
    stored("rank", { label: rankWord(system) }),
    tierField(system, form),
    { label: t("Sheet.magnitude"), fact: magnitudeText(system) || "–" },
    ...groupFields(latest, form),
  ];
  if (!system.traits.hasOrders) return [identity, []];
  const orders = ORDERS.map((order) => stored(`orders.${order}`, { label: t(`Sheet.Order.${order}`) }));
  return [[...identity, stored("archon", { label: t("Sheet.archon") })], orders];
}

function scoreRow(latest: Latest, form: SheetForm, key: ScoreKey): object {
  const system = latest();
  const stored = form.storedIn<StoredCharacter>(system);
  const label = (part: KeyUnder<"Sheet.Part">): string => t(`Sheet.Part.${part}`, { attribute: attributeLabel(key) });
  const attributes = attributesIn(system, key);
  const { natural, current } = system.derived;
  const increase = { name: `system.attributes.${key}.increase`, label: label("increase"), limit: LIMITS.attribute };
  return {
    key,
    label: attributeLabel(key),
    natural: stored(`attributes.${key}.natural`, { label: label("natural") }),
    naturalShift: naturalShift(system, attributeIn(key)),
    parts: [
      // A typed Increase is meant, so no later correction of the Current value takes it away.
      form.custom({ ...increase, value: scoreOf(system.stored, key).increase }, (typed, by) =>
        by
          ? latest().change({ type: "increase", score: key, amount: by })
          : updateSystem<StoredCharacter>(latest(), {
              attributes: { [key]: { increase: typed } },
              corrections: { [key]: 0 },
            }),
      ),
      stored(`attributes.${key}.wear`, { label: label("wear") }),
    ],
    current: currentField(latest, form, key),
    trend: trend(current[attributeIn(key)].value - natural[attributeIn(key)]),
    shift: shiftOf(system, attributeIn(key), attributes),
    factor: factorOf(system, key),
  };
}

function warRow(system: CharacterModel, form: SheetForm, name: WarAttribute): object {
  const stored = form.storedIn<StoredCharacter>(system);
  const attribute = attributeLabel(name);
  const shift = shiftOf(system, name);
  // Fortitude has no formula to override: it is simply typed.
  const override =
    name === "fortitude"
      ? { label: attribute }
      : { label: t("Sheet.Part.override", { attribute }), placeholder: system.derived.formulaOf(name) };
  return {
    key: name,
    label: attribute,
    bonus: stored(`war.${name}.bonus`, { label: t("Sheet.Part.bonus", { attribute }) }),
    override: stored(`war.${name}.override`, override),
    value: system.derived.current[name].value,
    trend: trend(shift?.amount ?? 0),
    shift,
  };
}

function interactionRow(system: CharacterModel, form: SheetForm, score: InteractionScore): object {
  const field = form.storedIn<StoredCharacter>(system)(`interaction.${score}`, { label: attributeLabel(score) });
  return { field, shift: shiftOf(system, score) };
}
