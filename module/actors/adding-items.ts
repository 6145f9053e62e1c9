/** The two ways in which a character is given Items of the library: by the picker, and by a drop. */
import { FEATURE_KINDS } from "../../src/character/abilities/feature.ts";
import { listed, notify, t } from "../foundry/text.ts";
import { copyOf, giveCopies, knows } from "../items/library.ts";
import { pickItems } from "../items/picker/window.ts";
import type { CharacterSystem } from "../world/characters/model.ts";
import { weaponOf } from "../world/items/weapons.ts";

type Item = Item.Implementation;

export const ADDED_TYPES = ["song", "spiritualEffect", "weapon", "feature"] as const;

/** Two weapons of one kind are no mistake. Any other Item is learned once. */
export const isLearned = (actor: Actor.Implementation, item: Item): boolean => !weaponOf(item) && knows(actor, item);

/** Gives the copies that were made, and names them to the user. */
export async function teach(actor: Actor.Implementation, items: Item[]): Promise<Item[]> {
  const copies = items
    .filter((item) => !isLearned(actor, item))
    .map((item) => (weaponOf(item) ? copyOf(item, foundry.utils.randomID()) : copyOf(item)));
  await giveCopies(actor, copies);
  const given = copies.flatMap(({ _id }) => actor.items.get(_id) ?? []);
  if (given.length)
    notify("info", t("Sheet.learned", { actor: actor.name, name: listed(given.map(({ name }) => name)) }));
  return given;
}

/** The filters start at the character's side and Tier. */
export async function askToAdd(
  { parent, side, tier }: CharacterSystem,
  type: (typeof ADDED_TYPES)[number],
): Promise<void> {
  const items = await pickItems({
    title: t("Picker.titleFor", { name: parent.name, action: t(`Picker.Add.${type}`) }),
    kinds: type === "feature" ? FEATURE_KINDS : [type],
    filters: { side, mostTier: Math.max(1, tier) },
    known: (item) => isLearned(parent, item),
  });
  await teach(parent, items ?? []);
}
