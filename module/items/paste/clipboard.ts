/** A browser's clipboard has the table itself, as HTML. It is parsed apart from the page, and written out as plain text. */
import { pipedRow } from "../../../src/parse/stat-line/cut/pipes.ts";
import { notify, t } from "../../foundry/text.ts";

/** In characters. Markup is many times as long as its text. */
const MOST_MARKUP = 2_000_000;
const MOST_CELLS = 10_000;
const BLOCKS = "p, div, li, tr, td, th, br, h1, h2, h3, h4, h5, h6, dt, dd, blockquote, pre, caption, section, article";

function textOf(element: Element): string {
  const lines = (element.textContent ?? "").split("\n").map((line) => line.replaceAll(/\s+/g, " ").trim());
  return lines.filter(Boolean).join("\n");
}

/** A cell that spans rows stands in each of them. One that spans columns stands in the first. */
function cellsOf({ rows }: HTMLTableElement): string[][] | undefined {
  const grid = Array.from(rows, (): string[] => []);
  let count = 0;
  for (const [top, row] of [...rows].entries()) {
    let left = 0;
    for (const cell of row.cells) {
      while (grid[top]?.[left] !== undefined) left++;
      const text = textOf(cell);
      const spanned = grid.slice(top, cell.rowSpan ? top + cell.rowSpan : undefined);
      count += spanned.length * cell.colSpan;
      if (count > MOST_CELLS) return undefined;
      for (const cells of spanned) for (let at = 0; at < cell.colSpan; at++) cells[left + at] = at ? "" : text;
    }
  }
  const width = Math.max(0, ...grid.map((cells) => cells.length));
  if (width * grid.length > MOST_CELLS) return undefined;
  return grid.map((cells) => Array.from({ length: width }, (_, at) => cells[at] ?? ""));
}

/** Afterwards the only line ends in its text are those that a reader sees. */
function markLines(page: Document): void {
  for (const unseen of page.querySelectorAll("script, style, template, noscript, [hidden]")) unseen.remove();
  const walker = page.createTreeWalker(page.body, NodeFilter.SHOW_TEXT);
  for (let text = walker.nextNode(); text; text = walker.nextNode())
    text.nodeValue = text.nodeValue?.replaceAll(/\s+/g, " ") ?? "";
  const enclose = (selector: string, before: string, after: string): void => {
    for (const element of page.body.querySelectorAll(selector)) {
      element.before(before);
      element.after(after);
    }
  };
  enclose(BLOCKS, "\n", "\n");
  // Neither a struck figure nor a footnote's number may be read as part of an amount.
  enclose("s, del, strike", `[${t("Paste.struck")} `, "]");
  enclose("sup", "^", "");
}

/** Nothing if it has no table, or is too large. */
export function textOfMarkup(markup: string): string | undefined {
  if (markup.length > MOST_MARKUP || !/<table\b/i.test(markup)) return undefined;
  const page = new DOMParser().parseFromString(markup, "text/html");
  markLines(page);
  // A table that holds another only lays the page out.
  for (const table of page.querySelectorAll<HTMLTableElement>("table:not(:has(table))")) {
    const cells = cellsOf(table);
    if (!cells) return undefined;
    const caption = table.caption ? [textOf(table.caption)] : [];
    table.replaceWith(["", ...caption, ...cells.map(pipedRow), "—", ""].join("\n"));
  }
  return textOf(page.body).replaceAll(/^—$/gm, "").trim();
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
    const markup = event.clipboardData?.getData("text/html") ?? "";
    if (!box || !/<table\b/i.test(markup)) return;
    event.preventDefault();
    const text = textOfMarkup(markup);
    if (text === undefined) return notify("warn", t("Paste.tooLarge"));
    box.setRangeText(`${box.selectionStart ? "\n\n" : ""}${text}\n`, box.selectionStart, box.selectionEnd, "end");
    onText(box.value);
  });
}
