import { attempt, type TextKey } from "../../foundry/text.ts";
import { addTokenTool } from "../../foundry/token-tools.ts";
import { isSecondClick } from "../keys.ts";

interface TokenButton {
  name: string;
  label: TextKey;
  icon: string;
  run: () => unknown;
  forPlayersToo?: boolean;
}

/** Gives the Host, or everyone, a button among the token controls. */
export function addTokenButton({ name, label, icon, run, forPlayersToo = false }: TokenButton): void {
  Hooks.on("getSceneControlButtons", (controls) => {
    if (!forPlayersToo && !game.user.isGM) return;
    addTokenTool(controls, name, {
      title: `AOM.${label}`,
      icon,
      button: true,
      onChange(event: Event): void {
        if (!isSecondClick(event)) void attempt(run);
      },
    });
  });
}
