import { requireOneOf } from "../../src/arguments.ts";
import { BASIC_ATTRIBUTES } from "../../src/character/attributes.ts";
import type { RankChoices } from "../../src/growth/ranks.ts";
import { templatePath } from "../foundry/system.ts";
import { attempt } from "../foundry/text.ts";
import { KeptDraftWindow } from "../ui/sheet/kept-draft-window.ts";
import { action } from "../ui/sheet/sheet.ts";
import { CHOSEN_KINDS, placeSeed, rollSeeds } from "./choices.ts";

export const pageOf = (name: string): { page: { template: string; templates: string[] } } => ({
  page: {
    template: templatePath(`growth/${name}`),
    templates: ["control", "sheets/field", "growth/seeds"].map(templatePath),
  },
});

/** A window in which a character's Seeds are rolled and placed. Its draft, with the dice, outlasts a reload. */
export abstract class ChoosingWindow<Draft extends object = object> extends KeptDraftWindow<Draft> {
  static override DEFAULT_OPTIONS: object = {
    actions: {
      rollSeeds: action((sheet: ChoosingWindow) => sheet.edit(() => rollSeeds(sheet.choices, sheet.rollerName))),
      // Two quick clicks are two Seeds.
      placeSeed(this: ChoosingWindow, _event: Event, { dataset }: HTMLElement): Promise<void> {
        const kind = requireOneOf("kind", dataset.kind, CHOSEN_KINDS);
        const attribute = requireOneOf("attribute", dataset.attribute, BASIC_ATTRIBUTES);
        return attempt(() => this.edit(() => placeSeed(this.choices, kind, attribute, Number(dataset.by))));
      },
    },
  };

  readonly actor: Actor.Implementation;

  protected get rollerName(): string {
    return this.actor.name;
  }

  /** It goes on with the draft that this user left for this character and purpose, if there is one. */
  constructor(actor: Actor.Implementation, purpose: string, fresh: Draft) {
    super(`${actor.uuid} ${purpose}`, fresh);
    this.actor = actor;
  }

  abstract readonly choices: RankChoices;
}
