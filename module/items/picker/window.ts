/** The one window in which Items are chosen, from the world and from every compendium. */
import type { EntryKind } from "../../../src/library/entry.ts";
import { pickedFrom } from "../../../src/library/outfit.ts";
import { plainWords, Search, type Filters } from "../../../src/library/search.ts";
import { templatePath } from "../../foundry/system.ts";
import { attempt, counted, t } from "../../foundry/text.ts";
import { isComposing } from "../../ui/keys.ts";
import { DraftWindow } from "../../ui/sheet/draft-window.ts";
import type { SheetForm } from "../../ui/sheet/sheet-form.ts";
import { action } from "../../ui/sheet/sheet.ts";
import { openWindow } from "../../ui/windows/windows.ts";
import { describeEntry, libraryEntries, type LibraryEntry } from "./entries.ts";
import { filterFields } from "./filters.ts";

type Item = Item.Implementation;

export interface Picking {
  title: string;
  kinds: readonly EntryKind[];
  /** What to choose from, if not the whole library. */
  among?: LibraryEntry[];
  /** Where the filters start. The user can change them. */
  filters?: Filters;
  /** The UUIDs of the Items that start as chosen. */
  chosen?: readonly string[];
  /** An Item that the character has already is shown, and cannot be chosen. */
  known?(item: Item): boolean;
  /** True if choosing one Item closes the picker. */
  isSingle?: boolean;
}

/** So many rows are drawn at a time, however large the library is. */
const PAGE = 40;

const WORDED_AT_A_TIME = 200;

const STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1 };

/** The focus stays in the search box, and the arrow keys move a highlight through the rows. */
class Picker extends DraftWindow {
  static override DEFAULT_OPTIONS: object = {
    classes: ["aom-picker"],
    position: { width: 720, height: 620 },
    actions: {
      toggle: action((picker: Picker, { uuid }) => picker.#act(() => picker.#toggle(uuid))),
      showMore: action((picker: Picker) => picker.#act(() => (picker.#mostShown += PAGE))),
      clearFilters: action((picker: Picker) => picker.#act(() => picker.#filter({}))),
      finish: action((picker: Picker) => picker.#act(() => picker.#finish())),
      cancel: action((picker: Picker) => picker.close()),
    },
  };

  static override PARTS = {
    page: { template: templatePath("picker"), templates: ["control", "sheets/field"].map(templatePath) },
  };

  readonly #picking: Picking;
  readonly #entries: LibraryEntry[];
  readonly #search: Search<LibraryEntry>;
  #filters: Filters;
  #typed = "";
  #chosen: LibraryEntry[];
  #mostShown = PAGE;
  /** The row that Enter chooses. With none, Enter finishes. */
  #highlighted?: LibraryEntry;
  /** Undefined until the user has finished. */
  answer?: LibraryEntry[];

  constructor(picking: Picking, entries: LibraryEntry[]) {
    super({});
    this.#picking = picking;
    this.#entries = entries;
    this.#search = new Search(entries, (entry) => Object.values(describeEntry(entry)).join(" "));
    this.#filters = picking.filters ?? {};
    this.#chosen = pickedFrom(entries, picking.chosen ?? []);
  }

  override get title(): string {
    return this.#picking.title;
  }

  get #found(): LibraryEntry[] {
    return this.#search.find(this.#typed, this.#filters);
  }

  get #box(): HTMLInputElement | null {
    return this.element.querySelector("[role=combobox]");
  }

  #isKnown({ item }: LibraryEntry): boolean {
    return this.#picking.known?.(item) ?? false;
  }

  protected contents(form: SheetForm): object {
    const found = this.#found;
    const { isSingle, chosen: chosenBefore } = this.#picking;
    const isSearching = plainWords(this.#typed).length > 0;
    const filteredOut = isSearching || !found.length ? this.#search.find(this.#typed).length - found.length : 0;
    const rowId = (entry: LibraryEntry): string => `${this.id}-${entry.uuid}`;
    return {
      isSingle,
      filters: filterFields(this.#entries, this.#filters, form, (changes) =>
        this.#filter({ ...this.#filters, ...changes }),
      ),
      highlighted: this.#highlighted && rowId(this.#highlighted),
      rows: found.slice(0, this.#mostShown).map((entry) => ({
        ...describeEntry(entry, this.#filters.mostTier),
        id: rowId(entry),
        uuid: entry.uuid,
        name: entry.name,
        img: entry.img,
        isSecret: entry.isSecret,
        isKnown: this.#isKnown(entry),
        isChosen: this.#chosen.includes(entry),
        isHighlighted: entry === this.#highlighted,
      })),
      count: found.length ? counted("Picker.found", found.length) : t("Picker.noMatch"),
      filteredOut: filteredOut > 0 && counted("Picker.filteredOut", filteredOut),
      hasMore: found.length > this.#mostShown,
      chosen: this.#chosen.map(({ uuid, name }) => ({ uuid, name, remove: t("Picker.remove", { name }) })),
      hint: t(isSingle ? "Picker.hintForOne" : "Picker.hint"),
      finish: !isSingle && t(chosenBefore ? "Picker.done" : "Picker.add"),
      hasNothingToAdd: !chosenBefore && !this.#chosen.length,
    };
  }

  protected override focusFirst(): void {
    this.#box?.focus();
  }

  protected override listen(): void {
    this.#box?.addEventListener("input", () => {
      this.#type(this.#box?.value ?? "");
      void this.render();
    });
    this.element.addEventListener("keydown", (event) => this.#onKey(event));
    this.#prepareSearch();
  }

  /** A large library is worded a little at a time, so that the first key does not have to wait for all of it. */
  #prepareSearch(): void {
    setTimeout(() => this.rendered && this.#search.prepare(WORDED_AT_A_TIME) && this.#prepareSearch());
  }

  #onKey(event: KeyboardEvent): void {
    if (isComposing(event)) return;
    const step = STEPS[event.key];
    if (event.key === "Escape") void this.close();
    else if (event.target !== this.#box) return;
    else if (step) void attempt(() => this.#act(() => this.#moveHighlight(step)));
    else if (event.key === "Enter") void attempt(() => this.#act(() => event.repeat || this.#enter()));
    else return;
    // Core's own Escape would close every window.
    event.stopPropagation();
    event.preventDefault();
  }

  /** The change is made at once, so that it comes before the next key. */
  async #act(change: () => unknown): Promise<void> {
    change();
    await (this.answer ? this.close() : this.render());
    if (!this.rendered) return;
    this.focusFirst();
    this.element.querySelector(".highlighted")?.scrollIntoView({ block: "nearest" });
  }

  #type(typed: string): void {
    this.#typed = typed;
    this.#mostShown = PAGE;
    this.#highlighted = plainWords(typed).length ? this.#found[0] : undefined;
    this.element.querySelector(".aom-panel")?.scrollTo({ top: 0 });
  }

  #filter(filters: Filters): void {
    this.#filters = filters;
    this.#type(this.#typed);
  }

  #moveHighlight(step: number): void {
    const found = this.#found;
    const at = Math.min(found.length - 1, (this.#highlighted ? found.indexOf(this.#highlighted) : -1) + step);
    this.#highlighted = found[at];
    if (at >= this.#mostShown) this.#mostShown += PAGE;
  }

  /** Enter chooses the highlighted row and empties the search box, ready for the next name. */
  #enter(): void {
    const entry = this.#highlighted;
    if (!entry) return this.#typed.trim() ? undefined : this.#finish();
    if (this.#isKnown(entry)) return;
    // Typing a name asks for that Item, so only a row that was reached by the arrow keys alone is unticked.
    if (!this.#typed || !this.#chosen.includes(entry) || this.#picking.isSingle) this.#toggle(entry.uuid);
    if (this.#box) this.#box.value = "";
    this.#type("");
  }

  #toggle(uuid?: string): void {
    const entry = this.#entries.find((it) => it.uuid === uuid);
    if (!entry || this.#isKnown(entry)) return;
    const others = this.#chosen.filter((it) => it !== entry);
    if (this.#picking.isSingle) this.answer = [entry];
    else this.#chosen = this.#chosen.includes(entry) ? others : [...others, entry];
  }

  #finish(): void {
    this.answer = this.#chosen;
  }
}

let latest: Picker | undefined;

/** The whole choice, in the order in which it was made, or undefined if the picker was closed or another replaced it. */
export async function pickEntries(picking: Picking): Promise<LibraryEntry[] | undefined> {
  // The focus goes back afterwards, so that a keyboard user goes on from where they were.
  const opener = document.querySelector<HTMLElement>(".aom :focus");
  const entries = (picking.among ?? (await libraryEntries())).filter(({ kind }) => picking.kinds.includes(kind));
  const picker = new Picker(picking, entries);
  const replaced = latest;
  latest = picker;
  if (replaced?.rendered) await replaced.close();
  await new Promise((resolve, reject) => {
    picker.addEventListener("close", resolve);
    openWindow(picker).catch(reject);
  });
  if (latest === picker) opener?.focus({ preventScroll: true });
  return picker.answer;
}

export const pickItems = async (picking: Picking): Promise<Item[] | undefined> =>
  (await pickEntries(picking))?.map(({ item }) => item);
