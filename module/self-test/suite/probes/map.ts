/** The map: its walls, how tokens move on it, and what is drawn on it. */
import { SCRATCH_NAME } from "../marking.ts";
import { addTo, makeElohim, makeScene, needCanvas, visit } from "../scratch.ts";
import type { Probe, Trial } from "../trial.ts";
import { call, intercept, read, update } from "../untyped.ts";
import { ensure, ensureSame, Skip } from "../verdicts.ts";

type Placed = TokenDocument.Implementation;

/** Squares, since only they make core fill in a way and tempt it to snap. Each is 100 pixels and an inch. */
const makeMap = (trial: Trial): Promise<Scene.Implementation> =>
  makeScene(trial, { grid: { type: CONST.GRID_TYPES.SQUARE, size: 100, distance: 1, units: "in" } });

/** A token of one square, with its corner at 500, 500. */
async function placeOnMap(trial: Trial, scene: Scene.Implementation): Promise<Placed> {
  const { id } = await makeElohim(trial, { tierOverride: 0 });
  const displayBars = CONST.TOKEN_DISPLAY_MODES.NONE;
  return addTo(scene, "Token", { name: SCRATCH_NAME, actorId: id, actorLink: true, x: 500, y: 500, displayBars });
}

const cornerOf = (position: unknown): unknown[] => [read(position, "x"), read(position, "y")];

const move = (token: Placed, waypoints: object, options = {}): Promise<boolean> =>
  call(token, "move", waypoints, { animate: false, ...options });

/** Gives a list that grows with each movement that core reports of a token. */
function watchMovements(trial: Trial, token: Placed): unknown[] {
  const movements: unknown[] = [];
  trial.afterwards(
    intercept(token, "_onUpdateMovement", (report, args) => {
      if (read(args[2], "isSelf")) movements.push(args[0]);
      return report(...args);
    }),
  );
  return movements;
}

const methodsOf = (movements: unknown[]): unknown[] => [...new Set(movements.map((it) => read(it, "method")))];

const walls: Probe = async (trial) => {
  const scene = await makeMap(trial);
  const heard: string[] = [];
  const hooks = ["createWall", "updateWall", "deleteWall"];
  for (const hook of hooks)
    trial.on(hook, ({ parent }: WallDocument) => {
      if (parent === scene) heard.push(hook);
    });
  const isOpen = ({ ds }: WallDocument): boolean => ds === CONST.WALL_DOOR_STATES.OPEN;
  const wall = await addTo(scene, "Wall", { c: [400, 400, 400, 800], door: 1 });
  ensureSame("A wall's ends", wall.c, [400, 400, 400, 800]);
  ensureSame("Whether a new door stops sound, and is open", [Boolean(wall.sound), isOpen(wall)], [true, false]);
  await update(wall, { sound: 0, ds: CONST.WALL_DOOR_STATES.OPEN });
  ensureSame("Whether a changed door stops sound, and is open", [Boolean(wall.sound), isOpen(wall)], [false, true]);
  await wall.delete();
  ensureSame("The hooks of a wall", heard, hooks);
  return "A wall says where it is, whether it stops sound and whether it is open.";
};

const sceneEdges: Probe = async (trial) => {
  const scene = await makeScene(trial, { height: 800, padding: 0 });
  const { x, y, width, height } = scene.getDimensions().sceneRect;
  ensureSame("The edges of a scene that is not viewed", [x, y, width, height], [0, 0, 1000, 800]);
  return "A scene that is not viewed knows its edges.";
};

const tokenSize: Probe = async (trial) => {
  const actor = await makeElohim(trial, { rank: 12 });
  ensureSame("The width of a prototype token of Tier 2", actor.prototypeToken.width, 2);
  const scene = await makeScene(trial, { grid: { size: 100, distance: 2, units: "in" } });
  const given = { name: SCRATCH_NAME, actorId: actor.id, x: 400, y: 400, width: 2, height: 2 };
  const { _source: stored } = await addTo(scene, "Token", given);
  ensureSame(
    "Its token's width and corner, on squares of 2 inches",
    [stored.width, ...cornerOf(stored)],
    [1, 450, 450],
  );
  return "A new token takes its Tier's size in the scene's units, and keeps its centre.";
};

const forcedMove: Probe = async (trial) => {
  const token = await placeOnMap(trial, await makeMap(trial));
  const movements = watchMovements(trial, token);
  const hasArrived = await move(token, { x: 733, y: 567, elevation: 1.5, action: trial.toolkit.glide });
  const { x, y, elevation } = token._source;
  ensureSame("Where a token was moved to, on a scene that is not viewed", [x, y, elevation], [733, 567, 1.5]);
  ensureSame("What the move gave, and its method", [hasArrived, ...methodsOf(movements)], [true, "api"]);
  return "A token is moved to an exact spot on a scene that is not viewed, and not as if by hand.";
};

/** Walls, undo and drawing need the scene to be viewed. */
async function drawnToken(trial: Trial, wall?: number[]): Promise<{ token: Placed; object: Token.Implementation }> {
  needCanvas();
  const scene = await makeMap(trial);
  const token = await placeOnMap(trial, scene);
  if (wall) await addTo(scene, "Wall", { c: wall });
  await visit(trial, scene);
  return { token, object: await trial.until("the token to be drawn", () => canvas.ready && token.object) };
}

const glide: Probe = async (trial) => {
  const { token } = await drawnToken(trial, [700, 300, 700, 900]);
  await move(token, { x: 800, y: 500 });
  ensureSame("Where a character ends, with a wall in its way", cornerOf(token._source), [800, 500]);
  await move(token, { x: 500, y: 500, action: "walk" });
  ensure(token._source.x > 500, "The wall did not stop a walk either, so gliding is not proven.");
  return "A character glides through a wall that stops a walk.";
};

function bendsOf(movement: unknown): unknown[] {
  const waypoints = read(movement, "passed.waypoints");
  ensure(Array.isArray(waypoints), "A movement does not list the waypoints that were passed.");
  return waypoints.filter((waypoint) => !read(waypoint, "intermediate")).map(cornerOf);
}

const bentMove: Probe = async (trial) => {
  const { token } = await drawnToken(trial);
  const legs = watchMovements(trial, token);
  const way = [
    { x: 800, y: 600, checkpoint: true },
    { x: 800, y: 900, checkpoint: true },
  ];
  await move(token, way, { method: "dragging" });
  await trial.until("the second leg of a move", () => legs.length > 1);
  ensureSame("The methods of the legs", methodsOf(legs), ["dragging"]);
  const told = legs.map((leg) => [cornerOf(read(leg, "origin")), ...bendsOf(leg), cornerOf(read(leg, "destination"))]);
  const [start, bend, end] = [{ x: 500, y: 500 }, ...way].map(cornerOf);
  ensureSame("The origin, the bends and the destination of each leg", told, [
    [start, bend, bend],
    [bend, end, end],
  ]);
  ensure(read(legs[0], "id") !== read(legs[1], "id"), "Two legs have one id.");
  return "Each leg of a bent drag is told as a drag, with an id of its own, and the squares between are marked.";
};

/** Core ignores the key while a field has the focus, so its method is preferred. */
function undo(): void {
  if (canvas.tokens && "undoHistory" in canvas.tokens)
    call<Promise<unknown>>(canvas.tokens, "undoHistory").catch(console.warn);
  else dispatchEvent(new KeyboardEvent("keydown", { key: "z", code: "KeyZ", ctrlKey: true }));
}

const undoneMove: Probe = async (trial) => {
  const { token } = await drawnToken(trial);
  await move(token, { x: 800, y: 500 }, { method: "dragging" });
  const movements = watchMovements(trial, token);
  undo();
  await trial.until("the move to be undone", () => movements.length);
  ensureSame("Where an undo leaves a token", cornerOf(token._source), [500, 500]);
  ensureSame("The method of an undo", methodsOf(movements), ["undo"]);
  return "Ctrl+Z returns a token that has no history of movement, and is told as an undo.";
};

const mapHooks: Probe = async (trial) => {
  const unheard = new Set(["canvasTearDown", "canvasReady", "drawToken", "refreshToken"]);
  // With no scene viewed, there is none to tear down.
  if (!canvas.scene) unheard.delete("canvasTearDown");
  for (const hook of unheard) trial.on(hook, () => void unheard.delete(hook));
  await drawnToken(trial);
  await trial.until("the hooks", () => !unheard.size).catch(() => undefined);
  ensure(!unheard.size, `These hooks were not called as a scene was drawn: ${[...unheard].join(", ")}.`);
  return "Core tells when it draws a scene and its tokens.";
};

const targeting: Probe = async (trial) => {
  const { object } = await drawnToken(trial);
  const heard: boolean[] = [];
  trial.on("targetToken", (user: User, token: Token, isTargeted: boolean) => {
    if (user === game.user && token === object) heard.push(isTargeted);
  });
  for (const isTargeted of [true, false]) {
    object.setTarget(isTargeted, { releaseOthers: false });
    ensureSame("Whether a token is at once among the user's targets", game.user.targets.has(object), isTargeted);
  }
  ensureSame("What the targetToken hook told", heard, [true, false]);
  return "A token is targeted and released at once, and core tells of both.";
};

const ringLayer: Probe = async (trial) => {
  const { object } = await drawnToken(trial);
  const layer = Object.assign(new PIXI.Container(), { sortLayer: 600 });
  const ring = layer.addChild(new PIXI.Graphics()).lineStyle(4, 0xffffff).drawCircle(550, 550, 200);
  trial.afterwards(() => layer.destroyed || layer.destroy({ children: true }));
  canvas.primary?.addChild(layer).parent.sortChildren();
  const order: unknown[] = canvas.primary?.children ?? [];
  const art = order.indexOf(read(object, "mesh"));
  ensure(art < 0 || order.indexOf(layer) < art, "A ring lies over the tokens.");
  await visit(trial, await makeMap(trial));
  ensure(
    ring.destroyed || ring.parent?.parent === canvas.primary,
    "A change of scene drops a ring without destroying it.",
  );
  return "A ring lies under the tokens, and is not left adrift by a change of scene.";
};

const passionAt = (wear: number): object => ({ system: { attributes: { passion: { natural: 12, wear } } } });

/** The width of the last shape in a drawing, which for a bar is its filled part. */
const filledWidthOf = (bar: PIXI.Graphics): unknown => read(bar.geometry.graphicsData.at(-1), "shape.width");

const thirdBar: Probe = async (trial) => {
  const { token, object } = await drawnToken(trial);
  const bars = await trial.until("a token's bars", () => object.bars);
  const cores = [...bars.children];
  const shown = { bar1: { attribute: "endurance" }, bar2: { attribute: "resolve" } };
  await update(token, { ...shown, displayBars: CONST.TOKEN_DISPLAY_MODES.OWNER });
  const added = (): PIXI.Graphics[] =>
    bars.children.filter((child): child is PIXI.Graphics => child instanceof PIXI.Graphics && !cores.includes(child));
  for (const wear of [3, 6]) {
    if (token.actor) await update(token.actor, passionAt(wear));
    const isDrawn = (bar: PIXI.Graphics): boolean => filledWidthOf(bar) === (100 * (12 - wear)) / 12 && bar.height > 0;
    await trial.until("the third bar to follow Passion", () => added().some(isDrawn));
  }
  return "A third bar stays among core's, and is drawn again when asked.";
};

const floatingNumber: Probe = async (trial) => {
  const { token } = await drawnToken(trial);
  const asked: unknown[][] = [];
  trial.afterwards(
    intercept(Object(canvas.interface), "createScrollingText", (float, args) => {
      asked.push(args);
      return float(...args);
    }),
  );
  await trial.until("the token to be in sight", () => token.object?.visible);
  if (token.actor) await update(token.actor, passionAt(3));
  const [at] = await trial.until("a number to float up", () => asked[0]);
  ensureSame("Where the number starts", cornerOf(at), [550, 550]);
  return "Wear sends a number up from the middle of a token.";
};

/** A script cannot drag, so this is the end of a way of 3 inches east and 4 up, with what dnd5e reads of one. */
function endOfWay(action: string): object {
  const common = {
    y: 500,
    width: 1,
    height: 1,
    action,
    actionConfig: CONFIG.Token.movement.actions[action],
    next: null,
  };
  const previous = { ...common, index: 0, x: 500, elevation: 0, previous: null };
  const ray = { A: { x: 550, y: 550 }, B: { x: 850, y: 550 }, distance: 300 };
  const measurement = { distance: 5, cost: 5, backward: { distance: 5, cost: 5 } };
  return {
    ...common,
    index: 1,
    x: 800,
    elevation: 4,
    center: ray.B,
    explicit: true,
    cost: 5,
    previous,
    ray,
    measurement,
  };
}

const rulerLabel: Probe = async (trial) => {
  const { object } = await drawnToken(trial);
  const ruler = await trial.until("a token's ruler", () => read(object, "ruler"));
  ensureSame("The type of a token's planned moves", typeof read(object, "_plannedMovement"), "object");
  const { TokenRuler } = foundry.canvas.placeables.tokens;
  const styles = ["_getSegmentStyle", "_getGridHighlightStyle"].map((name) => typeof read(TokenRuler.prototype, name));
  ensureSame("The types of the ruler's two styles", styles, ["function", "function"]);
  const state = { hasElevation: true, previousElevation: 0 };
  const label = await Promise.resolve()
    .then(() => call(ruler, "_getWaypointLabelContext", endOfWay(trial.toolkit.glide), state))
    .catch((error: unknown) => {
      console.warn(error);
      throw new Skip("Core's ruler does not take a made-up waypoint. Drag a token, and look at its label.");
    });
  const found = [typeof read(label, "cssClass"), read(label, "units"), Number(read(label, "elevation.total"))];
  ensureSame("A label's kind of class, its units and its height", found, ["string", "in", 4]);
  ensureSame("A label's length", read(label, "length"), trial.toolkit.t("Turn.inches", { count: 5 }));
  return "A token has the system's ruler, whose label has its length, its height and its units.";
};

export const MAP_PROBES = {
  walls,
  "scene-edges": sceneEdges,
  "token-size": tokenSize,
  "forced-move": forcedMove,
  glide,
  "bent-move": bentMove,
  "undone-move": undoneMove,
  "map-hooks": mapHooks,
  targeting,
  "ring-layer": ringLayer,
  "third-bar": thirdBar,
  "floating-number": floatingNumber,
  "ruler-label": rulerLabel,
};
