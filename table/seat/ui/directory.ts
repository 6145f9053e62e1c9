import { button, h, select } from "../../common/dom.ts";
import type { Data } from "../../common/objects.ts";
import { OWNERSHIP } from "../../common/ownership.ts";
import { askFor } from "../applications/dialog.ts";
import { configOf } from "../core/config.ts";
import { Hooks } from "../core/hooks.ts";
import { manifest } from "../core/manifest.ts";
import { currentUser, packs, scenes, users, viewedScene, worldCollection, worldEvents } from "../core/world.ts";
import type { Compendium } from "../documents/compendium.ts";
import type { Document } from "../documents/document.ts";
import type { Scene } from "../documents/scene.ts";
import { UNKNOWN_ART } from "../documents/schema.ts";
import { fromUuid } from "../documents/uuid.ts";
import { showMenu, type MenuEntry } from "./context-menu.ts";
import type { Tab } from "./sidebar.ts";

const LEVELS = { INHERIT: "As all players", NONE: "None", LIMITED: "Limited", OBSERVER: "Observer", OWNER: "Owner" };

function entry(type: string, { uuid, name, img }: Data, hostsMenu: MenuEntry | false): HTMLElement {
  const dragstart = (event: DragEvent): void =>
    event.dataTransfer?.setData("text/plain", JSON.stringify({ type, uuid }));
  const open = async (): Promise<unknown> => (await fromUuid(String(uuid)))?.sheet?.render(true);
  const keydown = (event: KeyboardEvent): unknown => event.key === "Enter" && open();
  const contextmenu = (event: MouseEvent): void => showMenu(event, [currentUser().isGM && hostsMenu]);
  const link = h(
    "a",
    { role: "button", tabindex: 0, keydown },
    h("img", { src: typeof img === "string" ? img : UNKNOWN_ART, alt: "", draggable: "false" }),
    String(name),
  );
  return h(
    "li",
    { class: "directory-item", "data-name": String(name), draggable: "true", dragstart, click: open, contextmenu },
    link,
  );
}

const section = (id: string, title: string, entries: HTMLElement[], control?: HTMLElement | false): HTMLElement =>
  h("section", { "data-directory": id }, h("header", {}, h("h2", {}, title), control), h("ul", {}, ...entries));

async function askOwnership(document: Document): Promise<void> {
  const now = document._source.ownership as Record<string, number>;
  const players = users.filter(({ isGM }) => !isGM);
  const fields = players.map(({ id, name }) => {
    const level = Object.entries(OWNERSHIP).find(([, value]) => value === now[id])?.[0];
    return [name, select(name, LEVELS, level, () => undefined)];
  });
  const chosen = await askFor("Configure Ownership", Object.fromEntries(fields));
  if (!chosen) return;
  const levels = players.map(({ id }, at) =>
    chosen[at] === "INHERIT" ? [`-=${id}`, null] : [id, OWNERSHIP[chosen[at] as keyof typeof OWNERSHIP]],
  );
  await document.update({ ownership: Object.fromEntries(levels) });
}

function worldSection(type: string): HTMLElement {
  const documents = worldCollection(type)?.filter((document) => document.visible) ?? [];
  const entries = documents.map((document) =>
    entry(type, { ...document._source, uuid: document.uuid }, ["Configure Ownership", () => askOwnership(document)]),
  );
  return section(
    type,
    `${type}s`,
    entries,
    currentUser().isGM &&
      button("+", () => configOf(type).documentClass.createDialog(), { "aria-label": `Create ${type}` }),
  );
}

/** The copy gets an id of its own, and its data is given whole, as a duplicate's is. */
async function importEntry(uuid: unknown): Promise<void> {
  const original = await fromUuid(String(uuid));
  if (original) await configOf(original.documentName).documentClass.create(original.toObject());
}

/** Whether each pack is unfolded. Those that the system ships start folded, as they are long. */
const unfolded = new Map<string, boolean>();

function packSection({ collection, title, documentName, index }: Compendium): HTMLElement {
  const isImportable = worldCollection(documentName) !== undefined;
  const entries = (): HTMLElement[] =>
    index.map((it) => entry(documentName, it, isImportable && ["Import", () => importEntry(it.uuid)]));
  const open = unfolded.get(collection) ?? !manifest.packs.some(({ name }) => collection === `${manifest.id}.${name}`);
  const list = h("ul", {}, ...(open ? entries() : []));
  const toggle = ({ newState }: ToggleEvent): void => {
    unfolded.set(collection, newState === "open");
    if (newState === "open" && !list.hasChildNodes()) list.append(...entries());
  };
  return h("details", { "data-directory": collection, open, toggle }, h("summary", {}, h("h2", {}, title)), list);
}

function lightSwitch(scene: Scene): HTMLElement {
  const { enabled } = scene.environment.globalLight;
  const label = enabled ? "Darken" : "Light";
  const flip = (): unknown => scene.update({ environment: { globalLight: { enabled: !enabled } } });
  return button(label, flip, { "aria-label": `${label} ${scene.name}` });
}

const sceneEntry = (scene: Scene): HTMLElement =>
  h(
    "li",
    { class: "scene", "data-name": scene.name },
    h("span", {}, scene.name),
    scene !== viewedScene() && button("View", () => scene.view(), { "aria-label": `View ${scene.name}` }),
    !scene.active && button("Activate", () => scene.activate(), { "aria-label": `Activate ${scene.name}` }),
    lightSwitch(scene),
  );

function directoryTab(id: string, label: string, sections: () => HTMLElement[], type?: string): Tab {
  const element = h("nav", { id, class: "directory", "aria-label": label });
  let drawn = "";
  const draw = (): void => {
    const fresh = sections();
    // Left alone when nothing in it changed, so that a drag or the focus is not lost.
    const html = fresh.map((it) => it.outerHTML).join("");
    if (html === drawn) return;
    drawn = html;
    element.replaceChildren(...fresh);
    if (!type) return;
    element.querySelector("header")?.after(h("div", { class: "header-actions" }));
    Hooks.callAll(`render${type}Directory`, {}, element);
  };
  worldEvents.addEventListener("change", (event) => (event as CustomEvent).detail === "map" || draw());
  draw();
  return { id, label, element };
}

export const directoryTabs = (): Tab[] => [
  ...(currentUser().isGM
    ? [directoryTab("scenes", "Scenes", () => [section("Scene", "Scenes", scenes.map(sceneEntry))])]
    : []),
  directoryTab("actors", "Actors", () => [worldSection("Actor")], "Actor"),
  directoryTab("items", "Items", () => [worldSection("Item")], "Item"),
  directoryTab("compendium", "Compendia", () => packs.filter(({ visible }) => visible).map(packSection)),
];
