import { ALLEGIANCES } from "../../../src/character/attributes.ts";
import { templatePath } from "../../foundry/system.ts";
import { counted, notify, t } from "../../foundry/text.ts";
import { optionsOf } from "../../ui/form/field.ts";
import type { FieldView } from "../../ui/form/form.ts";
import { DraftWindow } from "../../ui/sheet/draft-window.ts";
import type { SheetForm } from "../../ui/sheet/sheet-form.ts";
import { action } from "../../ui/sheet/sheet.ts";
import { openWindow } from "../../ui/windows.ts";
import { watchPasteBox } from "./clipboard.ts";
import { readPasted } from "./fitting.ts";
import { carryOut, planImport, typeOf, wouldChange, type Assumed, type Planned } from "./import-plan.ts";
import { doubtsOf, rowView } from "./view.ts";

const TYPES = ["song", "spiritualEffect"] as const;

function statusOf(planned: Planned): "new" | "changed" | "same" {
  if (!planned.existing) return "new";
  return planned.copies.length || wouldChange(planned.existing, planned) ? "changed" : "same";
}

/** Takes a whole family's page in one paste, and shows every Item before any is written. */
class Importer extends DraftWindow {
  static override DEFAULT_OPTIONS: object = {
    id: "aom-importer",
    position: { width: 640, height: 680 },
    actions: { import: action((importer: Importer) => importer.edit(() => importer.#import())) },
  };

  static override PARTS = {
    page: {
      template: templatePath("importer"),
      templates: ["control", "sheets/field", "sheets/paste-row"].map(templatePath),
    },
  };

  #text = "";
  readonly #assumed: Assumed = { type: "song", side: "holy" };
  readonly #unticked = new Set<string>();
  #withCopies = true;

  override get title(): string {
    return t("Import.title");
  }

  protected override listen(): void {
    watchPasteBox(this.element, (text) => void this.edit(() => (this.#text = text)));
  }

  #ticked(plan: Planned[]): Planned[] {
    return plan.filter((planned) => !this.#unticked.has(planned.name) && statusOf(planned) !== "same");
  }

  /** Only what the page leaves open is asked. */
  #questions(form: SheetForm, plan: Planned[], ticked: Planned[]): FieldView[] {
    const assumed = this.#assumed;
    const types = TYPES.map((value) => ({ value, label: game.i18n.localize(`TYPES.Item.${value}`) }));
    const type = { name: "type", label: t("Import.type"), value: assumed.type, options: types };
    const side = {
      name: "side",
      label: t("Import.side"),
      value: assumed.side,
      options: optionsOf(ALLEGIANCES, "Sheet.Side"),
    };
    const copies = ticked.flatMap((planned) => planned.copies).length;
    const withCopies = { name: "copies", label: counted("Import.copies", copies), value: this.#withCopies };
    return [
      plan.some(({ entry }) => !typeOf(entry)) && form.custom(type, (chosen) => (assumed.type = chosen)),
      plan.some(({ entry, existing }) => !entry.effect.side && !existing) &&
        form.custom(side, (chosen) => (assumed.side = chosen)),
      copies > 0 && form.custom(withCopies, (isOn) => (this.#withCopies = isOn)),
    ].filter((field) => field !== false);
  }

  #row(form: SheetForm, planned: Planned): object {
    const { name, fitted, existing, isRenamed } = planned;
    const status = statusOf(planned);
    const field = { name: `take.${name}`, label: t("Import.take", { name }), caption: t(`Import.Status.${status}`) };
    const take = (isOn: boolean): unknown => (isOn ? this.#unticked.delete(name) : this.#unticked.add(name));
    return {
      ...rowView(fitted, existing?.parent.name ?? name, existing),
      warning: isRenamed && t("Import.renamed"),
      status: field.caption,
      take: status !== "same" && form.custom({ ...field, value: !this.#unticked.has(name) }, take),
    };
  }

  protected contents(form: SheetForm): object {
    const text = this.#text;
    const page = text.trim() ? readPasted(text) : undefined;
    if (!page || "problem" in page) return { text, ...page };
    const plan = planImport(page, this.#assumed);
    const ticked = this.#ticked(plan);
    return {
      text,
      problem: doubtsOf(page) || (!plan.length && t("Import.nothing")),
      questions: this.#questions(form, plan, ticked),
      rows: plan.map((planned) => this.#row(form, planned)),
      import: ticked.length > 0 && counted("Import.go", ticked.length),
    };
  }

  async #import(): Promise<void> {
    const page = readPasted(this.#text);
    const plan = "problem" in page ? [] : this.#ticked(planImport(page, this.#assumed));
    if (!plan.length) return;
    await carryOut(plan, this.#withCopies);
    const made = plan.filter(({ existing }) => !existing).length;
    notify("info", t("Import.done", { made, updated: plan.length - made }));
    this.#text = "";
    this.#unticked.clear();
    await this.close();
  }
}

let importer: Importer | undefined;

export const openImporter = (): Promise<unknown> => openWindow((importer ??= new Importer({})));
