/** A paste on an Item's own sheet. Its first row fills that Item, and its others stand beside it. */
import { effectOf, songOf, type EffectSystem } from "../../effects/effect-item.ts";
import { counted, notify, t } from "../../foundry/text.ts";
import { createDocuments, updateSystem } from "../../foundry/writes.ts";
import type { Page } from "../../../src/parse/stat-line/stat-line.ts";
import { fit, isNamesake, readPasted, withDistinctNames, type EffectType, type Fitted } from "./fitting.ts";
import { doubtsOf, rowView } from "./view.ts";

interface Row {
  name: string;
  fitted: Fitted;
  existing?: EffectSystem;
}

/** One that an earlier paste made is filled again, and not made twice. */
function siblingOf(item: Item.Implementation, name?: string): EffectSystem | undefined {
  const others: Item.Implementation[] = item.actor?.items.contents ?? (item.pack ? [] : game.items.contents);
  return effectOf(others.find((other) => other !== item && other.isOwner && isNamesake(other, item.type, name)));
}

function rowsOf({ entries }: Page, effect: EffectSystem): Row[] {
  const item = effect.parent;
  const type: EffectType = songOf(item) ? "song" : "spiritualEffect";
  return withDistinctNames(entries).map((entry, at) => {
    const existing = at ? siblingOf(item, entry.effect.name) : effect;
    return { name: entry.effect.name ?? item.name, fitted: fit(entry, type, existing?._source), existing };
  });
}

/** It saves nothing. */
export function pasteView(text: string, effect: EffectSystem): object | undefined {
  if (!text.trim()) return undefined;
  const page = readPasted(text);
  if ("problem" in page) return page;
  const rows = rowsOf(page, effect);
  return {
    problem: doubtsOf(page),
    rows: rows.map(({ fitted, name, existing }) => rowView(fitted, name, existing)),
    save: counted("Paste.save", rows.length, { more: rows.length - 1 }),
  };
}

/** Says whether it was saved. New Items go first, so a refusal changes nothing. */
export async function savePaste(text: string, effect: EffectSystem): Promise<boolean> {
  const page = readPasted(text);
  if ("problem" in page) return false;
  const item = effect.parent;
  const { type, img, folder } = item._source;
  const rows = rowsOf(page, effect);
  // A new one borrows no figure of the open Item's.
  const base = { side: effect.side, family: effect.family };
  const fresh = rows.flatMap(({ name, fitted, existing }) =>
    existing ? [] : { name, type, img, folder, system: { ...base, ...fitted.system } },
  );
  if (fresh.length) {
    const created = await createDocuments("Item", fresh, { parent: item.parent, pack: item.pack }).catch(console.warn);
    if (!created?.length) {
      notify("warn", t("Paste.notCreated"));
      return false;
    }
  }
  for (const { name, fitted, existing } of rows) if (existing) await updateSystem(existing, fitted.system, { name });
  return true;
}
