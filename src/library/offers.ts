/** Which of the Items that a user can read are offered for a sheet. */
import { withoutRepeats } from "../character/sources.ts";
import { isSameAbility, withGranted } from "../gaps/settlements.ts";
import type { Entry, EntryKind } from "./entry.ts";

/** A copy that does not say who uses it, as none from 0.1.0 does, takes the answer of its original. */
export function withUnsaid<Copy extends Entry>(copy: Copy, originals: readonly Entry[]): Copy {
  const mayLack = copy.kind === "weapon" ? !copy.orders.length : copy.kind === "maneuver" && !copy.style;
  const original = mayLack && originals.find((other) => other.kind === copy.kind && isSameAbility(copy, other));
  if (!original) return copy;
  return { ...copy, orders: copy.orders.length ? copy.orders : original.orders, style: original.style };
}

/** For each kind that may exist only to be granted, whether an Item says that it is learned or taken up as well. */
const STANDS_ALONE: Partial<Record<EntryKind, (entry: Entry) => boolean>> = {
  weapon: ({ orders }) => orders.length > 0,
  maneuver: ({ style }) => style !== "",
  status: () => false,
};

const firstOfEach = <Found extends Entry>(entries: Found[]): Found[] => withoutRepeats(entries, ({ keys }) => keys);

/**
 * The first of those that are the same stands for the others, but a secret one hides none that is open. What exists
 * only to be granted is left out.
 */
export function offeredOf<Found extends Entry>(readable: Found[]): Found[] {
  const granted = new Set(readable.flatMap((entry) => withGranted(entry).slice(1)).flatMap(({ keys }) => keys));
  const isOnlyGranted = (entry: Entry): boolean =>
    STANDS_ALONE[entry.kind]?.(entry) === false && entry.keys.some((key) => granted.has(key));
  const open = firstOfEach(readable.filter(({ isSecret }) => !isSecret));
  return [...new Set([...open, ...firstOfEach(readable)])]
    .filter((entry) => !isOnlyGranted(entry))
    .sort((a, b) => a.name.localeCompare(b.name));
}
