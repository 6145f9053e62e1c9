/**
 * A long list is kept in an archive, an element to a key, so that a write need only carry the elements that are new. A
 * key follows from its element, so simultaneous writes never put different things under one key.
 */
import { digestOf } from "./digest.ts";

/** A key is short, as those of receipts and journal entries travel with every write, and still far from a chance clash. */
export const shortKeyOf = (text: string): string => digestOf(text).slice(0, 9);

/** How one list of an Actor's data is archived. */
export interface Archive<Data> {
  /** Where the archive is in the data. */
  path: string;
  /** The fields that stand for the list in stored data, as they are when it is empty. */
  blank: Record<string, unknown>;
  /** The keys that stored data uses. */
  keysIn(source: Data): string[];
  /** The changes to stored data that give it its whole list. */
  unpack(source: Data): object;
  /** The fields that store the list instead of it, and all that they need in the archive. */
  pack(data: Data): { fields: object; archived: Record<string, object> };
}

/** An element that is in the archive already keeps its key. */
function keyFinder(archive: Record<string, object>, inUse: string[]): (element: object) => string {
  const known = new Map(inUse.map((key) => [JSON.stringify(archive[key]), key]));
  return (element) => {
    const text = JSON.stringify(element);
    return known.get(text) ?? shortKeyOf(text);
  };
}

export interface ArchivedReceipts<Receipt> {
  /** Every receipt, once unpacked. As stored, this list is empty. */
  receipts: Receipt[];
  /** The keys of the receipts, in their order. Only so many receipts are kept, so this list stays short. */
  history: string[];
  /** The archive itself, under the name that it is stored by. */
  shelf: Record<string, Receipt>;
}

export const RECEIPT_ARCHIVE: Archive<ArchivedReceipts<{ key: string }>> = {
  path: "shelf",
  blank: { receipts: [], history: [], prunedUpTo: 0, costsPrunedUpTo: 0 },
  keysIn: ({ history }) => history,
  unpack: ({ history, shelf }) => ({ receipts: history.flatMap((key) => shelf[key] ?? []) }),
  pack({ receipts, history, shelf }) {
    const keyOf = keyFinder(shelf, history);
    const keyed = receipts.map((receipt) => [keyOf(receipt), receipt] as const);
    return { fields: { receipts: [], history: keyed.map(([key]) => key) }, archived: Object.fromEntries(keyed) };
  },
};

/** Advancement has no end, so no list of keys is written: each step names the one before it. */
export interface ArchivedSteps<Step> {
  /** Every step, once unpacked. As stored, this list is empty. */
  history: Step[];
  latestStep: string;
  steps: Record<string, { previous: string; step: Step }>;
}

function stepKeys({ latestStep, steps }: ArchivedSteps<object>): string[] {
  const keys = new Set<string>();
  for (let key = latestStep; steps[key] && !keys.has(key); key = steps[key]?.previous ?? "") keys.add(key);
  return [...keys].reverse();
}

export const STEP_ARCHIVE: Archive<{ growth: ArchivedSteps<object> }> = {
  path: "growth.steps",
  blank: { growth: { history: [], latestStep: "" } },
  keysIn: ({ growth }) => stepKeys(growth),
  unpack: ({ growth }) => ({ growth: { history: stepKeys(growth).map((key) => growth.steps[key]?.step) } }),
  pack({ growth }) {
    const keyOf = keyFinder(growth.steps, stepKeys(growth));
    const archived: ArchivedSteps<object>["steps"] = {};
    let previous = "";
    for (const step of growth.history) {
      const link = { previous, step };
      previous = keyOf(link);
      archived[previous] = link;
    }
    return { fields: { growth: { history: [], latestStep: previous } }, archived };
  },
};
