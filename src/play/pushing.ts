/** Knock Back moves a token as its result is applied, and Undo moves it back. */
import type { Party } from "../character/party.ts";
import { receiptFor } from "../character/receipt.ts";
import type { Check, Row } from "../checks/check.ts";
import { isPushOnMap, unskipped, type ImpactsOn } from "../checks/impacts.ts";
import { sourceSpotFor } from "../checks/surroundings.ts";
import { endOfWay, isSameSpot, pushedAway, reversalOf, type Displacement } from "../map/geometry.ts";
import { sumOf } from "../values.ts";
import type { World } from "../war/world.ts";
import type { CharacterChange } from "./plan.ts";

export const inchesPushed = (row: Row, due: ImpactsOn): number =>
  sumOf(unskipped(due).map((line) => (isPushOnMap(row, line) ? line.amount : 0)));

/**
 * Where a result's Knock Back leaves its recipient, from where both stand now, or where `earlier` pushes will have left
 * it. A push has no direction if its source has left the scene, or is on the very same spot.
 */
export function pushOf(
  world: World,
  check: Check,
  row: Row,
  recipient: Party,
  inches: number,
  earlier: Displacement[],
): Displacement | undefined {
  const piece = world.pieceOf(recipient.token);
  const other = recipient.actor === row.roller.actor ? check.opponent : row.roller;
  const source = piece && sourceSpotFor(world, piece, other, check.area);
  if (!source) return undefined;
  const { token, at, radius, board } = piece;
  const from = endOfWay(token, at, earlier);
  if (isSameSpot(from, source)) return undefined;
  return { token, from, to: pushedAway({ at: from, radius }, source, inches, board.edges) };
}

/** How a character's token moves with a change. Ask before the change is made. */
export function displacementWith(world: World, { character: id, change }: CharacterChange): Displacement | undefined {
  if (change.type === "apply") return change.application.displacement;
  const character = world.character(id);
  const undone = character && change.type === "undo" ? receiptFor(character, change.key)?.displacement : undefined;
  return undone && reversalOf(undone);
}
