import type { GlossaryName } from "../../src/language/glossary-keys.ts";
import { attempt, t } from "../foundry/text.ts";
import { lightToken, unlightToken } from "./cards/lighting.ts";
import { GameWords } from "./glossary/game-words.ts";
import { isSecondClick, keepKeys } from "./keys.ts";

/** What a viewer has opened on a card. It is theirs alone, and is never stored. */
export type ViewState = Map<string, boolean>;

export interface Click<Subject = ChatMessage.Implementation> {
  message: Subject;
  /** The data attributes of the control, and of the row that holds it. */
  data: Record<string, string | undefined>;
  view: ViewState;
}

/** Declared as a method, so that a view of messages can be kept beside a view of Combats. */
type Action<Subject> = { run(click: Click<Subject>): unknown }["run"];

/** One subtype of chat message, or the War's tracker or panel, drawn afresh for each viewer. */
export interface LiveView<Subject = ChatMessage.Implementation> {
  /** Drawing must have no side effects, as one card can be on screen several times. */
  draw(message: Subject, view: ViewState): Promise<string>;
  actions: Record<string, Action<Subject>>;
  /** Whether a change to the actor or token can change what the card shows. */
  concerns(message: Subject, uuid: string): boolean;
  /** Whether the card no longer follows an actor's values. Whatever finishes it has to redraw it. */
  isFinishedFor?(message: Subject, uuid: string): boolean;
  /** The UUID of the token that a row stands for, which is lit while the row is pointed at. */
  tokenOf?(message: Subject, rowId: string): string | undefined;
  /** The glossary that explains its words, if not the game's. */
  glossary?: GlossaryName;
}

type Identified = { id: string | null };

const onScreen = new Set<LiveElement>();
/** The elements on screen, by the document that they show. */
const copies = new WeakMap<Identified, Set<LiveElement>>();
/**
 * The elements on screen that follow their characters' values. A card stops by drawing an element with `data-at-rest`.
 */
const following = new Set<LiveElement>();
const views = new WeakMap<object, ViewState>();
/** Clicks still being carried out, so that a double click counts once. */
const inFlight = new Set<string>();
let lastFocus: { element: HTMLElement; message: object } | undefined;

const rowOf = (element: HTMLElement): string | undefined => element.closest<HTMLElement>("[data-row]")?.dataset.row;

const focusKeyOf = (element: HTMLElement): string => {
  const { action, die, direction, side, feature, key } = element.dataset;
  return [rowOf(element), action, die, direction, side, feature, key].join();
};

/** Hosts a card inside core's message frame. It redraws itself in place, since core redraws nothing for an actor. */
export class LiveElement extends HTMLElement {
  #card?: { message: Identified; kind: LiveView<Identified> };
  #html = "";
  #gameWords?: GameWords;
  #draws = 0;
  #drawnAt = 0;
  static #changes = 0;

  /** Redraws the cards on screen that a change concerns; all of them, with no argument. */
  static refresh(subject?: string | Identified): void {
    LiveElement.#changes++;
    if (typeof subject === "object") for (const element of LiveElement.copiesOf(subject)) element.#drawSoon();
    else for (const element of onScreen) if (!subject || element.#isConcernedBy(subject)) element.#drawSoon();
  }

  /** Redraws for a change to an actor's values, which leaves its finished cards as they were. */
  static refreshUnfinished(uuid: string): void {
    LiveElement.#changes++;
    for (const element of following)
      if (element.#isConcernedBy(uuid) && !element.#isFinishedFor(uuid)) element.#drawSoon();
  }

  /** Redraws the cards that have such an element in them now, and are not at rest. */
  static refreshShowing(selector: string): void {
    LiveElement.#changes++;
    for (const element of following) if (element.querySelector(selector)) element.#drawSoon();
  }

  /** Every copy of one card that is on the page. */
  static copiesOf(subject: Identified): LiveElement[] {
    return [...(copies.get(subject) ?? [])];
  }

  async show<Subject extends Identified>(message: Subject, kind: LiveView<Subject>): Promise<void> {
    this.#card = { message, kind };
    this.className = "aom aom-card";
    this.#gameWords = new GameWords(this, kind.glossary);
    for (const type of ["click", "change"]) this.addEventListener(type, (event) => this.#onUse(event));
    this.addEventListener("keydown", keepKeys);
    this.addEventListener("keydown", ignoreHeldKey);
    this.addEventListener("focusin", ({ target }) => (lastFocus = { element: target as HTMLElement, message }));
    this.addEventListener("focusout", () => setTimeout(forgetFocusIfLeft));
    for (const type of ["pointerover", "focusin"]) this.addEventListener(type, (event) => this.#onPoint(event));
    for (const type of ["pointerleave", "focusout"]) this.addEventListener(type, () => unlightToken(this));
    await this.#draw();
  }

  /** Puts the focus on the next step, or else on the card itself. */
  takeFocus(): void {
    const next = this.querySelector<HTMLElement>(".primary");
    if (!next) this.tabIndex = -1;
    (next ?? this).focus({ preventScroll: true });
  }

  connectedCallback(): void {
    onScreen.add(this);
    this.#file();
    // Something may have changed between being drawn and being put on the page.
    if (this.#drawnAt !== LiveElement.#changes) this.#drawSoon();
    queueMicrotask(() => this.#restoreFocus());
  }

  disconnectedCallback(): void {
    onScreen.delete(this);
    following.delete(this);
    if (this.#card) copies.get(this.#card.message)?.delete(this);
    unlightToken(this);
  }

  #file(): void {
    if (!this.#card || !this.isConnected) return;
    const { message } = this.#card;
    copies.set(message, (copies.get(message) ?? new Set()).add(this));
    if (this.querySelector("[data-at-rest]")) following.delete(this);
    else following.add(this);
  }

  /** `uuid` is an actor's or a token's. */
  #isConcernedBy(uuid: string): boolean {
    return this.#card?.kind.concerns(this.#card.message, uuid) ?? false;
  }

  #isFinishedFor(uuid: string): boolean {
    return this.#card?.kind.isFinishedFor?.(this.#card.message, uuid) ?? false;
  }

  /** A bulk action changes many actors in a burst, which should cost few redraws. */
  #drawSoon(): void {
    const turn = ++this.#draws;
    setTimeout(() => turn === this.#draws && this.isConnected && void this.#draw());
  }

  async #draw(): Promise<void> {
    if (!this.#card) return;
    const { message, kind } = this.#card;
    const turn = ++this.#draws;
    this.#drawnAt = LiveElement.#changes;
    let html: string;
    try {
      html = await kind.draw(message, viewOf(message));
    } catch (error) {
      // One bad card must never break the chat log.
      console.warn(error);
      html = `<p class="aom-problem">${foundry.utils.escapeHTML(t("Card.damaged"))}</p>`;
    }
    if (turn !== this.#draws || html === this.#html) return;
    this.#html = html;
    this.innerHTML = html;
    this.#gameWords?.markAfresh();
    this.#file();
    this.#restoreFocus();
  }

  #restoreFocus(): void {
    const lost = lastFocus?.element;
    const page = this.ownerDocument;
    if (!lost || lost.isConnected || lastFocus?.message !== this.#card?.message) return;
    if (!this.isConnected || page.activeElement !== page.body) return;
    if (this.#gameWords?.focusLike(lost)) return;
    const controls = [...this.querySelectorAll<HTMLElement>("[data-action]")];
    const near = controls.filter((control) =>
      lost instanceof LiveElement ? control.matches(".primary") : rowOf(control) === rowOf(lost),
    );
    const next =
      near.find((control) => focusKeyOf(control) === focusKeyOf(lost)) ??
      near.find((control) => control.matches(".primary")) ??
      near.find((control) => !control.closest(".aom-unfolds, [hidden]"));
    // With no button to press for now, the card itself takes the focus.
    if (!next) this.tabIndex = -1;
    (next ?? this).focus({ preventScroll: true });
  }

  #onPoint(event: Event): void {
    // After a click the focus stays behind, and must not keep a token lit when the pointer has gone.
    if (event.type === "focusin" && !this.querySelector(":focus-visible")) return;
    const rows = [...this.querySelectorAll<HTMLElement>("[data-row]")];
    const path = event.composedPath();
    const rowId = rows.find((row) => path.includes(row))?.dataset.row;
    const token = rowId && this.#card?.kind.tokenOf?.(this.#card.message, rowId);
    if (token) lightToken(this, token, event);
    else unlightToken(this);
  }

  /** A button acts when it is clicked, and a list when it is chosen from. */
  #onUse(event: Event): void {
    const control = (event.target as Element).closest<HTMLElement>("[data-action]");
    if (!control || !this.#card) return;
    // The chat log has an action map of its own.
    event.stopPropagation();
    if (control.matches("select") !== (event.type === "change")) return;
    const { message, kind } = this.#card;
    const key = `${message.id},${focusKeyOf(control)}`;
    const repeats = "repeats" in control.dataset;
    if (!repeats && (inFlight.has(key) || isSecondClick(event))) return;
    inFlight.add(key);
    control.setAttribute("aria-busy", "true");
    const data = Object.assign({}, control.closest<HTMLElement>("[data-row]")?.dataset, control.dataset);
    if (event.type === "change") data.value = (control as HTMLSelectElement).value;
    void attempt(() => kind.actions[data.action ?? ""]?.({ message, data, view: viewOf(message) })).then(() => {
      inFlight.delete(key);
      control.removeAttribute("aria-busy");
      LiveElement.refresh(message);
    });
  }
}

export function viewOf(message: object): ViewState {
  const view = views.get(message) ?? new Map<string, boolean>();
  views.set(message, view);
  return view;
}

/** Focus moves on from step to step, so a held Enter would run through them all. */
function ignoreHeldKey(event: KeyboardEvent): void {
  if (event.repeat && event.key === "Enter") event.preventDefault();
}

/** Focus that a redraw took away is kept, to be given back. Focus that the user moved away is not. */
function forgetFocusIfLeft(): void {
  const element = lastFocus?.element;
  if (element?.isConnected && element.ownerDocument.activeElement !== element) lastFocus = undefined;
}
