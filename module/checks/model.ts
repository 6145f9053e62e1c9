import { AUDIENCES } from "../../src/character/abilities/clause.ts";
import type { WeaponFigures } from "../../src/character/abilities/weapon.ts";
import { ALLEGIANCES, BASIC_ATTRIBUTES, MOTIVES, VALUES } from "../../src/character/attributes.ts";
import { CHANGE_NAMES } from "../../src/character/modifiers.ts";
import {
  CHECK_MODES,
  CORRECTABLE,
  INFLUENCES,
  RELATIONS,
  SIDES,
  STEP_KINDS,
  type Area,
  type Card,
  type Check,
  type Corrections,
  type CountedModifier,
  type Declared,
  type Edit,
  type Row,
  type Step,
  type SwayTerms,
  type Switch,
  type Terms,
} from "../../src/checks/check.ts";
import { CHECK_KIND_NAMES } from "../../src/checks/kinds/index.ts";
import type { Rider } from "../../src/checks/riders.ts";
import { isSound } from "../../src/checks/soundness.ts";
import { INVESTMENT_KINDS, type Investment } from "../../src/dice/factors.ts";
import { RULING_CHOICES, type Rulings } from "../../src/dice/rulings.ts";
import { toClause } from "../../src/effects/clause.ts";
import { LIMITS } from "../../src/limits.ts";
import { withPresentEnding } from "../../src/migration/imposed.ts";
import { upgradeOfRows } from "../../src/migration/weapons.ts";
import { recordOf } from "../../src/values.ts";
import { findMessage } from "../foundry/documents.ts";
import {
  choice,
  flag,
  group,
  keyed,
  list,
  number,
  optionalChoice,
  optionalGroup,
  optionalNumber,
  sparse,
  text,
  type Stores,
} from "../foundry/fields.ts";
import { dataOf, modelOf } from "../foundry/model.ts";
import { updateSystem, type Changes, type CoreChanges } from "../foundry/writes.ts";
import { postedSchema, serialOf, type CardMessage, type Posted } from "../world/cards/serials.ts";
import { clauseField, clauseSchema, type StoredClause } from "../world/characters/ability-schemas.ts";
import { endingField, originField, socialTimeSchema, spotSchema } from "../world/characters/schemas.ts";
import { partySchema } from "../world/tokens/parties.ts";

export const CHECK_CARD = "check";

const rowField = (): Stores<Row> =>
  group<Row>({
    order: number(),
    roller: group(partySchema()),
    audience: choice(AUDIENCES),
    checked: flag(),
    rescales: list(text()),
    terms: group<Terms>({
      ...recordOf(
        ["value", "levels", "opposingValue", "force", "opposingForce", "opposingTier", "gains", ...CORRECTABLE],
        () => number(),
      ),
      ...recordOf(["defeated", "weakened", "replaces", "surprised", "exposed"], flag),
      riders: sparse.list(
        group<Rider>({
          name: text(),
          feature: text(),
          clause: group(clauseSchema()),
          spp: sparse.number(),
          level: sparse.number(),
        }),
      ),
      unmet: sparse.list(number()),
      usedUp: sparse.list(text()),
      passion: sparse.number(),
      inches: sparse.number(),
      sway: sparse.group<SwayTerms>({ side: choice(ALLEGIANCES), isFriendly: flag(), isMoved: flag(), hasAny: flag() }),
      secretSides: list(choice(SIDES)),
      named: list(
        group<CountedModifier>({
          name: text(),
          side: choice(SIDES),
          change: choice(CHANGE_NAMES),
          value: optionalChoice(VALUES),
          amount: number(),
          influence: sparse.choice(INFLUENCES),
        }),
      ),
    }),
    corrections: group<Corrections>({
      ...recordOf(CORRECTABLE, () => optionalNumber()),
      withoutInfluence: sparse.flag(),
    }),
    switches: list(group<Switch>({ side: choice(SIDES), feature: text() })),
    weapon: optionalGroup<WeaponFigures>({
      name: text(),
      wear: number(LIMITS.weaponWear, 100),
      reach: sparse.number(LIMITS.inches),
      clauses: list(group(clauseSchema())),
    }),
    thrown: list(number()),
    natural: list(number()),
    pool: sparse.number(),
    steps: list(group<Step>({ kind: choice(STEP_KINDS), side: choice(SIDES), die: number() })),
    adjusting: optionalChoice(SIDES),
    edits: list(group<Edit>({ clause: number(), by: number(), skip: flag(), isGiven: sparse.flag() })),
    byHand: flag(),
    removed: flag(),
    revision: number(),
    requests: list(text()),
  });

type Stored = Omit<Check, "clauses"> & Posted & { clauses: StoredClause[] };

/** The facts of a check, on its chat message. */
export class CheckModel extends modelOf<Stored, ChatMessage.Implementation>(() => ({
  kind: choice(CHECK_KIND_NAMES),
  origin: originField(),
  opponent: optionalGroup(partySchema()),
  allegiance: choice(ALLEGIANCES),
  resisted: flag(),
  attribute: optionalChoice(BASIC_ATTRIBUTES),
  investment: group<Investment>({ kind: choice(INVESTMENT_KINDS), value: number() }),
  eachTarget: number(),
  declared: group<Declared>({
    against: optionalChoice(BASIC_ATTRIBUTES),
    motive: optionalChoice(MOTIVES),
    relation: choice(RELATIONS),
    isOnHuman: sparse.flag(),
    songSpp: sparse.number(LIMITS.situationalSpp),
    ...recordOf(["bonus", "difficulty", "force", "boon", "composure"], () => number()),
  }),
  tier: number(),
  family: text(),
  clauses: list(clauseField()),
  ending: endingField(),
  war: text(),
  cycle: number(),
  turn: text(),
  cost: text(),
  isRecheck: flag(),
  area: sparse.group<Area>({ ...spotSchema(), fullWithin: sparse.number() }),
  time: sparse.group(socialTimeSchema()),
  ...postedSchema(),
  rulings: group<Rulings>({
    scale: choice(RULING_CHOICES.scale),
    twelveWorth: number({ min: 1, max: 2 }, 2),
    epicLock: choice(RULING_CHOICES.epicLock),
    social: choice(RULING_CHOICES.social),
  }),
  mode: choice(CHECK_MODES),
  rows: keyed(rowField()),
})) {
  static override migrateData(source: Record<string, unknown>): Record<string, unknown> {
    return super.migrateData(Object.assign(source, upgradeOfRows(source)));
  }

  // These are cached until the card changes, because a card with many rows is read once for each character.
  #isSound?: boolean;
  #facts?: Check;

  override prepareBaseData(): void {
    super.prepareBaseData();
    this.#isSound = this.#facts = undefined;
  }

  get isSound(): boolean {
    return (this.#isSound ??= isSound(this));
  }

  /** The check as the rules take it. The object is shared, and must not be changed. */
  get facts(): Check {
    return (this.#facts ??= withPresentEnding({ ...this.toObject(), clauses: this.clauses.map(toClause) }));
  }
}

/** False for a damaged or a newer card too, so that nothing acts on one. */
export const isCheck = (message: { system: unknown }): boolean => dataOf(message, CheckModel)?.isSound ?? false;

export function modelIn(message: { system: unknown }): CheckModel {
  const model = dataOf(message, CheckModel);
  if (!model?.isSound) throw new TypeError("message must be an undamaged check card");
  return model;
}

export const checkOf = (message: { system: unknown }): Check => modelIn(message).facts;

/** A card as the rules take it. */
export const cardOf = (message: CardMessage, check = checkOf(message)): Card => ({
  id: message.id ?? "",
  posted: serialOf(message),
  check,
});

export function findCheck(uuid: string): ChatMessage.Implementation | undefined {
  const message = findMessage(uuid);
  return message && isCheck(message) ? message : undefined;
}

export function updateCheck(
  message: ChatMessage.Implementation,
  changes: Changes<Stored>,
  core?: CoreChanges,
): Promise<void> {
  return updateSystem(modelIn(message), changes, core);
}
