/** Keys for the commonest steps of a War. Each presses a button of the panel, so it does just what a click would. */
import { keysOf } from "../../../src/values.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import { t } from "../../foundry/text.ts";
import { findInPanel } from "./subject.ts";

/** Core leaves these free. */
const DEFAULT_KEYS = { strike: "KeyX", nextStep: "KeyG", endTurn: "KeyN", openPanel: "KeyP" };
type KeyAction = keyof typeof DEFAULT_KEYS;

const BUTTONS = {
  strike: "[data-action=strike]",
  nextStep: ".aom-waiting .aom-button.primary, .aom-onward.primary",
  endTurn: "[data-action=endTurn]",
};

/** Names the key that this user has for an action, for its button's tip. It is empty if they have none. */
export function keyTip(action: KeyAction): string {
  const [binding] = game.keybindings.get(SYSTEM_ID, action);
  if (!binding) return "";
  const keys = [...(binding.modifiers ?? []), binding.key.replace(/^(Key|Digit)/, "")];
  return t("Keys.tip", { keys: keys.join("+") });
}

/** With no such button on screen, the key is left for others to use. */
function press(selector: string): boolean {
  const button = findInPanel(selector);
  button?.click();
  return button !== undefined;
}

export function registerKeys(openPanel: () => unknown): void {
  const { SHIFT } = foundry.helpers.interaction.KeyboardManager.MODIFIER_KEYS;
  for (const action of keysOf(DEFAULT_KEYS)) {
    game.keybindings.register(SYSTEM_ID, action, {
      name: `AOM.Keys.${action}.name`,
      hint: `AOM.Keys.${action}.hint`,
      // A Turn that has ended cannot be taken back, so a stray key must not end it.
      editable: [{ key: DEFAULT_KEYS[action], modifiers: action === "endTurn" ? [SHIFT] : [] }],
      onDown() {
        if (action !== "openPanel") return press(BUTTONS[action]);
        openPanel();
        return true;
      },
    });
  }
}
