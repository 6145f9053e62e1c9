import { LiveElement } from "../ui/live-element.ts";
import { addDirectoryButton } from "../ui/windows/directory.ts";
import { addTokenButton } from "../ui/windows/token-button.ts";
import { partyLine } from "../war/panel/party-line.ts";
import { PANEL } from "../war/panel/subject.ts";
import { POOLS } from "../world/pools.ts";
import { onChange } from "../world/watching/changes.ts";
import { registerGains } from "./gains.ts";
import { announcePayouts } from "./paying.ts";
import { poolInBrief } from "./pools-view.ts";
import { followOnPartySheet, openPartySheet } from "./window.ts";

function followOnPanel(): void {
  let shown = poolInBrief();
  onChange(() => {
    const now = poolInBrief();
    if (now !== shown) LiveElement.refresh(PANEL);
    shown = now;
  });
}

/** This must be registered after the hooks that throw the dice, as the Pool waits for them to land. */
export function registerParty(): void {
  POOLS.register();
  registerGains();
  Object.assign(partyLine, { poolText: poolInBrief, open: openPartySheet });
  addDirectoryButton("renderActorDirectory", "Party.open", openPartySheet, { forPlayersToo: true });
  addTokenButton({
    name: "partySheet",
    label: "Party.open",
    icon: "fa-solid fa-users",
    run: openPartySheet,
    forPlayersToo: true,
  });
  onChange(followOnPartySheet);
  Hooks.once("ready", () => {
    announcePayouts();
    followOnPanel();
  });
}
