import { DraftWindow } from "./draft-window.ts";
import { KeptDraft } from "./kept-draft.ts";

/** A window whose draft is stored after every edit, and so outlasts a reload. */
export abstract class KeptDraftWindow<Draft extends object> extends DraftWindow {
  protected readonly draft: Draft;
  readonly #kept: KeptDraft<Draft>;

  /** It goes on with the draft that this user left under this name, if there is one. */
  constructor(name: string, fresh: Draft) {
    super({});
    this.#kept = new KeptDraft(name);
    this.draft = this.#kept.read(fresh);
  }

  /** Call this once the draft has been written to the world. */
  protected discardDraft(): void {
    this.#kept.discard();
  }

  override enqueue<T>(edit: () => Promise<T>): Promise<T> {
    return super.enqueue(edit).finally(() => this.#kept.write(this.draft));
  }

  protected override listen(): void {
    const { element } = this;
    // A field reports its text only when it is left, which a reload does not do.
    const commitTyping = (): unknown =>
      element.querySelector("input[type=text]:focus")?.dispatchEvent(new Event("change", { bubbles: true }));
    window.addEventListener("beforeunload", commitTyping);
    this.addEventListener("close", () => window.removeEventListener("beforeunload", commitTyping), { once: true });
  }
}
