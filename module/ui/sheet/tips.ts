/** Core shows a tooltip under the pointer. This shows it for the keyboard's focus as well. */
export function showTipsOnFocus(page: HTMLElement): void {
  const tipped = ({ target }: Event): HTMLElement | null =>
    (target as Element).closest<HTMLElement>("[data-tooltip-text]");
  page.addEventListener("focusin", (event) => {
    const element = tipped(event);
    if (element) game.tooltip.activate(element, { text: element.dataset.tooltipText ?? "" });
  });
  page.addEventListener("focusout", (event) => tipped(event) && game.tooltip.deactivate());
}
