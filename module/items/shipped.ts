/** The compendia's Items, as sheets and the builder offer them. */
import type { Order } from "../../src/character/attributes.ts";
import { suitsOrders } from "../../src/character/features.ts";
import { ownCopyOf } from "../effects/effect-item.ts";
import { packedItems } from "../foundry/documents.ts";
import { createDocuments } from "../foundry/writes.ts";
import { featureOf, type FeatureModel } from "./feature.ts";

type Item = Item.Implementation;

const fetched = new Map<string, Promise<Item[]>>();

/** Fetched once, as a sheet is drawn at every edit. If that fails, nothing is offered and the next drawing retries. */
export function shippedItems(pack: string): Promise<Item[]> {
  const items =
    fetched.get(pack) ??
    packedItems(pack).then(
      (all) => all.toSorted((a, b) => a.name.localeCompare(b.name)),
      (error: unknown) => {
        console.warn(error);
        fetched.delete(pack);
        return [];
      },
    );
  fetched.set(pack, items);
  return items;
}

export const shippedFeatures = async (): Promise<FeatureModel[]> =>
  (await shippedItems("features")).flatMap((item) => featureOf(item) ?? []);

export const shippedEffects = async (): Promise<Item[]> =>
  (await Promise.all(["holy-songs", "unholy-songs", "spiritual-effects"].map(shippedItems))).flat();

export const abilitiesOf = (orders: Record<Order, boolean>, features: FeatureModel[]): FeatureModel[] =>
  features.filter((feature) => feature.kind === "ability" && suitsOrders(feature, orders));

/** A copy is known by its name, since it may have come by way of the sidebar. */
export const knows = (actor: Actor.Implementation, item: Item): boolean => ownCopyOf(item, actor) !== undefined;

export function copyOf(item: Item): { type: string; name: string; img: string | null; system: object } {
  const { type, name, img, system } = item.toObject();
  return { type, name, img, system };
}

/** Gives a character those that it lacks, so it is safe to do twice. */
export async function teach(actor: Actor.Implementation, items: Item[]): Promise<void> {
  const lacking = items.filter((item) => !knows(actor, item));
  if (lacking.length) await createDocuments("Item", lacking.map(copyOf), { parent: actor, pack: actor.pack });
}
