/** The screen around the map: the pause, the sidebar, the tracker and the windows. */
import { makeCombat } from "../scratch.ts";
import type { Probe } from "../trial.ts";
import { call, read } from "../untyped.ts";
import { ensure, ensureSame, messageOf, Skip } from "../verdicts.ts";

/** It is not broadcast, so nobody else's game is paused or unpaused. */
const pause: Probe = (trial) => {
  const wasPaused = game.paused;
  trial.afterwards(() => game.togglePause(wasPaused));
  game.togglePause(!wasPaused);
  ensureSame("Whether the game is paused after it was toggled", game.paused, !wasPaused);
  return "The game can be paused and unpaused.";
};

const sidebarEdge: Probe = async (trial) => {
  const edge = (): number | undefined => document.getElementById("sidebar")?.getBoundingClientRect().left;
  const [there, back] = read(ui.sidebar, "expanded") ? ["collapse", "expand"] : ["expand", "collapse"];
  const before = edge();
  let isHeard = false;
  trial.on("collapseSidebar", () => (isHeard = true));
  trial.afterwards(() => call(ui.sidebar, back));
  call(ui.sidebar, there);
  await trial.until("the collapseSidebar hook", () => isHeard);
  await trial.until("the sidebar's edge to move", () => edge() !== before);
  return "The sidebar tells when it opens or closes, and its edge moves.";
};

const trackerList: Probe = () => {
  const list = ui.combat.element.querySelector(".combat-tracker");
  if (!list && !ui.combat.viewed) throw new Skip("The tracker has no list. View a combat, and run this again.");
  ensure(list && /auto|scroll/.test(getComputedStyle(list).overflowY), "The tracker's list is not what scrolls.");
  const row = list.querySelector(".combatant[data-combatant-id]");
  if (!row) return "The tracker's list scrolls by itself. It has no row to look at.";
  for (const part of [".name", ".combatant-controls"])
    ensure(row.querySelector(`.token-name > ${part}`), `A row of the tracker has no ${part} in its .token-name.`);
  return "The tracker's list scrolls by itself, and its rows have the parts that the War Scroll lays out.";
};

const unviewedCombat: Probe = async (trial) => {
  const { id } = await makeCombat(trial, []);
  const update = { renderContext: "updateCombat", renderData: [{ _id: id, turn: 0 }] };
  const problem = await call<Promise<unknown>>(ui.combat, "render", update).then(() => "", messageOf);
  ensure(!problem, "The tracker throws when it is told of a Combat that it is not showing.");
  return "The tracker takes an update to a Combat that it is not showing.";
};

/** Styled as the War panel is, with far more in it than any screen holds. */
class TallWindow extends foundry.applications.api.ApplicationV2 {
  static override DEFAULT_OPTIONS = { classes: ["aom", "aom-war-panel"], position: { width: 300 } };

  readonly body = Object.assign(document.createElement("div"), { className: "aom aom-card aom-panel-body" });

  protected override async _renderHTML(): Promise<HTMLElement> {
    this.body.style.height = "500vh";
    return this.body;
  }

  protected override _replaceHTML(body: HTMLElement, content: HTMLElement): void {
    content.replaceChildren(body);
  }
}

const windowHeight: Probe = async (trial) => {
  const tall = new TallWindow();
  trial.afterwards(() => tall.close({ animate: false }));
  await tall.render({ force: true });
  const { offsetHeight } = tall.element;
  ensure(offsetHeight <= innerHeight, "A full window is taller than the screen.");
  ensure(tall.body.offsetHeight < offsetHeight, "A full War panel overflows its window.");
  return "A full window fits the screen, and the War panel's body fits the window.";
};

/** Gives true if core took the key. */
function pressKey(code: string, modifiers: readonly string[], repeat = false): boolean {
  const [altKey, ctrlKey, shiftKey] = ["Alt", "Control", "Shift"].map((name) => modifiers.includes(name));
  const key = { code, altKey, ctrlKey, shiftKey, repeat, bubbles: true, cancelable: true };
  const isTaken = !document.body.dispatchEvent(new KeyboardEvent("keydown", key));
  document.body.dispatchEvent(new KeyboardEvent("keyup", key));
  return isTaken;
}

/** The key that opens the War panel is tried, as it is the one that changes nothing. */
const keys: Probe = async (trial) => {
  const [binding] = game.keybindings.get(game.system.id, "openPanel");
  if (!binding) throw new Skip("You have no key for opening the War panel.");
  const panel = (): foundry.applications.api.ApplicationV2 | undefined =>
    foundry.applications.instances.get("aom-panel");
  if (!panel()) trial.afterwards(() => panel()?.close({ animate: false }));
  // Core heeds no key while a field has the focus.
  const focused = document.activeElement;
  if (focused instanceof HTMLElement) {
    focused.blur();
    // The self-test's window is drawn afresh as it goes, so its button is found again by its id.
    trial.afterwards(() => (document.getElementById(focused.id) ?? focused).focus());
  }
  ensure(pressKey(binding.key, binding.modifiers ?? []), "Core did not take a key that the system has registered.");
  await trial.until("the War panel to open", () => panel()?.rendered);
  ensure(!pressKey(binding.key, binding.modifiers ?? [], true), "A key that is held down acts again.");
  return "A registered key acts, and only once while it is held.";
};

export const SCREEN_PROBES = {
  keys,
  pause,
  "sidebar-edge": sidebarEdge,
  "tracker-list": trackerList,
  "unviewed-combat": unviewedCombat,
  "window-height": windowHeight,
};
