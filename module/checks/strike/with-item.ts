/** Using a weapon or a Maneuver is Striking with it. */
import { Refusal } from "../../foundry/text.ts";
import type { PostedCard } from "../../ui/cards/message.ts";
import { weaponOf } from "../../world/arms.ts";
import { characterOf } from "../../world/characters.ts";
import { actorOf, type Subject } from "../../world/parties.ts";
import { strike } from "./strike.ts";

/** All that a compendium's index tells of an Item is its type. */
export const mayBeStruckWith = (type: unknown): boolean => type === "weapon" || type === "feature";

/** A Maneuver has to be learned first, as its Mastery Level is its owner's. */
export const isStruckWith = (item: Item.Implementation): boolean =>
  weaponOf(item) !== undefined || (characterOf(item.actor)?.maneuvers.some(({ id }) => id === item.id) ?? false);

export async function strikeWith(item: Item.Implementation, striker: Subject | null, target?: Subject): PostedCard {
  const actor = striker && actorOf(striker);
  if (!actor) throw new Refusal("noStriker", { name: item.name });
  return strike(actor, weaponOf(item) ? { target, weapon: item } : { target, maneuver: item });
}
