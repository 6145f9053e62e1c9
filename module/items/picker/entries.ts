/** The library's Items as the picker and the suggestions take them, and the words of each one's row. */
import { EFFECT_KINDS } from "../../../src/character/abilities/effect.ts";
import { FEATURE_KINDS } from "../../../src/character/abilities/feature.ts";
import { entryOf, type Entry, type EntryKind } from "../../../src/library/entry.ts";
import { offeredOf, withUnsaid } from "../../../src/library/offers.ts";
import { sharesOf } from "../../../src/library/recipients.ts";
import { isOneOf } from "../../../src/values.ts";
import { dataOf } from "../../foundry/model.ts";
import { listed, t } from "../../foundry/text.ts";
import { withoutStop } from "../../ui/wording/describe.ts";
import { clauseText } from "../../ui/wording/sentences.ts";
import { effectOf, type EffectSystem } from "../../world/items/effects.ts";
import { settlements } from "../../world/items/settlements.ts";
import { effectDetails } from "../effect-wording.ts";
import { FEATURE, featureOf } from "../feature.ts";
import { isShipped, readableItems } from "../library.ts";
import { featureLines } from "../modifier-wording.ts";
import { statLineOf, WeaponModel } from "../weapon.ts";

type Item = Item.Implementation;

export type LibraryEntry = Entry & { item: Item };

const TYPES = [...EFFECT_KINDS, "weapon", FEATURE];

/** An Item that a newer version of the system wrote has no model here, and so no entry. */
export function entryOfItem(item: Item): LibraryEntry | undefined {
  const [feature, weapon] = [featureOf(item), dataOf(item, WeaponModel)];
  const model = feature ?? weapon ?? effectOf(item);
  if (!model) return undefined;
  const stated = {
    uuid: item.uuid,
    incomplete: model.incomplete,
    orders: feature?.order ? [feature.order] : weapon?.orders,
    orderCount: feature?.orderCount,
    style: feature?.style,
  };
  return { ...entryOf(model.ability, stated, settlements()), item };
}

/** Every Item that this user may put on a sheet, by name. */
export async function libraryEntries(isSecret?: (item: Item) => boolean): Promise<LibraryEntry[]> {
  const readable = (await readableItems(TYPES)).flatMap((item) => entryOfItem(item) ?? []);
  const shipped = readable.filter(({ item }) => isShipped(item));
  return offeredOf(readable.map((entry) => ({ ...withUnsaid(entry, shipped), isSecret: isSecret?.(entry.item) })));
}

export const kindLabel = (kind: EntryKind): string =>
  isOneOf(kind, FEATURE_KINDS) ? t(`Feature.Kind.${kind}`) : game.i18n.localize(`TYPES.Item.${kind}`);

const joined = (parts: (string | false | undefined)[], by: string): string => parts.filter(Boolean).join(by);

const summaryOf = ({ facts }: EffectSystem): string =>
  sharesOf(facts)
    .map(({ to, clauses }) =>
      t(`Picker.To.${to}`, { words: clauses.map((clause) => withoutStop(clauseText(clause))).join("; ") }),
    )
    .join(" ");

/** What an Item is, and what it does for a character of some Tier, and at some Mastery Level. */
export function describeEntry(entry: LibraryEntry, tier = 1, mastery?: number): { details: string; summary: string } {
  const { item, kind, orders, style, weapon, isIncomplete } = entry;
  const [effect, feature] = [effectOf(item), featureOf(item)];
  if (effect) {
    const family = effect.family && t("Sheet.familyOf", { family: effect.family });
    // An effect that says that it is incomplete has the mark among its own details.
    const mark = isIncomplete && !effect.facts.incomplete && t("Incomplete.mark");
    return {
      details: joined([t(`Sheet.Side.${effect.side}`), family, effectDetails(effect), mark], " · "),
      summary: summaryOf(effect),
    };
  }
  const details = [
    kindLabel(kind),
    style && t(`Feature.Style.${style}`),
    kind !== "maneuver" && listed(orders.map((order) => t(`Sheet.Order.${order}`))),
    feature?.isManeuver && t("Turn.Price.points", { amount: feature.cost ?? 0 }),
    isIncomplete && t("Incomplete.mark"),
  ];
  const lines = feature
    ? [...featureLines(feature, tier, mastery), feature.figures.note]
    : weapon && statLineOf(weapon);
  return { details: joined(details, " · "), summary: joined(lines ?? [], "; ") };
}
