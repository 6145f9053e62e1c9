import { Idiomorph } from "idiomorph";
import { isControl, restingText, show, shownIn, storedIn, type Control } from "../form/controls.ts";

const EDITOR_FRAME = ".aom-editor";

/**
 * Whether an attribute holds what the user typed or chose. A redraw leaves those alone, and updates them afterwards.
 */
function isEntered(attribute: string, element: Element): boolean {
  if (element.localName === "option") return attribute === "selected";
  return attribute === "value" || attribute === "checked";
}

/** Not `instanceof`, which fails for a sheet in a detached window. */
export const isElement = (node: Node): node is Element => node.nodeType === Node.ELEMENT_NODE;

/**
 * The editor reads its text as it is constructed, so a copy of it would open blank: the fresh one itself goes on the
 * page. It builds its own children, so it can only be replaced, and never while it is being typed in or has unsaved
 * words.
 */
function placeEditor(live: Element, fresh: Control): void {
  const frame = live.querySelector(EDITOR_FRAME);
  const editor = frame?.querySelector<Control>("prose-mirror");
  const stays = editor && (storedIn(editor) === storedIn(fresh) || editor.matches(":focus-within, [data-unsaved]"));
  if (!stays) frame?.replaceChildren(fresh);
}

/**
 * Makes `live` look like `fresh`, keeping the elements that both have. Every saved field redraws its sheet, and
 * replacing the elements would lose the next field's typing, the caret, an open list or a click in progress.
 */
export function redraw(live: Element, fresh: Element, isKept: (element: Element) => boolean): void {
  const unsaved = new Map<Element, string>();
  const replacements = new Map<Element, Node>();
  const editor = fresh.querySelector<Control>(`${EDITOR_FRAME} > prose-mirror`);
  editor?.remove();

  function beforeNodeMorphed(old: Node, next: Node): boolean {
    if (!isElement(old) || !isElement(next)) return true;
    // The paste box holds nothing but what is typed in it.
    if (old.matches("textarea")) return false;
    if (old.matches(EDITOR_FRAME)) return false;
    // A LiveElement draws itself.
    if (old.matches("[data-holds-live]") && next.matches("[data-holds-live]")) return false;
    // Links bind their listeners on being put on the page.
    if (old.matches(".aom-prose")) {
      if (!old.isEqualNode(next)) replacements.set(old, next);
      return false;
    }
    if (!isControl(old) || !isControl(next)) return true;
    // A refused value gives way once something else has been stored in its place.
    const isOvertaken = old.ariaInvalid === "true" && storedIn(old) !== storedIn(next) && !old.matches(":focus");
    if (shownIn(old) !== restingText(old) && !isOvertaken) unsaved.set(old, shownIn(old));
    return true;
  }

  // The morph is asynchronous only when it has a page's head to load, so it need not be awaited.
  void Idiomorph.morph(live, fresh, {
    callbacks: {
      beforeNodeMorphed,
      beforeAttributeUpdated: (name, element) => !isEntered(name, element),
      beforeNodeRemoved: (old) => !(isElement(old) && isKept(old)),
    },
  });
  for (const [old, next] of replacements) old.replaceWith(next);
  if (editor) placeEditor(live, editor);
  for (const control of live.querySelectorAll<Control>("[data-stored]")) {
    show(control, unsaved.get(control) ?? restingText(control));
  }
}
