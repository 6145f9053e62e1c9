import { requireOneOf } from "../../src/arguments.ts";
import { BASIC_ATTRIBUTES } from "../../src/character/attributes.ts";
import { templatePath } from "../foundry/system.ts";
import { attempt } from "../foundry/text.ts";
import { KeptDraftWindow } from "../ui/sheet/kept-draft-window.ts";
import { CHOSEN_KINDS, type SeedMove } from "./choices.ts";

export const pageOf = (name: string, ...partials: string[]): { page: { template: string; templates: string[] } } => ({
  page: {
    template: templatePath(`growth/${name}`),
    templates: ["control", "sheets/field", "growth/seeds", ...partials].map(templatePath),
  },
});

/** A window in which a character's Seeds are rolled and placed. Its draft, with the dice, outlasts a reload. */
export abstract class ChoosingWindow<Draft extends object = object> extends KeptDraftWindow<Draft> {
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

  /** It goes on with the draft that this user left for this character and purpose, if there is one. */
  constructor(actor: Actor.Implementation, purpose: string, fresh: Draft) {
    super(`${actor.uuid} ${purpose}`, fresh);
    this.actor = actor;
  }

  protected abstract moveSeed(move: SeedMove): void;
}
