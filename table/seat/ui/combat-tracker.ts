import { button, h } from "../../common/dom.ts";
import { DialogV2, type Panel } from "../applications/dialog.ts";
import { CONFIG, configOf } from "../core/config.ts";
import { Hooks } from "../core/hooks.ts";
import { combats, currentUser, viewedScene, worldEvents } from "../core/world.ts";
import type { Combat, Combatant } from "../documents/combat.ts";
import type { TokenDocument } from "../documents/token.ts";
import { canvas } from "./canvas.ts";
import { popoutOf, type Tab } from "./sidebar.ts";

const trackerElement = (id?: string): HTMLElement =>
  h("section", { id, class: "combat-sidebar", "aria-label": id && "Combat tracker" });

const element = trackerElement("combat");
let popout: Panel | undefined;

export const tracker = {
  element,
  get viewed(): Combat | null {
    return combats.contents[0] ?? null;
  },
  async _onToggleDefeatedStatus(combatant: Combatant): Promise<void> {
    const defeated = !combatant.isDefeated;
    await combatant.update({ defeated });
    await combatant.actor?.toggleStatusEffect(CONFIG.specialStatusEffects.DEFEATED, { active: defeated });
  },
};

/** The selected tokens join, or with none selected, everyone on the map. */
async function enlist(): Promise<void> {
  const selected = canvas.tokens.controlled.map((token) => token.document);
  const tokens: TokenDocument[] = selected.length ? selected : (viewedScene()?.tokens.contents ?? []);
  const combat = tracker.viewed ?? ((await configOf("Combat").documentClass.create({})) as Combat);
  const joining = tokens.filter(({ id }) => !combat.combatants.some(({ tokenId }) => tokenId === id));
  const data = joining.map(({ id, parent, hidden }) => ({ tokenId: id, sceneId: parent?.id, hidden }));
  await combat.createEmbeddedDocuments("Combatant", data);
}

async function end(combat: Combat): Promise<void> {
  const question = { window: { title: "End the combat?" }, content: "<p>This empties the tracker.</p>" };
  if (await DialogV2.confirm(question)) await combat.delete();
}

function row(combatant: Combatant, active?: Combatant): HTMLElement {
  const remove = button("×", () => combatant.delete(), { "aria-label": `Remove ${combatant.name}` });
  const skull = button("†", () => tracker._onToggleDefeatedStatus(combatant), {
    "aria-label": `Mark ${combatant.name} defeated`,
  });
  skull.ariaPressed = String(combatant.defeated);
  const marks = { class: combatant === active ? "combatant active" : "combatant", "data-combatant-id": combatant.id };
  const name = h("div", { class: "token-name" }, h("strong", { class: "name" }, combatant.name));
  return h("li", marks, name, ...(currentUser().isGM ? [skull, remove] : []));
}

function controls(combat: Combat): HTMLElement[] {
  const call = (method: string) => (): unknown => (Reflect.get(combat, method) as () => unknown).call(combat);
  const step = (sign: string, label: string, method: string): HTMLElement =>
    button(sign, call(method), { "aria-label": label, title: label });
  const ending = button("End Combat", () => end(combat));
  if (!combat.started) return [button("Begin Combat", call("startCombat")), ending];
  const back = [step("«", "Previous Round", "previousRound"), step("‹", "Previous Turn", "previousTurn")];
  return [...back, step("›", "Next Turn", "nextTurn"), step("»", "Next Round", "nextRound"), ending];
}

function draw(into: HTMLElement): void {
  const combat = tracker.viewed;
  const { isGM } = currentUser();
  const title = combat?.started ? `Round ${combat.round}` : "Combat";
  const add =
    isGM && button("+", enlist, { "aria-label": "Add to combat", title: "Add the selected tokens, or everyone" });
  const seen = combat?.turns.filter(({ hidden }) => isGM || !hidden) ?? [];
  const active = combat?.combatant;
  into.replaceChildren(
    h("header", { class: "combat-tracker-header" }, h("h2", { class: "encounter-title" }, title), add),
    h("ol", { class: "combat-tracker" }, ...seen.map((combatant) => row(combatant, active))),
    h("div", { class: "combat-controls" }, ...(combat && isGM ? controls(combat) : [])),
  );
  Hooks.callAll("renderCombatTracker", tracker, into);
}

async function popOut(): Promise<void> {
  if (popout?.rendered) return;
  const content = trackerElement();
  popout = await popoutOf("combat", "Combat", content).render(true);
  draw(content);
}

export const combatTab: Tab = { id: "combat", label: "Combat", element, popOut };

/** Like core's, it is redrawn when the Combat changes, and not when an Actor does. */
export function drawCombatTracker(): void {
  let drawn: string | undefined;
  const drawIfChanged = (): void => {
    const state = JSON.stringify(tracker.viewed);
    if (state === drawn) return;
    drawn = state;
    for (const copy of document.querySelectorAll<HTMLElement>(".combat-sidebar")) draw(copy);
  };
  for (const event of ["change", "combat"]) worldEvents.addEventListener(event, drawIfChanged);
  drawIfChanged();
}
