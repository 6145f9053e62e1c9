/** Reads who is to fight from tokens and Actors. The window and the API both do it here, and so give the same figures. */
import { ALLEGIANCES, type Allegiance } from "../../src/character/attributes.ts";
import type { Character } from "../../src/character/character.ts";
import { isDefeated } from "../../src/character/current.ts";
import { traitsOf } from "../../src/character/types.ts";
import { encounterOf, withNumbers, type Contender, type Encounter } from "../../src/forecast/encounter.ts";
import { unnumbered } from "../../src/enemy/numbering.ts";
import type { Numbers } from "../../src/forecast/rows.ts";
import { hasSeedBacklog } from "../../src/growth/seeds.ts";
import { groupBy } from "../../src/values.ts";
import { unbegunWar, type War } from "../../src/war/war.ts";
import { inOrderOfBeginning } from "../../src/war/world.ts";
import { findToken } from "../foundry/documents.ts";
import { fighterOf } from "../world/characters/model.ts";
import { liveGame } from "../world/game.ts";
import { partyMembers } from "../world/party.ts";
import { actorOf, type Subject } from "../world/tokens/parties.ts";

/** A contender, as the Host knows it. */
export interface Listed extends Contender {
  name: string;
  img: string;
  character: Character;
  /** The id of its Actor in the world, which unlinked tokens share. */
  actorId: string;
  /** How many of the tokens that were given are this one character. */
  tokenCount: number;
  hasSeedBacklog: boolean;
}

/** Those whom the window shows as one. Its id, its picture and its cautions are those of the first of them. */
export interface Row extends Listed {
  ids: string[];
  side: Allegiance;
  isOut: boolean;
}

export interface Lineup {
  war: War;
  listed: Listed[];
}

function listingOf(subject: Subject): Listed | undefined {
  const fighter = fighterOf(actorOf(subject));
  if (!fighter) return undefined;
  const { parent: actor, inPlay: character, rank, growth } = fighter;
  const token = subject instanceof foundry.documents.TokenDocument ? subject : undefined;
  const actorId = token?.actorId ?? actor.id ?? "";
  return {
    id: actor.uuid,
    token: token?.uuid ?? "",
    group: traitsOf(character).isRankAndFile ? actorId : "",
    name: subject.name,
    img: token?.texture.src ?? actor.img ?? "",
    character,
    actorId,
    tokenCount: 1,
    hasSeedBacklog: traitsOf(character).hasOrders && hasSeedBacklog(rank, growth.seeds),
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
  const listings = [...new Set(subjects)].flatMap((subject) => listingOf(subject) ?? []);
  const byId = groupBy(listings, ({ id }) => id);
  const war = trackersWar ?? warAmong(listings);
  const ids = new Set([...war.combatants.keys(), ...[...byId.keys()].sort()]);
  const listed = [...ids].flatMap((id) => {
    const same = byId.get(id) ?? [];
    const first = same.find(({ token }) => token) ?? same[0];
    if (!first) return [];
    const tokenCount = same.filter(({ token }) => token).length;
    return { ...first, tokenCount, group: war.combatants.get(id)?.group ?? first.group };
  });
  return { war, listed };
}

/** The unlinked tokens of one Actor share a row, apart from the Defeated and any that has a name of its own. */
export function rowsOf({ war, listed }: Lineup): Row[] {
  const each = listed
    .toSorted((a, b) => a.name.localeCompare(b.name, game.i18n.lang, { numeric: true }))
    .map((one) => ({
      ...one,
      side: one.character.side,
      isOut: isDefeated(one.character) || war.combatants.get(one.id)?.hasSkull === true,
    }));
  const alike = groupBy(each, ({ actorId, name, side, isOut }) => [actorId, side, isOut, unnumbered(name)].join());
  return [...alike.values()].flatMap(([first, ...others]) => {
    if (!first) return [];
    const name = others.length ? unnumbered(first.name) : first.name;
    return { ...first, name, ids: [first, ...others].map(({ id }) => id) };
  });
}

/** The party, if all who are listed are its enemies: its tokens on their scene, or its members if it has none there. */
export function partyToFace({ listed }: Lineup): Subject[] {
  const sides = new Set(listed.map(({ character }) => character.side));
  const members = sides.size === 1 ? partyMembers() : [];
  if (members.some(({ side }) => sides.has(side))) return [];
  const scene = findToken(listed[0]?.token ?? "")?.parent;
  const tokens = members.flatMap(({ parent }) => scene?.tokens.find(({ actorId }) => actorId === parent.id) ?? []);
  return tokens.length ? tokens : members.map(({ parent }) => parent);
}

/** Throws a RuleRefusal if there are too many. Those who are left out do not count towards that limit. */
export function encounterWith({ war, listed }: Lineup, numbers: Numbers): Encounter {
  const fighting = listed.filter(({ id }) => numbers.get(id) !== 0);
  return withNumbers(encounterOf(liveGame, fighting, war), numbers);
}
