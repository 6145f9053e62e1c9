/** A character in the making. Nothing of it is written until the builder is finished. */
import {
  BASIC_ATTRIBUTES,
  type Allegiance,
  type BasicAttribute,
  type Order,
} from "../../../src/character/attributes.ts";
import { focusBonus, STARTING_VALUE } from "../../../src/growth/creation.ts";
import { allAt, ordersTicked, sumOf, type ByAttribute } from "../../../src/growth/orders.ts";
import { seedsChosen, type RankChoices } from "../../../src/growth/ranks.ts";
import { keysOf, recordOf } from "../../../src/values.ts";
import { updateSystem } from "../../foundry/writes.ts";
import { teach } from "../../items/shipped.ts";
import type { CharacterSystem, StoredCharacter } from "../../world/characters.ts";
import { freshChoices } from "../choices.ts";
import { figuresFor, saveFigures } from "../order-figures.ts";

interface Identity {
  name: string;
  side: Allegiance;
  orders: Record<Order, boolean>;
}

export interface Draft extends Identity {
  /** As the sheet had it when the builder last looked. */
  onSheet: Identity;
  /** The Order bonus, where neither the game nor the world gives one. */
  typedBonus: ByAttribute;
  /** The total of each Attribute's 2d6. */
  dice: ByAttribute<number | null>;
  choices: RankChoices;
  /** Whether an Item is taken, by its UUID. One that is not here is taken if it is an Order ability. */
  picks: Map<string, boolean>;
  /** Its UUID. */
  weapon: string;
  filter: { side: Allegiance | "both" | ""; tier: string; family: string };
}

const identityOf = ({ parent, _source: { side, orders } }: CharacterSystem): Identity => ({
  name: parent.name,
  side,
  orders: { ...orders },
});

/** What is changed on the sheet while the builder waits is the newer choice. */
export function followSheet(draft: Draft, character: CharacterSystem): void {
  const now = identityOf(character);
  const changed = keysOf(now).filter((key) => JSON.stringify(now[key]) !== JSON.stringify(draft.onSheet[key]));
  Object.assign(draft, Object.fromEntries(changed.map((key) => [key, now[key]])), { onSheet: identityOf(character) });
}

export const draftOf = (character: CharacterSystem): Draft => ({
  ...identityOf(character),
  onSheet: identityOf(character),
  typedBonus: allAt(0),
  dice: allAt(null),
  choices: freshChoices(0, character._source.growth),
  picks: new Map(),
  weapon: "",
  filter: { side: "", tier: "1", family: "" },
});

export const knownBonus = ({ orders }: Draft): ByAttribute | null => figuresFor(ordersTicked(orders)).bonus;

export function sumFor(draft: Draft, attribute: BasicAttribute): Record<"bonus" | "focus" | "total", number> {
  const bonus = (knownBonus(draft) ?? draft.typedBonus)[attribute];
  const focus = focusBonus(draft.choices, attribute);
  return { bonus, focus, total: STARTING_VALUE + bonus + focus + (draft.dice[attribute] ?? 0) };
}

/** The character goes last, since it is still offered the builder until then. A bonus that the Host typed is the world's. */
export async function write(draft: Draft, character: CharacterSystem, items: Item.Implementation[]): Promise<void> {
  const { name, side, orders, typedBonus, choices } = draft;
  if (game.user.isGM && !knownBonus(draft) && sumOf(typedBonus))
    await saveFigures(ordersTicked(orders), "bonus", typedBonus);
  await teach(character.parent, items);
  const attributes = recordOf(BASIC_ATTRIBUTES, (attribute) => ({ natural: sumFor(draft, attribute).total }));
  const growth = { primary: choices.primary, secondary: choices.secondary, seeds: seedsChosen(choices) };
  await updateSystem<StoredCharacter>(character, { side, orders, attributes, growth }, { name });
}
