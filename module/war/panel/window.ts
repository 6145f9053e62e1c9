/** The War panel stays on screen whichever tab of the sidebar is open. Outside War it is there only while a card waits. */
import { onDocumentChange } from "../../foundry/document-changes.ts";
import { hooks } from "../../foundry/hooks.ts";
import { Queue } from "../../foundry/queue.ts";
import { t } from "../../foundry/text.ts";
import { singersInView } from "../../map/song-rings.ts";
import { cardsUnderWay, isChatOnScreen, watchWaiting } from "../../ui/cards/attention.ts";
import { LiveElement, viewOf } from "../../ui/live-element.ts";
import { addTokenButton } from "../../ui/windows/token-button.ts";
import { dragShortcut } from "../../ui/shortcut-drag.ts";
import { keepBesideSidebar } from "../../ui/windows/beside-sidebar.ts";
import { besideSidebar } from "../../ui/windows/windows.ts";
import { warOf } from "../../world/game.ts";
import { registerChoosing, stopChoosing } from "./choosing.ts";
import { registerKeys } from "./keys.ts";
import { keepScrolling } from "./scrolling.ts";
import { findInPanel, PANEL } from "./subject.ts";
import { forgetMember, PANEL_VIEW } from "./view.ts";
import { ownWar } from "./war-view.ts";

const WIDTH = 300;

class WarPanel extends foundry.applications.api.ApplicationV2 {
  static override DEFAULT_OPTIONS = { id: "aom-panel", classes: ["aom", "aom-war-panel"], position: { width: WIDTH } };

  #content?: LiveElement;
  readonly #place = keepBesideSidebar(this, WIDTH);

  /** Opening positions the panel again, as the sidebar may have moved while it was closed. */
  async open(): Promise<void> {
    await this.render({ force: true });
    this.#place();
  }

  override get title(): string {
    return t(ownWar() ? "Panel.title" : "Panel.titleInPeace");
  }

  /** The panel ignores Escape, which in core closes every window but is also how a token is deselected. */
  override async close(options: { closeKey?: boolean; animate?: boolean } = {}): Promise<this> {
    return options.closeKey ? this : super.close(options);
  }

  protected override async _renderHTML(): Promise<HTMLElement> {
    if (this.#content) return this.#content;
    const content = (this.#content = new LiveElement());
    await content.show(PANEL, PANEL_VIEW);
    content.className = "aom aom-card aom-panel-body";
    content.addEventListener("dragstart", (event) => {
      dragShortcut(event, content.querySelector<HTMLElement>(".aom-own-turn")?.dataset.actor ?? "");
    });
    keepScrolling(content);
    // A window that has grown is put back on the screen.
    new ResizeObserver(() => this.rendered && this.setPosition()).observe(content);
    return content;
  }

  protected override _replaceHTML(body: HTMLElement, content: HTMLElement): void {
    if (!content.contains(body)) content.replaceChildren(body);
  }
}

const work = new Queue();
let panel: WarPanel | undefined;
/** What the panel showed when it was last updated: a War's id, or empty outside War. */
let subject = "";
/** The step of that War, as a target that was being chosen is of no use in another. */
let step: number | undefined;
let isClosedByUser = false;
/** True if the user opened the panel, which then stays open even with nothing to show. */
let isAskedFor = false;
let isClosing = false;

function newPanel(): WarPanel {
  const created = new WarPanel({ position: besideSidebar(WIDTH) });
  created.addEventListener("close", () => {
    isClosedByUser = !isClosing;
    isAskedFor = false;
    stopChoosing();
  });
  return created;
}

/**
 * Opens or closes the panel as needed. If the user closed it in War, it reopens only for the next War, or for a card
 * that is out of view in the chat.
 */
async function syncPanel(isCalled: boolean): Promise<void> {
  const combat = ownWar();
  const [war, shown] = [combat?.id ?? "", warOf(combat)?.shown];
  const hasChanged = war !== subject;
  if (hasChanged || shown !== step) stopChoosing();
  [subject, step] = [war, shown];
  if (hasChanged) isAskedFor = false;
  if (hasChanged || (isCalled && !(war && isChatOnScreen()))) isClosedByUser = false;
  const waits = cardsUnderWay().some(({ waiting }) => panel?.rendered || game.user.isGM || waiting.steps.length);
  const isWanted = (war !== "" || waits || isAskedFor) && !isClosedByUser;

  LiveElement.refresh(PANEL);
  // The panel is closed and reopened, because its title is drawn only as it opens.
  if (panel?.rendered && (!isWanted || hasChanged)) {
    isClosing = true;
    await panel.close({ animate: false }).finally(() => (isClosing = false));
  }
  if (isWanted && !panel?.rendered) await (panel ??= newPanel()).open();
}

function syncPanelSoon(isCalled = false): Promise<void> {
  return work.run("", () => syncPanel(isCalled)).catch(console.error);
}

export async function openPanel(): Promise<void> {
  await syncPanelSoon();
  isClosedByUser = false;
  isAskedFor = true;
  await syncPanelSoon();
  await panel?.open();
}

/** Only a Song's range, and the targets in a user's own Turn, make the panel depend on the map. */
function followMap(): void {
  const refresh = (): void => {
    if (singersInView().length || findInPanel(".aom-own-turn")) LiveElement.refresh(PANEL);
  };
  for (const kind of ["Token", "Wall"] as const) onDocumentChange(kind, refresh);
  // A token comes into sight, or leaves it, some time after the move that causes that.
  const wasVisible = new WeakMap<object, boolean>();
  hooks.on("refreshToken", (token: Token.Implementation) => {
    if (wasVisible.get(token) === token.visible) return;
    wasVisible.set(token, token.visible);
    refresh();
  });
}

export function registerPanel(): void {
  addTokenButton({
    name: "warPanel",
    label: "Panel.open",
    icon: "fa-solid fa-swords",
    run: openPanel,
    forPlayersToo: true,
  });
  Hooks.on("controlToken", (_token, isSelected) => {
    if (isSelected) forgetMember(viewOf(PANEL));
    LiveElement.refresh(PANEL);
  });
  Hooks.on("canvasReady", () => LiveElement.refresh(PANEL));
  followMap();
  registerChoosing();
  registerKeys(openPanel);
  Hooks.once("ready", () => {
    watchWaiting((isCalled) => void syncPanelSoon(isCalled));
    const ofCombatants = ["create", "update", "delete"].map((change) => `${change}Combatant`);
    for (const hook of ["updateCombat", "deleteCombat", "renderCombatTracker", ...ofCombatants])
      hooks.on(hook, () => void syncPanelSoon());
    void syncPanelSoon();
  });
}
