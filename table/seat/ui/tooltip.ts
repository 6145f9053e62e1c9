import { h } from "../../common/dom.ts";
import { cleanHTML } from "../core/html.ts";
import { i18n } from "../core/i18n.ts";
import { strict } from "../core/strict.ts";

const tooltip = h("aside", { id: "tooltip", role: "tooltip" });

function show(owner: HTMLElement, content: string | Node): void {
  tooltip.replaceChildren(content);
  document.body.append(tooltip);
  const { left, top, width } = owner.getBoundingClientRect();
  tooltip.style.left = `${Math.max(0, Math.min(left + (width - tooltip.offsetWidth) / 2, innerWidth - tooltip.offsetWidth))}px`;
  tooltip.style.top = `${Math.max(0, top - tooltip.offsetHeight - 4)}px`;
}

export const tooltips = strict("game.tooltip", {
  activate: (owner: HTMLElement, { text }: { text: string }): void => show(owner, text),
  deactivate: (): void => tooltip.remove(),
});

/** `data-tooltip` is a language key or HTML, and `data-tooltip-text` is text. The focus shows neither. */
export function showTooltips(): void {
  addEventListener("pointerover", ({ target }) => {
    const owner = (target as Element).closest<HTMLElement>("[data-tooltip], [data-tooltip-text]");
    if (!owner) return tooltip.remove();
    const { tooltip: html, tooltipText: text } = owner.dataset;
    show(owner, text ?? (html ? cleanHTML(i18n.localize(html)) : (owner.ariaLabel ?? "")));
  });
  addEventListener("pointerdown", () => tooltip.remove());
}
