/** The panel's state between an action and its target. Nothing is spent until a target is picked. */
import { tokenAt } from "../../actions/effects/drop.ts";
import { setTargets } from "../../actions/targets.ts";
import { findToken } from "../../foundry/documents.ts";
import { hooks } from "../../foundry/hooks.ts";
import { attempt, Refusal } from "../../foundry/text.ts";
import { isInSight } from "../../map/overlay.ts";
import { LiveElement } from "../../ui/live-element.ts";
import { actorUuidOf } from "../../world/tokens/parties.ts";
import { findInPanel, PANEL } from "./subject.ts";

export interface Choice {
  /** The UUID of the Actor that acts. */
  actor: string;
  action: string;
  key: string;
  takesSeveral: boolean;
  /** The tokens that have been ticked so far, for an action that takes several. */
  ticked: Set<string>;
  act(): unknown;
}

let choice: Choice | undefined;
let isShiftHeld = false;

export const choiceUnderWay = (): Choice | undefined => choice;

export function beginChoosing(begun: Omit<Choice, "ticked">): void {
  stopChoosing();
  choice = { ...begun, ticked: new Set() };
  canvas.stage?.on("mousedown", onMapClick);
  window.addEventListener("keydown", onKey, { capture: true });
  for (const type of SHIFT_EVENTS) window.addEventListener(type, noteShift, { capture: true });
}

export function stopChoosing(): void {
  if (!choice) return;
  choice = undefined;
  isShiftHeld = false;
  canvas.stage?.off("mousedown", onMapClick);
  window.removeEventListener("keydown", onKey, { capture: true });
  for (const type of SHIFT_EVENTS) window.removeEventListener(type, noteShift, { capture: true });
  LiveElement.refresh(PANEL);
}

export function toggleTick(token: string): void {
  if (!choice?.ticked.delete(token)) choice?.ticked.add(token);
  LiveElement.refresh(PANEL);
}

/** Takes the action, at those who are ticked and at any who are given. */
export function finishChoosing(...tokens: string[]): unknown {
  const made = choice;
  if (!made) return undefined;
  stopChoosing();
  const stillSeen = [...made.ticked].filter((token) => isInSight(findToken(token)?.object));
  const targets = [...new Set([...stillSeen, ...tokens])];
  if (!targets.length) throw new Refusal("gone");
  setTargets(targets);
  return made.act();
}

/** A choice that the panel no longer shows, as when its character has left the War, must not act. */
function shownChoice(): Choice | undefined {
  if (choice && !findInPanel(".aom-choosing")) stopChoosing();
  return choice;
}

const SHIFT_EVENTS = ["keydown", "keyup", "pointerdown"] as const;

/** Neither core's hook for a target nor the stage's event is relied on to tell of Shift. */
function noteShift({ shiftKey }: KeyboardEvent | PointerEvent): void {
  isShiftHeld = shiftKey;
}

/** Escape would otherwise close every window too. */
function onKey(event: KeyboardEvent): void {
  if (event.key !== "Escape" || !shownChoice()) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  stopChoosing();
}

const isAdding = (): boolean => isShiftHeld && choice?.takesSeveral === true;

/** A click on one's own token begins a drag, which may be to come into reach. */
function onMapClick(event: PIXI.FederatedPointerEvent): void {
  if (!canvas.tokens) return;
  const { x, y } = event.data.getLocalPosition(canvas.tokens);
  const token = tokenAt(x, y);
  if (!token || !isInSight(token.object) || !shownChoice() || actorUuidOf(token) === choice?.actor) return;
  if (isAdding()) toggleTick(token.uuid);
  else void attempt(() => finishChoosing(token.uuid));
}

export function registerChoosing(): void {
  Hooks.on("targetToken", (user, { document }, isTargeted) => {
    if (user !== game.user) return;
    LiveElement.refresh(PANEL);
    if (!shownChoice()) return;
    if (!isTargeted) choice?.ticked.delete(document.uuid);
    else if (isAdding()) choice?.ticked.add(document.uuid);
    // Core is still in the middle of changing the targets.
    else queueMicrotask(() => void attempt(() => finishChoosing(document.uuid)));
  });
  hooks.on("canvasTearDown", stopChoosing);
}
