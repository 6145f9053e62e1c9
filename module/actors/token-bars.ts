/** A token's bars take a number as a sheet does. */
import { changeInPlay, type PlayChange } from "../../src/changes/play.ts";
import type { ScoreKey, WearableAttribute } from "../../src/character/attributes.ts";
import type { Character } from "../../src/character/character.ts";
import { scoreKey, scoreOf } from "../../src/character/scores.ts";
import { LIMITS } from "../../src/limits.ts";
import { problemWith, readSum } from "../../src/parse/typed-number.ts";
import { hooks } from "../foundry/hooks.ts";
import { notify, numberProblemText, t } from "../foundry/text.ts";
import { updatePaths } from "../foundry/writes.ts";
import { attributeLabel } from "../ui/wording/describe.ts";
import { fighterOf, type CharacterSystem } from "../world/characters/model.ts";
import { tellNothingToRestore } from "./quick-actions.ts";

interface TypedInBar {
  attribute: WearableAttribute;
  value: number;
  isDelta: boolean;
  isBar: boolean;
}

/** What a change comes to just now, by path, as core's hook hands it to modules. */
function updatesFor(character: CharacterSystem, score: ScoreKey, after: Character): Record<string, unknown> {
  const key = scoreKey(character, score);
  const { wear, increase } = scoreOf(after, key);
  return { [`system.attributes.${key}.wear`]: wear, [`system.attributes.${key}.increase`]: increase };
}

export async function changeByBar(character: CharacterSystem, typed: TypedInBar): Promise<void> {
  const { attribute: score, value, isDelta } = typed;
  const limit = isDelta ? LIMITS.change : LIMITS.current;
  const problem = problemWith(value, limit);
  if (problem) return notify("warn", numberProblemText(problem, attributeLabel(score), limit));

  const change: PlayChange = isDelta
    ? { type: "changeCurrent", score, by: value }
    : { type: "setCurrent", score, value };
  const expected = updatesFor(character, score, changeInPlay(character.inPlay, change));
  const updates = { ...expected };
  if (!hooks.call("modifyTokenAttribute", typed, updates, character.parent)) return;
  // A module that has rewritten the updates gets what it asked for.
  if (JSON.stringify(updates) !== JSON.stringify(expected)) return updatePaths(character.parent, updates);
  const isChanged = await character.change(change);
  if (!isChanged && isDelta && value > 0) tellNothingToRestore(character, score);
}

interface Hud {
  object?: { actor: Actor.Implementation | null };
}

let hud: Hud | undefined;

/** Core reads one number, and a blank as 0. So a sum is added up before core sees it, and a blank never reaches it. */
function readBar(event: Event): void {
  const input = event.target as HTMLInputElement;
  const isPercentage = input.value?.includes("%");
  if (!/^bar[12]$/.test(input.name) || !fighterOf(hud?.object?.actor) || isPercentage) return;
  const sum = readSum(input.value, game.i18n.lang);
  if ("problem" in sum) {
    event.stopPropagation();
    if (sum.problem === "blank") input.value = input.defaultValue;
    else notify("warn", t(`Input.${sum.problem}`, { field: t("Input.bar") }));
  } else if (sum.isSigned) input.value = sum.value < 0 ? String(sum.value) : `+${sum.value}`;
  else input.value = sum.value < 0 ? `=${sum.value}` : String(sum.value);
}

/** A browser reports no change when what is typed is what was shown, so a bar at -3 must not show the change "-3". */
function showNegativesAsValues(element: HTMLElement): void {
  for (const input of element.querySelectorAll<HTMLInputElement>("input[name=bar1], input[name=bar2]")) {
    if (!input.value.startsWith("-")) continue;
    input.defaultValue = `=${input.value}`;
    input.value = input.defaultValue;
  }
}

export function registerTokenBars(): void {
  hooks.on("renderTokenHUD", (rendered: Hud, element: HTMLElement) => {
    hud = rendered;
    if (fighterOf(hud.object?.actor)) showNegativesAsValues(element);
    element.addEventListener("change", readBar, { capture: true });
  });
}
