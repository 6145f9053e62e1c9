import { onDocumentChange } from "../foundry/document-changes.ts";
import { selectedTokens } from "../foundry/documents.ts";
import { onSettingChange } from "../foundry/settings.ts";
import { addTokenButton } from "../ui/windows/token-button.ts";
import { ANY_CHANGE, onChange } from "../world/watching/changes.ts";
import { MESSAGES } from "../world/watching/collections.ts";
import { followInForecast, openForecast } from "./window.ts";

/** With no token selected, it is everyone on the map. */
function forecastTokens(): Promise<void> {
  const selected = selectedTokens();
  const tokens = selected.length ? selected : (canvas.scene?.tokens.contents ?? []);
  return openForecast({ subjects: tokens.map(({ uuid }) => uuid) });
}

export function registerForecast(): void {
  addTokenButton({
    name: "forecast",
    label: "Forecast.title",
    icon: "fa-solid fa-scale-balanced",
    run: forecastTokens,
  });
  onChange((changed) => {
    if (changed.some((key) => key !== ANY_CHANGE && !MESSAGES.includes(key))) followInForecast();
  });
  // Where tokens and walls stand is not among those changes.
  for (const kind of ["Scene", "Token", "Wall"] as const) onDocumentChange(kind, followInForecast);
  onSettingChange(followInForecast);
}
