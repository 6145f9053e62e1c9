import { button, h } from "../../common/dom.ts";
import type { Data } from "../../common/objects.ts";
import type { CombatTracker } from "../applications/combat-tracker.ts";
import { DialogV2, type Panel } from "../applications/dialog.ts";
import { configOf } from "../core/config.ts";
import { isVideo } from "../core/media.ts";
import { currentUser, viewedScene, worldEvents } from "../core/world.ts";
import type { Combat, Combatant } from "../documents/combat.ts";
import type { TokenDocument } from "../documents/token.ts";
import { canvas } from "./canvas.ts";
import { popoutOf, type Tab } from "./sidebar.ts";

const trackerElement = (id?: string): HTMLElement =>
  h("section", { id, class: "combat-sidebar", "aria-label": id && "Combat tracker" });

const element = trackerElement("combat");
let popout: Panel | undefined;
let tracker: CombatTracker;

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
  const remove = button("×", () => combatant.delete(), {
    class: "combatant-control",
    "aria-label": `Remove ${combatant.name}`,
  });
  const skull = button("†", () => tracker._onToggleDefeatedStatus(combatant), {
    class: combatant.defeated ? "combatant-control active" : "combatant-control",
    "aria-label": `Mark ${combatant.name} defeated`,
  });
  skull.ariaPressed = String(combatant.defeated);
  const marks = { class: combatant === active ? "combatant active" : "combatant", "data-combatant-id": combatant.id };
  const buttons = h("div", { class: "combatant-controls" }, ...(currentUser().isGM ? [skull, remove] : []));
  const name = h("div", { class: "token-name" }, h("strong", { class: "name" }, combatant.name), buttons);
  // Core shows a still of a video, which the table cannot make.
  const src = isVideo(combatant.img) ? undefined : combatant.img;
  return h("li", marks, h("img", { class: "token-image", src, alt: combatant.name }), name);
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

/** The list is replaced, and scrolled back to where it was before any hook has added to its rows. */
export function drawCopy(combat: Combat | null, into: HTMLElement): void {
  const { isGM } = currentUser();
  const title = combat?.started ? `Round ${combat.round}` : "Combat";
  const add =
    isGM && button("+", enlist, { "aria-label": "Add to combat", title: "Add the selected tokens, or everyone" });
  const seen = combat?.turns.filter(({ hidden }) => isGM || !hidden) ?? [];
  const active = combat?.combatant;
  const scrolled = into.querySelector(".combat-tracker")?.scrollTop;
  const list = h("ol", { class: "combat-tracker" }, ...seen.map((combatant) => row(combatant, active)));
  into.replaceChildren(
    h("header", { class: "combat-tracker-header" }, h("h2", { class: "encounter-title" }, title), add),
    list,
    h("div", { class: "combat-controls" }, ...(combat && isGM ? controls(combat) : [])),
  );
  if (scrolled) list.scrollTop = scrolled;
}

async function popOut(): Promise<void> {
  if (popout?.rendered) return;
  popout = await popoutOf("combat", "Combat", trackerElement()).render(true);
  await tracker.render();
}

export const combatTab: Tab = { id: "combat", label: "Combat", element, popOut };

/** Like core's, it is redrawn when its Combat changes and when any Combat is updated, and not when an Actor is. */
export async function drawCombatTracker(configured: CombatTracker): Promise<void> {
  tracker = configured;
  let drawn: string | undefined;
  const drawIfChanged = async (updates?: Data[]): Promise<void> => {
    const state = JSON.stringify(tracker.viewed);
    if (state === drawn && !updates) return;
    drawn = state;
    await tracker.render(updates ? { renderContext: "updateCombat", renderData: updates } : {});
  };
  worldEvents.addEventListener("change", () => void drawIfChanged());
  worldEvents.addEventListener("combat", (event) => void drawIfChanged((event as CustomEvent).detail));
  await drawIfChanged();
}
