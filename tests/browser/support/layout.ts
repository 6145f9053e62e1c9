/** What is needed to try a layout with a wordier language. */
import { readFileSync } from "node:fs";
import type { Locator, Page } from "@playwright/test";

/** Each word becomes half as long again. Blanks stay as they are. */
export const stretched = (text: string) =>
  text.replaceAll(/\{\w+\}|\p{L}+/gu, (word) =>
    word.startsWith("{") ? word : word + word.slice(0, Math.round(word.length / 2)).toLowerCase(),
  );

/** Call it before the table is opened. */
export async function serveStretchedLanguage(page: Page) {
  const json = JSON.parse(readFileSync("lang/en.json", "utf8"), (_, it) =>
    typeof it === "string" ? stretched(it) : it,
  );
  await page.route("**/lang/en.json", (route) => route.fulfill({ json }));
}

/**
 * What scrolls sideways, and the text that is cut off, spills from its control or lies over other text. An ellipsis is
 * allowed where a tip has the whole text.
 */
export const layoutFaults = (markup: Locator) =>
  markup.evaluate((root) => {
    const SLACK = 1.5;
    const faults = new Set<string>();
    const nameOf = (element: Element) => `${element.localName}.${element.closest("[class]")?.classList[0]}`;
    const isShown = (element: Element) =>
      element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) && !element.closest(".aom-spoken");

    const pen = document.createElement("canvas").getContext("2d")!;
    for (const element of [root, ...root.querySelectorAll("*")].filter(isShown)) {
      const { overflowX, fontWeight, fontSize, fontFamily } = getComputedStyle(element);
      if (/auto|scroll/.test(overflowX) && element.scrollWidth > element.clientWidth + SLACK)
        faults.add(`${nameOf(element)} scrolls sideways`);
      if (!element.matches("select, input:placeholder-shown")) continue;
      const text =
        element instanceof HTMLSelectElement ? element.selectedOptions[0]?.text : element.getAttribute("placeholder");
      pen.font = `${fontWeight} ${fontSize} ${fontFamily}`;
      const room = element.clientWidth - (element instanceof HTMLSelectElement ? 20 : 4);
      if (pen.measureText(text ?? "").width > room) faults.add(`“${text}” is cut off in ${nameOf(element)}`);
    }

    /** The part of a line that is on screen. */
    function shownPart(line: DOMRect, parent: Element, text: string) {
      let { left, right } = line;
      // A line's box is taller than its letters.
      let [top, bottom] = [line.top + line.height / 4, line.bottom - line.height / 4];
      for (let box: Element | null = parent; box && root.contains(box); box = box.parentElement) {
        const { overflowX, overflowY, textOverflow, webkitLineClamp, position } = getComputedStyle(box);
        const edge = box.getBoundingClientRect();
        const isControl = box.matches("button, label, th, td");
        if (box !== root && !isControl && overflowX === "visible") {
          if (position === "absolute") break;
          continue;
        }
        const isTooWide = left < edge.left - SLACK || right > edge.right + SLACK;
        const isTooTall = !/auto|scroll/.test(overflowY) && (top < edge.top - SLACK || bottom > edge.bottom + SLACK);
        const isShortened = textOverflow === "ellipsis" || webkitLineClamp !== "none";
        const isExcused = isShortened && parent.closest("[title], [data-tooltip-text]");
        if ((isTooWide || isTooTall) && !isExcused) faults.add(`“${text}” does not fit in ${nameOf(box)}`);
        if (overflowX === "visible") continue;
        [left, right] = [Math.max(left, edge.left), Math.min(right, edge.right)];
        [top, bottom] = [Math.max(top, edge.top), Math.min(bottom, edge.bottom)];
        if (bottom <= top || right <= left) return [];
      }
      return [{ left, right, top, bottom, text }];
    }

    const lines: ReturnType<typeof shownPart> = [];
    const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    const range = document.createRange();
    while (texts.nextNode()) {
      const parent = texts.currentNode.parentElement!;
      const text = texts.currentNode.textContent!.trim().slice(0, 40);
      if (!text || !isShown(parent) || parent.closest(".window-header, textarea")) continue;
      range.selectNodeContents(texts.currentNode);
      for (const line of range.getClientRects()) lines.push(...shownPart(line, parent, text));
    }
    for (const [at, a] of lines.entries()) {
      for (const b of lines.slice(at + 1)) {
        const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
        const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
        // A text that ends in an ellipsis has two boxes in one place.
        if (across > SLACK && down > SLACK && (a.text !== b.text || a.left !== b.left))
          faults.add(`“${a.text}” lies over “${b.text}”`);
      }
    }
    return [...faults];
  });
