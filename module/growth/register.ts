import { registerMenu } from "../foundry/settings.ts";
import { addDirectoryButton } from "../ui/windows/directory.ts";
import { askEnemy } from "./enemy.ts";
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
  addDirectoryButton("renderActorDirectory", "Growth.Enemy.title", askEnemy);
}
