/** The Attributes tab in play. */
import { weaponInHand } from "../../src/character/abilities/weapon.ts";
import {
  INTERACTION_SCORES,
  WAR_ATTRIBUTES,
  WEARABLE_ATTRIBUTES,
  type ScoreKey,
  type ValueName,
} from "../../src/character/attributes.ts";
import { CONDITIONS, hasStatus, type Counter } from "../../src/character/conditions.ts";
import { derive, type Derived } from "../../src/character/derive.ts";
import type { Total } from "../../src/character/totals.ts";
import { attributeIn, isGroup, membersOf } from "../../src/character/scores.ts";
import { attributeFactor } from "../../src/dice/factors.ts";
import { ordersTicked } from "../../src/growth/orders.ts";
import { watchingFeatureOf } from "../../src/play/setup.ts";
import { isOneOf } from "../../src/values.ts";
import { signed, t } from "../foundry/text.ts";
import { ordersText, rankName } from "../growth/words.ts";
import type { FieldView } from "../ui/form/form.ts";
import { withShownNumbers } from "../ui/secrecy.ts";
import type { SheetForm } from "../ui/sheet/sheet-form.ts";
import { attributeLabel } from "../ui/wording/describe.ts";
import { acquiescenceInput } from "./acquiescence-view.ts";
import { actingOn } from "./acting-on.ts";
import type { CharacterModel } from "./character.ts";
import {
  attributesIn,
  counterFields,
  currentField,
  magnitudeText,
  trend,
  weakenedField,
  type Latest,
} from "./in-both-modes.ts";

/** The most pips that are drawn. The number beside them shows any more. */
const MOST_PIPS = 12;
const LEAST_PIPS = 3;

const ROLLS = [
  ["askStrike", "Strike.ask"],
  ["social", "Social.title"],
  ["perception", "Perception.title"],
  ["attributeCheck", "Quick.attributeCheck"],
] as const;

const WATCH_ROLL = ["watch", "Watch.title"] as const;

export function subtitleOf(system: CharacterModel): string {
  const { side, archon, orders, rank, tier, groupSize, traits } = system;
  const magnitude = magnitudeText(system);
  const kind = traits.hasOrders
    ? ordersText(ordersTicked(orders))
    : game.i18n.localize(`TYPES.Actor.${system.characterType}`);
  return [
    t(`Sheet.OfSide.${side}`, { kind }).trim(),
    archon && t("Sheet.archon"),
    isGroup(system) && t("Group.leftOf", { members: membersOf(system), groupSize }),
    rankName(system, rank),
    t("Sheet.tierNumber", { tier }),
    magnitude && t("Sheet.magnitudeOf", { magnitude }),
  ]
    .filter(Boolean)
    .join(" · ");
}

/** As in "Natural 26, Wear −6, Sloth −2 = 18". */
function partsText({ value, parts }: Total, name: ValueName): string {
  const told = parts.map(({ kind, name: source, amount }, at) => {
    if (kind === "formula") return isOneOf(name, WAR_ATTRIBUTES) ? t(`Sheet.Formula.${name}`, { amount }) : "";
    return t("Sheet.part", { source: source || t(`Sheet.Source.${kind}`), amount: at ? signed(amount) : amount });
  });
  return parts.length > 1 ? `${told.join(", ")} = ${value}` : told.join("");
}

/** A field that can only be read, with the value that this user is shown. */
const showing = (field: FieldView, value: number | boolean): FieldView =>
  field.disabled ? { ...field, stored: String(value), checked: value === true } : field;

function totalView(derived: Derived, name: ValueName): object {
  const total = derived.current[name];
  const temporary = total.parts.filter(({ kind }) => isOneOf(kind, ["modifier", "wear", "increase"]));
  const change = temporary.reduce((sum, { amount }) => sum + amount, 0);
  return {
    key: name,
    label: attributeLabel(name),
    value: total.value < 0 ? signed(total.value) : total.value,
    parts: partsText(total, name),
    trend: trend(change),
  };
}

function barView(field: FieldView, { current, natural }: Derived, key: ScoreKey): object {
  const { value } = current[attributeIn(key)];
  const max = natural[attributeIn(key)];
  const full = max ? Math.min(100, Math.max(0, (100 * value) / max)) : 0;
  return { field: showing(field, value), max, full };
}

const takesWear = (key: ScoreKey): boolean => isOneOf(attributeIn(key), WEARABLE_ATTRIBUTES);

function tileView(latest: Latest, form: SheetForm, derived: Derived, key: ScoreKey): object {
  const attributes = attributesIn(latest(), key);
  const inCheck = derived.inCheckOf(attributeIn(key));
  const factor = attributeFactor(inCheck.value);
  return {
    ...totalView(derived, attributeIn(key)),
    key,
    label: attributeLabel(key),
    bar: takesWear(key) && barView(currentField(latest, form, key), derived, key),
    factor: t("Sheet.factorOf", { factor }),
    factorTip: t("Sheet.factorTip", { parts: partsText(inCheck, attributeIn(key)), factor }),
    resists: attributes.map((attribute) => ({
      attribute,
      text: attributes.length > 1 ? attributeLabel(attribute) : t("Sheet.resist"),
      label: t("Sheet.resistNamed", { attribute: attributeLabel(attribute) }),
    })),
    isShared: attributes.length > 1,
  };
}

/** Inspiration has a pip more than is held. Any other counter has pips if it is small enough for them. */
function counterView(counter: Counter, field: FieldView): { counter: Counter; field: FieldView; pips: object[] } {
  const most = CONDITIONS[counter].limit.max;
  const ofInspiration = Math.min(MOST_PIPS, Math.max(LEAST_PIPS, Number(field.stored) + 1));
  const count = counter === "tokens" ? ofInspiration : Number(most <= MOST_PIPS) * most;
  const pips = Array.from({ length: count }, (_, below) => ({
    to: below + 1 === Number(field.stored) ? below : below + 1,
    isFull: below < Number(field.stored),
  })).map((pip) => ({ ...pip, label: t("Sheet.setTo", { name: field.label, to: pip.to }) }));
  return { counter, field, pips };
}

export function playView(latest: Latest, form: SheetForm): object {
  const system = latest();
  const shown = withShownNumbers(system);
  const derived = derive(shown);
  const counters = counterFields(system, form).map(({ counter, field }) =>
    counterView(counter, showing(field, shown[counter])),
  );
  const scores = [...system.traits.scores.filter(takesWear), ...system.traits.scores.filter((key) => !takesWear(key))];
  const weapon = weaponInHand(shown)?.name;
  const hasInteractions = INTERACTION_SCORES.some((score) => derived.current[score].value);
  return {
    isCompact: system.traits.isRankAndFile,
    tiles: scores.map((key) => tileView(latest, form, derived, key)),
    counters: counters.toSorted((a, b) => Number(!a.pips.length) - Number(!b.pips.length)),
    acquiescence: acquiescenceInput(latest, form),
    weakened: showing(weakenedField(latest, form), hasStatus(shown, "weakened")),
    war: WAR_ATTRIBUTES.map((name) => totalView(derived, name)),
    strike: weapon ? t("Strike.withNamed", { name: weapon }) : t("Quick.strike"),
    rolls: [...ROLLS, ...(watchingFeatureOf(shown) ? [WATCH_ROLL] : [])].map(([action, label]) => ({
      action,
      label: t(label),
    })),
    acting: actingOn(system),
    interactions:
      (hasInteractions || !system.traits.isRankAndFile) && INTERACTION_SCORES.map((score) => totalView(derived, score)),
  };
}
