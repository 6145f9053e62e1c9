import { badArgument } from "../../src/arguments.ts";
import { fieldsOf } from "../../src/values.ts";
import { defaultSource } from "../actions/effects/source.ts";
import { isStruckWith, strikeWith } from "../actions/strike-with-item.ts";
import { isNewer } from "../foundry/model.ts";
import { iconOfType } from "../foundry/registries.ts";
import { iconPath } from "../foundry/system.ts";
import { Refusal } from "../foundry/text.ts";
import { effectOf, type UseOptions } from "../world/items/effects.ts";
import { withSources } from "../world/items/sources.ts";
import { keepWeaponInHand } from "./in-hand.ts";
import { sourcesAfter } from "./renaming.ts";
import { ITEM_TYPES, MISSION } from "./types.ts";

export class MajestyItem extends foundry.documents.Item {
  static override getDefaultArtwork(data?: { type?: string }): { img: string } {
    return { img: data?.type === MISSION ? iconPath(MISSION) : iconOfType(ITEM_TYPES, data?.type, "spiritualEffect") };
  }

  protected override async _preCreate(...creation: Parameters<Item["_preCreate"]>): Promise<boolean | void> {
    if ((await super._preCreate(...creation)) === false) return false;
    const sources = await sourcesAfter(this, {});
    if (sources) this.updateSource({ flags: withSources({}, sources) });
    return keepWeaponInHand(this);
  }

  protected override async _preUpdate(...update: Parameters<Item["_preUpdate"]>): Promise<boolean | void> {
    if ((await super._preUpdate(...update)) === false) return false;
    const changes = fieldsOf(update[0]);
    const sources = await sourcesAfter(this, changes);
    if (sources) changes.flags = withSources(changes.flags, sources);
    return "sort" in changes ? keepWeaponInHand(this) : undefined;
  }

  /** Its own fields, over its owner's. */
  override getRollData(): Record<string, unknown> {
    return { ...this.actor?.getRollData(), ...super.getRollData() };
  }

  /** With nothing given, it does what the button on its owner's sheet does. */
  async use(use?: UseOptions): Promise<ChatMessage.Implementation | undefined> {
    if (isStruckWith(this)) {
      const striker = use?.source ?? (this.actor && !this.pack ? this.actor : defaultSource());
      return strikeWith(this, striker, use?.targets?.[0]);
    }
    const effect = effectOf(this);
    if (!effect)
      throw isNewer(this) ? new Refusal("newer") : badArgument("item", "a Song or Spiritual Effect", this.name);
    return effect.use(use);
  }
}
