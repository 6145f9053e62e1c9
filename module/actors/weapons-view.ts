import { dataOf } from "../foundry/model.ts";
import { t } from "../foundry/text.ts";
import { WeaponModel } from "../items/weapon.ts";
import { weaponsOf } from "../world/arms.ts";
import type { CharacterSystem } from "../world/characters.ts";

export const weaponRows = ({ parent, weaponInHand }: CharacterSystem): object[] =>
  weaponsOf(parent).map((weapon) => {
    const { id, name, img } = weapon.parent;
    const labels = {
      strike: t("Strike.withNamed", { name }),
      wield: t("Weapon.wieldNamed", { name }),
      open: t("Sheet.openNamed", { name }),
      delete: t("Sheet.deleteNamed", { name }),
    };
    const summary = dataOf(weapon.parent, WeaponModel)?.statLine.join(" · ");
    return { id, name, img, labels, summary, inHand: weapon === weaponInHand };
  });
