/** Pointing at an action draws its reach, and lights who is in it. A selected token shows how far its points take it. */
import { piecesInReach, reachOf } from "../../src/play/reach.ts";
import { findActor } from "../foundry/documents.ts";
import { pieceOfToken } from "../world/board.ts";
import { fighterOf } from "../world/characters/model.ts";
import { liveGame } from "../world/game.ts";
import { tokenHere } from "../world/tokens/acting-token.ts";
import { COLOURS } from "./colours.ts";
import { allowanceFor } from "./moves.ts";
import { addRings, isInSight, litAmong, redrawRings, ringAround, type Ring } from "./overlay.ts";

/** What is pointed at: a character, and the id of its Item or granted Maneuver. With no id, its Strike. */
let pointed: { element: HTMLElement; actor: string; item: string } | undefined;

function pointedRings(): Ring[] {
  const actor = pointed?.element.isConnected ? findActor(pointed.actor) : undefined;
  const [character, document] = [fighterOf(actor)?.inPlay, actor && tokenHere(actor)];
  const [token, piece] = [document?.object, pieceOfToken(document)];
  const reach = character && reachOf(liveGame, character, pointed?.item ?? "");
  if (!reach || !piece || !isInSight(token)) return [];
  const others = piecesInReach(piece, reach).filter((other) => other !== piece);
  const run = reach.inchesBefore;
  const afterRun = run ? [{ ...ringAround(token, reach.inches + run, COLOURS.gold), isFaint: true }] : [];
  return [ringAround(token, reach.inches, COLOURS.gold), ...afterRun, ...litAmong(others)];
}

function movementRings(): Ring[] {
  const [token, another] = pointed ? [] : (canvas.tokens?.controlled ?? []);
  const allowance = token && !another ? allowanceFor(token.document) : undefined;
  if (!token || !allowance) return [];
  const { free, furthest } = allowance;
  return [
    ...(free && free < furthest ? [{ ...ringAround(token, free, COLOURS.good), isFaint: true }] : []),
    ...(furthest ? [{ ...ringAround(token, furthest, COLOURS.good), isFaint: true }] : []),
  ];
}

/** A control says what it reaches with in `data-reach`, and whose it is in `data-reach-of`, which an ancestor may hold. */
function follow({ type, target }: Event): void {
  const element = target instanceof Element ? target.closest<HTMLElement>("[data-reach]") : null;
  // After a click the focus stays behind, and must not keep a ring when the pointer has gone.
  if (type === "focusin" && !(target as Element).matches(":focus-visible")) return;
  if ((element ?? undefined) === pointed?.element) return;
  const actor = element?.closest<HTMLElement>("[data-reach-of]")?.dataset.reachOf;
  pointed = element && actor ? { element, actor, item: element.dataset.reach ?? "" } : undefined;
  redrawRings();
}

export function registerReachRings(): void {
  addRings(movementRings);
  addRings(pointedRings);
  for (const type of ["pointerover", "focusin"]) window.addEventListener(type, follow);
}
