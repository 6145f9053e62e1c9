/** Puts a new enemy on the map and in the tracker. Every id follows from its Actor's, so a second try doubles nothing. */
import { otherAllegiance, type Allegiance } from "../../../src/character/attributes.ts";
import { nextNumberFor } from "../../../src/enemy/numbering.ts";
import { MELEE, squaresWideAt } from "../../../src/map/board.ts";
import { crowdingOf, freePlaces, type Crowding, type Ground } from "../../../src/map/free-places.ts";
import type { Rectangle } from "../../../src/map/geometry.ts";
import { scaleOf } from "../../../src/map/scale.ts";
import { fixedId } from "../../foundry/ids.ts";
import { createAll, createMissing } from "../../foundry/repeatable.ts";
import { Refusal } from "../../foundry/text.ts";
import { createDocuments } from "../../foundry/writes.ts";
import { fighterOf, type CharacterSystem } from "../../world/characters/model.ts";

type Scene = Scene.Implementation;
type Token = TokenDocument.Implementation;

export interface Placing {
  isPlaced: boolean;
  isHidden: boolean;
  /** Null until the Host says. */
  joinsWar: boolean | null;
}

/** A Combat need not name a scene. It then belongs where its Combatants are, or anywhere while it has none. */
function warOn({ id }: Scene): Combat.Implementation | undefined {
  const wars = game.combats.filter(({ _source: { scene }, combatants }) =>
    scene ? scene === id : !combatants.size || combatants.some(({ sceneId }) => sceneId === id),
  );
  return wars.find(({ active }) => active) ?? wars.at(-1);
}

/** A new enemy joins a War that is being set up at this moment, and any other only if the Host says so. */
export const joinsWar = (placing: Placing): boolean =>
  placing.joinsWar ?? Boolean(canvas.scene && warOn(canvas.scene)?.started === false);

const spaceOf = ({ _source: { x, y, width, height } }: Token, square: number): Rectangle => ({
  x,
  y,
  width: width * square,
  height: height * square,
});

export function groundOf(scene: Scene, ownSide: Allegiance, standing: Token[] = scene.tokens.contents): Ground {
  const square = scene.grid.size;
  const spacesOf = (side: Allegiance): Rectangle[] =>
    standing.filter(({ baseActor }) => fighterOf(baseActor)?.side === side).map((token) => spaceOf(token, square));
  return {
    edges: scene.getDimensions().sceneRect,
    square,
    taken: standing.map((token) => spaceOf(token, square)),
    allies: spacesOf(ownSide).toReversed(),
    foes: spacesOf(otherAllegiance(ownSide)),
    gap: MELEE * scaleOf(scene.grid).pixels,
    walls: scene.walls.map(({ c }) => c),
  };
}

export function crowdingOn(scene: Scene, placed: Token[]): Crowding | undefined {
  const others = scene.tokens.filter((token) => !placed.includes(token));
  return crowdingOf(
    placed.map((token) => spaceOf(token, scene.grid.size)),
    groundOf(scene, "unholy", others),
  );
}

/** The tokens stand by the latest enemy on the scene, off its walls and out of Melee with the holy if there is room. */
export async function placeEnemy(
  { parent: actor, tier }: CharacterSystem,
  scene: Scene,
  count: number,
  hidden: boolean,
): Promise<Token[]> {
  const side = squaresWideAt(tier, scaleOf(scene.grid));
  // The tokens of an earlier try do not count, so that the rest get the numbers that they would have had.
  const namesInUse = scene.tokens.filter(({ actorId }) => actorId !== actor.id).map(({ name }) => name);
  const firstNumber = nextNumberFor(actor.name, namesInUse);
  const { prototypeToken } = actor.toObject();
  const tokens = freePlaces(count, side * scene.grid.size, groundOf(scene, "unholy")).map(({ x, y }, at) => ({
    ...prototypeToken,
    ...(count > 1 && { name: `${actor.name} ${firstNumber + at}` }),
    _id: fixedId("", `${actor.id} token ${at}`),
    actorId: actor.id,
    x,
    y,
    width: side,
    height: side,
    hidden,
  }));
  await createAll(
    actor.name,
    tokens,
    (id) => scene.tokens.has(id),
    (missing) => scene.createEmbeddedDocuments("Token", missing, { keepId: true }),
  );
  return tokens.flatMap(({ _id }) => scene.tokens.get(_id) ?? []);
}

type Joining = Combatant.CreateData & { _id: string };

export const combatantFor = ({ id, parent, actorId, hidden }: Token): Joining => ({
  _id: id ?? "",
  tokenId: id,
  sceneId: parent?.id,
  actorId,
  hidden,
});

export const joinWar = (name: string, war: Combat.Implementation, combatants: Joining[]): Promise<void> =>
  createAll(
    name,
    combatants,
    (id) => war.combatants.some(({ tokenId }) => tokenId === id),
    (missing) => war.createEmbeddedDocuments("Combatant", missing, { keepId: true }),
  );

/** The tokens join the scene's War, which is created if there is none. */
export async function addToWar({ id, name }: Actor.Implementation, tokens: Token[], scene: Scene): Promise<void> {
  const combatants = tokens.map(combatantFor);
  await createMissing(
    [{ _id: fixedId("", `${id} ${scene.id} War`), scene: scene.id, active: true, combatants }],
    () => warOn(scene) !== undefined,
    (missing) => createDocuments("Combat", missing, { keepId: true }),
  );
  const war = warOn(scene);
  if (!war) throw new Refusal("vetoed", { name });
  await joinWar(name, war, combatants);
}
