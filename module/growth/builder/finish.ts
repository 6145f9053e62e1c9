/**
 * The builder's Finish. It gives the Items, and then makes the character in one write, which also records what was
 * chosen. Whatever happens, it ends by making the builder's Items agree with that record. So a Finish that fails leaves
 * nothing, and of two that cross, the later is kept whole.
 */
import { makingOf } from "../../../src/builder/career.ts";
import type { Held } from "../../../src/builder/kit.ts";
import type { Making } from "../../../src/changes/growth.ts";
import { ownWeapon } from "../../../src/character/abilities/weapon.ts";
import { isUnmade } from "../../../src/growth/creation.ts";
import { ordersTicked } from "../../../src/growth/orders.ts";
import { fieldsOf, withChanges } from "../../../src/values.ts";
import { fetchItem } from "../../foundry/documents.ts";
import { fixedId } from "../../foundry/ids.ts";
import { deleteOnce } from "../../foundry/repeatable.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import { Refusal } from "../../foundry/text.ts";
import { updateSystem } from "../../foundry/writes.ts";
import { copyOf, giveCopies } from "../../items/library.ts";
import type { LibraryEntry } from "../../items/picker/entries.ts";
import { characterOf, type CharacterSystem, type StoredCharacter } from "../../world/characters/model.ts";
import { changeActor } from "../../world/characters/writing.ts";
import { ownCopyOf } from "../../world/items/effects.ts";
import { saveFigures } from "../order-figures.ts";
import { GROWTH_BOOK, growingOf } from "../stored.ts";
import { isTypedStandIn, outlineOfDraft, typedFigures, type Draft } from "./draft.ts";
import { libraryWith } from "./library.ts";

type Item = Item.Implementation;

/** An Item that the builder gives. */
interface Gift {
  uuid: string;
  /** A Maneuver's Mastery Level, and 0 for anything else. */
  level: number;
}

/** The record of which draft made a character, and of the Items that it chose. */
interface Made {
  draft: string;
  /** The prefix of the ids of those Items' copies. */
  mark: string;
  items: Gift[];
  /** The id of the chosen weapon's Item, or empty. */
  inHand: string;
  /** The ids of the character's own abilities that give way to their counterparts. */
  outgrown: string[];
}

function madeOf({ flags }: Actor.Implementation): Made | undefined {
  const { draft, mark, items, inHand, outgrown } = fieldsOf(fieldsOf(fieldsOf(flags)[SYSTEM_ID]).made);
  const isRecorded = typeof draft === "string" && typeof mark === "string" && Array.isArray(items);
  if (!isRecorded) return undefined;
  return {
    draft,
    mark,
    items: items.map(fieldsOf).map(({ uuid, level }) => ({ uuid: String(uuid), level: Number(level) })),
    inHand: typeof inHand === "string" ? inHand : "",
    outgrown: Array.isArray(outgrown) ? outgrown.map(String) : [],
  };
}

export function mayBeMade(actor: Actor.Implementation): boolean {
  const character = characterOf(actor);
  return character !== undefined && isUnmade(growingOf(character));
}

function requireUnmade(actor: Actor.Implementation): CharacterSystem {
  const character = characterOf(actor);
  if (!character || !mayBeMade(actor)) throw new Refusal("madeAlready", { name: actor.name });
  return character;
}

const MARK_LENGTH = 6;

/**
 * The id prefix for the builder's Items, the same on every client and at every try. A character that is emptied and
 * made again keeps its earlier Items.
 */
const nextMark = (actor: Actor.Implementation): string =>
  fixedId("", `after ${madeOf(actor)?.mark ?? "none"}`).slice(0, MARK_LENGTH);

/** Whether the character has a copy of an Item that no Finish gave it. */
function hasAlready(actor: Actor.Implementation, source: Item, mark: string): boolean {
  const own = ownCopyOf(source, actor);
  return own !== undefined && !own.id?.startsWith(mark);
}

/** What a Finish has left behind is not the character's own. */
export function libraryFor(actor: Actor.Implementation): Promise<LibraryEntry[]> {
  const mark = nextMark(actor);
  const owned = actor.items.filter(({ id }) => !id?.startsWith(mark));
  return libraryWith(owned, actor);
}

const giftOf = ({ entry, mastery }: Held<LibraryEntry>): Gift => ({ uuid: entry.uuid, level: mastery?.level ?? 0 });

/** The Level is part of the id, so that another screen's copy at another Level is replaced. */
const idOf = (mark: string, { uuid, level }: Gift): string => fixedId(mark, `${uuid} ${level}`);

/** Gives these Items under a mark, and takes back any others that have it. */
async function giveOnly(actor: Actor.Implementation, mark: string, gifts: Gift[]): Promise<void> {
  const sources = await Promise.all(gifts.map(({ uuid }) => fetchItem(uuid)));
  const wanted = new Set(gifts.map((gift) => idOf(mark, gift)));
  const unwanted = actor.items.filter(({ id }) => Boolean(id?.startsWith(mark) && !wanted.has(id)));
  for (const item of unwanted) await deleteOnce(item, actor.items);
  const copies = gifts.flatMap((gift, at) => {
    const source = sources[at];
    if (!source || hasAlready(actor, source, mark)) return [];
    return withChanges(copyOf(source, idOf(mark, gift)), gift.level ? { system: { mastery: gift.level } } : {});
  });
  await giveCopies(actor, copies);
}

/** These change what the character had before, so they wait until it is made. */
async function settleOwnItems(actor: Actor.Implementation, { inHand, outgrown }: Made): Promise<void> {
  for (const item of outgrown.flatMap((id) => actor.items.get(id) ?? [])) await deleteOnce(item, actor.items);
  const character = characterOf(actor);
  if (character && actor.items.has(inHand) && ownWeapon(character.inPlay)?.id !== inHand)
    await updateSystem<StoredCharacter>(character, { inHand });
}

/** Another screen may replace the record while these writes are on their way. */
async function agreeWithRecord(actor: Actor.Implementation, mark: string): Promise<void> {
  const made = madeOf(actor);
  await giveOnly(actor, mark, made?.mark === mark ? made.items : []);
  if (made?.mark === mark) await settleOwnItems(actor, made);
  if (madeOf(actor)?.draft !== made?.draft) await agreeWithRecord(actor, mark);
}

/** The write carries every value, so that none is left over from a Finish that lands just before this one. */
function writeCharacter(actor: Actor.Implementation, draft: Draft, making: Making, made: Made): Promise<boolean> {
  const { name, side, orders } = structuredClone(draft);
  return changeActor(actor, GROWTH_BOOK, {
    decide() {
      requireUnmade(actor);
      return [making];
    },
    alongside: { name, system: { side, orders }, flags: { [SYSTEM_ID]: { made } } },
  });
}

async function saveTypedFigures(draft: Draft): Promise<void> {
  for (const kind of ["bonus", "multipliers"] as const) {
    const figures = typedFigures(draft, kind);
    if (figures) await saveFigures(ordersTicked(draft.orders), kind, figures, isTypedStandIn(draft, kind));
  }
}

/** By a draft's id, the mark of a try that has yet to make the Items agree with the record. */
const untidyTries = new Map<string, string>();

async function tidyUp(actor: Actor.Implementation, { id }: Draft): Promise<void> {
  const mark = untidyTries.get(id);
  if (mark) await agreeWithRecord(actor, mark);
  untidyTries.delete(id);
}

/** Makes a character from a draft that lacks nothing. The figures that the Host typed become the world's. */
export async function finishCharacter(actor: Actor.Implementation, draft: Draft): Promise<void> {
  const library = await libraryFor(actor);
  const earlier = madeOf(actor);
  // An earlier try made the character, and failed only afterwards.
  if (earlier?.draft === draft.id && !mayBeMade(actor)) return agreeWithRecord(actor, earlier.mark);
  // An earlier try lost to another screen's, and may have left its own Items or taken that one's.
  if (!mayBeMade(actor)) await tidyUp(actor, draft);
  const outline = outlineOfDraft(draft, requireUnmade(actor), library);
  const mark = nextMark(actor);
  const items = outline.kit.map(giftOf);
  const itemIdOf = (held: Held<LibraryEntry>): string =>
    held.entry.isOwned ? (held.entry.item.id ?? "") : idOf(mark, giftOf(held));
  const [inHand = ""] = outline.kit.filter(({ part }) => part === "weapon").map(itemIdOf);
  const outgrown = outline.outgrown.flatMap(({ item }) => item.id ?? []);
  const making = makingOf(draft.id, outline, itemIdOf);
  if (game.user.isGM) await saveTypedFigures(draft);
  untidyTries.set(draft.id, mark);
  try {
    await giveOnly(actor, mark, items);
    await writeCharacter(actor, draft, making, { draft: draft.id, mark, items, inHand, outgrown });
  } finally {
    await tidyUp(actor, draft);
  }
  // Foundry resolves an update that a module has vetoed as if it had been saved.
  if (madeOf(actor)?.mark !== mark) throw new Refusal("vetoed", { name: actor.name });
}
