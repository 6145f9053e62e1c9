import { templatePath } from "../../foundry/system.ts";
import { keepKeys } from "../../ui/keys.ts";
import { showTipsOnFocus } from "../../ui/sheet/tips.ts";

/** `tip` says all that the part shows, for the keyboard, which stops once at each part. */
export type PartView = { tip: string } & Record<string, unknown>;

/** The tracker and its pop-out are given the same facts, which are worded once for both. */
const viewsByFacts = new WeakMap<object, PartView>();

/** The part that had the keyboard's focus when core last replaced its list. */
let focused: HTMLElement | undefined;

/**
 * A piece of the War Scroll that is put into core's list. Core replaces that list at each step, when most rows have not
 * changed, so a part is kept, and is worded and drawn again only when its facts are new.
 */
export class ScrollPart<Facts extends object> {
  readonly element: HTMLElement;
  readonly #template: string;
  readonly #viewOf: (facts: Facts) => PartView;
  #json = "";

  constructor(template: string, label: string, viewOf: (facts: Facts) => PartView) {
    this.#template = template;
    this.#viewOf = viewOf;
    const element = (this.element = document.createElement("div"));
    Object.assign(element, { className: `aom aom-${template}`, role: "group", ariaLabel: label });
    showTipsOnFocus(element);
    element.addEventListener("keydown", keepKeys);
    element.addEventListener("focus", () => (focused = element.matches(":focus-visible") ? element : undefined));
    element.addEventListener("blur", () => setTimeout(forgetFocusIfLeft));
  }

  /** Gives a promise only if there is something to draw. */
  show(parent: Element, facts: Facts): Promise<void> | undefined {
    const { element } = this;
    const json = JSON.stringify(facts);
    const drawing = json === this.#json ? undefined : this.#draw(json, facts);
    if (element.parentElement === parent) return drawing;
    parent.append(element);
    const page = element.ownerDocument;
    if (element === focused && page.activeElement === page.body) element.focus({ preventScroll: true });
    return drawing;
  }

  async #draw(json: string, facts: Facts): Promise<void> {
    const { element } = this;
    const view = viewsByFacts.get(facts) ?? this.#viewOf(facts);
    viewsByFacts.set(facts, view);
    this.#json = json;
    if (view.tip) {
      element.dataset.tooltipText = view.tip;
      element.tabIndex = 0;
    } else for (const name of ["data-tooltip-text", "tabindex"]) element.removeAttribute(name);
    const html = await foundry.applications.handlebars.renderTemplate(templatePath(this.#template), view);
    if (json === this.#json) element.innerHTML = html;
  }
}

/** Focus that a redraw took away is kept, to be given back. Focus that the user moved away is not. */
function forgetFocusIfLeft(): void {
  if (focused?.isConnected && focused.ownerDocument.activeElement !== focused) focused = undefined;
}
