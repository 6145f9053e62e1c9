/** Where new tokens can stand. Everything here is in one unit, whichever the caller uses. */
import { sumOf } from "../values.ts";
import type { Rectangle, Spot } from "./geometry.ts";
import { crossesArea, wallsBetween, type Wall } from "./walls.ts";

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
  /** No token stands across one of these, if there is room for that. */
  walls?: readonly Wall[];
}

type Corner = Pick<Rectangle, "x" | "y">;

/** Only so many squares to each side are tried, however large the scene is. */
const MOST_SQUARES = 40;

/** How far apart two rectangles are, across or down, whichever is more. It is below 0 if they overlap. */
const gapBetween = (a: Rectangle, b: Rectangle): number =>
  Math.max(a.x - b.x - b.width, b.x - a.x - a.width, a.y - b.y - b.height, b.y - a.y - a.height);

const isClearOf = (place: Rectangle, others: readonly Rectangle[], gap = 0): boolean =>
  others.every((other) => gapBetween(place, other) >= gap);

const isOffWalls = (place: Rectangle, { walls = [] }: Ground): boolean =>
  !walls.some((wall) => crossesArea(wall, place));

const sharedArea = (a: Rectangle, b: Rectangle): number =>
  Math.max(0, Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x)) *
  Math.max(0, Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y));

/** The grid lines along one edge, on either side of `near`, on which a token fits. There is always at least one. */
function linesAlong(start: number, room: number, near: number, square: number): number[] {
  const last = Math.max(0, Math.floor(room / square));
  const nearest = Math.min(last, Math.round((near - start) / square));
  const first = Math.max(0, nearest - MOST_SQUARES);
  return Array.from({ length: Math.min(last - first, 2 * MOST_SQUARES) + 1 }, (_, at) => start + (first + at) * square);
}

const nearestFirst = (places: Rectangle[], { x, y }: Corner): Rectangle[] =>
  places.toSorted((a, b) => Math.hypot(a.x - x, a.y - y) - Math.hypot(b.x - x, b.y - y));

/** The place that is nearest to a corner comes first, and then those nearest to that place. */
const gatheredAt = (places: Rectangle[], corner: Corner): Rectangle[] =>
  nearestFirst(places, nearestFirst(places, corner)[0] ?? corner);

const furthestFirst = (places: Rectangle[], foes: readonly Rectangle[]): Rectangle[] =>
  places
    .map((place) => ({ place, gap: Math.min(Number.MAX_VALUE, ...foes.map((foe) => gapBetween(place, foe))) }))
    .sort((a, b) => b.gap - a.gap)
    .map(({ place }) => place);

/** The first of some places that do not overlap each other. */
function firstApart(candidates: Rectangle[], most: number): Rectangle[] {
  const places: Rectangle[] = [];
  for (const place of candidates) if (places.length < most && isClearOf(place, places)) places.push(place);
  return places;
}

/** Each place is the one that covers least of what stands there by then. */
function leastCovering(candidates: Rectangle[], taken: readonly Rectangle[], count: number): Rectangle[] {
  const options = candidates.map((place) => ({
    place,
    covered: sumOf(taken.map((other) => sharedArea(place, other))),
  }));
  return Array.from({ length: count }, () => {
    const { place } = options.reduce((best, option) => (option.covered < best.covered ? option : best));
    for (const option of options) option.covered += sharedArea(option.place, place);
    return place;
  });
}

/**
 * Places for some square tokens, from the first of the `preferred` lists that has room for all. With too little room they
 * first come nearer to their foes, then stand across walls, and only then overlap others.
 */
function placesAmong(
  count: number,
  side: number,
  ground: Ground,
  preferred: (open: Rectangle[], near: Corner) => Rectangle[][],
): Rectangle[] {
  const { edges, square, taken, allies, foes } = ground;
  const [across, down] = [edges.width - side, edges.height - side];
  const near = allies[0] ?? { x: edges.x + across / 2, y: edges.y + down / 2 };
  const all = linesAlong(edges.y, down, near.y, square).flatMap((y) =>
    linesAlong(edges.x, across, near.x, square).map((x) => ({ x, y, width: side, height: side })),
  );
  const free = all.filter((place) => isClearOf(place, taken));
  const open = free.filter((place) => isOffWalls(place, ground));
  // Each list is also tried as it is, row by row, because that packs the tokens more tightly.
  for (const candidates of [...preferred(open, near), furthestFirst(open, foes), open, furthestFirst(free, foes)]) {
    const places = firstApart(candidates, count);
    if (places.length === count) return places;
  }
  const places = firstApart(free, count);
  return [...places, ...leastCovering(furthestFirst(all, foes), [...taken, ...places], count - places.length)];
}

/** Places for some new tokens, close together and away from their foes. */
export const freePlaces = (count: number, side: number, ground: Ground): Rectangle[] =>
  placesAmong(count, side, ground, (open, near) => {
    const safe = open.filter((place) => isClearOf(place, ground.foes, ground.gap));
    return [gatheredAt(safe, near), safe];
  });

const centreOf = ({ x, y, width, height }: Rectangle): Spot => ({ x: x + width / 2, y: y + height / 2, z: 0 });

function distanceToNearest(place: Rectangle, others: readonly Rectangle[]): number {
  const { x, y } = centreOf(place);
  return Math.min(...others.map(centreOf).map((other) => Math.hypot(other.x - x, other.y - y)));
}

/**
 * Places for the copies of a square token, in rings round it and on its side of any wall. In each ring, those come first
 * that are no nearer to its foes than it is.
 */
export function placesBeside(original: Rectangle, count: number, ground: Ground): Rectangle[] {
  const { foes, walls = [] } = ground;
  const ownDistance = distanceToNearest(original, foes);
  return placesAmong(count, original.width, { ...ground, allies: [original] }, (open) => [
    nearestFirst(open, original)
      .map((place) => ({
        place,
        walled: Math.sign(wallsBetween(centreOf(original), centreOf(place), walls)),
        ring: Math.floor(gapBetween(place, original) / original.width),
        nearer: Number(distanceToNearest(place, foes) < ownDistance),
      }))
      .sort((a, b) => a.walled - b.walled || a.ring - b.ring || a.nearer - b.nearer)
      .map(({ place }) => place),
  ]);
}

export type Crowding = "overlapping" | "onWalls" | "nearFoes";

/** The worst that is wrong with where some new tokens stand, if anything is. */
export function crowdingOf(places: readonly Rectangle[], ground: Ground): Crowding | undefined {
  if (places.some((place, at) => !isClearOf(place, [...ground.taken, ...places.slice(0, at)]))) return "overlapping";
  if (places.some((place) => !isOffWalls(place, ground))) return "onWalls";
  return places.some((place) => !isClearOf(place, ground.foes, ground.gap)) ? "nearFoes" : undefined;
}
