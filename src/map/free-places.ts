/** Where new tokens can stand. Everything here is in one unit, whichever the caller uses. */
import type { Rectangle } from "./geometry.ts";

export interface Ground {
  edges: Rectangle;
  /** The side of a grid square. Each place has its corner on the grid. */
  square: number;
  taken: readonly Rectangle[];
  /** The new tokens gather round the first of these, or else in the middle of the scene. */
  allies: readonly Rectangle[];
  /** They keep `gap` away from these, if there is room for that. */
  foes: readonly Rectangle[];
  gap: number;
}

type Corner = Pick<Rectangle, "x" | "y">;

/** Only so many squares to each side are tried, however large the scene is. */
const MOST_SQUARES = 40;

const isClear = (a: Rectangle, b: Rectangle, gap: number): boolean =>
  a.x >= b.x + b.width + gap ||
  b.x >= a.x + a.width + gap ||
  a.y >= b.y + b.height + gap ||
  b.y >= a.y + a.height + gap;

/** The grid lines along one edge, on either side of `near`, on which a token fits. There is always at least one. */
function linesAlong(start: number, room: number, near: number, square: number): number[] {
  const last = Math.max(0, Math.floor(room / square));
  const nearest = Math.min(last, Math.round((near - start) / square));
  const first = Math.max(0, nearest - MOST_SQUARES);
  return Array.from({ length: Math.min(last - first, 2 * MOST_SQUARES) + 1 }, (_, at) => start + (first + at) * square);
}

const nearestFirst = (places: Rectangle[], { x, y }: Corner): Rectangle[] =>
  places.toSorted((a, b) => Math.hypot(a.x - x, a.y - y) - Math.hypot(b.x - x, b.y - y));

/** The place that is nearest to a corner, and those nearest to that place. None overlaps another. */
function clusterIn(candidates: Rectangle[], corner: Corner, most: number): Rectangle[] {
  const [first = corner] = nearestFirst(candidates, corner);
  const cluster: Rectangle[] = [];
  for (const place of nearestFirst(candidates, first))
    if (cluster.length < most && cluster.every((other) => isClear(place, other, 0))) cluster.push(place);
  return cluster;
}

/** Places for some square tokens, close together. On a scene with no room left, they overlap others. */
export function freePlaces(
  count: number,
  side: number,
  { edges, square, taken, allies, foes, gap }: Ground,
): Rectangle[] {
  const [across, down] = [edges.width - side, edges.height - side];
  const near = allies[0] ?? { x: edges.x + across / 2, y: edges.y + down / 2 };
  const all = linesAlong(edges.y, down, near.y, square).flatMap((y) =>
    linesAlong(edges.x, across, near.x, square).map((x) => ({ x, y, width: side, height: side })),
  );
  const free = all.filter((place) => taken.every((other) => isClear(place, other, 0)));
  const safe = free.filter((place) => foes.every((foe) => isClear(place, foe, gap)));
  const apart = clusterIn(safe, near, count);
  if (apart.length === count) return apart;
  const places = clusterIn(free, near, count);
  while (places.length < count) places.push(...clusterIn(all, near, count - places.length));
  return places;
}
