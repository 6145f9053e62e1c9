/** Reads Items into what a paste is planned from. */
import { toClause } from "../../../src/effects/clause.ts";
import { BLANK, type Figures } from "../../../src/parse/import/figures.ts";
import type { World } from "../../../src/parse/import/plan.ts";
import type { Held, Wording } from "../../../src/parse/import/revision.ts";
import { digestOf } from "../../../src/storage/digest.ts";
import { effectOf } from "../../world/items/effects.ts";
import { t } from "../../foundry/text.ts";
import { findSame, sourcesOf } from "../../world/items/sources.ts";
import { allotmentText, type Importable, type StoredFigures } from "../effect-model.ts";

type Item = Item.Implementation;
type Stored = Partial<StoredFigures & Importable & { description: string }>;

/** Where a paste looks for the Items that its rows name. */
interface Surroundings {
  /** Those that new Items would stand among. */
  items: Item[];
  shipped: Item[];
  /** Those on characters. */
  owned: Item[];
}

const WORDING: Wording = {
  // A paste on an Item's own sheet may give no name.
  gap: (gap, name) => t(`Paste.Gap.${gap}`, { name: name || t("Paste.thisItem") }),
  cost: ({ allotment, complexity = 0 }) =>
    allotment ? allotmentText(allotment) : t("Paste.Fact.complexity", { complexity }),
  digest: digestOf,
};

const storedIn = (item: Item): Stored | undefined => effectOf(item)?._source;

function figuresIn(stored: Partial<StoredFigures>): Figures {
  const figures = Object.entries(stored).filter(([name]) => name in BLANK);
  return {
    ...BLANK,
    ...Object.fromEntries(figures),
    allotment: typeof stored.allotment?.base === "number" ? stored.allotment : null,
    clauses: stored.clauses?.map(toClause) ?? [],
  };
}

const wordsIn = (markup: string): string =>
  markup && (new DOMParser().parseFromString(markup, "text/html").body.textContent ?? "");

export function heldOf(item: Item): Held {
  const { description = "", imported, ...stored } = storedIn(item) ?? {};
  const { actor, pack, ownership } = item;
  const { token } = actor ?? {};
  return {
    uuid: item.uuid,
    name: item.name,
    owner: token ? t("Import.onScene", { name: token.name, scene: token.parent?.name ?? "" }) : actor?.name,
    figures: figuresIn(stored),
    description: wordsIn(description),
    imported: imported ? { ...imported, figures: figuresIn(imported.figures) } : null,
    isCopy: sourcesOf(item).some((key) => key.startsWith("Compendium.")),
    isPublic: !actor && !pack && (ownership.default ?? 0) > CONST.DOCUMENT_OWNERSHIP_LEVELS.NONE,
  };
}

/** Which of some Items are this effect: first those of its name, and then those that were imported under it and renamed. */
export function copiesAmong(items: Item[], type: string, name: string): Item[] {
  const isNamed = (other = ""): boolean => other.toLowerCase() === name.toLowerCase();
  const effects = items.filter((item) => item.type === type && effectOf(item));
  const renamed = effects.filter((item) => !isNamed(item.name) && isNamed(storedIn(item)?.imported?.name));
  return [...effects.filter((item) => isNamed(item.name)), ...renamed];
}

export const worldOf = ({ items, shipped, owned }: Surroundings): World => ({
  wording: WORDING,
  holdingsOf(type, name) {
    const [item] = copiesAmong(items, type, name);
    const [original] = copiesAmong(shipped, type, name);
    const isCopy = (other: Item): boolean => [item, original].some((source) => source && findSame(source, [other]));
    const copies = new Set([...copiesAmong(owned, type, name), ...owned.filter(isCopy)]);
    return {
      item: item && heldOf(item),
      shipped: original && figuresIn(storedIn(original) ?? {}),
      copies: Array.from(copies, heldOf),
    };
  },
});
