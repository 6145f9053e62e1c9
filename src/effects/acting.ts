/** The clauses that a character bears, and that act by themselves at some moment. */
import type { Clause, Moment } from "../character/abilities/clause.ts";
import { allFeaturesOf, lastingInForce } from "../character/abilities/granted.ts";
import type { Counts } from "../character/abilities/terms.ts";
import type { Character, KnownTo, Origin } from "../character/character.ts";
import { CONDITION_NAMES, CONDITIONS } from "../character/conditions.ts";
import { conditionsOf, currentValue } from "../character/current.ts";
import { originKey, ownOrigin } from "../character/lasting.ts";
import { groupBy, remembered } from "../values.ts";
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

function ofOwnAbilities(bearer: Character): Borne[] {
  const conditions = conditionsOf(bearer).map((id) => ({
    id,
    name: bearer.labels[id],
    clauses: CONDITIONS[id].clauses?.(bearer) ?? [],
  }));
  return [...conditions, ...allFeaturesOf(bearer)].map(({ id, name, clauses }) => ({
    origin: ownOrigin(id, name),
    feature: id,
    clauses,
    counts: {},
    tier: bearer.tier,
    knownTo: "everyone",
  }));
}

function ofLastingEffects(bearer: Character): Borne[] {
  const acting = lastingInForce(bearer).filter(({ kind }) => kind === "acting");
  return [...groupBy(acting, ({ origin }) => originKey(origin)).values()].flatMap((ofOneEffect) => {
    const [first] = ofOneEffect;
    if (!first) return [];
    const { origin, spp = 0, tier = 0, knownTo } = first;
    const level = spp ? levelsOfEffect(spp, currentValue(bearer, "spp"), tier) : 0;
    const clauses = ofOneEffect.flatMap(({ clause }) => clause ?? []);
    return { origin, feature: "", clauses, counts: { spp, level }, tier, knownTo };
  });
}

const CONDITIONS_WITH_CLAUSES = CONDITION_NAMES.filter((name) => CONDITIONS[name].clauses);

/** A quick test, which most characters fail at most moments. */
function mayBearAt(bearer: Character, moment: Moment): boolean {
  const actsThen = ({ acts }: Clause): boolean => acts === moment;
  return (
    bearer.lasting.some(({ clause }) => clause && actsThen(clause)) ||
    allFeaturesOf(bearer).some(({ clauses }) => clauses.some(actsThen)) ||
    CONDITIONS_WITH_CLAUSES.some((name) => CONDITIONS[name].clauses?.(bearer).some(actsThen))
  );
}

/** What a character bears that acts at one moment: from its conditions, its Features, and the effects that it is under. */
export function borneAt(bearer: Character, moment: Moment): Borne[] {
  if (!mayBearAt(bearer, moment)) return [];
  return [...ofOwnAbilities(bearer), ...ofLastingEffects(bearer)]
    .map((borne) => ({ ...borne, clauses: borne.clauses.filter(({ acts }) => acts === moment) }))
    .filter(({ clauses }) => clauses.length);
}

/** A clause at the moment when it acts, and so with no moment left to wait for. */
export const actingNow = remembered(({ acts: _acts, ...clause }: Clause): Clause => clause);
