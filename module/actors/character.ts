import { ATTRIBUTES, BASIC_ATTRIBUTES, type ScoreKey, type WearableAttribute } from "../../src/character/attributes.ts";
import type { Character } from "../../src/character/character.ts";
import { correctCurrent, currentValue, naturalValue } from "../../src/character/current.ts";
import { derive, type Derived } from "../../src/character/derive.ts";
import type { HeldModifier } from "../../src/character/features.ts";
import { groupModifiers } from "../../src/character/group.ts";
import { modifiersOf, type Modified, type Modifier } from "../../src/character/modifiers.ts";
import { attributeIn, membersOf, scoreKey, scoreOf } from "../../src/character/scores.ts";
import { stanceModifiers } from "../../src/character/stance.ts";
import { tierOfRank } from "../../src/character/tier.ts";
import { recordOf } from "../../src/values.ts";
import { dataOf, modelOf } from "../foundry/model.ts";
import { rewrite } from "../foundry/rewrite.ts";
import { t } from "../foundry/text.ts";
import type { Changes } from "../foundry/writes.ts";
import { featuresOf } from "../items/feature.ts";
import { weaponsOf, type Maneuver, type WeaponSystem } from "../world/arms.ts";
import { CHARACTER, itemIdsOf, type CharacterSystem, type StoredCharacter } from "../world/characters.ts";
import { runOf, type Hold, type Singing } from "../world/schemas.ts";
import { allReceipts, shelve } from "../world/shelf.ts";
import { characterSchema } from "./character-schema.ts";

/** As a token's bar and a roll's formula read it. */
interface Bar {
  value: number;
  max: number;
}

const barOf = (character: Character, attribute: WearableAttribute): Bar => ({
  value: currentValue(character, attribute),
  max: naturalValue(character, attribute),
});

function ledgerData(character: Character, stored: StoredCharacter): Changes<StoredCharacter> {
  const { attributes, fallen, falter, falterIn, exertion, tokens, lasting, receipts, prunedUpTo } = character;
  const worn = Object.fromEntries(Object.entries(attributes).map(([key, { wear }]) => [key, { wear }]));
  return {
    attributes: worn,
    fallen,
    falter,
    falterIn,
    exertion,
    tokens,
    lasting,
    prunedUpTo,
    ...shelve(receipts, stored),
  };
}

const silent = (item: string | null): Singing => ({ item: item ?? "", spp: 0, run: "", war: "", cycle: 0 });

/** An elohim, and the base of a Minion. */
export class CharacterModel
  extends modelOf<StoredCharacter, Actor.Implementation>(() => characterSchema(BASIC_ATTRIBUTES, "holy"))
  implements CharacterSystem
{
  #derived?: Derived;

  get [CHARACTER](): true {
    return true;
  }

  get scores(): readonly ScoreKey[] {
    return BASIC_ATTRIBUTES;
  }

  get isRankAndFile(): boolean {
    return false;
  }

  get hasOrders(): boolean {
    return true;
  }

  get hasInspiration(): boolean {
    return true;
  }

  get weaponInHand(): WeaponSystem | undefined {
    const weapons = weaponsOf(this.parent);
    return weapons.find(({ parent }) => parent.id === this.inHand) ?? weapons[0];
  }

  get maneuvers(): Maneuver[] {
    return featuresOf(this.parent).flatMap(({ maneuver }) => maneuver ?? []);
  }

  /** Those of a Group, a Defensive Stance and the weapon in hand. */
  get innateModifiers(): Modifier[] {
    const members = membersOf(this);
    const weapon = this.weaponInHand;
    const guard: Modifier[] = weapon?.guard
      ? [{ name: weapon.parent.name, attribute: "guard", amount: weapon.guard, floor: null }]
      : [];
    return [
      ...groupModifiers(members, t("Group.of", { members })),
      ...stanceModifiers(this, t("Status.defensiveStance")),
      ...guard,
    ];
  }

  get featureModifiers(): HeldModifier[] {
    return featuresOf(this.parent).flatMap((feature) => feature.heldAt(this.tier));
  }

  modifiers(): Modifier[] {
    return modifiersOf(this);
  }

  override prepareBaseData(): void {
    super.prepareBaseData();
    this.receipts = allReceipts(this._source);
    this.holds = this._source.holds.filter(({ holder }) => !holder || holder === this.parent.uuid);
    this.forgetDerived();
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    this.#derived = derive(this, this.modifiers());
  }

  forgetDerived(): void {
    this.#derived = undefined;
  }

  /** A model can be read before Foundry has prepared it, as while its Actor is being created. */
  get derived(): Derived {
    this.#derived ??= derive(this, this.modifiers());
    return this.#derived;
  }

  /** An update may replace the model. */
  get #latest(): CharacterModel | undefined {
    return dataOf(this.parent, CharacterModel);
  }

  /** What a formula can name beside the stored fields. */
  get rollData(): Record<string, unknown> {
    const { tier, endurance, resolve, passion } = this;
    const current = recordOf(ATTRIBUTES, (attribute) => this.derived.current[attribute].value);
    return { tier, endurance, resolve, passion, current };
  }

  get tier(): number {
    return this.tierOverride ?? tierOfRank(this.rank);
  }

  get endurance(): Bar {
    return barOf(this, "endurance");
  }

  get resolve(): Bar {
    return barOf(this, "resolve");
  }

  get passion(): Bar {
    return barOf(this, "passion");
  }

  /**
   * Changes the character by the rules, in one write of absolute values. Wear, counters, lasting effects and receipts
   * always travel together, so even writes that cross leave them in agreement.
   */
  change(rule: (character: Character) => Character): Promise<void> {
    const write = (changed: Character): Changes<StoredCharacter> => ledgerData(changed, (this.#latest ?? this)._source);
    return rewrite<Character>(this.parent, { read: () => this.#latest?.ledger(), write }, rule);
  }

  singing(item: string | null): Singing {
    return this.songs.find((song) => song.item === item) ?? silent(item);
  }

  setSinging(item: string | null, changes: Partial<Singing>, during?: string): Promise<void> {
    const newRun = foundry.utils.randomID();
    return this.#changeList("songs", (songs) => {
      const before = songs.find((song) => song.item === item) ?? silent(item);
      if (during && runOf(before) !== during) return songs;
      const after = { ...before, run: runOf(before) || newRun, ...changes };
      const all = [...songs.filter((song) => song !== before), after];
      return all.filter((song) => (song.spp || song.war) && itemIdsOf(this.parent).includes(song.item));
    });
  }

  changeHolds(rule: (holds: Hold[]) => Hold[]): Promise<void> {
    return this.#changeList("holds", rule);
  }

  /** A list is replaced whole, so an edit that crosses someone else's has to be made again on theirs. */
  #changeList<Name extends "songs" | "holds">(
    name: Name,
    rule: (list: StoredCharacter[Name]) => StoredCharacter[Name],
  ): Promise<void> {
    return rewrite(this.parent, { read: () => this.#latest?.[name], write: (list) => ({ [name]: list }) }, rule);
  }

  /** Other modules' effects count towards floors and caps, but must never be written back as stored Wear. */
  ledger(): Character & Modified {
    const {
      attributes: stored,
      groupSize,
      fallen,
      falter,
      falterIn,
      exertion,
      tokens,
      lasting,
      prunedUpTo,
    } = this._source;
    const attributes = Object.fromEntries(
      Object.entries(stored).map(([key, { wear }]) => [key, { ...scoreOf(this, key as ScoreKey), wear }]),
    );
    const addedWear = this.scores.map((key): Modifier => {
      const amount = scoreOf(this._source, key).wear - scoreOf(this, key).wear;
      return { name: "", attribute: attributeIn(key), amount, floor: null };
    });
    const innateModifiers = [...this.innateModifiers, ...addedWear];
    const { war, interaction, featureModifiers, receipts } = this;
    return {
      attributes,
      war,
      interaction,
      innateModifiers,
      featureModifiers,
      groupSize,
      fallen,
      falter,
      falterIn,
      exertion,
      tokens,
      lasting,
      receipts,
      prunedUpTo,
    };
  }

  /** A Current value is corrected by changing Wear. What Wear cannot give back becomes an Increase. */
  changesForCurrent(attribute: ScoreKey, wanted: number): Record<string, unknown> {
    const key = scoreKey(this, attribute);
    const { increase } = scoreOf(this._source, key);
    const earlier = Math.min(this._source.corrections[key] ?? 0, increase);
    const { wear, beyond } = correctCurrent(this.ledger(), attribute, wanted, earlier);
    return {
      [`system.attributes.${key}.wear`]: wear,
      [`system.attributes.${key}.increase`]: increase - earlier + beyond,
      [`system.corrections.${key}`]: beyond,
    };
  }
}
