/** The one editor of clauses, which the sheets of Songs, Spiritual Effects, weapons and Features all hold. */
import { ADDITION_NAMES, grantingClause, withAddition, withGrant } from "../../src/authoring/editing.ts";
import { CLAUSE_EXTRAS, EXTRA_NAMES } from "../../src/authoring/extras.ts";
import { faultOfGrant } from "../../src/authoring/faults.ts";
import type { Sample, Sampled } from "../../src/authoring/sample.ts";
import { withoutTerm } from "../../src/authoring/terms.ts";
import type { Clause, Grant } from "../../src/character/abilities/clause.ts";
import { isOneOf } from "../../src/values.ts";
import { fetchItem } from "../foundry/documents.ts";
import { attempt, notify, Refusal, t } from "../foundry/text.ts";
import type { SheetForm } from "../ui/sheet/sheet-form.ts";
import { action } from "../ui/sheet/sheet.ts";
import { storedClause } from "../world/characters/ability-schemas.ts";
import { addRow, editRow, toggleMenu, type RowSheet } from "./add-menu.ts";
import { faultText } from "./clause-guard.ts";
import { ClauseList, type ClauseOwner } from "./clause-list.ts";
import { clauseRows } from "./clause-view.ts";
import { droppedUuid } from "./dropped.ts";
import { grantOf, libraryGrants } from "./grants.ts";
import { sampleView } from "./sample-view.ts";

interface OwnerSheet extends RowSheet {
  readonly isEditable: boolean;
  readonly document: { system: ClauseOwner };
}

export class ClauseEditor {
  readonly list: ClauseList;
  readonly #sheet: OwnerSheet;
  readonly #describe: () => Omit<Sampled, "clauses">;
  readonly #sample: Partial<Sample> = {};
  #grants: Grant[] = [];

  constructor(sheet: OwnerSheet, describe: () => Omit<Sampled, "clauses">) {
    this.#sheet = sheet;
    this.#describe = describe;
    this.list = new ClauseList(
      () => sheet.document.system,
      () => describe().ability,
    );
  }

  /** Finds what can be granted, before the sheet is drawn. The compendia are fetched only for an Item that grants. */
  async prepare(): Promise<void> {
    const { document, isEditable } = this.#sheet;
    // An Item that a newer version stored may have no clauses.
    if (isEditable && document.system._source.clauses?.some(({ kind }) => kind === "grant"))
      this.#grants = await libraryGrants();
  }

  view(form: SheetForm): { clauses: object[]; sample?: object } {
    const { list } = this;
    const grants = this.#grants.filter((grant) => !faultOfGrant(grant, list.author));
    const sampled = { ...this.#describe(), clauses: list.clauses.map(({ clause }) => clause) };
    return { clauses: clauseRows(list, form, grants), sample: sampleView(sampled, this.#sample, form) };
  }

  /** While the sheet is being edited, a weapon or a Feature that is dropped on it is granted. */
  takeDrops(): void {
    const { element } = this.#sheet;
    const isEditing = (): boolean => element.querySelector("[data-action=addClause]") !== null;
    element.addEventListener("dragover", (event) => isEditing() && event.preventDefault());
    element.addEventListener("drop", (event) => {
      const uuid = droppedUuid(event, "Item");
      const target = event.target as Element;
      // The description takes a dropped Item as a link.
      if (!uuid || !isEditing() || target.closest("prose-mirror")) return;
      event.preventDefault();
      const key = target.closest<HTMLElement>("[data-clause-row]")?.dataset.clauseRow;
      void attempt(() => this.#sheet.enqueue(() => this.#grantDropped(uuid, Number(key))));
    });
  }

  /** It goes to the grant that it is dropped on, or that is still empty or has an older copy. Or else it is a new clause. */
  async #grantDropped(uuid: string, droppedOn: number): Promise<unknown> {
    const { list } = this;
    const item = await fetchItem(uuid);
    if (!item) throw new Refusal("gone");
    const { name } = item;
    if (!item.testUserPermission(game.user, "OBSERVER")) return notify("warn", t("Sheet.nameOnly", { name }));
    const grant = grantOf(item);
    if (!grant) return notify("warn", t("Editor.notGrantable", { name }));
    const fault = faultOfGrant(grant, list.author);
    if (fault) return notify("warn", faultText(fault, list.rows.length + 1));
    const granting = list.clauses.filter(({ clause }) => clause.kind === "grant");
    const row =
      granting.find(({ key }) => key === droppedOn) ??
      granting.find(({ clause }) => !clause.grant || clause.grant.source === grant.source);
    if (row) return list.change(row.key, (clause) => withGrant(clause, grant));
    return list.add(storedClause(grantingClause(grant, list.ability)));
  }
}

interface ClauseSheet extends RowSheet {
  readonly editor: ClauseEditor;
}

/** `part` is the name of an extra, or a term's path. */
function withoutPart(clause: Clause, part = ""): Clause {
  if (isOneOf(part, EXTRA_NAMES)) return CLAUSE_EXTRAS[part].removedFrom(clause);
  return withoutTerm(clause, Number(part.split(".")[1]));
}

function changeRow(sheet: ClauseSheet, row: string | undefined, edit: (clause: Clause) => Clause): Promise<void> {
  const { list } = sheet.editor;
  return editRow(sheet, list, `clause-${row}`, () => list.change(Number(row), edit));
}

/** The buttons of a sheet's list of clauses. */
export const CLAUSE_ACTIONS = {
  addClause: action((sheet: ClauseSheet) => addRow(sheet, sheet.editor.list)),
  raiseClause: action((sheet: ClauseSheet, { clause }) =>
    sheet.enqueue(() => sheet.editor.list.moveUp(Number(clause))),
  ),
  removeClause: action((sheet: ClauseSheet, { clause }) =>
    sheet.enqueue(() => sheet.editor.list.remove(Number(clause))),
  ),
  clauseMenu: action((sheet: ClauseSheet, { row }) => toggleMenu(sheet, sheet.editor.list, Number(row))),
  clauseAdd: action((sheet: ClauseSheet, { row, part }) =>
    changeRow(sheet, row, (clause) =>
      isOneOf(part, ADDITION_NAMES) ? withAddition(clause, part, sheet.editor.list.ability) : clause,
    ),
  ),
  clauseDrop: action((sheet: ClauseSheet, { row, part }) =>
    changeRow(sheet, row, (clause) => withoutPart(clause, part)),
  ),
};
