/** A character in the making. It is plain data, and none of it reaches the world until the builder is finished. */
import { outlineOf, type Outline } from "../../../src/builder/outline.ts";
import { blankPlan, type Plan } from "../../../src/builder/plan.ts";
import { BASIC_ATTRIBUTES, type BasicAttribute } from "../../../src/character/attributes.ts";
import {
  allAt,
  combinationKey,
  ordersTicked,
  STAND_IN_MULTIPLIER,
  summed,
  type ByAttribute,
  type OrderFigures,
} from "../../../src/growth/orders.ts";
import { keysOf, recordOf } from "../../../src/values.ts";
import type { LibraryEntry } from "../../items/picker/entries.ts";
import type { CharacterSystem } from "../../world/characters/model.ts";
import { figuresFor } from "../order-figures.ts";
import { growingOf } from "../stored.ts";

type Identity = Pick<Plan, "side" | "orders"> & { name: string };

export type FigureKind = keyof OrderFigures;

export interface Draft extends Plan, Identity {
  id: string;
  /** These fields as the sheet had them when the builder last read it. */
  onSheet: Identity;
  /** The figures that neither the game nor the world gives, by their kind and their combination of Orders. */
  typed: Record<string, ByAttribute<number | null>>;
  /** The keys of those typed figures that are the stand-in, as the Host chose it. */
  standIns: string[];
}

/** What each part of the builder draws itself from. */
export type DraftOutline = Outline<LibraryEntry>;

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
  ...blankPlan(),
  ...identityOf(character),
  primary: character._source.growth.primary,
  secondary: character._source.growth.secondary,
  id: foundry.utils.randomID(),
  onSheet: identityOf(character),
  typed: {},
  standIns: [],
});

export function isUnknown(draft: Draft, kind: FigureKind): boolean {
  const orders = ordersTicked(draft.orders);
  return orders.length > 0 && !figuresFor(orders)[kind];
}

/** A player may type the bonus that the Host has told them. Seeds sprout only by the Host's own multipliers. */
export const mayType = (draft: Draft, kind: FigureKind): boolean =>
  isUnknown(draft, kind) && (kind === "bonus" || game.user.isGM);

const typedKey = ({ orders }: Draft, kind: FigureKind): string => `${kind} ${combinationKey(ordersTicked(orders))}`;

export const typedSoFar = (draft: Draft, kind: FigureKind): ByAttribute<number | null> =>
  draft.typed[typedKey(draft, kind)] ?? allAt(null);

export function typeFigure(draft: Draft, kind: FigureKind, attribute: BasicAttribute, amount: number | null): void {
  draft.typed[typedKey(draft, kind)] = { ...typedSoFar(draft, kind), [attribute]: amount };
  draft.standIns = draft.standIns.filter((key) => key !== typedKey(draft, kind));
}

export function typeStandIn(draft: Draft): void {
  draft.typed[typedKey(draft, "multipliers")] = allAt(STAND_IN_MULTIPLIER);
  draft.standIns.push(typedKey(draft, "multipliers"));
}

export const isTypedStandIn = (draft: Draft, kind: FigureKind): boolean =>
  draft.standIns.includes(typedKey(draft, kind));

/** The typed figures, once they count: a bonus as soon as it adds anything, and multipliers when all six are there. */
export function typedFigures(draft: Draft, kind: FigureKind): ByAttribute | null {
  const typed = typedSoFar(draft, kind);
  const figures = recordOf(BASIC_ATTRIBUTES, (attribute) => typed[attribute] ?? 0);
  const counts = kind === "bonus" ? summed(figures) > 0 : !Object.values(typed).includes(null);
  return counts && mayType(draft, kind) ? figures : null;
}

/** The Host says when Seeds sprout. Those of the Ranks below have had their Mission, and the newest have not. */
export const maySprout = (draft: Draft, rank: number): boolean => game.user.isGM || rank < draft.rank;

/** A player's draft can hold a tick for its newest Rank, from when that Rank was not the newest. */
const asAllowed = (draft: Draft): Plan =>
  maySprout(draft, draft.rank)
    ? draft
    : { ...draft, ranks: { ...draft.ranks, [draft.rank]: { ...draft.ranks[draft.rank], sprouts: false } } };

export function outlineOfDraft(draft: Draft, character: CharacterSystem, library: LibraryEntry[]): DraftOutline {
  const { bonus, multipliers } = figuresFor(ordersTicked(draft.orders));
  const figures = {
    bonus: bonus ?? typedFigures(draft, "bonus"),
    multipliers: multipliers ?? typedFigures(draft, "multipliers"),
  };
  return outlineOf(asAllowed(draft), growingOf(character), figures, library);
}
