import type { GlossaryName } from "../../../src/language/glossary-keys.ts";
import { coreSheet, enrich, type CoreSheet, type SheetDocument } from "../../foundry/core-sheet.ts";
import { isNewer } from "../../foundry/model.ts";
import { templatePath } from "../../foundry/system.ts";
import { attempt, t, type KeyUnder } from "../../foundry/text.ts";
import { updatePaths } from "../../foundry/writes.ts";
import { inTurn } from "../drafts/fields.ts";
import type { FieldView } from "../form/form.ts";
import { GameWords } from "../glossary/game-words.ts";
import { isSecondClick, keepKeys } from "../keys.ts";
import { isModulesInput, ModulesInputs, saveModulesInput } from "./modules-inputs.ts";
import { redraw } from "./redraw.ts";
import type { SheetForm } from "./sheet-form.ts";
import { SheetWords } from "./sheet-words.ts";
import { markSelectedTab, stepThroughTabs } from "./tabs.ts";
import { Typing } from "./typing.ts";

/** An Item as it is read in play. */
export interface StatBlock {
  facts: { label: string; fact: string }[];
  /** What it does, a line at a time. */
  lines: string[];
  note?: string;
}

/** What one kind of sheet puts in the common frame. */
export interface Contents extends Record<string, unknown> {
  /** The line under the name in play. */
  subtitle: string;
  /** The fields under the name while editing, one list a line. */
  header: object[][];
  banner?: string;
  isUnholy?: boolean;
  /** In play, the stat block is shown with the prose, in place of the tabs. */
  statBlock?: StatBlock;
  hiddenTabs?: string[];
  /** The last tab: the document's rich text. */
  prose: FieldView;
}

interface Sheet<Document> extends CoreSheet<Document> {
  /** Runs an edit after those before it, so that it reads what they wrote. */
  enqueue<T>(edit: () => Promise<T>): Promise<T>;
  /** Whether the document has nothing to read yet, in which case its sheet opens for editing. */
  isBlank(): boolean;
  /** The glossary that explains its words. */
  get glossary(): GlossaryName;
}

export type SheetClass<Document> = (abstract new () => Sheet<Document>) & { DEFAULT_OPTIONS: object };

/** A sheet's action, which counts a double click once, and tells the user if it fails. */
export const action = <This>(run: (sheet: This, data: DOMStringMap) => unknown) =>
  async function (this: This, event: Event, target: HTMLElement): Promise<void> {
    if (!isSecondClick(event)) await attempt(() => run(this, target.dataset));
  };

const template = (name: string): string => templatePath(`sheets/${name}`);

/**
 * The base of every sheet: a header, tabs, and fields that are checked and saved one at a time.
 * It opens for play, and editing is a mode. Each of `panels` is a tab, drawn by the template of that name from what
 * `contents` returns. Those may use the templates named in `partials`.
 */
export function sheetOf<Document extends SheetDocument>(
  core: Parameters<typeof coreSheet>[0],
  panels: KeyUnder<"Sheet.Tab">[],
  partials: string[] = [],
): SheetClass<Document> {
  const tabs = panels.map((id) => ({ id, label: `AOM.Sheet.Tab.${id}`, template: template(id) }));

  abstract class BaseSheet extends coreSheet(core)<Document> {
    static override DEFAULT_OPTIONS = {
      classes: ["aom-sheet"],
      window: { resizable: true },
      // Core would save the whole form, refused and half-typed values included.
      form: { submitOnChange: false, closeOnSubmit: false, handler: (): void => {} },
      actions: {
        switchMode: action((sheet: BaseSheet) => sheet.#switchMode()),
        editProse: action((sheet: BaseSheet) => sheet.#editProse()),
        pickImage: action((sheet: BaseSheet) => sheet.#pickImage()),
        saveDraft: action((sheet: BaseSheet, { draft }) => sheet.#words.saveDraft(draft)),
        discardDraft: action((sheet: BaseSheet, { draft }) => sheet.#words.discardDraft(draft)),
      },
    };

    static override PARTS = {
      sheet: {
        template: template("sheet"),
        templates: [templatePath("control"), ...["field", "stat-block", ...panels, ...partials].map(template)],
      },
    };

    static override TABS = { primary: { tabs: [...tabs, { id: "prose" }], initial: panels[0] } };

    readonly #words: SheetWords = new SheetWords(this, () => this.#typing.form);
    readonly #typing = new Typing(this, (control, typed, save) => this.#words.saveLine(control, typed, save));
    readonly #modulesInputs = new ModulesInputs();
    #gameWords?: GameWords;
    #isEditing?: boolean;
    /** Links work only in text that is being read. Left undecided, text is read unless there is none. */
    #isWriting?: boolean;

    abstract contents(form: SheetForm, isEditing: boolean): Contents;

    get glossary(): GlossaryName {
      return "game";
    }

    isBlank(): boolean {
      return false;
    }

    enqueue<T>(edit: () => Promise<T>): Promise<T> {
      return inTurn(this.document, edit);
    }

    override changeTab(tab: string, group: string, options?: object): void {
      super.changeTab(tab, group, options);
      markSelectedTab(this.element);
    }

    protected override async _prepareContext(options: object): Promise<object> {
      const { id, document, isEditable: editable } = this;
      const { name, img } = document._source;
      const frame = { ...(await super._prepareContext(options)), id, uuid: document.uuid, editable, name, img };
      if (isNewer(document)) return { ...frame, limited: true, notice: t("Refusal.newer") };
      if (document.limited) return { ...frame, limited: true };

      this.#isEditing ??= this.isBlank();
      const editing = editable && this.#isEditing;
      const contents = this.#typing.draw(editable, (form) => ({
        nameField: form.custom({ name: "name", label: t("Sheet.name"), value: name }, (typed) =>
          updatePaths(document, { name: typed }),
        ),
        ...this.contents(form, editing),
      }));
      const statBlock = !editing && contents.statBlock;
      this.#isWriting ??= !contents.prose.stored;
      const writing = editable && this.#isWriting && !statBlock;
      const enriched = writing ? "" : await enrich(contents.prose.stored, document);
      // Read last, as the user may have changed tab meanwhile.
      const shown = Object.values(this._prepareTabs("primary")).filter((tab) => !contents.hiddenTabs?.includes(tab.id));
      return { ...frame, ...contents, statBlock, editing, writing, enriched, tabs: shown, drafts: this.#words.views() };
    }

    protected override _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: object): void {
      const live = content.querySelector(".aom-page");
      const fresh = parts.sheet;
      if (!live || !fresh) {
        super._replaceHTML(parts, content, options);
        if (fresh) this.#modulesInputs.watch(fresh);
        return;
      }
      const hadFocus = live.matches(":focus-within");
      const refocusWord = this.#gameWords?.markBeforeMorph(fresh);
      this.#words.keepThrough(() =>
        this.#modulesInputs.keepThrough((isKept) => redraw(live, fresh, isKept), this.document._source),
      );
      refocusWord?.();
      // The control that had the focus is gone with its row.
      if (hadFocus && !live.matches(":focus-within")) live.querySelector<HTMLElement>(".aom-panel.active")?.focus();
    }

    protected override async _onFirstRender(context: object, options: object): Promise<void> {
      await super._onFirstRender(context, options);
      this.#typing.listenTo(this.element);
      this.#words.open(this.element);
      this.#gameWords = new GameWords(this.element, this.glossary);
      this.element.addEventListener("change", (event) => void attempt(() => this.#saveModulesInput(event)));
      this.element.addEventListener("keydown", stepThroughTabs);
      this.element.addEventListener("keydown", keepKeys);
    }

    protected override async _preClose(options: object): Promise<void> {
      await super._preClose(options);
      this.#words.close();
    }

    protected override _onClose(options: object): void {
      super._onClose(options);
      this.#typing.forget();
      this.#isEditing = undefined;
      this.#isWriting = undefined;
    }

    /** Core would disable an observer's tabs too, so the templates say what is disabled. */
    protected override _toggleDisabled(): void {}

    async #saveModulesInput({ target }: Event): Promise<void> {
      const input = target as Element;
      if (this.isEditable && isModulesInput(input))
        await saveModulesInput(this.document, this.element, input.getAttribute("name") ?? "");
    }

    /** Editing ends only once all that was typed is saved, or has been given up. */
    async #switchMode(): Promise<unknown> {
      await this.#words.saveEditor();
      await this.enqueue(async () => {});
      if (this.#isEditing && this.#typing.hasRefused)
        return this.element.querySelector<HTMLElement>("[aria-invalid=true]")?.focus();
      this.#isEditing = !this.#isEditing;
      return this.render();
    }

    /** The editor goes only once its text is saved. */
    async #editProse(): Promise<unknown> {
      await this.#words.saveEditor();
      this.#isWriting = !this.#isWriting;
      return this.render();
    }

    #pickImage(): Promise<unknown> {
      const callback = (img: string): void => void attempt(() => updatePaths(this.document, { img }));
      const current = this.document._source.img ?? "";
      return new foundry.applications.apps.FilePicker.implementation({ type: "image", current, callback }).browse();
    }
  }
  return BaseSheet;
}
