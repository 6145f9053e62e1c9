import { requireOneOf } from "../../../src/arguments.ts";
import { flawOf, type Flaw } from "../../../src/builder/outline.ts";
import { planRank, unrolledOf } from "../../../src/builder/plan.ts";
import { hasMilestones } from "../../../src/growth/ranks.ts";
import { OUTFIT_PARTS, type OutfitPart } from "../../../src/library/outfit.ts";
import { LIMITS } from "../../../src/limits.ts";
import { notify, Refusal, t } from "../../foundry/text.ts";
import type { LibraryEntry } from "../../items/picker/entries.ts";
import type { SheetForm } from "../../ui/sheet/sheet-form.ts";
import { action } from "../../ui/sheet/sheet.ts";
import { openSheetOf, openWindow } from "../../ui/windows/windows.ts";
import { attributeLabel } from "../../ui/wording/describe.ts";
import { characterOf } from "../../world/characters/model.ts";
import { missingText, withSeedPlaced, type SeedMove } from "../choices.ts";
import { ChoosingWindow, pageOf } from "../choosing-window.ts";
import { draftOf, followSheet, outlineOfDraft, typeStandIn, type Draft, type DraftOutline } from "./draft.ts";
import { finishCharacter, libraryFor, mayBeMade } from "./finish.ts";
import { identityView } from "./identity.ts";
import { askForPart, choose, itemsView, leaveOut } from "./items.ts";
import { rankNameIn, ranksView } from "./ranks.ts";
import { scoresView } from "./scores.ts";
import { PARTS, suggestAgain } from "./suggestions.ts";
import { hasHalfTyped, rollAllDice, sumsView } from "./sums.ts";

function flawText(draft: Draft, outline: DraftOutline, flaw: Flaw): string {
  switch (flaw.kind) {
    case "orders":
    case "dice":
      return t(`Builder.Flaw.${flaw.kind}`);
    case "seeds":
      return t("Builder.Flaw.seeds", {
        rank: rankNameIn(draft, flaw.choices.rank),
        missing: missingText(flaw.choices),
      });
    case "overspent":
      return t(`Builder.Flaw.${flaw.points}`, outline.points[flaw.points]);
    case "tooHigh":
      return t("Growth.Sprout.tooHigh", { attribute: attributeLabel(flaw.attribute), most: LIMITS.attribute.max });
  }
}

/** What keeps the character from being made, in words. Empty if nothing does. */
function problemWith(draft: Draft, outline: DraftOutline): string {
  const flaw = flawOf(outline);
  if (flaw) return flawText(draft, outline, flaw);
  return hasHalfTyped(draft, outline) ? t("Builder.Flaw.multipliers") : "";
}

const partNamed = (part?: string): OutfitPart => requireOneOf("part", part, OUTFIT_PARTS);

/** The open builders by Actor UUID, so that each character has one. */
const builders = new Map<string, Builder>();

class Builder extends ChoosingWindow<Draft> {
  static override DEFAULT_OPTIONS: object = {
    classes: ["aom-builder"],
    position: { width: 1020, height: 690 },
    actions: {
      rollDice: action((builder: Builder) => builder.#rollDice()),
      useStandIn: action((builder: Builder) => builder.#editThenFocus("naturals", () => typeStandIn(builder.draft))),
      openRank: action((builder: Builder, { rank }) => builder.#toggleRank(Number(rank))),
      pick: action((builder: Builder, { part }) => builder.#pick(partNamed(part))),
      leaveOut: action((builder: Builder, { part, uuid }) =>
        builder.#editThenFocus(`pick-${part}`, () => leaveOut(builder.draft, builder.#outline, partNamed(part), uuid)),
      ),
      suggestAgain: action((builder: Builder, { part }) =>
        builder.#editThenFocus(`mark-${part}`, () => suggestAgain(builder.draft, requireOneOf("part", part, PARTS))),
      ),
      finish: action((builder: Builder) => builder.#tryToFinish()),
    },
  };

  static override PARTS = pageOf(
    "builder",
    "growth/mark",
    "growth/ways-on",
    "growth/builder-sums",
    "growth/builder-items",
    "growth/builder-ranks",
  );

  #library: LibraryEntry[] = [];
  /** The Rank whose Seeds are open to change. */
  #openRank?: number;
  /** True once the user has tried to finish too soon. What is missing is shown only then. */
  #wasStopped = false;
  #isPicking = false;

  override get title(): string {
    return t("Builder.title");
  }

  get #outline(): DraftOutline {
    const character = characterOf(this.actor);
    if (!character) throw new Refusal("gone");
    followSheet(this.draft, character);
    return outlineOfDraft(this.draft, character, this.#library);
  }

  protected override async _prepareContext(): ReturnType<ChoosingWindow<Draft>["_prepareContext"]> {
    this.#library = await libraryFor(this.actor);
    return super._prepareContext();
  }

  /** What is put on the sheet while the builder is open changes what Finish would do, so it is shown at once. */
  protected override listen(): void {
    super.listen();
    const follow = (changed: Actor.Implementation | Item.Implementation): void => {
      const isOfCharacter = changed === this.actor || changed.parent === this.actor;
      if (isOfCharacter && mayBeMade(this.actor)) void this.render();
    };
    for (const hook of ["updateActor", "createItem", "updateItem", "deleteItem"] as const) {
      const watcher = Hooks.on(hook, follow);
      this.addEventListener("close", () => Hooks.off(hook, watcher), { once: true });
    }
  }

  protected contents(form: SheetForm): object {
    const { draft } = this;
    const outline = this.#outline;
    return {
      isUnholy: draft.side === "unholy",
      identity: identityView(draft, outline, form),
      sums: sumsView(draft, outline, form),
      hasMilestone: hasMilestones(draft.rank),
      choices: outline.start.orders.length > 0 && {
        items: itemsView(draft, outline, form),
        scores: scoresView(draft, outline, form),
        ranks: ranksView(draft, outline, form, this.#openRank),
      },
      needsDice: unrolledOf(draft).count > 0,
      problem: this.#wasStopped && problemWith(draft, outline),
    };
  }

  protected moveSeed(move: SeedMove): void {
    const planned = this.#outline.ranks.find(({ rank }) => rank === this.#openRank);
    if (!planned) return;
    const placed = withSeedPlaced(planned, move);
    if (placed !== planned[move.kind]) planRank(this.draft, planned.rank, { [move.kind]: placed });
  }

  #elementNamed(name: string): HTMLElement | null {
    return this.rendered ? this.element.ownerDocument.getElementById(`${this.id}-${name}`) : null;
  }

  #showOpenRank(): void {
    this.#elementNamed(`editor-${this.#openRank}`)?.scrollIntoView({ block: "nearest" });
  }

  async #toggleRank(rank: number): Promise<void> {
    await this.edit(() => (this.#openRank = rank === this.#openRank ? undefined : rank));
    this.#showOpenRank();
  }

  /** For a button that its own change takes away. */
  async #editThenFocus(name: string, change: () => unknown): Promise<void> {
    await this.edit(change);
    this.#elementNamed(name)?.focus();
  }

  /** The focus goes to the new values and not to Finish, which a key that is held down would press. */
  #rollDice(): Promise<void> {
    return this.#editThenFocus("naturals", () => rollAllDice(this.draft));
  }

  /** The draft stays open to typing while the picker is. */
  async #pick(part: OutfitPart): Promise<void> {
    if (this.#isPicking) return;
    this.#isPicking = true;
    const uuids = await this.enqueue(async () => this.#outline)
      .then((outline) => askForPart(outline, part, this.#library))
      .finally(() => (this.#isPicking = false));
    if (uuids) await this.edit(() => choose(this.draft, this.#outline, part, uuids));
  }

  async #tryToFinish(): Promise<void> {
    await this.edit(() => this.#finish());
    if (this.#wasStopped) this.#showOpenRank();
  }

  async #finish(): Promise<void> {
    if (!this.rendered || builders.get(this.actor.uuid) !== this || this.pointsAtRefusal()) return;
    const outline = this.#outline;
    const flaw = flawOf(outline);
    if (flaw?.kind === "seeds") this.#openRank = flaw.choices.rank;
    this.#wasStopped = Boolean(problemWith(this.draft, outline));
    if (this.#wasStopped) return;
    await finishCharacter(this.actor, this.draft);
    builders.delete(this.actor.uuid);
    this.discardDraft();
    notify("info", t("Builder.done", { name: this.actor.name }));
    await this.close();
    await openSheetOf(this.actor);
  }
}

export async function openBuilder(actor: Actor.Implementation): Promise<void> {
  const character = characterOf(actor);
  if (!character) return;
  const builder = builders.get(actor.uuid) ?? new Builder(actor, "builder", draftOf(character));
  builders.set(actor.uuid, builder);
  await openWindow(builder);
}
