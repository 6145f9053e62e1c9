/** Two repairs to core's combat tracker: one avoids an error, and one keeps the list's scroll position. */
import { fieldsOf } from "../../src/values.ts";

type Tracker = foundry.applications.sidebar.tabs.CombatTracker;

/** Core's tracker throws when it is told of an update to a Combat that it is not showing, so it is not told of those. */
function spareUnviewedUpdates(): void {
  class MajestyCombatTracker extends CONFIG.ui.combat {
    protected override _onRender(...[context, options]: Parameters<Tracker["_onRender"]>): Promise<void> {
      const updates = fieldsOf(options).renderData;
      const isOfOthers = Array.isArray(updates) && !updates.some((update) => fieldsOf(update)._id === this.viewed?.id);
      return super._onRender(context, { ...options, ...(isOfOthers && { renderData: undefined }) });
    }
  }
  CONFIG.ui.combat = MajestyCombatTracker;
}

/** The state of one copy of the tracker at its last render. */
interface TrackerState {
  scrollTop: number;
  activeId?: string;
}

const seen = new WeakMap<HTMLElement, TrackerState>();

const listIn = (tracker: HTMLElement): HTMLElement | null => tracker.querySelector(".combat-tracker");

function watchScrolling(tracker: HTMLElement): TrackerState {
  const last: TrackerState = { scrollTop: 0 };
  const note = ({ target }: Event): void => {
    const list = listIn(tracker);
    if (list && target === list) last.scrollTop = list.scrollTop;
  };
  tracker.addEventListener("scroll", note, { capture: true });
  seen.set(tracker, last);
  return last;
}

/** Scrolls only the list, because `scrollIntoView` would also scroll the container of a collapsed sidebar. */
function scrollToRow(list: HTMLElement, row: HTMLElement): void {
  const frame = list.getBoundingClientRect();
  const { top, bottom } = row.getBoundingClientRect();
  // The Scroll's headings stay at the top of the list, over the rows.
  const ceiling = frame.top + (list.querySelector(".aom-scroll-top")?.getBoundingClientRect().height ?? 0);
  if (top < ceiling) list.scrollTop -= ceiling - top;
  else if (bottom > frame.bottom) list.scrollTop += bottom - frame.bottom;
}

/**
 * Core scrolls its new list before the rows have their final height. So that is done again just
 * before the browser paints: back to where the user left it, and on to the Turn's row if that has changed.
 */
function keepScrolled(_application: unknown, tracker: HTMLElement): void {
  const last = seen.get(tracker) ?? watchScrolling(tracker);
  const { scrollTop } = last;
  requestAnimationFrame(() => {
    const list = listIn(tracker);
    if (!list) return;
    if (scrollTop) list.scrollTop = scrollTop;
    const active = list.querySelector<HTMLElement>(".combatant.active");
    if (active && active.dataset.combatantId !== last.activeId) scrollToRow(list, active);
    last.activeId = active?.dataset.combatantId;
    if (scrollTop || active) last.scrollTop = list.scrollTop;
  });
}

export function registerCoreTracker(): void {
  spareUnviewedUpdates();
  Hooks.on("renderCombatTracker", keepScrolled);
}
