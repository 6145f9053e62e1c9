import { hooks } from "../../foundry/hooks.ts";
import { attempt, t, type TextKey } from "../../foundry/text.ts";
import { isSecondClick } from "../keys.ts";

/** Gives the Host, or everyone, a button at the head of a sidebar directory. */
export function addDirectoryButton(
  hook: "renderActorDirectory" | "renderItemDirectory",
  label: TextKey,
  run: () => unknown,
  { forPlayersToo = false } = {},
): void {
  hooks.on(hook, (_directory: unknown, element: HTMLElement) => {
    // A render may leave the header as it was.
    if (!(forPlayersToo || game.user.isGM) || element.querySelector(`[data-aom="${label}"]`)) return;
    const button = Object.assign(document.createElement("button"), { type: "button", textContent: t(label) });
    button.dataset.aom = label;
    button.addEventListener("click", (event) => isSecondClick(event) || void attempt(run));
    element.querySelector(".header-actions")?.append(button);
  });
}
