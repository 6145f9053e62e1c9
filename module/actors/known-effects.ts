import { t } from "../foundry/text.ts";
import { effectDetails, effectSummary } from "../items/effect-wording.ts";
import { EFFECT_TYPES, ITEM_TYPES } from "../items/types.ts";
import type { SheetForm } from "../ui/sheet/sheet-form.ts";
import { usesTextOf } from "../ui/wording/uses-left.ts";
import type { CharacterSystem } from "../world/characters/model.ts";
import { effectOf } from "../world/items/effects.ts";

/** An actor's Songs, and its Spiritual Effects, each with a line that sums it up. Their fields go in `form`, while editing. */
export function knownEffects(character: CharacterSystem, form?: SheetForm): object[] {
  const items = character.parent.items.contents.toSorted((a, b) => a.sort - b.sort);
  return EFFECT_TYPES.map((type) => ({
    type,
    ...ITEM_TYPES[type].heading?.(character),
    title: t(`Sheet.${type}.title`),
    create: t(`Sheet.${type}.create`),
    add: t(`Picker.Add.${type}`),
    none: t(`Sheet.${type}.none`),
    use: t(`Sheet.${type}.use`),
    items: items.flatMap((item) => {
      const effect = effectOf(item);
      if (!effect || String(item.type) !== type) return [];
      const { id, name, img } = item;
      const labels = {
        use: t(`Sheet.${type}.useNamed`, { name }),
        open: t("Sheet.openNamed", { name }),
        delete: t("Sheet.deleteNamed", { name }),
      };
      const own = ITEM_TYPES[type].row?.(character, item, form);
      const details = [effectDetails(effect), usesTextOf(character.inPlay, id)].filter(Boolean).join(" · ");
      return { id, name, img, labels, ...own, details, summary: effectSummary(effect) };
    }),
  }));
}
