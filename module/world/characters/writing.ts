/** The one way in which an Actor's numbers are changed. src/storage/ says why simultaneous writes lose nothing. */
import {
  afterChanges,
  afterRule,
  isBehind,
  missedChanges,
  needsUpgrade,
  unpacked,
  writeOf,
  type Book,
  type Edit,
  type Journaled,
  type Shift,
} from "../../../src/storage/book.ts";
import { splitEdit } from "../../../src/storage/edits.ts";
import { fieldsOf, valueAt, withChanges } from "../../../src/values.ts";
import { removalOf } from "../../foundry/generation.ts";
import { dataInRole, isNewer, type WithSystem } from "../../foundry/model.ts";
import { Queue } from "../../foundry/queue.ts";
import { wasUpdated } from "../../foundry/writes.ts";

export const BOOKS = Symbol("books");

/** The model of an Actor whose numbers are kept in books. */
export interface Bookkeeper<Data extends Journaled = Journaled> {
  readonly [BOOKS]: Book<Data>[];
  readonly parent: Actor.Implementation;
  readonly _source: Data;
  /** Its data with whole lists and every change counted, but untouched by other modules' effects. */
  readonly stored: Data;
}

const keeperOf = <Data extends Journaled>(actor: WithSystem): Bookkeeper<Data> | undefined =>
  dataInRole<Bookkeeper<Data>>(actor, BOOKS);

/** Whether a write was overwritten by a simultaneous one, and no later write has stored its changes. */
export function hasMissedChanges(actor: Actor.Implementation): boolean {
  const keeper = keeperOf(actor);
  return keeper?.[BOOKS].some((book) => isBehind(book, keeper._source, actor.uuid)) ?? false;
}

export const wholeSourceOf = <Data extends Journaled>(keeper: Bookkeeper<Data>): Data =>
  unpacked(keeper[BOOKS], keeper._source);

/** A damaged entry must not keep its Actor from opening. */
export function withMissedChanges<Data extends Journaled>(keeper: Bookkeeper<Data>, whole: Data): Data {
  const { parent: actor, _source: source } = keeper;
  if (isNewer(actor)) return whole;
  return keeper[BOOKS].reduce((data, book) => {
    try {
      return afterChanges(book, data, missedChanges(book, source, actor.uuid));
    } catch (error) {
      console.warn(error);
      return data;
    }
  }, whole);
}

/** A queue for each Actor, by UUID, so that one tab's writes never overwrite each other. */
const turns = new Queue();

/** The update option that marks a write made here, so that `Actor#update` does not journal it again. */
const JOURNALED = "aomJournaled";

interface Page<Data> {
  book: Book<Data>;
  changes: unknown[];
}

function write<Data extends Journaled>(
  { parent: actor, _source: source }: Bookkeeper<Data>,
  data: Data,
  pages: Page<Data>[],
  others: object = {},
  options: object = {},
): Promise<boolean> {
  const id = foundry.utils.randomID();
  const writes = pages.map(({ book, changes }) => writeOf(book, { actor: actor.uuid, source, data, changes, id }));
  // Core cleans what it is given in place, so it gets a copy.
  const system = structuredClone(writes.map(({ fields }) => fields).reduce(withChanges));
  for (const path of writes.flatMap(({ removed }) => removed)) foundry.utils.setProperty(system, ...removalOf(path));
  // Left to itself, core would send only what differs from this client's copy, which may be out of date.
  return wasUpdated(actor, withChanges({ system }, others), { ...options, diff: false, [JOURNALED]: true });
}

interface Changing<State, Change> {
  /** Chooses the changes. It is called when this write reaches the front of the queue, with the state at that time. */
  decide?: (now: State) => Change[];
  /**
   * Brings the state into line with the rest of the world, before the changes and after them. It is not journaled: if
   * this write is overwritten, a duty finds the same upkeep due again.
   */
  upkeep?: (now: State) => State;
  /** An update of fields that are in no book. It is saved in the same write as the changes, or not at all. */
  alongside?: object;
}

/** Changes one book of an Actor in one write, and says whether anything was written. */
export function changeActor<Data extends Journaled, State, Change>(
  actor: Actor.Implementation,
  book: Book<Data, State, Change>,
  { decide, upkeep, alongside }: Changing<State, Change>,
): Promise<boolean> {
  const keptUp = (data: Data): Data => (upkeep ? afterRule(book, data, upkeep) : data);
  return turns.run(actor.uuid, async () => {
    const keeper = keeperOf<Data>(actor);
    if (!keeper) return false;
    const before = keptUp(keeper.stored);
    const changes = decide?.(book.read(before)) ?? [];
    const changed = afterChanges(book, before, changes);
    const data = changed === before ? before : keptUp(changed);
    if (data === keeper.stored && !isBehind(book, keeper._source, actor.uuid)) return false;
    if (changed === before) return write(keeper, data, [{ book, changes: [] }]);
    return write(keeper, data, [{ book, changes }], alongside);
  });
}

/** Raises or lowers a stored number. Gives nothing for one that is in no book, as that can only be set. */
export function shiftField(document: WithSystem, shift: Omit<Shift, "type">): Promise<boolean> | undefined {
  const keeper = keeperOf(document);
  const holdsIt = (book: Book<Journaled>): boolean =>
    keeper !== undefined && typeof valueAt(book.fieldsOf(book.read(keeper.stored)), shift.path) === "number";
  const book = keeper?.[BOOKS].find(holdsIt);
  return keeper && book && changeActor(keeper.parent, book, { decide: () => [{ type: "shift", ...shift }] });
}

/** Stores the missed changes, for whatever reads an Actor's stored data: an export, a copy or another module. */
export async function storeMissedChanges(actor: Actor.Implementation): Promise<void> {
  for (const book of keeperOf(actor)?.[BOOKS] ?? []) await changeActor(actor, book, {});
}

const booksToUpgrade = (keeper?: Bookkeeper): Book<Journaled>[] =>
  keeper?.[BOOKS].filter((book) => needsUpgrade(book, keeper._source)) ?? [];

export const hasBooksToUpgrade = (actor: Actor.Implementation): boolean => booksToUpgrade(keeperOf(actor)).length > 0;

/** Any write of a book stores it in the present format. */
export async function upgradeBooks(actor: Actor.Implementation): Promise<void> {
  for (const book of booksToUpgrade(keeperOf(actor)))
    await changeActor(actor, book, { upkeep: (state) => ({ ...fieldsOf(state) }) });
}

/**
 * Removes the journal and the archives from an update, as they are out of date in data that was read and written back.
 */
function withoutBookkeeping(
  keeper: Bookkeeper,
  { journals, ...system }: Record<string, unknown>,
): Record<string, unknown> {
  const archives = journals ? keeper[BOOKS].flatMap(({ archive }) => archive ?? []) : [];
  return archives.reduce((rest, archive) => splitEdit(rest, archive.blank).others, system);
}

/** An update of an Actor, with what falls in each book taken out of it. */
function editsIn(
  keeper: Bookkeeper,
  update: object,
  diff?: boolean,
): { pages: Page<Journaled>[]; edits: Edit[]; others: object } {
  let system = withoutBookkeeping(keeper, fieldsOf(fieldsOf(update).system));
  const pages = keeper[BOOKS].flatMap((book) => {
    const { edited, others } = splitEdit(system, fieldsOf(book.fieldsOf(book.read(keeper.stored))), diff);
    system = others;
    const changes: Edit[] = [{ type: "edit", fields: edited }];
    return Object.keys(edited).length ? { book, changes } : [];
  });
  return { pages, edits: pages.flatMap(({ changes }) => changes), others: { ...update, system } };
}

function touchesABook(keeper: Bookkeeper, update: object): boolean {
  const system = fieldsOf(fieldsOf(update).system);
  const held = keeper[BOOKS].flatMap((book) => Object.keys(book.fieldsOf(book.read(keeper.stored))));
  return held.some((key) => key in system);
}

/**
 * A field that is typed, or set by a macro, is a change like any other. Gives nothing for an update that core can be
 * left to make: one that is journaled already, is about other fields, or replaces the Actor whole.
 */
export function journalUpdate(
  actor: Actor.Implementation,
  data: object,
  options: { recursive?: boolean; diff?: boolean },
): Promise<boolean> | undefined {
  const keeper = keeperOf(actor);
  if (!keeper || JOURNALED in options || options.recursive === false) return undefined;
  const update = foundry.utils.expandObject(data);
  if (!touchesABook(keeper, update)) return undefined;
  return turns.run(actor.uuid, async () => {
    const latest = keeperOf(actor) ?? keeper;
    const { pages, edits, others } = editsIn(latest, update, options.diff);
    if (!pages.length) return wasUpdated(actor, others, { ...options, [JOURNALED]: true });
    const edited = edits.map(({ fields }) => fields).reduce<Journaled>(withChanges, latest.stored);
    return write(latest, edited, pages, others, options);
  });
}
