/** On v14 a sheet or the chat can be detached, and what it opens belongs in the same browser window. */
import { hooks } from "../../foundry/hooks.ts";
import { watchClicks } from "../keys.ts";
import { hideTipsOnEscape } from "../sheet/tips.ts";

type Application = foundry.applications.api.ApplicationV2.Any;

/** The members that v14 adds, as the types only cover v13. */
interface Detachable {
  parent?: Detachable;
  renderChild?(child: Application): Promise<unknown>;
}

let pageInUse: Document | undefined;

function watchUse(page: Window): void {
  watchClicks(page);
  hideTipsOnEscape(page);
  for (const use of ["pointerdown", "keydown"])
    page.addEventListener(use, () => (pageInUse = page.document), { capture: true });
}

export function registerWindows(): void {
  watchUse(window);
  hooks.on("openDetachedWindow", (_id: string, page: Window) => watchUse(page));
}

/** Opens a window where the user last clicked or typed. */
export function openWindow(application: Application): Promise<unknown> {
  const isBeside = (other: Application): boolean =>
    pageInUse !== document && other !== application && other.rendered && other.element.ownerDocument === pageInUse;
  const neighbour = [...foundry.applications.instances.values()].find(isBeside) as Detachable | undefined;
  return (neighbour?.parent ?? neighbour)?.renderChild?.(application) ?? application.render({ force: true });
}

export async function openSheetOf(document?: { sheet: unknown }): Promise<void> {
  if (document?.sheet instanceof foundry.applications.api.ApplicationV2) await openWindow(document.sheet);
}

/** Opens a new document's sheet with its name ready to be typed over, so that typing does not press the button that made it. */
export async function openSheetToName(document?: { sheet: unknown }): Promise<void> {
  if (!(document?.sheet instanceof foundry.applications.api.ApplicationV2)) return;
  await openWindow(document.sheet);
  const name = document.sheet.element.querySelector<HTMLInputElement>("input[name=name]");
  name?.focus();
  name?.select();
}

const TOP = 12;
const GAP = 12;

/** Where a window of this width stands next to the sidebar. */
export function besideSidebar(width: number): { top: number; left: number } {
  const edge = document.getElementById("sidebar")?.getBoundingClientRect().left ?? innerWidth;
  return { top: TOP, left: Math.max(0, edge - width - GAP) };
}
