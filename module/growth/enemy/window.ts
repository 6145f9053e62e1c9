/** The window in which the Host makes an enemy. Its draft outlasts a failed write and a reload. */
import { requireOneOf } from "../../../src/arguments.ts";
import { SLOTS, type Slot } from "../../../src/enemy/draft.ts";
import { focusOf } from "../../../src/growth/creation.ts";
import { keysOf } from "../../../src/values.ts";
import { templatePath } from "../../foundry/system.ts";
import { Refusal, t } from "../../foundry/text.ts";
import { libraryEntries, type LibraryEntry } from "../../items/picker/entries.ts";
import { KeptDraftWindow } from "../../ui/sheet/kept-draft-window.ts";
import type { SheetForm } from "../../ui/sheet/sheet-form.ts";
import { action } from "../../ui/sheet/sheet.ts";
import { openWindow } from "../../ui/windows/windows.ts";
import { focusFields } from "../choices.ts";
import { askFigures, saveStandIn } from "../order-figures.ts";
import { freshDraft, plannedFrom, type Draft } from "./draft.ts";
import { identityFields, placingFields, scoreFields } from "./fields.ts";
import { makeEnemy } from "./making.ts";
import { originsView } from "./origins.ts";
import { outfitView, pickFor } from "./outfit-view.ts";

const slotNamed = (name: unknown): Slot => requireOneOf("slot", name, keysOf(SLOTS));

class EnemyMaker extends KeptDraftWindow<Draft> {
  static override DEFAULT_OPTIONS: object = {
    id: "aom-enemy",
    position: { width: 900, height: 620 },
    actions: {
      change: action((sheet: EnemyMaker, { slot }) => sheet.#change(slotNamed(slot))),
      reset: action((sheet: EnemyMaker, { slot }) => sheet.edit(() => delete sheet.draft.picks[slotNamed(slot)])),
      typeFigures: action((sheet: EnemyMaker, { kind }) =>
        askFigures(sheet.draft.orders, requireOneOf("kind", kind, ["bonus", "multipliers"] as const)),
      ),
      useStandIn: action((sheet: EnemyMaker) => sheet.edit(() => saveStandIn(sheet.draft.orders))),
      make: action((sheet: EnemyMaker) => sheet.#keepAndMake()),
    },
  };

  static override PARTS = {
    page: {
      template: templatePath("growth/enemy"),
      templates: ["control", "sheets/field", "growth/ways-on"].map(templatePath),
    },
  };

  #library: LibraryEntry[] = [];
  isFinished = false;

  override get title(): string {
    return t("Enemy.title");
  }

  protected override async _prepareContext(): ReturnType<KeptDraftWindow<Draft>["_prepareContext"]> {
    this.#library = await libraryEntries();
    return super._prepareContext();
  }

  protected override listen(): void {
    super.listen();
    // The foot of the window names the viewed scene, which gets the tokens, and follows its War.
    for (const hook of ["canvasReady", "createCombat", "updateCombat", "deleteCombat"] as const) {
      const watcher = Hooks.on(hook, () => void this.render());
      this.addEventListener("close", () => Hooks.off(hook, watcher), { once: true });
    }
  }

  protected contents(form: SheetForm): object {
    const draft = this.draft;
    const { scene } = canvas;
    const foot = {
      placing: scene && placingFields(draft, form),
      where: scene ? draft.isPlaced && t("Enemy.where", { scene: scene.name }) : t("Enemy.noScene"),
    };
    // An earlier try saved the Actor and then failed, so only its tokens are left to decide.
    const made = game.actors.get(draft.id);
    if (made) return { ...foot, halfMade: t("Enemy.halfMade", { name: made.name }), submit: t("Enemy.finish") };
    const enemy = plannedFrom(draft, this.#library);
    return {
      ...foot,
      ...originsView(draft, enemy),
      lines: identityFields(draft, enemy, form),
      focus:
        enemy.type === "elohim" &&
        focusFields(focusOf(draft, draft.orders), form, (focus) => Object.assign(draft, focus)),
      scores: scoreFields(draft, enemy, form),
      outfit: outfitView(draft, enemy),
      submit: t("Enemy.make"),
    };
  }

  async #change(slot: Slot): Promise<void> {
    // The click may have come straight from a field that is still being read.
    const enemy = await this.enqueue(async () => plannedFrom(this.draft, this.#library));
    const picked = await pickFor(this.draft, enemy, slot);
    if (picked && !this.isFinished) await this.edit(() => (this.draft.picks[slot] = picked));
  }

  /** An empty edit stores the draft with its id, so that a reload in the middle of the writes goes on with the same Actor. */
  async #keepAndMake(): Promise<void> {
    await this.enqueue(async () => {});
    await this.enqueue(() => this.#make());
  }

  async #make(): Promise<void> {
    if (this.isFinished || this.pointsAtRefusal()) return;
    try {
      await makeEnemy(this.draft, plannedFrom(this.draft, this.#library));
    } catch (error) {
      await this.render();
      throw error;
    }
    this.isFinished = true;
    this.discardDraft();
    await this.close();
  }
}

let maker: EnemyMaker | undefined;

export async function openEnemyMaker(): Promise<void> {
  if (!game.user.isGM) throw new Refusal("hostOnly");
  if (!maker || maker.isFinished) maker = new EnemyMaker("enemy", freshDraft());
  await openWindow(maker);
}
