/** The clauses that a character bears, and that act by themselves at some moment. */
import type { Clause, Moment } from "../character/abilities/clause.ts";
import { allFeaturesOf, lastingInForce } from "../character/abilities/granted.ts";
import type { Counts } from "../character/abilities/terms.ts";
import type { Character, KnownTo, Origin } from "../character/character.ts";
import { CONDITION_NAMES, CONDITIONS } from "../character/conditions.ts";
import { conditionsOf, currentValue } from "../character/current.ts";
import { originKey, ownOrigin } from "../character/lasting.ts";
import { groupBy, mapSome, remembered } from "../values.ts";
import { levelsOfEffect } from "./amount.ts";

/** One ability's clauses for one moment. */
export interface Borne {
  origin: Origin;
  /** The id of the Feature or the condition, if it comes from one. */
  feature: string;
  clauses: Clause[];
  /** The SPP behind it, and the Levels of Effect that those give its bearer now. */
  counts: Pick<Counts, "spp" | "level">;
  tier: number;
  knownTo: KnownTo;
}

const CONDITIONS_WITH_CLAUSES = CONDITION_NAMES.filter((name) => CONDITIONS[name].clauses);

function ofOwnAbilities(bearer: Character, actsThen: (clause: Clause) => boolean): Borne[] {
  const conditions = mapSome(CONDITIONS_WITH_CLAUSES, (id) => {
    const clauses = CONDITIONS[id].clauses?.(bearer);
    return clauses?.length && conditionsOf(bearer).includes(id) ? { id, name: bearer.labels[id], clauses } : undefined;
  });
  return [...conditions, ...allFeaturesOf(bearer)]
    .filter(({ clauses }) => clauses.some(actsThen))
    .map(({ id, name, clauses }) => ({
      origin: ownOrigin(id, name),
      feature: id,
      clauses: clauses.filter(actsThen),
      counts: {},
      tier: bearer.tier,
      knownTo: "everyone",
    }));
}

function ofLastingEffects(bearer: Character, actsThen: (clause: Clause) => boolean): Borne[] {
  const acting = lastingInForce(bearer).filter(({ kind, clause }) => kind === "acting" && clause && actsThen(clause));
  if (!acting.length) return [];
  return mapSome([...groupBy(acting, ({ origin }) => originKey(origin)).values()], (ofOneEffect) => {
    const [first] = ofOneEffect;
    if (!first) return undefined;
    const { origin, spp = 0, tier = 0, knownTo } = first;
    const level = spp ? levelsOfEffect(spp, currentValue(bearer, "spp"), tier) : 0;
    return {
      origin,
      feature: "",
      clauses: mapSome(ofOneEffect, ({ clause }) => clause),
      counts: { spp, level },
      tier,
      knownTo,
    };
  });
}

/** What a character bears that acts at one moment: from its conditions, its Features, and the effects that it is under. */
export function borneAt(bearer: Character, moment: Moment): Borne[] {
  const actsThen = ({ acts }: Clause): boolean => acts === moment;
  return [...ofOwnAbilities(bearer, actsThen), ...ofLastingEffects(bearer, actsThen)];
}

/** A clause at the moment when it acts, and so with no moment left to wait for. */
export const actingNow = remembered(({ acts: _acts, ...clause }: Clause): Clause => clause);
