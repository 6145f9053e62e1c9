/** Charges for a token that a user has moved. */
import type { Spot } from "../../src/map/geometry.ts";
import { scaleOf, spotOf, type Footprint } from "../../src/map/scale.ts";
import { allowanceOf, type Allowance } from "../../src/play/moving.ts";
import { latestWarOf } from "../../src/war/world.ts";
import { connectedPlayers } from "../foundry/documents.ts";
import { Queue } from "../foundry/queue.ts";
import { activeTab } from "../foundry/socket.ts";
import { attempt } from "../foundry/text.ts";
import { addTokenTool, type SceneControls } from "../foundry/token-tools.ts";
import { perform } from "../play/perform.ts";
import { hasSteppedIn } from "../world/acting-for.ts";
import { fighterOf } from "../world/characters/model.ts";
import { liveGame } from "../world/game.ts";

type Token = TokenDocument.Implementation;

/** What the system, a macro, a Region or a token's form moves is free. Every other method is a user's hand. */
const FREE_METHODS = ["api", "config"];

/** True while the Host moves tokens for nothing. */
let isMovingFreely = false;

/** Nothing that costs a player something is a default, so the Host moves a connected player's token for free. */
function isFreeFor(actor: Actor.Implementation): boolean {
  if (!game.user.isGM) return false;
  const war = latestWarOf(liveGame, actor.uuid);
  const isPlayers = connectedPlayers().some((player) => actor.testUserPermission(player, "OWNER"));
  return isMovingFreely || (isPlayers && !(war && hasSteppedIn(war)));
}

/** What this user would move a token with. There is nothing if that is free. */
export function allowanceFor({ actor }: Token): Allowance | undefined {
  return actor?.isOwner && fighterOf(actor) && !isFreeFor(actor) ? allowanceOf(liveGame, actor.uuid) : undefined;
}

/** A point of a token's way, as core gives it. */
export interface Waypoint extends Pick<Footprint, "x" | "y" | "elevation"> {
  /** True of the squares that core fills in between two points. An inch is measured in a straight line, and not by those. */
  intermediate?: boolean;
}

export function pathOf(token: Token, waypoints: Waypoint[]): Spot[] {
  const scale = token.parent && scaleOf(token.parent.grid);
  const { width, height } = token._source;
  const corners = waypoints.filter(({ intermediate }) => !intermediate);
  return scale ? corners.map(({ x, y, elevation }) => spotOf({ x, y, elevation, width, height }, scale)) : [];
}

export interface Movement {
  id: string;
  method: string;
  origin: Waypoint;
  destination: Waypoint;
  passed: { waypoints: Waypoint[] };
}

/** Drags are charged in order, as an undo has to find the move that it goes back over. */
const drags = new Queue();

/** Core saves a way with bends one leg at a time. Each is charged as it is made, so a way that is cut short costs no more. */
export function chargeMovement(token: Token, { id, method, origin, destination, passed }: Movement): void {
  const { actor } = token;
  // A user with two tabs hears of the move in both, and the one in use is the one that made it.
  if (!actor || !activeTab.isHeld || FREE_METHODS.includes(method) || !allowanceFor(token)) return;
  const path = pathOf(token, [origin, ...passed.waypoints, destination]);
  const drag = { character: actor.uuid, token: token.uuid, path, key: `move ${id}`, isUndo: method === "undo" };
  void attempt(() => drags.run(actor.uuid, () => perform({ type: "drag", ...drag })));
}

/** Adds the Host's switch for free moves to the token controls. */
export function addFreeMovesTool(controls: SceneControls, onChange: () => void): void {
  if (!game.user.isGM) return;
  addTokenTool(controls, "freeMoves", {
    title: "AOM.Map.freeMoves",
    icon: "fa-solid fa-hand",
    toggle: true,
    active: isMovingFreely,
    onChange(_event: Event, isActive: boolean): void {
      isMovingFreely = isActive;
      onChange();
    },
  });
}
