/** Adds to the world the extra enemies that a forecast has tried. Nothing else in a forecast writes. */
import { playFields } from "../../src/changes/play.ts";
import { copyOf } from "../../src/forecast/encounter.ts";
import { nextNumberFor, unnumbered } from "../../src/enemy/numbering.ts";
import { numberOf, type Numbers } from "../../src/forecast/rows.ts";
import { placesBeside } from "../../src/map/free-places.ts";
import { RECEIPT_ARCHIVE } from "../../src/storage/archive.ts";
import { fieldsOf, withChanges } from "../../src/values.ts";
import { isOwnStatus } from "../conditions/icons.ts";
import { findToken } from "../foundry/documents.ts";
import { fixedId } from "../foundry/ids.ts";
import { createAll } from "../foundry/repeatable.ts";
import { createDocuments } from "../foundry/writes.ts";
import { combatantFor, groundOf, joinWar } from "../growth/enemy/placing.ts";
import { fighterOf, type CharacterSystem } from "../world/characters/model.ts";
import { membersOnly } from "../world/party.ts";
import type { Lineup } from "./lineup.ts";

type Token = TokenDocument.Implementation;

/** So many more of one enemy. */
export interface Extra {
  original: Token;
  character: CharacterSystem;
  scene: Scene.Implementation;
  count: number;
}

/** One new enemy. Its token, its Combatant and any Actor of its own all have this id. */
interface Recruit {
  _id: string;
  number: number;
}

/** A member of the party or a player's character is never copied, and nor is one who has no token to stand by. */
export const extrasIn = ({ listed }: Lineup, numbers: Numbers): Extra[] =>
  listed.flatMap(({ id, token }) => {
    const count = numberOf(numbers, id) - 1;
    const original = count > 0 ? findToken(token) : undefined;
    const character = fighterOf(original?.actor);
    if (!original?.parent || !character || character.parent.hasPlayerOwner || membersOnly([character]).length)
      return [];
    return { original, character, scene: original.parent, count };
  });

const numbered = (name: string, { number }: Recruit): string => `${unnumbered(name)} ${number}`;

/** Foundry's own statuses stay on a copy, as an Invisible enemy's copies would otherwise give it away. */
function isOwnIcon(effect: unknown): boolean {
  const { statuses } = fieldsOf(effect);
  return Array.isArray(statuses) && statuses.some(isOwnStatus);
}

/** The data of an Actor, or of a token's delta, with nothing left of what play has done to it. */
function unhurt(source: unknown, { inPlay }: CharacterSystem): object {
  const { system, effects } = fieldsOf(source);
  const fresh = { ...playFields(copyOf(inPlay, "")), ...RECEIPT_ARCHIVE.blank };
  return {
    ...fieldsOf(source),
    system: withChanges(fieldsOf(system), fresh),
    effects: Array.isArray(effects) ? effects.filter((effect) => !isOwnIcon(effect)) : [],
  };
}

/** Linked tokens of one Actor are one character, so each copy of a linked token needs an Actor of its own. */
function createActors({ original, character }: Extra, recruits: Recruit[]): Promise<void> {
  const source = character.parent.toObject();
  const actors = recruits.map((recruit) => ({
    ...unhurt(source, character),
    _id: recruit._id,
    type: source.type,
    name: numbered(source.name, recruit),
    prototypeToken: { ...source.prototypeToken, name: numbered(source.prototypeToken.name ?? source.name, recruit) },
  }));
  return createAll(
    original.name,
    actors,
    (id) => game.actors.has(id),
    (missing) => createDocuments("Actor", missing, { keepId: true }),
  );
}

function createTokens({ original, character, scene }: Extra, recruits: Recruit[]): Promise<void> {
  const source = original.toObject();
  const side = Math.max(source.width, source.height) * scene.grid.size;
  const beside = { x: source.x, y: source.y, width: side, height: side };
  return createAll(
    original.name,
    recruits,
    (id) => scene.tokens.has(id),
    (missing) => {
      const places = placesBeside(beside, missing.length, groundOf(scene, character.side));
      const tokens = missing.map((recruit, at) => ({
        ...source,
        ...(source.actorLink ? { actorId: recruit._id } : { delta: unhurt(source.delta, character) }),
        _id: recruit._id,
        name: numbered(original.name, recruit),
        x: places[at]?.x,
        y: places[at]?.y,
      }));
      return scene.createEmbeddedDocuments("Token", structuredClone(tokens), { keepId: true });
    },
  );
}

/** The original's Combatant in the War that is forecast, or else in the latest that it is in. */
function leaderOf({ original }: Extra, { war }: Lineup): Combatant.Implementation | undefined {
  const originalIn = (combat?: Combat.Implementation): Combatant.Implementation | undefined =>
    combat?.combatants.find(({ actor }) => actor === original.actor);
  return originalIn(game.combats.get(war.id) ?? game.combats.contents.findLast(originalIn));
}

/** The Host may have disguised the original in the tracker, with a name or a picture of the Combatant's own. */
async function joinLeader(
  { original, scene }: Extra,
  recruits: Recruit[],
  leader: Combatant.Implementation,
): Promise<void> {
  const { hidden, name, img } = leader._source;
  const combatants = recruits.flatMap((recruit) => {
    const token = scene.tokens.get(recruit._id);
    return token ? { ...combatantFor(token), hidden, img, ...(name && { name: numbered(name, recruit) }) } : [];
  });
  if (leader.parent) await joinWar(original.name, leader.parent, combatants);
}

/** A copy has the same number on the map and in the tracker, so that number must be free in both. */
function firstNumberFor({ original, scene }: Extra, leader?: Combatant.Implementation): number {
  const named = [...scene.tokens.contents, ...game.actors.contents, ...(leader?.parent?.combatants.contents ?? [])];
  const namesInUse = named.map(({ name }) => name ?? "");
  const names = [original.name, leader?._source.name || original.name];
  return Math.max(...names.map((name) => nextNumberFor(unnumbered(name), namesInUse)));
}

export class Reinforcements {
  /** The ids and numbers of a try are kept until it has worked, so that the next finishes it and doubles nothing. */
  readonly #unfinished = new Map<Token, { key: string; firstNumber: number }>();

  async add(extra: Extra, lineup: Lineup): Promise<Token[]> {
    const { original, scene } = extra;
    const leader = leaderOf(extra, lineup);
    const recruits = this.#recruitsFor(extra, leader);
    if (original.actorLink) await createActors(extra, recruits);
    await createTokens(extra, recruits);
    if (leader) await joinLeader(extra, recruits, leader);
    this.#unfinished.delete(original);
    return recruits.flatMap(({ _id }) => scene.tokens.get(_id) ?? []);
  }

  #recruitsFor(extra: Extra, leader?: Combatant.Implementation): Recruit[] {
    const { original, count } = extra;
    const { key, firstNumber } = this.#unfinished.get(original) ?? {
      key: foundry.utils.randomID(),
      firstNumber: firstNumberFor(extra, leader),
    };
    this.#unfinished.set(original, { key, firstNumber });
    return Array.from({ length: count }, (_, at) => ({ _id: fixedId("", `${key} ${at}`), number: firstNumber + at }));
  }
}
