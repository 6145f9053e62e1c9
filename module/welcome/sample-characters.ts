/** The sample's characters. Each Actor and token has a fixed id, so bringing them in again adds only what is missing. */
import { latestWarOf } from "../../src/war/world.ts";
import { createMissing } from "../foundry/repeatable.ts";
import { SYSTEM_ID } from "../foundry/system.ts";
import { Refusal } from "../foundry/text.ts";
import { createDocuments } from "../foundry/writes.ts";
import { characterOf } from "../world/characters/model.ts";
import { doAll } from "../world/duty.ts";
import { liveGame } from "../world/game.ts";
import { HEROES, sampleId, type Role, type ShippedRole } from "./sample-roles.ts";

export const SQUARE = 100;

/** The heroes go to the players in turn. With no players yet, whoever joins may play them all. */
function ownershipOf(nth: number): Record<string, number> {
  const { OBSERVER, OWNER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  const players = game.users.filter(({ isGM }) => !isGM);
  const player = players[nth % players.length];
  return player?.id ? { default: OBSERVER, [player.id]: OWNER } : { default: OWNER };
}

export async function bringActors(roles: ShippedRole[]): Promise<void> {
  const shipped: unknown[] = (await game.packs.get(`${SYSTEM_ID}.characters`)?.getDocuments()) ?? [];
  const samples = shipped.filter((actor) => actor instanceof foundry.documents.Actor);
  const actors = roles.map((role) => {
    const sample = samples.find(({ id }) => id === role.source);
    if (!sample) throw new Refusal("gone");
    const ownership = HEROES.includes(role) ? ownershipOf(HEROES.indexOf(role)) : {};
    return { ...sample.toObject(), _id: role.actorId, ownership };
  });
  await createMissing(
    actors,
    (id) => game.actors.has(id),
    (missing) => createDocuments("Actor", missing, { keepId: true }),
  );
}

interface StartingToken {
  _id: string;
  actorId: string;
  x: number;
  y: number;
}

/** The tokens as the War begins. On a scene that has tokens of these Actors already, they take those tokens' ids. */
export const startingTokens = (roles: Role[], scene?: Scene.Implementation): StartingToken[] =>
  roles.flatMap(({ key, actorId, squares }) => {
    const prototype = game.actors.get(actorId)?.toObject().prototypeToken;
    const idAt = (at: number): string => sampleId(`${key} token ${at}`);
    const fixedIds = squares.map((_, at) => idAt(at));
    const others = scene?.tokens.filter((token) => token.actorId === actorId && !fixedIds.includes(token.id ?? ""));
    return squares.map(([column, row], at) => ({
      ...prototype,
      ...(squares.length > 1 && { name: `${prototype?.name} ${at + 1}` }),
      _id: scene?.tokens.has(idAt(at)) ? idAt(at) : (others?.shift()?.id ?? idAt(at)),
      actorId,
      x: column * SQUARE,
      y: row * SQUARE,
    }));
  });

/** Undoes what a War or a Mission does to a character. Its Notes, Items and advancement are the table's, and stay. */
async function refresh(actor: Actor.Implementation | null): Promise<void> {
  const character = characterOf(actor);
  if (character && !latestWarOf(liveGame, character.inPlay.id)) await character.change({ type: "refresh" });
}

/** Puts every token on its square, unharmed, and returns the tokens. */
export async function takePlaces(roles: Role[], scene: Scene.Implementation): Promise<TokenDocument.Implementation[]> {
  const starts = startingTokens(roles, scene);
  await createMissing(
    starts,
    (id) => scene.tokens.has(id),
    (missing) => scene.createEmbeddedDocuments("Token", missing, { keepId: true }),
  );
  const places = starts.map(({ _id, x, y }) => ({ _id, x, y, hidden: false }));
  await scene.updateEmbeddedDocuments("Token", places);
  const tokens = starts.flatMap(({ _id }) => scene.tokens.get(_id) ?? []);
  await doAll(tokens.map((token) => () => refresh(token.actor)));
  return tokens;
}
