import { requireOneOf } from "../../src/arguments.ts";
import { BASIC_ATTRIBUTES } from "../../src/character/attributes.ts";
import { templatePath } from "../foundry/system.ts";
import { attempt } from "../foundry/text.ts";
import { DraftWindow } from "../ui/sheet/draft-window.ts";
import { KeptDraft } from "../ui/sheet/kept-draft.ts";
import { CHOSEN_KINDS, type SeedMove } from "./choices.ts";

export const pageOf = (name: string, ...partials: string[]): { page: { template: string; templates: string[] } } => ({
  page: {
    template: templatePath(`growth/${name}`),
    templates: ["control", "sheets/field", "growth/seeds", ...partials].map(templatePath),
  },
});

/** A window in which a character's Seeds are rolled and placed. Its draft, with the dice, outlasts a reload. */
export abstract class ChoosingWindow<Draft extends object = object> extends DraftWindow {
  static override DEFAULT_OPTIONS: object = {
    actions: {
      // Two quick clicks are two Seeds.
      placeSeed(this: ChoosingWindow, _event: Event, { dataset }: HTMLElement): Promise<void> {
        const kind = requireOneOf("kind", dataset.kind, CHOSEN_KINDS);
        const attribute = requireOneOf("attribute", dataset.attribute, BASIC_ATTRIBUTES);
        return attempt(() => this.edit(() => this.moveSeed({ kind, attribute, by: Number(dataset.by) })));
      },
    },
  };

  readonly actor: Actor.Implementation;
  protected readonly draft: Draft;
  readonly #kept: KeptDraft<Draft>;

  /** It goes on with the draft that this user left for this character and purpose, if there is one. */
  constructor(actor: Actor.Implementation, purpose: string, fresh: Draft) {
    super({});
    this.actor = actor;
    this.#kept = new KeptDraft(`${actor.uuid} ${purpose}`);
    this.draft = this.#kept.read(fresh);
  }

  protected abstract moveSeed(move: SeedMove): void;

  /** Call this once the draft has been written to the character. */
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
