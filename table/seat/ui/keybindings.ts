import { instances } from "../applications/application.ts";
import { runKeybindings } from "../core/keybindings.ts";
import { isTyping } from "./map.ts";

const OF_THE_SYSTEM = ":is(.message-content, .sheet .window-content) :is(button, [tabindex])";

/** Core binds Tab, Space and Escape. The table's own controls are spared, so that it can still be used by keyboard. */
export function claimKeys(): void {
  addEventListener("keydown", (event) => {
    const target = event.target as HTMLButtonElement;
    if (["Tab", " "].includes(event.key) && !target.form && target.matches(OF_THE_SYSTEM)) event.preventDefault();
    // No key of core's works while a field has the focus.
    if (isTyping(event)) return;
    if (event.key === "Escape") for (const app of instances.values()) void app.close({ closeKey: true });
    runKeybindings(event);
  });
}
