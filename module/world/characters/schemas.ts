import { EFFECT_KINDS } from "../../../src/character/abilities/effect.ts";
import type { SpentUse } from "../../../src/character/abilities/uses.ts";
import { LINGERING, type Acquiescence, type Sway } from "../../../src/character/acquiescence.ts";
import { APPROACH_SECRETS, type Approach, type SocialTime } from "../../../src/character/approaches.ts";
import { ALLEGIANCES, ATTRIBUTES, BASIC_ATTRIBUTES, MINION_SCORES } from "../../../src/character/attributes.ts";
import {
  ENDINGS,
  KNOWN_TO,
  LASTING_KINDS,
  type Ending,
  type Lasting,
  type Origin,
  type PointInWar,
} from "../../../src/character/character.ts";
import { COUNTERS, INFLICTED, STATUSES } from "../../../src/character/conditions.ts";
import { TURN_RECORD_KINDS, type Receipt, type Removed, type TurnRecord } from "../../../src/character/receipt.ts";
import type { Sustained, Use } from "../../../src/character/sustained.ts";
import { LIMITS } from "../../../src/limits.ts";
import type { Displacement, Spot } from "../../../src/map/geometry.ts";
import type { Inclusion } from "../../../src/map/movement.ts";
import type { RetiredReceipt } from "../../../src/migration/characters.ts";
import { RETIRED_ENDINGS } from "../../../src/migration/imposed.ts";
import type { ArchivedReceipts } from "../../../src/storage/archive.ts";
import type { Journal, JournalEntry } from "../../../src/storage/journal.ts";
import { recordOf } from "../../../src/values.ts";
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
  retired,
  sparse,
  text,
  type Schema,
  type Stores,
} from "../../foundry/fields.ts";
import { partySchema } from "../tokens/parties.ts";
import { clauseSchema } from "./ability-schemas.ts";

export const pointSchema = (): Schema<PointInWar> => ({ cycle: number(), segment: number(), precedence: number() });

export const spotSchema = (): Schema<Spot> => ({ x: number(), y: number(), z: number() });

export const acquiescenceField = (): Stores<Acquiescence> =>
  group<Acquiescence>({
    total: number(LIMITS.acquiescence),
    owedTo: optionalChoice(ALLEGIANCES),
    lingers: optionalChoice(LINGERING),
  });

export const socialTimeSchema = (): Schema<SocialTime> => ({
  mission: text(),
  scene: number(),
  war: text(),
  point: optionalGroup(pointSchema()),
});

export const approachField = (): Stores<Approach> =>
  group<Approach>({
    key: text(),
    posted: number(),
    side: choice(ALLEGIANCES),
    time: group(socialTimeSchema()),
    closes: flag(),
    secret: optionalChoice(APPROACH_SECRETS),
  });

export const originField = (): Stores<Origin> =>
  group<Origin>({
    effect: text(),
    name: text(),
    img: text(),
    source: text(),
    sourceName: text(),
    sourceToken: text(),
    isSecret: sparse.flag(),
  });

export const endingField = (): Stores<Ending> =>
  group<Ending>({
    on: retired.choice(ENDINGS, RETIRED_ENDINGS),
    war: text(),
    until: optionalGroup(pointSchema()),
    run: text(),
  });

export const lastingField = (): Stores<Lasting> =>
  group<Lasting>({
    id: text(),
    origin: originField(),
    kind: choice(LASTING_KINDS),
    attribute: optionalChoice(ATTRIBUTES),
    status: optionalChoice(STATUSES),
    amount: number(LIMITS.amount),
    floor: optionalNumber(LIMITS.amount),
    ending: endingField(),
    knownTo: choice(KNOWN_TO),
    tier: sparse.number(),
    clause: sparse.group(clauseSchema()),
    spp: sparse.number(),
    since: sparse.number(),
    target: sparse.group(partySchema()),
    isForOneStrike: sparse.flag(),
  });

const removedField = (): Stores<Removed> =>
  group<Removed>({
    kind: choice([...LASTING_KINDS, ...INFLICTED]),
    attribute: optionalChoice(ATTRIBUTES),
    status: optionalChoice(STATUSES),
    amount: number(LIMITS.amount),
    floor: optionalNumber(LIMITS.amount),
    knownTo: choice(KNOWN_TO),
    target: sparse.group(partySchema()),
  });

export const receiptField = (): Stores<Receipt & RetiredReceipt> =>
  group<Receipt & RetiredReceipt>({
    key: text(),
    posted: number(),
    changes: list(group({ to: choice([...BASIC_ATTRIBUTES, ...MINION_SCORES, ...COUNTERS]), by: number() })),
    amounts: list(number()),
    lapsed: list(number()),
    warded: sparse.list(number()),
    floored: sparse.list(group({ index: number(), by: number() })),
    tier: sparse.number(),
    defeats: flag(),
    felled: number(),
    action: optionalGroup<TurnRecord>({
      kind: choice(TURN_RECORD_KINDS),
      name: text(),
      tier: number(),
      item: text(),
      turn: text(),
      points: number(),
      includes: sparse.group<Inclusion>({
        inches: number(),
        only: sparse.choice(["before", "after"]),
        isManeuver: sparse.flag(),
      }),
      moved: sparse.number(),
      isHalved: sparse.flag(),
      isDash: sparse.flag(),
      spp: sparse.number(),
      scene: sparse.text(),
    }),
    displacement: sparse.group<Displacement>({ token: text(), from: group(spotSchema()), to: group(spotSchema()) }),
    sway: sparse.group<Sway>({ before: acquiescenceField(), after: acquiescenceField() }),
    added: list(text()),
    replaced: list(lastingField()),
    removed: sparse.list(removedField()),
    origin: text(),
    knownTo: choice(KNOWN_TO),
    deed: retired.object(),
    follows: retired.key(),
  });

const useField = (): Stores<Use> =>
  group<Use>({
    key: text(),
    posted: number(),
    card: text(),
    war: text(),
    cycle: number(),
    amount: number(),
    before: optionalNumber(),
    targets: list(text()),
    resisted: list(text()),
    rejoined: list(text()),
    isRecheck: flag(),
    isSecret: flag(),
  });

export const sustainedField = (): Stores<Sustained> =>
  group<Sustained>({
    id: text(),
    kind: choice(EFFECT_KINDS),
    item: text(),
    source: text(),
    name: text(),
    img: text(),
    tier: number(),
    attribute: optionalChoice(BASIC_ATTRIBUTES),
    run: text(),
    since: number(),
    investment: number(),
    each: number(),
    isVariable: flag(),
    isImmediate: flag(),
    uses: list(useField()),
    dropped: list(text()),
  });

export const spentUseField = (): Stores<SpentUse> =>
  group<SpentUse>({ item: text(), key: text(), war: text(), cycle: number(), turn: text() });

export const receiptsSchema = <Kept>(field: () => Stores<Kept>): Schema<ArchivedReceipts<Kept>> => ({
  receipts: list(field()),
  history: list(text()),
  shelf: keyed(field()),
});

const entryField = (): Stores<JournalEntry> =>
  group<JournalEntry>({ actor: text(), order: number(), after: list(text()), changes: text(), archived: list(text()) });

export const journalsField = (books: readonly string[]): Stores<Record<string, Journal>> =>
  group(recordOf(books, () => group<Journal>({ latest: text(), entries: keyed(entryField()) })));
