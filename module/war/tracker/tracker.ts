import { isSteppedBack, showsPause, turnsOfStep } from "../../../src/war/war.ts";
import { openForecast } from "../../forecast/window.ts";
import { onActorChange } from "../../foundry/actor-changes.ts";
import { isOnlyMoved } from "../../foundry/document-changes.ts";
import { templatePath } from "../../foundry/system.ts";
import { t } from "../../foundry/text.ts";
import { updateSystem } from "../../foundry/writes.ts";
import { reorder } from "../../play/saving-war.ts";
import { watchWaiting } from "../../ui/cards/attention.ts";
import { kindOf } from "../../ui/cards/kinds.ts";
import { LiveElement, type LiveView } from "../../ui/live-element.ts";
import { characterOf } from "../../world/characters/model.ts";
import { warOf } from "../../world/game.ts";
import { MEMBERSHIP } from "../../world/party.ts";
import { warModelOf } from "../../world/wars.ts";
import { onChange } from "../../world/watching/changes.ts";
import { openPanel } from "../panel/window.ts";
import { beginWithSurprise } from "../surprise.ts";
import { endingOf } from "./ending.ts";
import { SeenOrder, titleOf } from "./order.ts";
import { showScroll } from "./scroll.ts";

function draw(combat: Combat.Implementation): Promise<string> {
  const war = warOf(combat);
  if (!war) return Promise.resolve("");
  const order = SeenOrder.of(combat, war);
  const hasMinions = combat.combatants.some(({ actor }) => characterOf(actor)?.traits.isRankAndFile === true);
  return foundry.applications.handlebars.renderTemplate(templatePath("tracker"), {
    current: order.current,
    paused: showsPause(war),
    begun: war.log.length > 0,
    maySurprise: game.user.isGM && !war.log.length && war.combatants.size > 1,
    mayForecast: game.user.isGM && war.combatants.size > 0,
    end: endingOf(order),
    rewound: isSteppedBack(war),
    notes: order.notes,
    grouping: game.user.isGM && hasMinions && t(warModelOf(combat)?.minionsApart ? "War.together" : "War.apart"),
  });
}

async function regroup(combat: Combat.Implementation): Promise<void> {
  const war = warModelOf(combat);
  if (war) await updateSystem(war, { minionsApart: !war.minionsApart });
  await reorder(combat);
}

const TRACKER: LiveView<Combat.Implementation> = {
  draw,
  actions: {
    endTurn: ({ message: combat }) => combat.nextTurn(),
    forecast: ({ message: combat }) => openForecast({ combat: combat.uuid, subjects: [] }),
    group: ({ message: combat }) => regroup(combat),
    panel: () => openPanel(),
    surprise: ({ message: combat }) => beginWithSurprise(combat),
  },
  concerns: (combat, uuid) =>
    combat.combatants.some(({ actor, token }) => [actor?.uuid, token?.uuid, `Actor.${actor?.id}`].includes(uuid)),
};

/** The sidebar's tracker and its pop-out, each with the Combat that it shows. */
const trackers = new Map<HTMLElement, Combat.Implementation>();
let isRefreshPlanned = false;

/** Core does not redraw the tracker when an Actor changes, so the Scroll is refreshed here. */
function refreshScrollSoon(): void {
  if (isRefreshPlanned || !trackers.size) return;
  isRefreshPlanned = true;
  setTimeout(() => {
    isRefreshPlanned = false;
    for (const [html, combat] of trackers) {
      if (html.isConnected) showScroll(combat, html).catch(console.warn);
      else trackers.delete(html);
    }
  });
}

/** Whose Turn it is goes above core's list, and that list becomes the War Scroll. */
function showWar({ viewed: combat }: { viewed: Combat.Implementation | null }, html: HTMLElement): void {
  html.querySelector(".aom-tracker")?.remove();
  trackers.delete(html);
  const war = warOf(combat);
  if (!combat || !war) return;
  const title = html.querySelector(".encounter-title");
  if (title && war.log.length) title.textContent = titleOf(turnsOfStep(war, war.shown)[0]);
  const head = new LiveElement();
  void head.show(combat, TRACKER);
  head.classList.add("aom-tracker");
  html.querySelector(".combat-tracker-header")?.after(head);
  trackers.set(html, combat);
  showScroll(combat, html).catch(console.warn);
}

export function registerTracker(): void {
  onChange(SeenOrder.forget);
  onChange((changed) => {
    if (changed.includes(MEMBERSHIP.uuid)) refreshScrollSoon();
  });
  Hooks.on("renderCombatTracker", showWar);
  const refreshIfListed = ({ uuid }: { uuid: string }): void => {
    if ([...trackers.values()].some((combat) => TRACKER.concerns(combat, uuid))) refreshScrollSoon();
  };
  onActorChange(refreshIfListed);
  watchWaiting(() => trackers.forEach((combat) => LiveElement.refresh(combat)));
  Hooks.on("updateToken", (token, changes) => {
    if (!isOnlyMoved(changes)) refreshIfListed(token);
  });
  Hooks.on("createChatMessage", (message) => {
    if (kindOf(message)) refreshScrollSoon();
  });
}
