/** The rings and gauges that this user sees on the map. They are drawn here alone, and are never stored. */
import type { Piece } from "../../src/map/board.ts";
import { scaleOf } from "../../src/map/scale.ts";
import { valueAt } from "../../src/values.ts";
import { onDocumentChange } from "../foundry/document-changes.ts";
import { findToken } from "../foundry/documents.ts";
import { hooks } from "../foundry/hooks.ts";
import { fighterOf } from "../world/characters/model.ts";
import { isUnseen, partyFor } from "../world/tokens/parties.ts";
import { onChange } from "../world/watching/changes.ts";
import { COLOURS } from "./colours.ts";
import { safely } from "./safely.ts";

export interface Ring {
  /** The centre, in the scene's pixels. */
  x: number;
  y: number;
  inches: number;
  colour: number;
  /** A ring that is always there is fainter than one that answers the pointer. */
  isFaint?: boolean;
}

/** A bar, by its top left corner and its size in the scene's pixels. */
export interface Gauge {
  x: number;
  y: number;
  width: number;
  height: number;
  /** From 0 to 1. */
  full: number;
  colour: number;
}

/** Rings lie above tiles and drawings, and below tokens. What a user cannot see of the scene hides them too. */
const BELOW_TOKENS = 600;

const sources: (() => Ring[])[] = [];
const gaugeSources: (() => Gauge[])[] = [];
let graphics: PIXI.Graphics | undefined;
let drawn = "";
let isPlanned = false;

/** The layer is made anew for each scene, whether core destroyed the last one or only took it off the canvas. */
function layer(): PIXI.Graphics {
  if (graphics && !graphics.destroyed && graphics.parent.parent === canvas.primary) return graphics;
  // In v14 a scene has levels, and an upper level's picture would cover rings at elevation 0.
  const elevation = ("level" in canvas ? valueAt(canvas, "level.elevation.base") : undefined) ?? 0;
  const container = Object.assign(new PIXI.Container(), { sortLayer: BELOW_TOKENS, elevation });
  canvas.primary?.addChild(container);
  graphics = container.addChild(new PIXI.Graphics());
  return graphics;
}

function draw(): void {
  const { scene } = canvas;
  if (!canvas.ready || !scene) return;
  const rings = sources.flatMap((source) => safely(source) ?? []);
  const gauges = gaugeSources.flatMap((source) => safely(source) ?? []);
  const wanted = rings.length || gauges.length ? JSON.stringify([rings, gauges]) : "";
  if (wanted === drawn) return;
  drawn = wanted;
  const { pixels } = scaleOf(scene.grid);
  const pen = layer().clear();
  for (const { x, y, inches, colour, isFaint } of rings) {
    const width = pixels * (isFaint ? 0.03 : 0.05);
    pen.lineStyle(2 * width, COLOURS.ink, isFaint ? 0.2 : 0.4).drawCircle(x, y, inches * pixels);
    pen.lineStyle(width, colour, isFaint ? 0.6 : 1).beginFill(colour, isFaint ? 0.03 : 0.12);
    pen.drawCircle(x, y, inches * pixels).endFill();
  }
  for (const { x, y, width, height, full, colour } of gauges) {
    pen
      .lineStyle(height / 5, COLOURS.ink)
      .beginFill(COLOURS.ink, 0.7)
      .drawRect(x, y, width, height);
    if (full) pen.beginFill(colour).drawRect(x, y, width * full, height);
    pen.endFill();
  }
}

/** Many tokens are refreshed in one frame, which should cost one drawing. */
export function redrawRings(): void {
  if (isPlanned || !canvas.ready) return;
  isPlanned = true;
  requestAnimationFrame(() => {
    isPlanned = false;
    safely(draw);
  });
}

export const addRings = (source: () => Ring[]): void => void sources.push(source);

export const addGauges = (source: () => Gauge[]): void => void gaugeSources.push(source);

/** Whether anything may be drawn for a token: this user sees it, and may know who it is. */
export const isInSight = (token?: Token.Implementation | null): token is Token.Implementation =>
  token?.visible === true && !token.document.isSecret && !isUnseen(partyFor(token.document));

export const ringAround = ({ center: { x, y } }: Token.Implementation, inches: number, colour: number): Ring => ({
  x,
  y,
  inches,
  colour,
});

/** Lights those of some pieces that are characters in this user's sight. Their sides are left out of it, as a disguise must hold. */
export const litAmong = (pieces: Piece[]): Ring[] =>
  pieces.flatMap(({ token: uuid, radius }) => {
    const token = findToken(uuid)?.object;
    return isInSight(token) && fighterOf(token.actor) ? ringAround(token, radius * 1.25, COLOURS.light) : [];
  });

export function registerOverlay(): void {
  Hooks.on("canvasReady", () => {
    drawn = "";
    redrawRings();
  });
  for (const hook of ["refreshToken", "controlToken", "sightRefresh"]) hooks.on(hook, redrawRings);
  onDocumentChange("Wall", redrawRings);
  onChange(redrawRings);
}
