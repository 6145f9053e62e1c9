import { registerMenu } from "../foundry/settings.ts";
import { addDirectoryButton } from "../ui/directory.ts";
import { askAward, playersCharacters } from "./awarding.ts";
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
  addDirectoryButton("Actor", "Growth.Enemy.title", askEnemy);
  addDirectoryButton("Actor", "Action.award", () => askAward({ party: playersCharacters() }));
}
