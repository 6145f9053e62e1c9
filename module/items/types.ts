import type manifest from "../../module.json";
import type { Subtype } from "../foundry/registries.ts";
import type { NamedType } from "../foundry/text.ts";
import { SheetForm } from "../ui/sheet/sheet-form.ts";
import type { CharacterSystem } from "../world/characters/model.ts";
import { EffectSheet } from "./effect-sheet.ts";
import { FeatureSheet } from "./feature-sheet.ts";
import { FeatureModel } from "./feature.ts";
import { SongModel } from "./song.ts";
import { SpiritualEffectModel } from "./spiritual-effect.ts";
import { holdsView, singingView, songsView } from "./sustain-view.ts";
import { WeaponSheet } from "./weapon-sheet.ts";
import { WeaponModel } from "./weapon.ts";

/** No character has a Mission, so that type is registered by module/missions/ and is not listed here. */
export const MISSION = "mission" satisfies NamedType<"Item">;

type ItemTypeName = Exclude<keyof typeof manifest.documentTypes.Item, typeof MISSION>;

interface ItemType extends Subtype {
  /** What heads the list of them on their owner's sheet. */
  heading?(owner: CharacterSystem): object;
  /** What each one's row there adds. */
  row?(owner: CharacterSystem, item: Item.Implementation, form?: SheetForm): object;
}

/** Every other type in the manifest has an entry here and a name in the language file, or this does not compile. */
export const ITEM_TYPES: Record<ItemTypeName, ItemType> = {
  song: { icon: "song", model: SongModel, sheet: EffectSheet, heading: songsView, row: singingView },
  spiritualEffect: { icon: "spiritualEffect", model: SpiritualEffectModel, sheet: EffectSheet, heading: holdsView },
  feature: { icon: "feature", model: FeatureModel, sheet: FeatureSheet },
  weapon: { icon: "weapon", model: WeaponModel, sheet: WeaponSheet },
} satisfies Record<Exclude<NamedType<"Item">, typeof MISSION>, ItemType>;

/** Those that are listed under Songs and Effects. */
export const EFFECT_TYPES = ["song", "spiritualEffect"] as const satisfies ItemTypeName[];
