/** Points and distances on the map, all in inches. */
import { sumOf } from "../values.ts";

/** A point on a scene. `z` is the height above the ground. */
export interface Spot {
  x: number;
  y: number;
  z: number;
}

export interface Rectangle {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** A token's change of place, from centre to centre. */
export interface Displacement {
  token: string;
  from: Spot;
  to: Spot;
}

export const reversalOf = ({ token, from, to }: Displacement): Displacement => ({ token, from: to, to: from });

export const toQuarterInch = (inches: number): number => Math.round(inches * 4) / 4;

export const exactInches = (a: Spot, b: Spot): number =>
  Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2 + (a.z - b.z) ** 2);

/** A distance as the rules read it: in a straight line, with height, to the nearest quarter inch. */
export const inchesBetween = (a: Spot, b: Spot): number => toQuarterInch(exactInches(a, b));

export const isSameSpot = (a: Spot, b: Spot): boolean => inchesBetween(a, b) === 0;

/** Where a token ends after some displacements, given in any order. Each counts only if the token comes to its start. */
export function endOfWay(token: string, start: Spot, displacements: readonly Displacement[]): Spot {
  const next = displacements.find((it) => it.token === token && isSameSpot(it.from, start));
  return next
    ? endOfWay(
        token,
        next.to,
        displacements.filter((it) => it !== next),
      )
    : start;
}

export const lengthOf = (path: readonly Spot[]): number =>
  sumOf(path.map((spot, at) => exactInches(path[at - 1] ?? spot, spot)));

/** The point at some share of the way from `a` to `b`. A share below 0 lies behind `a`. */
export const partWay = (a: Spot, b: Spot, share: number): Spot => ({
  x: a.x + (b.x - a.x) * share,
  y: a.y + (b.y - a.y) * share,
  z: a.z + (b.z - a.z) * share,
});

function nearestBetween(a: Spot, b: Spot, target: Spot): Spot {
  const squared = exactInches(a, b) ** 2;
  const along = (target.x - a.x) * (b.x - a.x) + (target.y - a.y) * (b.y - a.y) + (target.z - a.z) * (b.z - a.z);
  return squared ? partWay(a, b, Math.min(1, Math.max(0, along / squared))) : a;
}

/** How near to a target someone came in the last so many inches of the way that led to `end`. */
export function nearestApproach(way: readonly Spot[], end: Spot, inches: number, target: Spot): number {
  let nearest = inchesBetween(end, target);
  let [later, left] = [end, inches];
  for (const earlier of way.toReversed()) {
    const length = exactInches(later, earlier);
    const start = length > left ? partWay(later, earlier, left / length) : earlier;
    nearest = Math.min(nearest, inchesBetween(nearestBetween(later, start, target), target));
    [later, left] = [start, Math.max(0, left - length)];
  }
  return nearest;
}

/** The share of a step that can be made before it passes one of two bounds. */
function shareWithin(from: number, step: number, least: number, most: number): number {
  if (!step) return 1;
  return Math.min(1, Math.max(0, ((step > 0 ? most : least) - from) / step));
}

/** Where a push straight away from a source ends. Only the scene's edge stops it. */
export function pushedAway(
  { at, radius }: { at: Spot; radius: number },
  source: Spot,
  inches: number,
  { x, y, width, height }: Rectangle,
): Spot {
  if (isSameSpot(at, source)) return at;
  const end = partWay(at, source, -inches / exactInches(at, source));
  const across = shareWithin(at.x, end.x - at.x, x + radius, x + width - radius);
  const down = shareWithin(at.y, end.y - at.y, y + radius, y + height - radius);
  return partWay(at, end, Math.min(across, down));
}
