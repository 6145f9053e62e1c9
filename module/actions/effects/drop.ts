import { isRecord } from "../../../src/values.ts";
import { fetchItem } from "../../foundry/documents.ts";
import { attempt, Refusal } from "../../foundry/text.ts";
import { effectOf, isEffectType } from "../../world/items/effects.ts";
import type { Subject } from "../../world/tokens/parties.ts";
import { isStruckWith, mayBeStruckWith, strikeWith } from "../strike-with-item.ts";
import { defaultSource } from "./source.ts";
import { throwerOf } from "./throw.ts";
import { useEffect, useEffectAt } from "./use.ts";

/** The topmost token that this user can see at a point, by its real shape, whoever owns it. */
export function tokenAt(x: number, y: number): TokenDocument.Implementation | undefined {
  const hit = (canvas.tokens?.placeables ?? []).filter(
    (token) => token.visible && token.hitArea?.contains(x - token.x, y - token.y),
  );
  const size = ({ width, height }: TokenDocument.Implementation): number => width * height;
  const stack = hit.map((token) => token.document);
  return stack.sort((a, b) => a.elevation - b.elevation || a.sort - b.sort || size(b) - size(a)).at(-1);
}

/**
 * The source of a dropped Item: its owner, or else the default source. The target is its own source only for an effect
 * that helps allies.
 */
function sourceOf(item: Item.Implementation, target?: TokenDocument.Implementation): Subject | null {
  if (item.actor && !item.pack) return item.actor;
  const helpsAllies = effectOf(item)?.clauses.some(({ audience }) => audience === "allies");
  return defaultSource((actor) => helpsAllies || actor !== target?.actor);
}

async function dropEffect(uuid: string, x: number, y: number): Promise<void> {
  const target = tokenAt(x, y);
  const item = await fetchItem(uuid);
  if (!item) throw new Refusal("gone");
  if (!isEffectType(item.type) && !isStruckWith(item)) throw new Refusal("notUsed", { name: item.name });
  const effect = effectOf(item);
  const thrower = effect?.facts.radius ? sourceOf(item, target) : null;
  if (effect && throwerOf(effect, thrower)) await useEffectAt(item, { source: thrower }, { x, y });
  else if (!target) throw new Refusal("emptyGround", { name: item.name });
  else if (isStruckWith(item)) await strikeWith(item, sourceOf(item, target), target);
  else await useEffect(item, { targets: [target], source: sourceOf(item, target) });
}

/**
 * Foundry's hook must return `false` synchronously to claim a drop, so a compendium Item's type is read from the index.
 */
function onDrop(_canvas: unknown, data: unknown): false | undefined {
  if (!isRecord(data) || data.type !== "Item" || typeof data.uuid !== "string") return undefined;
  const { uuid, x, y } = data;
  const entry: unknown = foundry.utils.fromUuidSync(uuid, { strict: false });
  // An Item on a compendium's Actor is in no index, so its drop is claimed without knowing its type.
  if (isRecord(entry) && !isEffectType(entry.type) && !mayBeStruckWith(entry.type)) return undefined;
  void attempt(() => dropEffect(uuid, Number(x), Number(y)));
  return false;
}

export function registerDrops(): void {
  Hooks.on("dropCanvasData", onDrop);
}
