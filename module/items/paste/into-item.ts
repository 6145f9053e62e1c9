/** A paste on an Item's own sheet. Its first row fills that Item, and its others stand beside it. */
import { planFilling, wereShown, writesOf, type Row, type Write } from "../../../src/parse/import/plan.ts";
import type { Page } from "../../../src/parse/stat-line/stat-line.ts";
import { counted, notify, t } from "../../foundry/text.ts";
import { effectOf, type EffectSystem } from "../../world/items/effects.ts";
import { shippedEffects } from "../shipped.ts";
import { carryOut, type Destination } from "./carry-out.ts";
import { readPasted } from "./clipboard.ts";
import { heldOf, worldOf } from "./holdings.ts";
import { doubtsOf, rowView } from "./view.ts";

type Item = Item.Implementation;

/** What each Item's preview last listed. */
const shown = new WeakMap<Item, Write[]>();

const everyWrite = (rows: Row[]): Write[] => writesOf(rows, { skipped: new Set(), withCopies: false });

async function itemsAround({ actor, pack }: Item): Promise<Item[]> {
  if (actor || !pack) return actor?.items.contents ?? game.items.contents;
  const packed: unknown[] = (await game.packs.get(pack)?.getDocuments()) ?? [];
  return packed.filter((item) => item instanceof foundry.documents.Item);
}

async function rowsOf(page: Page, item: Item): Promise<Row[]> {
  const hasOthers = page.entries.length > 1;
  const shipped = hasOthers ? await shippedEffects() : [];
  const items = (hasOthers ? await itemsAround(item) : []).filter(({ id, isOwner }) => id !== item.id && isOwner);
  const type = effectOf(item)?.facts.kind ?? "spiritualEffect";
  return planFilling(page, worldOf({ items, shipped, owned: [] }), heldOf(item), type);
}

function beside(item: Item): Destination {
  const { actor, pack, _source } = item;
  const ids = actor?.items ?? (pack ? game.packs.get(pack)?.index : game.items);
  return {
    parent: actor,
    pack,
    folder: _source.folder,
    imageFor: () => _source.img,
    has: (id) => ids?.has(id) ?? false,
  };
}

/** The preview of a paste. It saves nothing. */
export async function pasteView(text: string, { parent: item }: EffectSystem): Promise<object | undefined> {
  if (!text.trim()) return undefined;
  const page = readPasted(text);
  if ("problem" in page) return page;
  const rows = await rowsOf(page, item);
  shown.set(item, everyWrite(rows));
  return {
    problem: doubtsOf(page),
    rows: rows.map((row) => rowView(row, false)),
    save: counted("Paste.save", rows.length),
  };
}

/** Saves a paste, and says whether that worked. */
export async function savePaste(text: string, { parent: item }: EffectSystem): Promise<boolean> {
  const page = readPasted(text);
  if ("problem" in page) return false;
  const writes = everyWrite(await rowsOf(page, item));
  if (!wereShown(writes, shown.get(item) ?? [])) {
    notify("warn", t("Paste.changedMeanwhile"));
    return false;
  }
  // New Items go first, so that a user who may not create any changes nothing.
  const fresh = writes.filter(({ target }) => !target);
  try {
    await carryOut(fresh, beside(item));
  } catch (error) {
    console.warn(error);
    notify("warn", t("Paste.notCreated"));
    return false;
  }
  await carryOut(
    writes.filter(({ target }) => target),
    beside(item),
  );
  return true;
}
