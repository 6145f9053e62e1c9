/** A token's bars take a number as a sheet does. */
import type { WearableAttribute } from "../../src/character/attributes.ts";
import { changeCurrent } from "../../src/character/current.ts";
import { scoreKey, scoreOf } from "../../src/character/scores.ts";
import { LIMITS } from "../../src/limits.ts";
import { problemWith, readSum } from "../../src/parse/typed-number.ts";
import { hooks } from "../foundry/hooks.ts";
import { notify, numberProblemText, t } from "../foundry/text.ts";
import { attributeLabel } from "../ui/describe.ts";
import { characterOf, type CharacterSystem } from "../world/characters.ts";
import { tellNothingToRestore } from "./quick-actions.ts";

/** The changes by path, or nothing once the user has been told why not. */
export function changesFromBar(
  character: CharacterSystem,
  attribute: WearableAttribute,
  value: number,
  isChange: boolean,
): Record<string, unknown> | undefined {
  const limit = isChange ? LIMITS.change : LIMITS.current;
  const problem = problemWith(value, limit);
  if (problem) {
    notify("warn", numberProblemText(problem, attributeLabel(attribute), limit));
    return undefined;
  }
  if (!isChange) return character.changesForCurrent(attribute, value);
  const before = character.ledger();
  const after = changeCurrent(before, attribute, value);
  if (after === before && value > 0) {
    tellNothingToRestore(character, attribute);
    return undefined;
  }
  return {
    [`system.attributes.${scoreKey(character, attribute)}.wear`]: scoreOf(after, attribute).wear,
    ...(after.fallen.length !== before.fallen.length && { "system.fallen": after.fallen }),
  };
}

interface Hud {
  object?: { actor: Actor.Implementation | null };
}

let hud: Hud | undefined;

/** Core reads one number, and a blank as 0. So a sum is added up before core sees it, and a blank never reaches it. */
function readBar(event: Event): void {
  const input = event.target as HTMLInputElement;
  const isPercentage = input.value?.includes("%");
  if (!/^bar[12]$/.test(input.name) || !characterOf(hud?.object?.actor) || isPercentage) return;
  const sum = readSum(input.value);
  if ("problem" in sum) {
    event.stopPropagation();
    if (sum.problem === "blank") input.value = input.defaultValue;
    else notify("warn", t("Input.notNumber", { field: t("Input.bar") }));
  } else if (sum.isSigned) input.value = sum.value < 0 ? String(sum.value) : `+${sum.value}`;
  else input.value = sum.value < 0 ? `=${sum.value}` : String(sum.value);
}

export function registerTokenBars(): void {
  hooks.on("renderTokenHUD", (rendered: Hud, element: HTMLElement) => {
    hud = rendered;
    element.addEventListener("change", readBar, { capture: true });
  });
}
