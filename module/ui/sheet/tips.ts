/** The element whose tip the keyboard's focus is showing. */
let owner: HTMLElement | undefined;

function showTip(element: HTMLElement, text = ""): void {
  owner = element;
  game.tooltip.activate(element, { text });
}

function hideTip(): void {
  owner = undefined;
  game.tooltip.deactivate();
}

/** Core shows a tooltip under the pointer. This shows it for the keyboard's focus as well. */
export function showTipsOnFocus(page: HTMLElement): void {
  page.addEventListener("focusin", ({ target }) => {
    const tipped = (target as Element).closest<HTMLElement>("[data-tooltip-text]");
    const isWanted = (target as Element).matches(":focus-visible:not([data-meaning])");
    if (tipped && isWanted) showTip(tipped, tipped.dataset.tooltipText);
  });
  // A control tells what its word means only to one who tabs to it, and not when a dialog or a card gives it the focus.
  page.addEventListener("keyup", ({ key, target }) => {
    const control = target as HTMLElement;
    if (key === "Tab" && control.dataset.meaning) showTip(control, control.dataset.meaning);
  });
  for (const type of ["focusout", "input"]) page.addEventListener(type, () => owner && hideTip());
}

/** On a game word, Escape does nothing more, where it would otherwise close the window too. */
export function hideTipsOnEscape(page: Window): void {
  const onKey = (event: KeyboardEvent): void => {
    if (event.key !== "Escape") return;
    if (owner === event.target && owner.dataset.entry) event.stopPropagation();
    hideTip();
  };
  page.addEventListener("keydown", onKey, { capture: true });
}
