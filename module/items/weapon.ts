import type { Weapon, WeaponStats } from "../../src/character/abilities/weapon.ts";
import { ORDERS, type Order } from "../../src/character/attributes.ts";
import { toStrikeClause } from "../../src/effects/clause.ts";
import type { Ability } from "../../src/gaps/gap.ts";
import { asSettled } from "../../src/gaps/settlements.ts";
import { upgradeOfWeapon } from "../../src/migration/weapons.ts";
import { choice, html, list, text, type Schema } from "../foundry/fields.ts";
import { modelOf } from "../foundry/model.ts";
import { signed, t } from "../foundry/text.ts";
import { clauseText } from "../ui/wording/sentences.ts";
import { clauseField, weaponStatsSchema, type StoredClause } from "../world/characters/ability-schemas.ts";
import { ABILITY, identityOf, settlements, type AbilitySystem } from "../world/items/settlements.ts";
import { WEAPON, type WeaponSystem } from "../world/items/weapons.ts";

export interface WeaponData extends Omit<WeaponStats, "clauses"> {
  /** The Orders that are known to be able to use it. */
  orders: Order[];
  clauses: StoredClause[];
  /** What is not known of its rules; empty when they are complete. */
  incomplete: string;
  description: string;
}

const schema = (): Schema<WeaponData> => ({
  ...weaponStatsSchema(),
  orders: list(choice(ORDERS)),
  clauses: list(clauseField()),
  incomplete: text(),
  description: html(),
});

export class WeaponModel
  extends modelOf<WeaponData, Item.Implementation>(schema)
  implements WeaponSystem, AbilitySystem
{
  static override migrateData(source: Record<string, unknown>): Record<string, unknown> {
    return super.migrateData(Object.assign(source, upgradeOfWeapon(source)));
  }

  get [WEAPON](): true {
    return true;
  }

  get [ABILITY](): true {
    return true;
  }

  get ability(): Ability & { weapon: WeaponStats } {
    const { wear, reach, guard } = this;
    return { ...identityOf(this.parent), weapon: { wear, reach, guard, clauses: this.clauses.map(toStrikeClause) } };
  }

  get stats(): WeaponStats {
    return asSettled(this.ability, settlements()).weapon;
  }

  get facts(): Weapon {
    const { parent } = this;
    return { ...this.stats, id: (parent.actor && parent.id) || "", name: parent.name };
  }

  get statLine(): string[] {
    return statLineOf(this.stats);
  }
}

/** A weapon's figures, each in a phrase. */
export function statLineOf({ reach, wear, guard, clauses }: WeaponStats): string[] {
  return [
    reach === null ? t("Weapon.melee") : t("Weapon.reachOf", { reach }),
    wear === 100 ? "" : t("Weapon.wearOf", { wear }),
    guard ? t("Weapon.guardOf", { guard: signed(guard) }) : "",
    ...clauses.map((clause) => clauseText(clause)),
  ].filter(Boolean);
}
