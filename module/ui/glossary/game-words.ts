import type { GlossaryName } from "../../../src/language/glossary-keys.ts";
import { showTipsOnFocus } from "../sheet/tips.ts";
import { markWords, WORD } from "./marking.ts";

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** One of each word that is on screen. */
function distinctShown(words: HTMLElement[], current?: HTMLElement): HTMLElement[] {
  const seen = new Set([current?.dataset.entry]);
  return words.filter((word) => {
    const isNew = !seen.has(word.dataset.entry) && word.checkVisibility();
    if (isNew) seen.add(word.dataset.entry);
    return isNew || word === current;
  });
}

/**
 * Makes the game words of one card, sheet or dialog explain themselves. They are marked only once the pointer or the
 * focus comes to it, so drawing costs no more. Together they are one Tab stop, and the arrow keys go between them.
 */
export class GameWords {
  readonly #root: HTMLElement;
  readonly #glossary: GlossaryName;
  #isMarked = false;

  constructor(root: HTMLElement, glossary: GlossaryName = "game") {
    this.#root = root;
    this.#glossary = glossary;
    for (const type of ["pointerover", "focusin"]) root.addEventListener(type, () => this.#mark());
    root.addEventListener("keydown", (event) => this.#onKey(event), { capture: true });
    showTipsOnFocus(root);
  }

  /** Call it after replacing the markup. With no control in it, the keyboard can come to it only by a word. */
  markAfresh(): void {
    this.#isMarked = false;
    if (this.#root.matches(":focus-within") || !this.#root.querySelector("button:enabled, [tabindex='0']"))
      this.#mark();
  }

  /** Marks markup that is about to be morphed in, so that the words stay. Call the result afterwards. */
  markBeforeMorph(fresh: Element): () => void {
    if (!this.#isMarked) return () => {};
    markWords(fresh, this.#glossary);
    const focused = this.#root.querySelector<HTMLElement>(`${WORD}:focus`);
    const entry = focused?.dataset.entry;
    return () => {
      const isKept = focused?.matches(":focus") && focused.dataset.entry === entry;
      if (entry && !isKept) this.#focusEntry(entry);
      this.#setStop(this.#root.querySelector<HTMLElement>(`${WORD}:focus`) ?? this.#words[0]);
    };
  }

  /** If a redraw took a word that had the focus, gives the focus to the same word, and says whether it did. */
  focusLike({ localName, dataset }: HTMLElement): boolean {
    return localName === WORD && this.#focusEntry(dataset.entry);
  }

  /** Leaves out the words of a card that lies inside this. */
  get #words(): HTMLElement[] {
    const card = this.#root.closest(".aom-card");
    return [...this.#root.querySelectorAll<HTMLElement>(WORD)].filter((word) => word.closest(".aom-card") === card);
  }

  #mark(): void {
    if (this.#isMarked) return;
    this.#isMarked = true;
    markWords(this.#root, this.#glossary);
    this.#setStop(this.#words[0]);
  }

  #setStop(stop?: HTMLElement): void {
    for (const word of this.#words) word.tabIndex = word === stop ? 0 : -1;
  }

  #focusEntry(entry?: string): boolean {
    this.#mark();
    const word = this.#words.find((it) => it.dataset.entry === entry && it.checkVisibility());
    if (word) this.#setStop(word);
    word?.focus({ preventScroll: true });
    return Boolean(word);
  }

  #onKey(event: KeyboardEvent): void {
    const step = STEPS[event.key];
    if (!step && event.key !== "Tab") return;
    const words = this.#words;
    const current = words.find((word) => word === event.target);
    // The stop may have been hidden since, with its tab or its fold.
    if (!step) return this.#setStop(current ?? words.find((word) => word.checkVisibility()));
    if (!current) return;
    // Otherwise the sheet would scroll, and Foundry would pan the map.
    event.preventDefault();
    event.stopPropagation();
    const shown = distinctShown(words, current);
    const next = shown.at((shown.indexOf(current) + step) % shown.length);
    this.#setStop(next);
    next?.focus();
  }
}
