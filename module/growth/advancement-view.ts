/** The Advancement tab, and the Honor bar at the head of the sheet. */
import { BASIC_ATTRIBUTES, INTERACTION_SCORES } from "../../src/character/attributes.ts";
import type { Growing } from "../../src/growth/history.ts";
import { honorFor, honorOf, mayRankUp } from "../../src/growth/honor.ts";
import { summed } from "../../src/growth/orders.ts";
import { socialPrice } from "../../src/growth/points.ts";
import { maneuverPointsAt } from "../../src/growth/ranks.ts";
import { LIMITS } from "../../src/limits.ts";
import { counted, t } from "../foundry/text.ts";
import { updateSystem } from "../foundry/writes.ts";
import { featuresOf } from "../items/feature.ts";
import { attributeLabel } from "../ui/wording/describe.ts";
import type { FieldView } from "../ui/form/form.ts";
import type { SheetForm } from "../ui/sheet/sheet-form.ts";
import type { CharacterSystem, StoredCharacter } from "../world/characters/model.ts";
import { highestMasteryOf, isManeuver } from "./buying.ts";
import { historyView } from "./history-view.ts";
import { growingOf } from "./stored.ts";
import { grouped, honorWord, rankName } from "./words.ts";

function honorView(character: CharacterSystem, { figures }: Growing): object {
  const honor = honorOf(figures);
  const [from, next] = [honorFor(figures.rank), honorFor(figures.rank + 1)];
  const isLast = next === Infinity;
  const words = {
    word: honorWord(character),
    honor: grouped(honor),
    next: grouped(next),
    rank: rankName(character, figures.rank + 1),
  };
  return {
    text: t(isLast || mayRankUp(figures) ? "Growth.honorAlone" : "Growth.honorOf", words),
    full: isLast ? 100 : Math.min(100, (100 * (honor - from)) / (next - from)),
    rankUp: mayRankUp(figures) && t("Growth.take", words),
  };
}

function fieldsOf(character: CharacterSystem, form: SheetForm): FieldView[] {
  const stored = form.storedIn<StoredCharacter>(character);
  const honor = { name: "system.growth.honor", label: honorWord(character), limit: LIMITS.honor };
  const value = honorOf(growingOf(character).figures);
  return [
    form.custom({ ...honor, value }, (typed) => updateSystem<StoredCharacter>(character, { growth: { honor: typed } })),
    ...(["primary", "secondary"] as const).map((name) =>
      stored(`growth.${name}`, { label: t(`Growth.${name}`), choiceLabel: (it) => (it ? attributeLabel(it) : "–") }),
    ),
    stored("growth.socialPoints", { label: t("Growth.socialPoints") }),
    stored("growth.maneuverPoints", { label: t("Growth.maneuverPoints") }),
  ];
}

function seedsView(character: CharacterSystem, form?: SheetForm): object[] {
  const { growth } = character;
  const kinds = form || summed(growth.spiritSeeds) ? (["seeds", "spiritSeeds"] as const) : (["seeds"] as const);
  return kinds.map((kind) => ({
    label: t(`Growth.${kind}`),
    counts: BASIC_ATTRIBUTES.map((attribute) => ({
      count: growth[kind][attribute],
      field: form?.storedIn<StoredCharacter>(character)(`growth.${kind}.${attribute}`, {
        label: t(`Growth.In.${kind}`, { attribute: attributeLabel(attribute) }),
      }),
    })),
  }));
}

const priceText = (price: number): string => counted("Growth.points", price);

const socialView = ({ figures, orders }: Growing): object[] =>
  INTERACTION_SCORES.map((score) => {
    const level = figures[`interaction.${score}`] + 1;
    const price = socialPrice(level, orders);
    const words = { name: attributeLabel(score), level, price: priceText(price) };
    return {
      score,
      name: words.name,
      value: level - 1,
      level,
      offer: t("Growth.raiseFor", words),
      label: t("Growth.raiseNamed", words),
      isAffordable: price <= figures.socialPoints && level <= LIMITS.score.max,
    };
  });

function maneuversView({ parent }: CharacterSystem, { figures, orders }: Growing): object | undefined {
  const owned = featuresOf(parent)
    .filter(isManeuver)
    .map(({ parent: { id, name }, mastery }) => {
      const words = { name, level: mastery + 1, price: priceText(mastery + 1) };
      const isOpen = words.level <= highestMasteryOf(parent);
      return {
        ...words,
        item: id,
        value: t("Growth.level", { mastery }),
        offer: isOpen && t("Growth.raiseFor", words),
        label: t("Growth.raiseNamed", words),
        isAffordable: words.level <= figures.maneuverPoints,
      };
    });
  const mayLearn = figures.maneuverPoints > 0 || maneuverPointsAt(1, orders) > 0;
  const learn = mayLearn && {
    offer: t("Growth.learnFor", { price: priceText(1) }),
    isAffordable: figures.maneuverPoints > 0,
  };
  return learn || owned.length ? { owned, learn } : undefined;
}

/** Its fields go in `form`, while editing. */
export function advancementView(character: CharacterSystem, form?: SheetForm): object {
  const growing = growingOf(character);
  const { primary, secondary, seeds, spiritSeeds, socialPoints, maneuverPoints } = character.growth;
  const { isGM } = game.user;
  const waiting = summed(seeds) + summed(spiritSeeds);
  return {
    honor: { ...honorView(character, growing), seeds: waiting > 0 && counted("Growth.waiting", waiting) },
    award: isGM && t("Growth.awardWord", { word: honorWord(character) }),
    maySprout: isGM && waiting > 0,
    focus:
      primary && secondary
        ? t("Growth.focus", { primary: attributeLabel(primary), secondary: attributeLabel(secondary) })
        : t("Growth.noFocus"),
    fields: form && fieldsOf(character, form),
    attributes: BASIC_ATTRIBUTES.map(attributeLabel),
    seeds: seedsView(character, form),
    socialPoints: counted("Growth.toSpend", socialPoints),
    social: socialView(growing),
    maneuverPoints: counted("Growth.toSpend", maneuverPoints),
    maneuvers: maneuversView(character, growing),
    history: historyView(character),
  };
}
