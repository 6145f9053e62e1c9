import { registerMenu } from "../foundry/settings.ts";
import { addDirectoryButton } from "../ui/windows/directory.ts";
import { openEnemyMaker } from "./enemy/window.ts";
import { chooseFigures, TYPED_FIGURES } from "./order-figures.ts";

export function registerGrowth(): void {
  TYPED_FIGURES.register();
  const shown = {
    name: "AOM.Growth.Figures.name",
    label: "AOM.Growth.Figures.label",
    hint: "AOM.Growth.Figures.hint",
    icon: "fa-solid fa-seedling",
  };
  registerMenu("orderFiguresMenu", shown, chooseFigures);
  addDirectoryButton("renderActorDirectory", "Enemy.title", openEnemyMaker);
}
