/** What importing a page does to the world's Items. */
import type { Allegiance } from "../../../src/character/attributes.ts";
import type { Entry, Page } from "../../../src/parse/stat-line/stat-line.ts";
import { effectOf, type EffectSystem } from "../../effects/effect-item.ts";
import { createDocuments, updateSystem } from "../../foundry/writes.ts";
import { shippedEffects } from "../shipped.ts";
import { fit, isNamesake, withDistinctNames, type EffectType, type Fitted } from "./fitting.ts";
import { changesTo } from "./view.ts";

/** What the Host chooses where the page does not say. */
export interface Assumed {
  type: EffectType;
  side: Allegiance;
}

export interface Planned {
  name: string;
  type: EffectType;
  entry: Entry;
  fitted: Fitted;
  existing?: EffectSystem;
  /** Those on the world's characters that it would change. */
  copies: EffectSystem[];
  /** Another row has its name. */
  isRenamed: boolean;
}

export function typeOf({ effect: { kind, complexity, allotment } }: Entry): EffectType | undefined {
  if (kind || Boolean(complexity) === Boolean(allotment)) return kind;
  return complexity ? "song" : "spiritualEffect";
}

export function wouldChange(effect: EffectSystem, { entry, type }: Pick<Planned, "entry" | "type">): boolean {
  const { goes, comes } = changesTo(effect._source, fit(entry, type, effect._source));
  return goes.length + comes.length > 0;
}

export function planImport({ entries }: Page, assumed: Assumed): Planned[] {
  const owned = game.actors.contents.flatMap(({ items }) => items.contents);
  return withDistinctNames(entries).flatMap(({ isRenamed, ...entry }) => {
    const { name } = entry.effect;
    if (!name) return [];
    const type = typeOf(entry) ?? assumed.type;
    const namesakesAmong = (items: Item.Implementation[]): EffectSystem[] =>
      items.filter((item) => isNamesake(item, type, name)).flatMap((item) => effectOf(item) ?? []);
    const [existing] = namesakesAmong(game.items.contents);
    const fitted = fit(entry, type, existing?._source);
    if (!existing) fitted.system.side ??= assumed.side;
    const copies = namesakesAmong(owned).filter((copy) => wouldChange(copy, { entry, type }));
    return { name, type, entry, fitted, existing, copies, isRenamed };
  });
}

/** Each is matched by its name, so an import that fails half way can be made again. Players may read what it creates. */
export async function carryOut(plan: Planned[], withCopies: boolean): Promise<void> {
  const shipped = await shippedEffects();
  const ownership = { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER };
  const fresh = plan.flatMap(({ name, type, fitted: { system }, existing }) => {
    const img = shipped.find((item) => isNamesake(item, type, name))?.img;
    return existing ? [] : { name, type, system, ownership, ...(img && { img }) };
  });
  if (fresh.length) await createDocuments("Item", fresh);
  for (const { existing, copies, entry, type } of plan) {
    const updated = [...(existing ? [existing] : []), ...(withCopies ? copies : [])];
    for (const effect of updated) await updateSystem(effect, fit(entry, type, effect._source).system);
  }
}
