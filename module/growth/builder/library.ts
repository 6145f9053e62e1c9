/** What the builder chooses from: the character's own Items, and the library's. */
import { withoutRepeats } from "../../../src/character/sources.ts";
import { withUnsaid } from "../../../src/library/offers.ts";
import { isShipped } from "../../items/library.ts";
import { entryOfItem, libraryEntries, type LibraryEntry } from "../../items/picker/entries.ts";
import { characterOf } from "../../world/characters/model.ts";
import { findSame } from "../../world/items/sources.ts";

type Item = Item.Implementation;

/** A character that no player owns yet may go to any of them, or to one who has yet to join. */
function secretsFrom(actor: Actor.Implementation): (item: Item) => boolean {
  const players = game.users.filter(({ isGM }) => !isGM);
  const owners = players.filter((player) => actor.testUserPermission(player, "OWNER"));
  const readers = owners.length ? owners : players;
  return (item) => {
    if (isShipped(item)) return false;
    if (readers.length) return !readers.every((reader) => item.testUserPermission(reader, "OBSERVER"));
    return !item.pack && (item.ownership.default ?? 0) < CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER;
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
