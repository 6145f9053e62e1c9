/** The compendium's Features, as a character's sheet offers them. */
import { suitsOrders } from "../../src/character/features.ts";
import { packedItems } from "../foundry/documents.ts";
import { createDocuments } from "../foundry/writes.ts";
import { FEATURE, featureOf, featuresOf, type FeatureModel } from "../items/feature.ts";
import type { CharacterSystem } from "../world/characters.ts";

let shipped: Promise<FeatureModel[]> | undefined;

/** Fetched once, as a sheet is drawn at every edit. If that fails, the sheet offers nothing and the next drawing retries. */
export function shippedFeatures(): Promise<FeatureModel[]> {
  shipped ??= packedItems("features").then(
    (items) => items.flatMap((item) => featureOf(item) ?? []),
    (error: unknown) => {
      console.warn(error);
      shipped = undefined;
      return [];
    },
  );
  return shipped;
}

/** Those of its Orders that it lacks. A copy is known by its name, since it may have come by way of the sidebar. */
export function offeredTo(character: CharacterSystem, features: FeatureModel[]): FeatureModel[] {
  const owned = new Set(featuresOf(character.parent).map(({ parent }) => parent.name));
  return features
    .filter(
      (feature) => character.hasOrders && suitsOrders(feature, character.orders) && !owned.has(feature.parent.name),
    )
    .sort((a, b) => a.parent.name.localeCompare(b.parent.name));
}

export async function takeOffer(character: CharacterSystem, id: string): Promise<void> {
  const feature = offeredTo(character, await shippedFeatures()).find(({ parent }) => parent.id === id);
  if (!feature) return;
  const { name, img } = feature.parent;
  const { parent } = character;
  await createDocuments("Item", [{ type: FEATURE, name, img, system: feature.toObject() }], {
    parent,
    pack: parent.pack,
  });
}
