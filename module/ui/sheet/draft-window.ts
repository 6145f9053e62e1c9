import { Queue } from "../../foundry/queue.ts";
import { GameWords } from "../glossary/game-words.ts";
import { keepKeys } from "../keys.ts";
import { redraw } from "./redraw.ts";
import type { SheetForm } from "./sheet-form.ts";
import { Typing } from "./typing.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
type RenderContext = foundry.applications.api.ApplicationV2.RenderContext;
type RenderOptions = foundry.applications.api.HandlebarsApplicationMixin.RenderOptions;

/** A window that looks and is typed in like a sheet, but whose fields fill a draft. Its one part is named `page`. */
export abstract class DraftWindow extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS: object = { classes: ["aom-sheet", "aom-draft"], window: { resizable: true } };

  readonly #typing = new Typing(this);
  readonly #edits = new Queue();
  #gameWords?: GameWords;

  protected abstract contents(form: SheetForm): object;

  /** A subclass adds its listeners here, each time that the window opens. */
  protected listen(): void {}

  enqueue<T>(edit: () => Promise<T>): Promise<T> {
    return this.#edits.run("", edit);
  }

  /** Changes the draft once what was typed is in it, and shows the change. */
  edit(change: () => unknown): Promise<void> {
    return this.enqueue(async () => {
      await change();
      await this.render();
    });
  }

  /** Takes the user to a field whose value was refused, if there is one. */
  protected pointsAtRefusal(): boolean {
    this.element.querySelector<HTMLElement>("[aria-invalid=true]")?.focus();
    return this.#typing.hasRefused;
  }

  protected override async _prepareContext(): Promise<RenderContext & Record<string, unknown>> {
    return { id: this.id, ...this.#typing.draw(true, (form) => this.contents(form)) };
  }

  protected override _replaceHTML(parts: unknown, content: HTMLElement, options: object): void {
    const { page } = parts as { page: HTMLElement };
    const live = content.querySelector(".aom-page");
    if (!live) return super._replaceHTML({ page }, content, options);
    const hadFocus = live.matches(":focus-within");
    const refocusWord = this.#gameWords?.markBeforeMorph(page);
    redraw(live, page, () => false);
    refocusWord?.();
    if (hadFocus && !live.matches(":focus-within")) this.focusFirst();
  }

  protected focusFirst(): void {
    this.element.querySelector<HTMLElement>(".aom-panel :is(input, select, textarea, button):enabled")?.focus();
  }

  protected override async _onFirstRender(context: RenderContext, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.#typing.forget();
    this.#typing.listenTo(this.element);
    this.element.addEventListener("keydown", keepKeys);
    this.#gameWords = new GameWords(this.element);
    this.listen();
    this.focusFirst();
  }
}
