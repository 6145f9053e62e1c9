/** What walls do to a Song, and where they are in the way of a new token. Nothing else heeds them. */
import type { Rectangle, Spot } from "./geometry.ts";

/** A wall is as high as the sky. */
export type Wall = readonly [x1: number, y1: number, x2: number, y2: number];

const THROUGH_ONE_WALL = 7;

/** Crossings this near to each other are one, as where two walls meet. */
const SAME_CROSSING = 1e-6;

/** The share of the way from `a` to `b` at which a wall is crossed, if it is. */
function crossingOf(a: Spot, b: Spot, [x1, y1, x2, y2]: Wall): number | undefined {
  const skew = (b.x - a.x) * (y2 - y1) - (b.y - a.y) * (x2 - x1);
  if (!skew) return undefined;
  const alongWay = ((x1 - a.x) * (y2 - y1) - (y1 - a.y) * (x2 - x1)) / skew;
  const alongWall = ((x1 - a.x) * (b.y - a.y) - (y1 - a.y) * (b.x - a.x)) / skew;
  const isOnWall = alongWall > -SAME_CROSSING && alongWall < 1 + SAME_CROSSING;
  return isOnWall && alongWay > 0 && alongWay < 1 ? alongWay : undefined;
}

/** How many walls lie between two spots. The ground is one, if just one of them is under it. */
export function wallsBetween(a: Spot, b: Spot, walls: readonly Wall[]): number {
  const crossings: number[] = [];
  for (const wall of walls) {
    const share = crossingOf(a, b, wall);
    if (share !== undefined && crossings.every((other) => Math.abs(other - share) > SAME_CROSSING))
      crossings.push(share);
  }
  return crossings.length + Number(a.z < 0 !== b.z < 0);
}

/** A Song's range through so many walls. Null if they stop it. */
export function rangeThrough(walls: number, range: number): number | null {
  if (walls > 1) return null;
  return walls ? Math.min(range, THROUGH_ONE_WALL) : range;
}

/** Whether a wall passes through a rectangle. One that only runs along its edge does not. */
export function crossesArea([x1, y1, x2, y2]: Wall, { x, y, width, height }: Rectangle): boolean {
  if (Math.max(x1, x2) <= x || Math.min(x1, x2) >= x + width) return false;
  if (Math.max(y1, y2) <= y || Math.min(y1, y2) >= y + height) return false;
  const sidesOfCorners = [x, x + width].flatMap((across) =>
    [y, y + height].map((down) => (x2 - x1) * (down - y1) - (y2 - y1) * (across - x1)),
  );
  return Math.min(...sidesOfCorners) < 0 && Math.max(...sidesOfCorners) > 0;
}
