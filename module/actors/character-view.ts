import {
  BASIC_ATTRIBUTES,
  INTERACTION_SCORES,
  ORDERS,
  WAR_ATTRIBUTES,
  type InteractionScore,
  type ScoreKey,
  type WarAttribute,
} from "../../src/character/attributes.ts";
import type { Lasting } from "../../src/character/character.ts";
import { hasStatus, setStatus } from "../../src/character/lasting.ts";
import { attributeIn, membersOf, scoreKey } from "../../src/character/scores.ts";
import { magnitudeOf, tierOfRank } from "../../src/character/tier.ts";
import { attributeFactor } from "../../src/dice/factors.ts";
import { LIMITS } from "../../src/limits.ts";
import { sourceNameOf } from "../checks/names.ts";
import { isIcon } from "../foundry/actor-changes.ts";
import { iconPath } from "../foundry/system.ts";
import { t, type KeyUnder } from "../foundry/text.ts";
import { updateSystem } from "../foundry/writes.ts";
import { attributeLabel, endingText, lastingText } from "../ui/describe.ts";
import type { FieldView } from "../ui/form/form.ts";
import { SheetForm } from "../ui/sheet/sheet-form.ts";
import type { Contents } from "../ui/sheet/sheet.ts";
import type { StoredCharacter } from "../world/characters.ts";
import { CharacterModel } from "./character.ts";
import { groupFields } from "./groups.ts";
import { naturalShift, shiftOf } from "./shifts.ts";

/** Gives the model as it is now, because an update may replace it between a drawing and a save. */
type Latest = () => CharacterModel;

const QUICK_ACTIONS = [
  ["strike", "Quick.strike"],
  ["askStrike", "Strike.ask"],
  ["social", "Social.title"],
  ["perception", "Perception.title"],
  ["attributeCheck", "Quick.attributeCheck"],
  ["restore", "Quick.restore"],
  ["increase", "Quick.increase"],
] as const;

/** The header and the Attributes tab. */
export function characterView(latest: Latest, form: SheetForm): Contents {
  const system = latest();
  return {
    header: header(latest, form),
    banner: system.derived.defeated ? t("Sheet.defeated") : "",
    scores: system.scores.map((key) => scoreRow(latest, form, key)),
    war: WAR_ATTRIBUTES.map((name) => warRow(system, form, name)),
    condition: condition(latest, form),
    quick: QUICK_ACTIONS.map(([action, label]) => ({ action, label: t(label), drags: action === "strike" })),
    interactions: INTERACTION_SCORES.map((score) => interactionRow(system, form, score)),
    lasting: [...system.lasting.map(lastingRow), ...modulesEffects(system.parent)],
    prose: form.storedIn<StoredCharacter>(system)("notes", { label: t("Sheet.notes") }),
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
  const magnitude = magnitudeOf(system.tier);
  const identity = [
    stored("side", { label: t("Sheet.side"), choiceLabel: (side) => t(`Sheet.Side.${side}`) }),
    stored("rank", { label: t("Sheet.rank") }),
    tierField(system, form),
    { label: t("Sheet.magnitude"), fact: magnitude === null ? "–" : `${magnitude * membersOf(system)}` },
    ...groupFields(latest, form),
  ];
  if (!system.hasOrders) return [identity, []];
  const orders = ORDERS.map((order) => stored(`orders.${order}`, { label: t(`Sheet.Order.${order}`) }));
  return [[...identity, stored("archon", { label: t("Sheet.archon") })], orders];
}

function scoreRow(latest: Latest, form: SheetForm, key: ScoreKey): object {
  const system = latest();
  const stored = form.storedIn<StoredCharacter>(system);
  const label = (part: KeyUnder<"Sheet.Part">): string => t(`Sheet.Part.${part}`, { attribute: attributeLabel(key) });
  const attributes = BASIC_ATTRIBUTES.filter((attribute) => scoreKey(system, attribute) === key);
  const current = system.derived.current[attributeIn(key)].value;
  const currentField = { name: `current.${key}`, label: label("current"), value: current, limit: LIMITS.current };
  return {
    key,
    attributes: attributes.map((attribute) => ({
      attribute,
      label: attributeLabel(attribute),
      resistLabel: t("Sheet.resistNamed", { attribute: attributeLabel(attribute) }),
    })),
    natural: stored(`attributes.${key}.natural`, { label: label("natural") }),
    naturalShift: naturalShift(system, attributeIn(key)),
    parts: (["increase", "wear"] as const).map((part) => stored(`attributes.${key}.${part}`, { label: label(part) })),
    current: form.custom(currentField, (wanted) => latest().setCurrent(key, wanted)),
    trend: trend(current - system.derived.natural[attributeIn(key)]),
    shift: shiftOf(system, attributeIn(key), attributes),
    // Attributes that share a value share its factor.
    factor: Math.max(...attributes.map((attribute) => attributeFactor(system.derived.inCheck[attribute].value))),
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
      : { label: t("Sheet.Part.override", { attribute }), placeholder: system.derived.formulas[name] };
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

function trend(change: number): string {
  if (!change) return "";
  return change < 0 ? "lowered" : "raised";
}

function condition(latest: Latest, form: SheetForm): FieldView[] {
  const system = latest();
  const stored = form.storedIn<StoredCharacter>(system);
  const inspiration = t(system.archon ? "Sheet.obstruction" : "Sheet.inspiration");
  const weakened = { name: "weakened", label: t("Status.weakened"), value: hasStatus(system, "weakened") };
  return [
    stored("falter", { label: t("Attribute.falter") }),
    stored("exertion", { label: t("Attribute.exertion") }),
    ...(system.hasInspiration ? [stored("tokens", { label: inspiration })] : []),
    stored("resistBonus", { label: t("Sheet.resistBonus") }),
    form.custom(weakened, (isOn) => latest().change((character) => setStatus(character, "weakened", isOn))),
  ];
}

function lastingRow(lasting: Lasting): object {
  const { name } = lasting.origin;
  const sourceName = sourceNameOf(lasting.origin);
  const text = lastingText(lasting);
  const source = name && sourceName ? t("Sheet.from", { name, source: sourceName }) : name;
  return {
    id: lasting.id,
    icon: iconPath(lasting.status || lasting.kind),
    text,
    detail: [source, endingText(lasting.ending)].filter(Boolean).join(" · "),
    endLabel: t("Sheet.endNamed", { name: text }),
  };
}

/** Whoever made them ends them. */
function modulesEffects(actor: Actor.Implementation): object[] {
  return [...actor.allApplicableEffects()]
    .filter((effect) => effect.active && !isIcon(effect))
    .map(({ id, name, img }) => ({ id, icon: img, text: name, detail: t("Sheet.fromElsewhere") }));
}
