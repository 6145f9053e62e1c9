/** Works out the values of a character from what is stored and from its modifiers. */
import { isOneOf, recordOf, remembered } from "../values.ts";
import { stateOf } from "./acquiescence.ts";
import {
  BASIC_ATTRIBUTES,
  PERCEPTION_SCORES,
  VALUES,
  WEARABLE_ATTRIBUTES,
  isBasicAttribute,
  isWarAttribute,
  type BasicAttribute,
  type ValueName,
  type WarAttribute,
} from "./attributes.ts";
import type { Character } from "./character.ts";
import { causesOf, CONDITIONS, DERIVED_STATUSES, hasStatus, type DerivedStatus } from "./conditions.ts";
import { originKey } from "./lasting.ts";
import { conditionModifiers, haveSameModifiers, modifiersOf } from "./modifier-sources.ts";
import type { Modifier } from "./modifiers.ts";
import { holds } from "./requirements.ts";
import { membersOf, scoreKey, scoreOf } from "./scores.ts";
import { magnitudeOf } from "./tier.ts";
import { basicTotal, changedTo, interactionTotal, naturalIn, warTotal, weaken, type Total } from "./totals.ts";
import { traitsOf } from "./types.ts";
import { byFormula } from "./war-attributes.ts";

const CAUSES_OF_WEAKENED_THAT_DEFEAT = 2;

const weakeningsOf = (character: Character): number =>
  hasStatus(character, "weakened")
    ? new Set(causesOf(character, "weakened").map(({ origin }) => originKey(origin))).size
    : 0;

/** The values of a character, each with where it came from. Most rules need few, so each is worked out when it is first asked for. */
export class Derived implements Record<DerivedStatus, boolean> {
  /** Every modifier that the character has, and those of them that hold just now. */
  readonly modifiers: Modifier[];
  readonly holding: Modifier[];
  readonly defeated: boolean;
  readonly #character: Character;
  readonly #weakenings: number;
  /** In the order of `VALUES`. */
  readonly #totals = Array<Total | undefined>(VALUES.length);
  /** The character's values without the modifiers of its derived statuses, if it has any such. */
  readonly #plain?: Derived;
  #current?: Record<ValueName, Total>;

  constructor(character: Character, modifiers: Modifier[], holding: Modifier[], plain?: Derived) {
    this.modifiers = modifiers;
    this.holding = holding;
    this.#character = character;
    this.#weakenings = weakeningsOf(character);
    this.#plain = plain;
    const isWornOut = membersOf(character) === 1 && WEARABLE_ATTRIBUTES.some((name) => this.totalOf(name).value <= 0);
    const isOvercome = isWornOut || this.#weakenings >= CAUSES_OF_WEAKENED_THAT_DEFEAT || plain?.defeated === true;
    this.defeated = isOvercome && !traitsOf(character).isHuman;
  }

  /** A Current Basic Attribute, a War Attribute, or a Social or Perception score. */
  totalOf(name: ValueName): Total {
    return (this.#totals[VALUES.indexOf(name)] ??= this.#addUp(name));
  }

  /** The modifiers that hold for a Basic Attribute. What modifies one of a Minion's modifies the value that it shares with two others. */
  modifiersOfScore(attribute: BasicAttribute): Modifier[] {
    const character = this.#character;
    return this.holding.filter(
      ({ value }) => isBasicAttribute(value) && scoreKey(character, value) === scoreKey(character, attribute),
    );
  }

  /** A Current Basic Attribute, no higher than being Weakened allows. */
  cappedOf(attribute: BasicAttribute): Total {
    return this.#weakenings ? weaken(this.totalOf(attribute)) : this.totalOf(attribute);
  }

  /** What a Basic Attribute counts as in a Check. */
  inCheckOf(attribute: BasicAttribute): Total {
    return this.defeated ? changedTo(this.totalOf(attribute), 0, "defeated") : this.cappedOf(attribute);
  }

  /** What a War Attribute's formula gives, whether or not it is overridden. */
  formulaOf(attribute: WarAttribute): number {
    const { hasTypedWarAttributes } = traitsOf(this.#character);
    return byFormula(attribute, (from) =>
      hasTypedWarAttributes ? naturalIn(this.totalOf(from)) : this.totalOf(from).value,
    );
  }

  /** Whether so much Exertion would make the character Weary. */
  isWearyAt(exertion: number): boolean {
    return exertion > this.totalOf("stamina").value || (this.#plain?.isWearyAt(exertion) ?? false);
  }

  get current(): Record<ValueName, Total> {
    return (this.#current ??= recordOf(VALUES, (name) => this.totalOf(name)));
  }

  /** The Natural values, with what Features add. */
  get natural(): Record<BasicAttribute, number> {
    return recordOf(BASIC_ATTRIBUTES, (attribute) => naturalIn(this.totalOf(attribute)));
  }

  /** A Group's Magnitude is the sum of its members'. It is null at Tier 0, for which none is known. */
  get magnitude(): number | null {
    const each = magnitudeOf(this.#character.tier);
    return each === null ? null : Math.floor((each * membersOf(this.#character)) / (this.#weakenings ? 2 : 1));
  }

  get weary(): boolean {
    return this.isWearyAt(this.#character.exertion);
  }

  get moved(): boolean {
    return stateOf(this.#character.acquiescence) === "moved";
  }

  get swayed(): boolean {
    return stateOf(this.#character.acquiescence) === "swayed";
  }

  get persuaded(): boolean {
    return stateOf(this.#character.acquiescence) === "persuaded";
  }

  #addUp(name: ValueName): Total {
    const character = this.#character;
    if (isBasicAttribute(name)) return basicTotal(scoreOf(character, name), this.modifiersOfScore(name));
    const modifiers = this.holding.filter(({ value }) => value === name);
    if (isWarAttribute(name)) return warTotal(character.war[name], this.formulaOf(name), modifiers);
    const total = interactionTotal(character.interaction[name], modifiers);
    return this.#weakenings && !isOneOf(name, PERCEPTION_SCORES) ? weaken(total) : total;
  }
}

/** A character's values as they would be with just these modifiers. */
export function deriveWith(character: Character, modifiers: Modifier[], plain?: Derived): Derived {
  const holding = modifiers.filter((modifier) => holds(modifier, character, character.roll));
  return new Derived(character, modifiers, holding, plain);
}

const STATUSES_THAT_MODIFY = DERIVED_STATUSES.filter((status) => CONDITIONS[status].modifiers);

/** A derived status is judged without its own modifiers, so that it cannot end or prolong itself. */
function withDerivedStatuses(character: Character, plain: Derived): Derived {
  const further: Modifier[] = [];
  for (const status of STATUSES_THAT_MODIFY) {
    const modifiers = conditionModifiers(character, status);
    if (modifiers.length && plain[status]) further.push(...modifiers);
  }
  return further.length ? deriveWith(character, [...plain.modifiers, ...further], plain) : plain;
}

/** The values of one state of a character. `plain` leaves out what its derived statuses give. */
interface Known {
  character: Character;
  plain: Derived;
  derived: Derived;
}

/** The latest states of each character, the latest last. Play never changes its list of Features, so they are filed under that list. */
const latestOf = remembered((_features: Character["features"]): Known[] => []);
const MOST_REMEMBERED = 4;

function haveSameValues({ character: earlier, plain, derived }: Known, character: Character): boolean {
  if (earlier.attributes !== character.attributes || earlier.acquiescence !== character.acquiescence) return false;
  if (earlier.war !== character.war || earlier.interaction !== character.interaction) return false;
  if (earlier.exertion === character.exertion) return true;
  return plain === derived && plain.weary === plain.isWearyAt(character.exertion);
}

function knownOf(character: Character): Known {
  const latest = latestOf(character.features);
  let alike: Derived | undefined;
  for (let at = latest.length - 1; at >= 0; at--) {
    const known = latest[at] as Known;
    if (known.character === character) return known;
    if (!haveSameModifiers(known.character, character)) continue;
    alike = known.plain;
    if (!haveSameValues(known, character)) continue;
    known.character = character;
    return known;
  }
  const plain = alike
    ? new Derived(character, alike.modifiers, alike.holding)
    : deriveWith(character, modifiersOf(character));
  const known = { character, plain, derived: withDerivedStatuses(character, plain) };
  if (latest.push(known) > MOST_REMEMBERED) latest.shift();
  return known;
}

/** Rules ask about one character many times in a row. */
let lastAsked: Known | undefined;

/** The values of a character. A character never changes, so two states that differ in nothing that counts share theirs. */
export function derive(character: Character): Derived {
  if (lastAsked?.character !== character) lastAsked = knownOf(character);
  return lastAsked.derived;
}
