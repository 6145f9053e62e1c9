/** Gives the game words in markup that is already drawn their meanings, so that no template has to. */
import type { GlossaryName } from "../../../src/language/glossary-keys.ts";
import type { Found } from "../../../src/language/word-finder.ts";
import { namesInSentences } from "../../foundry/text.ts";
import { isElement } from "../sheet/redraw.ts";
import { finderFor, type Entry } from "./entries.ts";

export const WORD = "aom-word";

/** Holds the pieces of one text, which a flex or grid parent would otherwise lay out one by one. */
const PHRASE = "aom-phrase";

const NAMES = ".aom-name, .aom-title, [data-plain]";
const USERS_TEXT = `${NAMES}, .aom-prose, .aom-editor, .window-header, input, select, textarea`;
const UNSEEN = ".aom-spoken, svg, [role=img], [aria-hidden=true]";
/** A screen reader would speak these again if they changed. */
const ANNOUNCED = "[role=alert], [role=status], [aria-live]";
/** A card inside a window marks its own words, and a closed row has none worth the time. */
const LEFT_ALONE = `${USERS_TEXT}, ${UNSEEN}, ${ANNOUNCED}, ${PHRASE}, .aom-card, [aria-expanded=false]`;

/** Nothing inside these may take the focus. */
const CONTROLS = "a, button, label, summary, [data-action], [role=button], [role=tab], [role=option]";
const HAS_TIP = "[data-tooltip], [data-tooltip-text], [aria-description]";

/** A longer tip would cover what the user is looking at. */
const MOST_MEANINGS = 2;

const isText = (node: Node): node is Text => node.nodeType === Node.TEXT_NODE;

type Find = (text: string) => Found<Entry>[];

const textsIn = (parent: Element): string[] =>
  [...parent.childNodes].flatMap((node) => {
    if (isText(node)) return node.data;
    return isElement(node) && !node.matches(LEFT_ALONE) ? textsIn(node) : [];
  });

/** A control, or a label and its field, carries the meaning of its words itself. */
function explainControl(control: Element, find: Find): void {
  const field = (control as Partial<HTMLLabelElement>).control ?? control;
  const hasTip = [control, field].some((element) => element.matches(`${HAS_TIP}, [title]`));
  if (hasTip || control.closest("[data-tooltip-text]")) return;
  const tips = new Set(textsIn(control).flatMap((text) => find(text).map(({ entry }) => entry.tip)));
  if (!tips.size) return;
  const tip = [...tips].slice(0, MOST_MEANINGS).join(" ");
  control.setAttribute("data-tooltip-text", tip);
  field.setAttribute("aria-description", tip);
  field.setAttribute("data-meaning", tip);
}

function markText(text: Text, find: Find, seen: Set<Entry>): void {
  const { data, ownerDocument: page } = text;
  const found = find(data);
  if (!found.length) return;
  const phrase = page.createElement(PHRASE);
  let at = 0;
  for (const { entry, start, end } of found) {
    const word = page.createElement(WORD);
    word.textContent = data.slice(start, end);
    word.tabIndex = -1;
    Object.assign(word.dataset, { entry: entry.key, tooltipText: entry.tip });
    word.setAttribute("aria-description", entry.tip);
    word.toggleAttribute("data-repeated", seen.has(entry));
    seen.add(entry);
    phrase.append(data.slice(at, start), word);
    at = end;
  }
  phrase.append(data.slice(at));
  phrase.normalize();
  text.replaceWith(phrase);
}

function markWithin(parent: Element, find: Find, seen: Set<Entry>): void {
  const explainsItself = parent.matches(HAS_TIP);
  for (const node of Array.from(parent.childNodes)) {
    if (isText(node) && !explainsItself) markText(node, find, seen);
    if (!isElement(node) || node.matches(LEFT_ALONE)) continue;
    if (node.matches(CONTROLS)) explainControl(node, find);
    else markWithin(node, find, node.matches("[role=tabpanel]") ? new Set() : seen);
  }
}

/** What is marked already stays as it is. */
export function markWords(root: Element, glossary: GlossaryName): void {
  const finder = finderFor(glossary);
  const whole = root.textContent;
  const shownNames = Array.from(root.querySelectorAll(NAMES), ({ textContent }) => textContent.trim());
  const names = [...new Set([...namesInSentences(), ...shownNames])].filter((name) => whole.includes(name));
  markWithin(root, (text) => finder.find(text, names), new Set());
}
