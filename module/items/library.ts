/** The one way to find Items, in the world and in every compendium, and to give a character a copy of one. */
import { withoutRepeats } from "../../src/character/sources.ts";
import { fieldsOf } from "../../src/values.ts";
import { ownCopyOf } from "../world/items/effects.ts";
import { createMissing } from "../foundry/repeatable.ts";
import { hooks } from "../foundry/hooks.ts";
import { fixedId } from "../foundry/ids.ts";
import { SYSTEM_ID } from "../foundry/system.ts";
import { createDocuments } from "../foundry/writes.ts";
import { itemIdsOf } from "../world/characters/model.ts";
import { itemKeys, withSources } from "../world/items/sources.ts";
import { FEATURE, featureOf, type FeatureModel } from "./feature.ts";

type Item = Item.Implementation;
type Pack = (typeof game.packs.contents)[number];

/** A sheet is drawn at every edit, so each compendium is fetched once, until it changes. */
const fetched = new WeakMap<Pack, Promise<Item[]>>();

async function fetchItems(pack: Pack): Promise<Item[]> {
  try {
    const documents: unknown[] = await pack.getDocuments();
    return documents.filter((item) => item instanceof foundry.documents.Item);
  } catch (error) {
    fetched.delete(pack);
    throw error;
  }
}

function itemsIn(pack: Pack): Promise<Item[]> {
  const items = fetched.get(pack) ?? fetchItems(pack);
  fetched.set(pack, items);
  return items;
}

const isSystemPack = (collection?: string | null): boolean => collection?.startsWith(`${SYSTEM_ID}.`) ?? false;

export const isShipped = ({ pack }: Item): boolean => isSystemPack(pack);

/** The Items of some types in the compendia that this user may open. The system's own come last. */
export async function compendiumItems(types: readonly string[]): Promise<Item[]> {
  const isWanted = (entry: unknown): boolean => types.includes(String(fieldsOf(entry).type));
  const packs = game.packs
    .filter(({ documentName, visible, index }) => documentName === "Item" && visible && index.some(isWanted))
    .toSorted((a, b) => Number(isSystemPack(a.collection)) - Number(isSystemPack(b.collection)));
  return (await Promise.all(packs.map(itemsIn))).flat().filter(isWanted);
}

/** Every Item of some types that this user may read in full: the world's, then other compendia's, then the system's. */
export async function readableItems(types: readonly string[]): Promise<Item[]> {
  const packed = await compendiumItems(types);
  const inWorld = game.items.filter(
    (item) => types.includes(item.type) && item.testUserPermission(game.user, "OBSERVER"),
  );
  return [...inWorld, ...packed];
}

/** The readable Items by name. The first of those that are the same stands for the others. */
export const libraryItems = async (types: readonly string[]): Promise<Item[]> =>
  withoutRepeats(await readableItems(types), itemKeys).sort((a, b) => a.name.localeCompare(b.name));

export const libraryFeatures = async (): Promise<FeatureModel[]> =>
  (await libraryItems([FEATURE])).flatMap((item) => featureOf(item) ?? []);

/** Whether a character has a copy of an Item, under any name. */
export const knows = (actor: Actor.Implementation, item: Item): boolean => ownCopyOf(item, actor) !== undefined;

interface Copy {
  _id: string;
  type: string;
  name: string;
  flags: object;
}

/** The id of a character's copy of an Item. It is the same on every screen, so two of them cannot each give one. */
export const copyIdOf = (source: Item): string => fixedId("", source.uuid);

/** All of an Item, with other modules' flags and effects, except where it was filed and who could see it there. */
export function copyOf(source: Item, id = copyIdOf(source)): Copy {
  const { folder: _folder, ownership: _ownership, sort: _sort, ...data } = source.toObject();
  const origin = source.pack && !source.actor && { _stats: { ...data._stats, compendiumSource: source.uuid } };
  return { ...data, ...origin, _id: id, flags: withSources(data.flags, itemKeys(source)) };
}

/** Gives a character those of some copies whose ids it does not have yet. */
export const giveCopies = (actor: Actor.Implementation, copies: Copy[]): Promise<void> =>
  createMissing(
    copies,
    (id) => itemIdsOf(actor).includes(id),
    (missing) => createDocuments("Item", missing, { parent: actor, pack: actor.pack, keepId: true }),
  );

/** Gives a character a copy of an Item under a fixed id, and does nothing if the character has that id. */
export const giveCopy = (actor: Actor.Implementation, source: Item, id = copyIdOf(source)): Promise<void> =>
  giveCopies(actor, [copyOf(source, id)]);

export function registerLibrary(): void {
  hooks.on("updateCompendium", (pack: Pack) => fetched.delete(pack));
}
