import { onDocumentChange } from "../foundry/document-changes.ts";
import { selectedTokens } from "../foundry/documents.ts";
import { onSettingChange } from "../foundry/settings.ts";
import { attempt } from "../foundry/text.ts";
import { addTokenTool, type SceneControls } from "../foundry/token-tools.ts";
import { isSecondClick } from "../ui/keys.ts";
import { ANY_CHANGE, onChange } from "../world/watching/changes.ts";
import { MESSAGES } from "../world/watching/collections.ts";
import { followInForecast, openForecast } from "./window.ts";

/** With no token selected, it is everyone on the map. */
function forecastTokens(): Promise<void> {
  const selected = selectedTokens();
  const tokens = selected.length ? selected : (canvas.scene?.tokens.contents ?? []);
  return openForecast({ subjects: tokens.map(({ uuid }) => uuid) });
}

function addForecastTool(controls: SceneControls): void {
  if (!game.user.isGM) return;
  addTokenTool(controls, "forecast", {
    title: "AOM.Forecast.title",
    icon: "fa-solid fa-scale-balanced",
    button: true,
    onChange(event: Event): void {
      if (!isSecondClick(event)) void attempt(forecastTokens);
    },
  });
}

export function registerForecast(): void {
  Hooks.on("getSceneControlButtons", addForecastTool);
  onChange((changed) => {
    if (changed.some((key) => key !== ANY_CHANGE && !MESSAGES.includes(key))) followInForecast();
  });
  // Where tokens and walls stand is not among those changes.
  for (const kind of ["Scene", "Token", "Wall"] as const) onDocumentChange(kind, followInForecast);
  onSettingChange(followInForecast);
}
