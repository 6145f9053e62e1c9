import "../../styles/self-test.css";
import { registerMenu } from "../foundry/settings.ts";
import { openSelfTest, serveSelfTest, welcomeHost } from "./launch.ts";

export function registerSelfTest(): void {
  const shown = {
    name: "AOM.SelfTest.name",
    label: "AOM.SelfTest.label",
    hint: "AOM.SelfTest.hint",
    icon: "fa-solid fa-stethoscope",
  };
  registerMenu("selfTest", shown, openSelfTest);
  serveSelfTest();
  Hooks.once("ready", () => {
    if (game.user.isGM) welcomeHost().catch(console.warn);
  });
}
