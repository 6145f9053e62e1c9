import { badArgument, requireOneOf } from "../../src/arguments.ts";
import { WEARABLE_ATTRIBUTES, type BasicAttribute } from "../../src/character/attributes.ts";
import { CONDITION_NAMES, COUNTERS, hasStatus, STATUSES } from "../../src/character/conditions.ts";
import { CHECK_KIND_NAMES, type CheckKindName } from "../../src/checks/kinds/index.ts";
import { RATINGS, type Rating } from "../../src/stress/scoundrel.ts";
import { isOneOf } from "../../src/values.ts";
import { isOutOfTheFight } from "../../src/war/world.ts";
import { askCheckOf } from "../actions/ask.ts";
import { resist, type Resisting } from "../actions/resist.ts";
import { dataOf } from "../foundry/model.ts";
import { actorCreatableAs, iconOfType } from "../foundry/registries.ts";
import { notify, Refusal, t } from "../foundry/text.ts";
import { perform } from "../play/perform.ts";
import { SCOUNDREL, scoundrelOf } from "../stress/models.ts";
import { rollResistance } from "../stress/posting.ts";
import { STRESS_ENABLED } from "../stress/setting.ts";
import type { PostedCard } from "../ui/cards/message.ts";
import { isInSecondClick } from "../ui/keys.ts";
import { conditionLabel } from "../ui/wording/describe.ts";
import { characterOf, fighterOf } from "../world/characters/model.ts";
import { journalUpdate } from "../world/characters/writing.ts";
import { liveGame } from "../world/game.ts";
import { CharacterModel } from "./character.ts";
import { changeByBar } from "./token-bars.ts";
import { ACTOR_TYPES } from "./types.ts";

export class MajestyActor extends actorCreatableAs((type) => type !== SCOUNDREL || STRESS_ENABLED.get()) {
  static override getDefaultArtwork(data?: { type?: string }): { img: string; texture: { src: string } } {
    const img = iconOfType(ACTOR_TYPES, data?.type, "elohim");
    return { img, texture: { src: img } };
  }

  /** With the Resistance Roll off, scoundrels are not listed. Their data is left as it is. */
  override get visible(): boolean {
    return super.visible && (!scoundrelOf(this) || STRESS_ENABLED.get());
  }

  /** On v14 another module's effect can change a value after the rest has been derived. */
  override applyActiveEffects(...phase: Parameters<Actor["applyActiveEffects"]>): void {
    super.applyActiveEffects(...phase);
    dataOf(this, CharacterModel)?.forgetInPlay();
  }

  override async update(...update: Parameters<Actor["update"]>): Promise<this | undefined> {
    const [data = {}, options = {}] = update;
    const journaled = journalUpdate(this, data, options);
    if (!journaled) return super.update(...update);
    return (await journaled) ? this : undefined;
  }

  override getRollData(): Record<string, unknown> {
    return { ...super.getRollData(), ...dataOf(this, CharacterModel)?.rollData };
  }

  /** Opens the dialog of a kind of check. */
  async rollCheck(kind: CheckKindName): PostedCard {
    return askCheckOf(requireOneOf("kind", kind, CHECK_KIND_NAMES), this);
  }

  /** Asks what is Resisted, unless `against` says. */
  rollResist(attribute: BasicAttribute, against: Omit<Resisting, "attribute" | "targets"> = {}): PostedCard {
    return resist({ ...against, attribute, targets: [this] });
  }

  /** A scoundrel's Resistance Roll. */
  async rollResistance(rating: Rating): PostedCard {
    const scoundrel = scoundrelOf(this);
    if (!scoundrel) throw badArgument("actor", "a scoundrel", this.name);
    return rollResistance(scoundrel, requireOneOf("rating", rating, RATINGS));
  }

  /** Typing in a token's bar does what it does in the sheet's Current field. */
  override async modifyTokenAttribute(
    attribute: string,
    value: number,
    isDelta = false,
    isBar = true,
  ): Promise<this | undefined> {
    const character = fighterOf(this);
    if (!character || !isOneOf(attribute, WEARABLE_ATTRIBUTES)) {
      return super.modifyTokenAttribute(attribute, value, isDelta, isBar);
    }
    await changeByBar(character, { attribute, value, isDelta, isBar });
    return this;
  }

  /** The token's status buttons change the character's data, and the icons follow from that. */
  override async toggleStatusEffect(
    status: string,
    options: { active?: boolean } = {},
  ): Promise<ActiveEffect.Implementation | boolean | undefined> {
    const character = characterOf(this);
    if (!character || !isOneOf(status, CONDITION_NAMES)) return super.toggleStatusEffect(status, options);
    if (!isOneOf(status, STATUSES)) {
      // The tracker's skull marks the Combatant, which the War honours, and then asks for the status too.
      const isSoAlready = status === "defeated" && options.active === isOutOfTheFight(liveGame, character.inPlay);
      const name = conditionLabel(status);
      const follows = isOneOf(status, COUNTERS) ? "counter" : status;
      if (character.traits.isHuman && status === "defeated") notify("info", t("Refusal.human", { names: this.name }));
      else if (!isSoAlready) notify("info", t(`Status.Follows.${follows}`, { name }));
      return undefined;
    }
    const isOn = options.active ?? !hasStatus(character.inPlay, status);
    if (isInSecondClick()) return undefined;
    try {
      await perform({ type: "status", character: this.uuid, status, isOn });
    } catch (error) {
      // Core's own button calls this, and would tell the user nothing.
      if (!(error instanceof Refusal)) throw error;
      notify("warn", error.message);
      return undefined;
    }
    return isOn;
  }
}
