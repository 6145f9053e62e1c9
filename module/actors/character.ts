/** The data model of a character. It reads the Actor into the plain `Character` that the rules take, and writes changes back. */
import { changeInPlay, playFields, type PlayChange } from "../../src/changes/play.ts";
import { ATTRIBUTES, type WearableAttribute } from "../../src/character/attributes.ts";
import type { Character } from "../../src/character/character.ts";
import { currentValue } from "../../src/character/current.ts";
import { derive, type Derived } from "../../src/character/derive.ts";
import { tierOfRank } from "../../src/character/tier.ts";
import { CHARACTER_TYPES, type CharacterTraits, type CharacterType } from "../../src/character/types.ts";
import { settled } from "../../src/effects/settling.ts";
import { playUpgrade } from "../../src/migration/characters.ts";
import { RECEIPT_ARCHIVE } from "../../src/storage/archive.ts";
import type { Book } from "../../src/storage/book.ts";
import { recordOf } from "../../src/values.ts";
import { dataOf, modelOf } from "../foundry/model.ts";
import { GROWTH_BOOK } from "../growth/stored.ts";
import { CHARACTER, type CharacterSystem, type StoredCharacter } from "../world/characters/model.ts";
import { BOOKS, changeActor, wholeSourceOf, withMissedChanges } from "../world/characters/writing.ts";
import { liveGame } from "../world/game.ts";
import { settledRules } from "../world/items/edition.ts";
import { effectOf } from "../world/items/effects.ts";
import { characterSchema } from "./character-schema.ts";
import { readCharacter, withPlayState } from "./reading.ts";

/** An Attribute as a token's bar and a roll's formula read it. */
interface Bar {
  value: number;
  max: number;
}

const barOf = ({ current, natural }: Derived, attribute: WearableAttribute): Bar => ({
  value: current[attribute].value,
  max: natural[attribute],
});

/** The book is tied to the Actor, because an update may replace the model. */
const playBook = (
  actor: Actor.Implementation,
  model: CharacterModel,
): Book<StoredCharacter, Character, PlayChange> => ({
  name: "play",
  read: (data) => (dataOf(actor, CharacterModel) ?? model).characterWith(data),
  apply: changeInPlay,
  fieldsOf: playFields,
  archive: RECEIPT_ARCHIVE,
  upgrade: playUpgrade({ id: actor.uuid, effect: (id) => effectOf(actor.items.get(id))?.facts }),
});

export abstract class CharacterModel
  extends modelOf<StoredCharacter, Actor.Implementation>(() => characterSchema(CHARACTER_TYPES.elohim))
  implements CharacterSystem
{
  abstract get characterType(): CharacterType;
  abstract get traits(): CharacterTraits;

  #stored?: StoredCharacter;
  #inPlay?: Character;
  #rulesEdition = 0;

  get [CHARACTER](): true {
    return true;
  }

  get [BOOKS](): Book<StoredCharacter>[] {
    return [...(this.traits.hasOrders ? [GROWTH_BOOK] : []), playBook(this.parent, this)];
  }

  get stored(): StoredCharacter {
    this.#stored ??= wholeSourceOf(this);
    return this.#stored;
  }

  get inPlay(): Character {
    if (!this.#inPlay || this.#rulesEdition !== settledRules.edition) {
      this.#rulesEdition = settledRules.edition;
      this.#inPlay = readCharacter(this, this.characterType);
    }
    return this.#inPlay;
  }

  /** The character as it would be with other data stored. */
  characterWith(data: StoredCharacter): Character {
    return data === this.stored ? this.inPlay : withPlayState(this.inPlay, data);
  }

  override prepareBaseData(): void {
    super.prepareBaseData();
    // The rules read `stored` while they make the missed changes, so it is first set without them.
    const whole = wholeSourceOf(this);
    this.#stored = whole;
    this.forgetInPlay();
    this.#stored = withMissedChanges(this, whole);
    if (this.#stored !== whole) Object.assign(this, structuredClone(this.#stored));
    const { receipts, lasting, sustained, countersIn, growth } = this.#stored;
    Object.assign(this, { receipts, lasting, sustained, countersIn });
    this.growth.history = growth.history;
    this.forgetInPlay();
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    this.forgetInPlay();
  }

  forgetInPlay(): void {
    this.#inPlay = undefined;
  }

  get derived(): Derived {
    return derive(this.inPlay);
  }

  /** What a formula can name beside the stored fields. */
  get rollData(): Record<string, unknown> {
    const { tier, endurance, resolve, passion } = this;
    const current = recordOf(ATTRIBUTES, (attribute) => currentValue(this.inPlay, attribute));
    return { tier, endurance, resolve, passion, current };
  }

  get tier(): number {
    return this.traits.isHuman ? 0 : (this.tierOverride ?? tierOfRank(this.rank));
  }

  get endurance(): Bar {
    return barOf(this.derived, "endurance");
  }

  get resolve(): Bar {
    return barOf(this.derived, "resolve");
  }

  get passion(): Bar {
    return barOf(this.derived, "passion");
  }

  change(changes: PlayChange | PlayChange[]): Promise<boolean> {
    const upkeep = (now: Character): Character => (liveGame.isUnreadable(now.id) ? now : settled(liveGame, now));
    return changeActor(this.parent, playBook(this.parent, this), { decide: () => [changes].flat(), upkeep });
  }

  mend(upkeep: (now: Character) => Character): Promise<unknown> {
    return changeActor(this.parent, playBook(this.parent, this), { upkeep });
  }
}

/** The model of one type of character, made from its entry in `CHARACTER_TYPES`. */
export function characterModelOf(type: CharacterType): typeof CharacterModel {
  return class extends CharacterModel {
    static override defineSchema(): object {
      return { ...super.defineSchema(), ...characterSchema(CHARACTER_TYPES[type]) };
    }

    get characterType(): CharacterType {
      return type;
    }

    get traits(): CharacterTraits {
      return CHARACTER_TYPES[type];
    }
  };
}
