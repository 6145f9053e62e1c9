/** A browser's clipboard has HTML beside its plain text. Only that shows a table's cells, and what is struck out. */
import { readPage } from "../../../src/parse/stat-line/page.ts";
import { STAT_LINE_LIMIT, type Page } from "../../../src/parse/stat-line/stat-line.ts";
import { counted, notify, t } from "../../foundry/text.ts";
import { writtenOut } from "./markup.ts";

const IS_MARKUP = /<table\b|^\s*<(!doctype|html|meta|style|div|p|ul|ol|h\d)\b/i;

/** A page, or why it is refused. Markup may also have been pasted as text. */
export function readPasted(text: string): Page | { problem: string } {
  const plain = IS_MARKUP.test(text) ? writtenOut(text)?.text : text;
  if (plain === undefined) return { problem: t("Paste.tooLarge") };
  if (plain.length > STAT_LINE_LIMIT)
    return { problem: counted("Paste.tooLong", plain.length, { most: STAT_LINE_LIMIT }) };
  return readPage(plain);
}

/** Tells `onText` what a window's paste box holds. A pasted table goes in with a row to a line, where it can still be edited. */
export function watchPasteBox(element: HTMLElement, onText: (text: string) => void): void {
  const boxOf = ({ target }: Event): HTMLTextAreaElement | null =>
    (target as Element).closest<HTMLTextAreaElement>(".aom-paste textarea");
  element.addEventListener("input", (event) => {
    const box = boxOf(event);
    if (box) onText(box.value);
  });
  element.addEventListener("paste", (event) => {
    const box = boxOf(event);
    const markup = event.clipboardData?.getData("text/html");
    if (!box || !markup) return;
    const written = writtenOut(markup);
    if (written && !written.isTelling) return;
    event.preventDefault();
    if (!written) return notify("warn", t("Paste.tooLarge"));
    const text = `${box.selectionStart ? "\n\n" : ""}${written.text}\n`;
    box.setRangeText(text, box.selectionStart, box.selectionEnd, "end");
    onText(box.value);
  });
}
