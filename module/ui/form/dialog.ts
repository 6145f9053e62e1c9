import type { GlossaryName } from "../../../src/language/glossary-keys.ts";
import { templatePath } from "../../foundry/system.ts";
import { runningAttempt } from "../../foundry/text.ts";
import { UnsentText } from "../drafts/drafts.ts";
import { GameWords } from "../glossary/game-words.ts";
import { isComposing } from "../keys.ts";
import { openWindow } from "../windows/windows.ts";
import { holdsWords, show, shownIn, type Control } from "./controls.ts";
import type { Field, Values } from "./field.ts";
import { Form } from "./form.ts";

export interface Question<Answers = Values> {
  title: string;
  intro?: string;
  /** What speaks against going on, though it does not forbid it. */
  warning?: string;
  fields: Field[];
  submit: string;
  /** Sets the fields in two columns, for a form that would be taller than a small screen. */
  isWide?: boolean;
  /** The glossary that explains its words, if not the game's. */
  glossary?: GlossaryName;
  /** HTML that follows the answers as they are typed. */
  preview?(answers: Answers): Promise<string> | string;
  /** A problem with the answers taken together. */
  check?(answers: Answers): string | undefined;
}

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
type RenderContext = foundry.applications.api.ApplicationV2.RenderContext;
type RenderOptions = foundry.applications.api.HandlebarsApplicationMixin.RenderOptions;

const WIDE = 720;

/** A small form that stays open, with everything typed, until its values are good. */
class FormDialog extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    tag: "form",
    classes: ["aom", "aom-dialog"],
    position: { width: 380 },
    form: { handler: FormDialog.#onSubmit, closeOnSubmit: false },
  };

  static override PARTS = { form: { template: templatePath("form-dialog"), templates: [templatePath("control")] } };

  readonly #question: Question;
  readonly #answer: (values: Values) => void;
  readonly #form = new Form({ id: this.id });
  /** The text fields' unsent words, kept for the next time that the same question is asked. */
  readonly #words: UnsentText[] = [];
  #previews = 0;
  #gameWords?: GameWords;
  #hiddenCount = 0;
  /** True once the answers have been refused. Until then, no problem is shown while the user types. */
  #wasRefused = false;

  constructor(question: Question, answer: (values: Values) => void) {
    super(question.isWide ? { position: { width: WIDE } } : {});
    this.#question = question;
    this.#answer = answer;
    for (const field of question.fields) this.#form.add(field);
  }

  override get title(): string {
    return this.#question.title;
  }

  protected override async _prepareContext(): Promise<RenderContext & Record<string, unknown>> {
    const { intro, warning, submit, isWide } = this.#question;
    return { intro, warning, submit, isWide, fields: this.#form.views };
  }

  protected override async _onRender(context: RenderContext, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    this.#keepWords();
    this.#gameWords = new GameWords(this.element, this.#question.glossary);
    this.element.addEventListener("input", () => void this.#follow());
    this.element.addEventListener("keydown", (event) => this.#closeOnEscape(event));
    // The fields that count are shown at once. The preview may take a moment, and the focus must not move after that.
    const following = this.#follow();
    const first = this.element.querySelector<Control>(".aom-field:not([hidden]) :is(input, select), [type=submit]");
    first?.focus();
    first?.select?.();
    await following;
  }

  forgetWords(): void {
    for (const words of this.#words) words.clear();
  }

  #keepWords(): void {
    for (const { name, stored } of this.#form.views) {
      const control = this.#control(name);
      if (!control || !holdsWords(control)) continue;
      const words = new UnsentText(this.title, name, stored);
      this.#words.push(words);
      show(control, words.text);
      control.addEventListener("input", () => (words.text = shownIn(control)));
    }
  }

  /**
   * Escape closes only this dialog. Core ignores the key while a field has the focus, and otherwise closes every
   * window.
   */
  #closeOnEscape(event: KeyboardEvent): void {
    if (event.key !== "Escape") return;
    event.stopPropagation();
    if (!isComposing(event)) void this.close();
  }

  #control(name: string): Control | null {
    return this.element.querySelector<Control>(`[name="${name}"]`);
  }

  #read(): ReturnType<Form["readAll"]> {
    return this.#form.readAll((name) => {
      const control = this.#control(name);
      return control ? shownIn(control) : "";
    });
  }

  /** Shows the fields that count, and the preview of what they hold. */
  async #follow(): Promise<void> {
    const { values, problems, hidden } = this.#read();
    for (const { name } of this.#form.views) {
      this.#control(name)?.closest(".aom-field")?.toggleAttribute("hidden", hidden.includes(name));
    }
    if (this.#wasRefused) this.#tellProblems();
    const preview = this.element.querySelector(".aom-preview");
    const drawing = ++this.#previews;
    const html = problems.size ? "" : await this.#question.preview?.(values);
    if (preview && drawing === this.#previews) preview.innerHTML = html ?? "";
    this.#gameWords?.markAfresh();
    // A dialog that has grown is put back on the screen.
    if (this.rendered && hidden.length < this.#hiddenCount) this.setPosition();
    this.#hiddenCount = hidden.length;
  }

  /** Shows the problems with the answers, and says whether there are any. */
  #tellProblems(): boolean {
    const { values, problems } = this.#read();
    for (const { name } of this.#form.views)
      this.#control(name)?.setAttribute("aria-invalid", String(problems.has(name)));
    const problem = [...problems.values()].join(" ") || this.#question.check?.(values);
    const alert = this.element.querySelector(".aom-problem");
    // The text is set only when it changes, or a screen reader would speak it again at every key.
    if (alert && alert.textContent !== (problem ?? "")) alert.textContent = problem ?? "";
    return Boolean(problem);
  }

  static async #onSubmit(this: FormDialog): Promise<void> {
    const { values, problems } = this.#read();
    this.#wasRefused = this.#tellProblems();
    if (this.#wasRefused) {
      // In a form that scrolls, the button stays in sight while the problem may not.
      this.element.querySelector(".aom-problem")?.scrollIntoView({ block: "nearest" });
      const [firstRefused = ""] = problems.keys();
      return this.#control(firstRefused)?.focus();
    }
    this.#answer(values);
    await this.close();
  }
}

/** The values entered, or null if the dialog was closed. Their types follow from the fields. */
export async function askForm<Answers extends Values>(question: Question<Answers>): Promise<Answers | null> {
  // The focus goes back afterwards, so that a keyboard user goes on from where they were.
  const opener = document.querySelector<HTMLElement>(".aom :focus-visible");
  const succeeds = runningAttempt() ?? Promise.resolve(true);
  const values = await new Promise<Values | null>((resolve, reject) => {
    const dialog: FormDialog = new FormDialog(question, (answers) => {
      resolve(answers);
      // The dialog closes before its answers are saved, so its words are kept until that has worked.
      void succeeds.then((hasWorked) => hasWorked && dialog.forgetWords());
    });
    dialog.addEventListener("close", () => resolve(null));
    openWindow(dialog).catch(reject);
  });
  opener?.focus({ preventScroll: true });
  return values as Answers | null;
}
