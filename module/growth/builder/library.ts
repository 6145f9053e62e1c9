/** What the builder chooses from: the character's own Items, and the library's. */
import { withoutRepeats } from "../../../src/character/sources.ts";
import { withUnsaid } from "../../../src/library/offers.ts";
import { isOneOf } from "../../../src/values.ts";
import { isShipped } from "../../items/library.ts";
import { entryOfItem, libraryEntries, type LibraryEntry } from "../../items/picker/entries.ts";
import { characterOf } from "../../world/characters/model.ts";
import { findSame } from "../../world/items/sources.ts";

type Item = Item.Implementation;

/** Whether a player who has yet to join will be able to read an Item. */
function isOpenToAll({ pack, ownership }: Item): boolean {
  if (pack) return isOneOf(game.packs.get(pack)?.ownership.PLAYER, ["OBSERVER", "OWNER"]);
  return (ownership.default ?? 0) >= CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER;
}

/**
 * A character that no player owns yet may go to any of them, or to one who has yet to join. What the system ships is
 * published, and so is no secret even where its compendium is hidden.
 */
function secretsFrom(actor: Actor.Implementation): (item: Item) => boolean {
  const players = game.users.filter(({ isGM }) => !isGM);
  const owners = players.filter((player) => actor.testUserPermission(player, "OWNER"));
  const readers = owners.length ? owners : players;
  return (item) => {
    if (isShipped(item)) return false;
    if (readers.length) return !readers.every((reader) => item.testUserPermission(reader, "OBSERVER"));
    return !isOpenToAll(item);
  };
}

/** Each of `owned` takes the place and the UUID of its original, so that a choice of either is a choice of both. */
export async function libraryWith(owned: Item[], actor: Actor.Implementation): Promise<LibraryEntry[]> {
  const library = await libraryEntries(game.user.isGM ? secretsFrom(actor) : undefined);
  const inHand = characterOf(actor)?.stored.inHand;
  const own = owned
    .toSorted((a, b) => Number(b.id === inHand) - Number(a.id === inHand) || a.sort - b.sort)
    .flatMap((item) => entryOfItem(item) ?? [])
    .map((entry) => {
      const originals = library.filter(({ item }) => findSame(entry.item, [item]));
      const copy = { ...entry, keys: [...entry.keys, ...originals.flatMap(({ keys }) => keys)] };
      return { ...withUnsaid(copy, originals), uuid: originals[0]?.uuid ?? entry.uuid, isOwned: true };
    });
  const ownKeys = new Set(own.flatMap(({ keys }) => keys));
  const others = library.filter(({ keys }) => !keys.some((key) => ownKeys.has(key)));
  return [...withoutRepeats(own, ({ uuid }) => [uuid]), ...others];
}
