/**
 * A book is a part of an Actor's data that is always written whole, with a journal of its own. So even after
 * simultaneous writes, the stored part is one writer's consistent state, and the journal tells which changes that state
 * lacks.
 */
import type { Limit } from "../limits.ts";
import { valueAt, withChanges } from "../values.ts";
import { shortKeyOf, type Archive } from "./archive.ts";
import { digestOf } from "./digest.ts";
import { splitEdit } from "./edits.ts";
import {
  entriesOf,
  hasBeenWritten,
  KEPT_ENTRIES,
  missedEntries,
  positionAfter,
  type Journal,
  type JournalEntry,
} from "./journal.ts";

export interface Journaled {
  /** Each book's journal, by the book's name. */
  journals: Record<string, Journal>;
}

/** Fields that were typed, or set by a macro or a module. Every book takes this change. */
export interface Edit {
  type: "edit";
  fields: Record<string, unknown>;
}

/** A number that was raised or lowered by typing "+3". Every book takes this change too. */
export interface Shift {
  type: "shift";
  path: string;
  by: number;
  limit: Limit;
}

/** `Data` is the Actor's, `State` is what the rules take, and a `Change` is plain data that says what was asked for. */
export interface Book<Data, State = unknown, Change = unknown> {
  name: string;
  read(data: Data): State;
  /** Makes a change. It must return the same object for a change that does nothing. */
  apply(state: State, change: Change): State;
  /** The fields of the Actor's data that hold a state. */
  fieldsOf(state: State): object;
  /** Whether a copy of the Actor makes the changes that the original had missed when it was copied. */
  copiesCatchUp?: boolean;
  /** Whether a change in the write that landed last leaves a missed one with nothing to add. */
  supersedes?(later: Change, missed: Change): boolean;
  archive?: Archive<Data>;
  upgrade?: Upgrade<Data>;
}

/** How a book reads what an earlier format stored. src/migration/ gives these. */
export interface Upgrade<Data> {
  /** The data in the present format; the same object if `source` holds nothing of an earlier one. */
  read(data: Data, source: Data): Data;
  /** The fields that a write has to blank, so that what they held is not read again. */
  cleared?(source: Data): object;
}

const NO_JOURNAL: Journal = { latest: "", entries: {} };

const journalOf = ({ journals }: Journaled, { name }: { name: string }): Journal => journals[name] ?? NO_JOURNAL;

const isEdit = (change: unknown): change is Edit => (change as Partial<Edit>).type === "edit";

const isShift = (change: unknown): change is Shift => (change as Partial<Shift>).type === "shift";

const nested = (path: string, value: unknown): object =>
  Object(path.split(".").reduceRight((inner, key) => ({ [key]: inner }), value));

function shifted<Data extends object>(data: Data, { path, by, limit }: Shift): Data {
  const value = Number(valueAt(data, path)) + by;
  return withChanges(data, nested(path, Math.min(Math.max(value, limit.min), limit.max)));
}

/** The data after a rule has been worked on one book's state; the same object if the rule did nothing. */
export function afterRule<Data extends object, State>(
  book: Book<Data, State>,
  data: Data,
  rule: (state: State) => State,
): Data {
  const before = book.read(data);
  const after = rule(before);
  return after === before ? data : withChanges(data, book.fieldsOf(after));
}

export const afterChanges = <Data extends object, State, Change>(
  book: Book<Data, State, Change>,
  data: Data,
  changes: (Change | Edit | Shift)[],
): Data =>
  changes.reduce<Data>((now, change) => {
    if (isEdit(change)) return withChanges(now, change.fields);
    return isShift(change) ? shifted(now, change) : afterRule(book, now, (state) => book.apply(state, change));
  }, data);

const withWholeList = <Data extends object>({ archive }: Book<Data>, data: Data, source: Data): Data =>
  archive ? withChanges(data, archive.unpack(source)) : data;

/** Stored data in the present format, with its archived lists whole again. */
export const unpacked = <Data extends object>(books: Book<Data>[], source: Data): Data =>
  books.reduce((data, book) => {
    const whole = withWholeList(book, data, source);
    return book.upgrade?.read(whole, source) ?? whole;
  }, source);

/** Whether a book is stored in an earlier format. Any write then stores it in the present one. */
export function needsUpgrade<Data extends object>(book: Book<Data>, source: Data): boolean {
  const whole = withWholeList(book, source, source);
  return (book.upgrade?.read(whole, source) ?? whole) !== whole;
}

export function isBehind(book: { name: string }, source: Journaled, actor: string): boolean {
  const journal = journalOf(source, book);
  return missedEntries(journal).length > 0 && hasBeenWritten(journal, actor);
}

const changesIn = (entry?: JournalEntry): unknown[] => JSON.parse(entry?.changes ?? "[]") as unknown[];

/**
 * The changes that a book's stored state lacks, as their writes were overwritten. If two users set one field, the later
 * wins.
 */
export function missedChanges(
  book: Pick<Book<unknown>, "name" | "copiesCatchUp" | "supersedes">,
  source: Journaled,
  actor: string,
): unknown[] {
  const journal = journalOf(source, book);
  const entries = missedEntries(journal);
  if (!entries.length || !(book.copiesCatchUp || hasBeenWritten(journal, actor))) return [];
  const latest = changesIn(journal.entries[journal.latest]);
  const missed = entries
    .flatMap(changesIn)
    .filter((change) => !latest.some((later) => book.supersedes?.(later, change)));
  if (!missed.some(isEdit)) return missed;
  const setLater = latest.find(isEdit)?.fields ?? {};
  return missed.map((change) =>
    isEdit(change) ? { ...change, fields: splitEdit(change.fields, setLater).others } : change,
  );
}

/** One book's share of an update. */
interface BookWrite {
  fields: object;
  /** The paths of the entries that have grown old, and of what only they still needed in the archive. */
  removed: string[];
}

interface Writing<Data> {
  actor: string;
  /** The data as it is stored now. */
  source: Data;
  /** The data to store, with the missed changes and then the new ones made. */
  data: Data;
  changes: unknown[];
  /** A key that no other write has. */
  id: string;
}

export function writeOf<Data extends Journaled>(book: Book<Data>, writing: Writing<Data>): BookWrite {
  const { actor, source, data, changes } = writing;
  const journal = journalOf(source, book);
  const entries = entriesOf(journal, actor);
  const expired = entries.slice(0, -KEPT_ENTRIES);
  const kept = entries.slice(-KEPT_ENTRIES);

  const packed = book.archive?.pack(data) ?? { fields: {}, archived: {} };
  // An unlinked token's first write takes its own copy of what it used of its base Actor's archive.
  const usedBefore = hasBeenWritten(journal, actor) ? (book.archive?.keysIn(source) ?? []) : [];
  const added = Object.entries(packed.archived).filter(([key]) => !usedBefore.includes(key));
  const dropped = usedBefore.filter((key) => !(key in packed.archived));
  const state = withChanges(book.fieldsOf(book.read(data)), packed.fields);

  const entry: JournalEntry = {
    actor: digestOf(actor),
    ...positionAfter(kept),
    changes: JSON.stringify(changes),
    archived: [...added.map(([key]) => key), ...dropped],
  };
  // Upkeep has no changes to record, so its id follows from its contents, and two clients write the same entry.
  const id = shortKeyOf(changes.length ? writing.id : JSON.stringify(entry));
  const journals = { [book.name]: { latest: id, entries: { [id]: entry } } };
  const archive = book.archive && added.length ? nested(book.archive.path, Object.fromEntries(added)) : {};

  // A late write may still bring a state that uses a dropped key, so the key stays for as long as its entry does.
  const needed = new Set([...Object.keys(packed.archived), ...[...kept, entry].flatMap(({ archived }) => archived)]);
  const unused = new Set(expired.flatMap(({ archived }) => archived).filter((key) => !needed.has(key)));
  return {
    fields: withChanges(state, { ...book.upgrade?.cleared?.(source), ...archive, journals }),
    removed: [
      ...expired.map((old) => `journals.${book.name}.entries.${old.id}`),
      ...Array.from(unused, (key) => `${book.archive?.path}.${key}`),
    ],
  };
}
