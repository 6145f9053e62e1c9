/** Reads who is to fight from tokens and Actors. The window and the API both do it here, and so give the same figures. */
import { ALLEGIANCES } from "../../src/character/attributes.ts";
import type { Character } from "../../src/character/character.ts";
import { traitsOf } from "../../src/character/types.ts";
import { encounterOf, withNumbers, type Contender, type Encounter } from "../../src/forecast/encounter.ts";
import { unbegunWar, type War } from "../../src/war/war.ts";
import { inOrderOfBeginning } from "../../src/war/world.ts";
import { fighterOf } from "../world/characters/model.ts";
import { liveGame } from "../world/game.ts";
import { actorOf, type Subject } from "../world/tokens/parties.ts";

/** A contender, as the Host knows it. */
export interface Listed extends Contender {
  name: string;
  img: string;
  character: Character;
}

export interface Lineup {
  war: War;
  listed: Listed[];
}

/** How many of a character fight, by its id. Of one that is not here, there is one. */
export type Numbers = ReadonlyMap<string, number>;

function listingOf(subject: Subject): Listed | undefined {
  const actor = actorOf(subject);
  const character = fighterOf(actor)?.inPlay;
  if (!actor || !character) return undefined;
  const token = subject instanceof foundry.documents.TokenDocument ? subject : undefined;
  return {
    id: actor.uuid,
    token: token?.uuid ?? "",
    group: (traitsOf(character).isRankAndFile && (token?.actorId ?? actor.id)) || "",
    name: subject.name,
    img: token?.texture.src ?? actor.img ?? "",
    character,
  };
}

/** The latest War in which these characters face each other. Heroes who were left in an old War begin a new one. */
function warAmong(listed: Listed[]): War {
  const holdsBothSides = ({ combatants }: War): boolean =>
    ALLEGIANCES.every((side) => listed.some(({ id, character }) => character.side === side && combatants.has(id)));
  return liveGame.wars.filter(holdsBothSides).sort(inOrderOfBeginning).at(-1) ?? unbegunWar("forecast");
}

/**
 * Each character is listed once, as its first token. The order settles ties in play, so it is the War's own, and never
 * the order in which tokens happened to be picked.
 */
export function lineupOf(subjects: Subject[], trackersWar?: War): Lineup {
  const lastFirst = subjects.flatMap((subject) => listingOf(subject) ?? []).reverse();
  const byId = new Map(lastFirst.map((listing) => [listing.id, listing]));
  const war = trackersWar ?? warAmong(lastFirst);
  const ids = new Set([...war.combatants.keys(), ...[...byId.keys()].sort()]);
  const listed = [...ids]
    .flatMap((id) => byId.get(id) ?? [])
    .map((listing) => ({ ...listing, group: war.combatants.get(listing.id)?.group ?? listing.group }));
  return { war, listed };
}

/** Throws a RuleRefusal if there are too many. Those who are left out do not count towards that limit. */
export function encounterWith({ war, listed }: Lineup, numbers: Numbers): Encounter {
  const fighting = listed.filter(({ id }) => numbers.get(id) !== 0);
  return withNumbers(encounterOf(liveGame, fighting, war), numbers);
}
