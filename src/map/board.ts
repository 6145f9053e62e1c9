/** Who stands where on one scene. */
import { inchesBetween, type Rectangle, type Spot } from "./geometry.ts";
import type { Scale } from "./scale.ts";
import type { Wall } from "./walls.ts";

/** A token, by its UUID and that of its Actor. */
export interface Piece {
  token: string;
  actor: string;
  isHidden: boolean;
  at: Spot;
  radius: number;
  board: Board;
}

/** A board is a snapshot. Another takes its place whenever a token, a wall or a character changes. */
export interface Board {
  pieces: ReadonlyMap<string, Piece>;
  readonly walls: readonly Wall[];
  readonly edges: Rectangle;
}

export function boardOf(standing: Omit<Piece, "board">[], walls: readonly Wall[], edges: Rectangle): Board {
  const pieces = new Map<string, Piece>();
  const board = { pieces, walls, edges };
  for (const piece of standing) pieces.set(piece.token, { ...piece, board });
  return board;
}

export const MELEE = 3;

const WIDTH_BY_TIER = [1, 1.5, 2, 2.5, 3.5];

/** How wide a new token is, in inches. */
export const widthAt = (tier: number): number => WIDTH_BY_TIER[tier] ?? 1;

/** The same in a scene's squares. Core may round a width to half a square, which would leave a small token on a coarse grid with none. */
export const squaresWideAt = (tier: number, { squares }: Scale): number =>
  Math.max(0.5, Math.round(2 * widthAt(tier) * squares) / 2);

/** Two whose spaces touch are in Melee, however large they are. */
export const meleeBetween = (a: Piece, b: Piece): number => Math.max(MELEE, a.radius + b.radius);

export const isInMelee = (a: Piece, b: Piece): boolean => inchesBetween(a.at, b.at) <= meleeBetween(a, b);

/** The pieces of a board that pass a test. */
export const piecesOn = ({ pieces }: Board, isWanted: (piece: Piece) => boolean): Piece[] =>
  [...pieces.values()].filter(isWanted);
