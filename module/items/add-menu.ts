/** Adding a row to a sheet's list, and adding to a clause or a modifier from its "Add…" menu. */
import { listed, t, type KeyUnder } from "../foundry/text.ts";

export interface RowSheet {
  readonly id: string;
  readonly element: HTMLElement;
  render(): Promise<unknown>;
  enqueue<Result>(work: () => Promise<Result>): Promise<Result>;
}

interface HasMenus {
  openMenu?: number;
}

export function menuOf(parts: KeyUnder<"Editor.Part">[], isOpen: boolean, label: string): object | undefined {
  if (!parts.length) return undefined;
  return { label, isOpen, entries: parts.map((part) => ({ part, words: t(`Editor.Part.${part}`) })) };
}

export const idleWarning = (labels: string[]): string =>
  labels.length ? t("Editor.idle", { parts: listed(labels.map((label) => t("Editor.quoted", { label }))) }) : "";

export function toggleMenu(sheet: RowSheet, list: HasMenus, key: number): Promise<unknown> {
  list.openMenu = list.openMenu === key ? undefined : key;
  return sheet.render();
}

/** Makes an edit, and gives the first field that it added to the part of the sheet that `within` selects. */
async function fieldAddedBy(
  sheet: RowSheet,
  within: string,
  edit: () => Promise<unknown>,
): Promise<HTMLElement | undefined> {
  const fields = (): HTMLElement[] => [...sheet.element.querySelectorAll<HTMLElement>(`${within} [data-stored]`)];
  const before = new Set(fields().map(({ id }) => id));
  await sheet.enqueue(edit);
  await sheet.render();
  return fields().find(({ id }) => !before.has(id));
}

/** The focus moves to the new row's first field. Left on the button, each space that is typed would add another row. */
export async function addRow(sheet: RowSheet, list: { add(): Promise<unknown> }): Promise<void> {
  const added = await fieldAddedBy(sheet, ".aom-sheet-row", () => list.add());
  const hasMovedOn = sheet.element.querySelector("[data-stored]:focus") !== null;
  if (!hasMovedOn) added?.focus();
}

/** The button that was pressed goes with its edit, so the focus moves to the row's new field, or else to its menu. */
export async function editRow(
  sheet: RowSheet,
  list: HasMenus,
  row: string,
  edit: () => Promise<unknown>,
): Promise<void> {
  const within = `[id="${sheet.id}-${row}"]`;
  list.openMenu = undefined;
  const added = await fieldAddedBy(sheet, within, edit);
  (added ?? sheet.element.querySelector<HTMLElement>(`${within} [aria-expanded]`))?.focus();
}
