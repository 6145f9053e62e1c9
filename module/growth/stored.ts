/** How advancement is kept on a character. */
import { changeGrowth, supersedes, type GrowthChange } from "../../src/changes/growth.ts";
import { BASIC_ATTRIBUTES, INTERACTION_SCORES } from "../../src/character/attributes.ts";
import { scoreOf } from "../../src/character/scores.ts";
import type { Focus } from "../../src/growth/creation.ts";
import {
  FIGURES,
  GROWTH_KINDS,
  type Advance,
  type Figure,
  type Growing,
  type OwedItem,
} from "../../src/growth/history.ts";
import { ordersTicked, type ByAttribute } from "../../src/growth/orders.ts";
import { LIMITS } from "../../src/limits.ts";
import { LOOSE_STEPS } from "../../src/migration/lists.ts";
import { STEP_ARCHIVE } from "../../src/storage/archive.ts";
import type { Book } from "../../src/storage/book.ts";
import { recordOf } from "../../src/values.ts";
import {
  choice,
  group,
  keyed,
  list,
  number,
  optionalChoice,
  optionalGroup,
  sparse,
  text,
  type Schema,
  type Stores,
} from "../foundry/fields.ts";
import type { Changes } from "../foundry/writes.ts";
import { characterOf, type StoredCharacter, type StoredGrowth } from "../world/characters/model.ts";
import { changeActor } from "../world/characters/writing.ts";

const seedsField = (): Stores<ByAttribute> => group(recordOf(BASIC_ATTRIBUTES, () => number(LIMITS.seeds)));

const focusSchema = (): Schema<Focus> => ({
  primary: optionalChoice(BASIC_ATTRIBUTES),
  secondary: optionalChoice(BASIC_ATTRIBUTES),
});

const advanceField = (): Stores<Advance> =>
  group<Advance>({
    id: text(),
    kind: choice(GROWTH_KINDS),
    changes: list(group({ to: choice(FIGURES), by: number() })),
    level: number(),
    earned: number(),
    name: text(),
    item: text(),
    formerFocus: optionalGroup(focusSchema()),
  });

export const growthField = (): Stores<StoredGrowth> =>
  group<StoredGrowth>({
    ...focusSchema(),
    honor: number(LIMITS.honor),
    socialPoints: number(LIMITS.amount),
    maneuverPoints: number(LIMITS.amount),
    seeds: seedsField(),
    spiritSeeds: seedsField(),
    history: list(advanceField()),
    latestStep: text(),
    steps: keyed(group({ previous: text(), step: advanceField() })),
    owedItems: list(
      group<OwedItem>({
        step: text(),
        item: text(),
        source: text(),
        from: number(),
        to: number(),
        after: sparse.text(),
      }),
    ),
  });

/**
 * A character as advancement reads it. It uses stored values, so that what a module's effect adds is never written
 * back.
 */
export function growingOf({ stored }: { stored: StoredCharacter }): Growing {
  const { primary, secondary, honor, socialPoints, maneuverPoints, seeds, spiritSeeds, history, owedItems } =
    stored.growth;
  const figures: Record<Figure, number> = {
    ...recordOf(FIGURES, () => 0),
    rank: stored.rank,
    honor,
    socialPoints,
    maneuverPoints,
  };
  for (const attribute of BASIC_ATTRIBUTES) {
    figures[`natural.${attribute}`] = scoreOf(stored, attribute).natural;
    figures[`seeds.${attribute}`] = seeds[attribute];
    figures[`spiritSeeds.${attribute}`] = spiritSeeds[attribute];
  }
  for (const score of INTERACTION_SCORES) figures[`interaction.${score}`] = stored.interaction[score];
  return { orders: ordersTicked(stored.orders), primary, secondary, figures, history, owedItems };
}

export function storedAs({ primary, secondary, figures, history, owedItems }: Growing): Changes<StoredCharacter> {
  const { rank, honor, socialPoints, maneuverPoints } = figures;
  const seeds = recordOf(BASIC_ATTRIBUTES, (attribute) => figures[`seeds.${attribute}`]);
  const spiritSeeds = recordOf(BASIC_ATTRIBUTES, (attribute) => figures[`spiritSeeds.${attribute}`]);
  return {
    rank,
    attributes: recordOf(BASIC_ATTRIBUTES, (attribute) => ({ natural: figures[`natural.${attribute}`] })),
    interaction: recordOf(INTERACTION_SCORES, (score) => figures[`interaction.${score}`]),
    growth: { primary, secondary, honor, socialPoints, maneuverPoints, seeds, spiritSeeds, history, owedItems },
  };
}

export const GROWTH_BOOK: Book<StoredCharacter, Growing, GrowthChange> = {
  name: "growth",
  read: (stored) => growingOf({ stored }),
  apply: changeGrowth,
  supersedes,
  fieldsOf: storedAs,
  // A copy may already have the Item that a missed purchase paid for.
  copiesCatchUp: true,
  archive: STEP_ARCHIVE,
  upgrade: LOOSE_STEPS,
};

/** Takes a step of advancement, or undoes one. Its numbers and its line in the history are one write. */
export async function grow(actor: Actor.Implementation, change: GrowthChange): Promise<void> {
  if (characterOf(actor)?.traits.hasOrders) await changeActor(actor, GROWTH_BOOK, { decide: () => [change] });
}

export const advanceOf = (actor: Actor.Implementation, id: string): Advance | undefined =>
  characterOf(actor)?.growth.history.find((advance) => advance.id === id);

/** Longer than a write takes to land. */
export const CROSSING_MS = 5000;
