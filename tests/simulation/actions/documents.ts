/** What Foundry itself lets people do to documents, behind the system's back. */
import { SHARED, SQUARE } from "../cast.ts";
import { actorsIn, isHuman, isLesson, isNovice, tokensIn } from "../world.ts";
import { characterTokens, ownCharacters, ownItems, worldEffects } from "./choosing.ts";

/** The cast stays between these sizes, so that there is always someone to play and a step stays cheap. */
const ACTORS = { least: 6, most: 8 };
const TOKENS = { least: 5, most: 7 };
/** The chat is seldom cleared before it has this many cards, as most clicks need one. */
const LONG_CHAT = 25;

/** There is one human, who stays all evening. */
const isCast = (actor) => !isNovice(actor) && !isHuman(actor);
const worldActors = ({ game }) => game.actors.filter(isCast);
const castTokens = ({ game }) => tokensIn(game).filter(({ actor }) => !isHuman(actor));
const ifRoomForActor = (at, subjects) => (worldActors(at).length < ACTORS.most ? subjects : []);
const ifRoomForToken = (at, subjects) => (castTokens(at).length < TOKENS.most ? subjects : []);
const unlinkedTokens = (at) => characterTokens(at).filter(({ actorLink }) => !actorLink);
const createActor = ({ tab }, data, options) => tab.window.Actor.implementation.create(data, options);
const placeToken = async (scene, data) => (await scene.createEmbeddedDocuments("Token", [data]))[0];
const somewhere = ({ clock }) => ({ x: clock.below(10) * SQUARE, y: 0 });

const renaming = (among) => ({
  weight: 1,
  among,
  act: (document, { clock }) => document.update({ name: clock.pick(["Sloth", "Bind", "Herald", "Nameless"]) }),
});

const deleting = (among, weight = 1) => ({ weight, hostOnly: true, among, act: (document) => document.delete() });

export const DOCUMENT_ACTIONS = {
  renameItem: renaming(ownItems),
  renameActor: renaming(ownCharacters),
  renameToken: renaming((at) => characterTokens(at).filter(({ isOwner }) => isOwner)),
  deleteItem: {
    ...deleting((at) => ownItems(at).filter((item) => !isLesson(item) && item.actor.uuid !== SHARED)),
    hostOnly: false,
  },
  deleteActor: deleting((at) =>
    worldActors(at).length > ACTORS.least ? worldActors(at).filter(({ uuid }) => uuid !== SHARED) : [],
  ),
  deleteToken: deleting((at) => (castTokens(at).length > TOKENS.least ? castTokens(at) : [])),
  deleteCard: deleting(({ game, clock }) => game.messages.contents.slice(clock.chance(0.5) ? 0 : -3), 3),
  clearChat: {
    weight: 1,
    hostOnly: true,
    among: ({ game, strays }) => (game.messages.size > LONG_CHAT || strays(0.05) ? [game.user] : []),
    act: (_, { tab, game }) => tab.deleteMessages(game.messages.contents),
  },
  learnItem: {
    weight: 1,
    among: ownCharacters,
    act: (actor, at) => actor.createEmbeddedDocuments("Item", [at.clock.pick(worldEffects(at)).toObject()]),
    shows: ({ items }) => items.size,
  },
  duplicateActor: {
    weight: 1,
    hostOnly: true,
    among: (at) => ifRoomForActor(at, worldActors(at)),
    act: (actor, at) => createActor(at, actor.toObject()),
  },
  exportActor: {
    weight: 1,
    among: ({ game }) => actorsIn(game).filter(isCast),
    act: (actor, { shelf }) => shelf.push(actor.toObject()),
  },
  importActor: {
    weight: 1,
    hostOnly: true,
    among: (at) => ifRoomForActor(at, at.shelf),
    act: (data, at) => createActor(at, structuredClone(data)),
  },
  placeToken: {
    weight: 2,
    hostOnly: true,
    among: (at) =>
      ifRoomForToken(
        at,
        ownCharacters(at).filter(
          (actor) => !actor.isToken && (!actor.getActiveTokens().length || at.clock.chance(0.1)),
        ),
      ),
    act: (actor, at) =>
      placeToken(at.game.scenes.contents[0], {
        ...actor.toObject().prototypeToken,
        ...somewhere(at),
        actorId: actor.id,
      }),
  },
  walk: {
    weight: 1,
    among: (at) => characterTokens(at).filter(({ isOwner }) => isOwner),
    act: (token, at) => token.update(somewhere(at)),
  },
  copyToken: {
    weight: 1,
    hostOnly: true,
    among: (at) => ifRoomForToken(at, unlinkedTokens(at)),
    act: (token) => placeToken(token.parent, token.toObject()),
  },
  moveTokenToScene: {
    weight: 1,
    hostOnly: true,
    among: unlinkedTokens,
    async act(token, { game }) {
      const elsewhere = game.scenes.find((scene) => scene !== token.parent);
      await placeToken(elsewhere, token.toObject());
      return token.delete();
    },
  },
  toggleLink: {
    weight: 1,
    hostOnly: true,
    among: characterTokens,
    act: (token) => token.update({ actorLink: !token.actorLink }),
  },
  viewScene: {
    weight: 1,
    among: ({ game }) => game.scenes.contents,
    act: (scene) => scene.view().then(() => true),
  },
};
