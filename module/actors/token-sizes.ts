/** A new token is as wide as its Tier makes it. A size that the Host chose stands. */
import { tierOfRank } from "../../src/character/tier.ts";
import { squaresWideAt, widthAt } from "../../src/map/board.ts";
import { cornerOf, scaleOf, spotOf } from "../../src/map/scale.ts";
import { fieldsOf } from "../../src/values.ts";
import { characterOf } from "../world/characters/model.ts";

/** The width that core gives to every prototype token. */
const CORE_WIDTH = 1;

type Sized = { width: number; height: number };

const isSquare = ({ width, height }: Sized, side: number): boolean => width === side && height === side;

const isUnchosen = (prototype: Sized, tier: number): boolean =>
  isSquare(prototype, widthAt(tier)) || isSquare(prototype, CORE_WIDTH);

const squareOf = (side: number): Sized => ({ width: side, height: side });

function sizeNewActor(actor: Actor.Implementation): void {
  const character = characterOf(actor);
  if (character && isUnchosen(actor.prototypeToken, character.tier))
    actor.updateSource({ prototypeToken: squareOf(widthAt(character.tier)) });
}

function followTier(actor: Actor.Implementation, changes: Record<string, unknown>): void {
  const system = fieldsOf(changes.system);
  const character = "rank" in system || "tierOverride" in system ? characterOf(actor) : undefined;
  if (!character || actor.isToken || !isUnchosen(actor.prototypeToken, character.tier)) return;
  const { rank = character.rank, tierOverride = character.tierOverride } = system;
  const tier = typeof tierOverride === "number" ? tierOverride : tierOfRank(Number(rank));
  if (tier !== character.tier)
    changes.prototypeToken = { ...squareOf(widthAt(tier)), ...fieldsOf(changes.prototypeToken) };
}

/** A prototype's size is in squares, which on this scene may not be inches. The token keeps its centre. */
function sizeNewToken(token: TokenDocument.Implementation): void {
  const { baseActor, parent: scene, _source: given } = token;
  const tier = characterOf(baseActor)?.tier;
  if (!scene || !baseActor || tier === undefined) return;
  const { prototypeToken } = baseActor;
  if (!isUnchosen(prototypeToken, tier) || !isSquare(given, prototypeToken.width)) return;
  const scale = scaleOf(scene.grid);
  const size = squareOf(squaresWideAt(tier, scale));
  if (!isSquare(given, size.width)) token.updateSource({ ...size, ...cornerOf(spotOf(given, scale), size, scale) });
}

export function registerTokenSizes(): void {
  Hooks.on("preCreateActor", sizeNewActor);
  Hooks.on("preUpdateActor", (actor, changes) => followTier(actor, fieldsOf(changes)));
  Hooks.on("preCreateToken", sizeNewToken);
}
