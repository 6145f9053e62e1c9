import { optionalFlag, requireInteger, requireObject } from "../../arguments.ts";
import { hasSecretSway, isFriendlyTo, stateOf } from "../../character/acquiescence.ts";
import type { Character } from "../../character/character.ts";
import { currentValue } from "../../character/current.ts";
import { isHuman } from "../../character/types.ts";
import { DICE } from "../../dice/dice.ts";
import { DECISIVE_NET, type Roll } from "../../dice/read.ts";
import { completeRulings, type Rulings } from "../../dice/rulings.ts";
import { toClause } from "../../effects/clause.ts";
import type { CountedModifier, Row, Side, SwayTerms } from "../check.ts";
import { bandIn, type CheckKind, type Facts } from "./kind.ts";

const SUPERB_NET = 7;
const ON_ONESELF = -2;

/** By the `social` ruling: what each band gives, and the most that it can come to with the 12s. */
const GAINS = {
  acquiescence: { superbSuccess: [3, Infinity], success: [1, Infinity], minorSuccess: [0, Infinity] },
  influence: { superbSuccess: [2, Infinity], success: [1, 3], minorSuccess: [0, 1] },
} as const;
const FOR_BEING_MOVED = 1;
const FOR_SUPERB_FAILURE = -1;

/** The Bane of each state: on friendly rolls at its bearer, on the bearer's own, and on the bearer's at itself. */
const BANES = { swayed: { friendly: 1, own: 1, self: 2 }, persuaded: { friendly: 2, own: 1, self: 2 } };

type SocialBand = keyof typeof GAINS.acquiescence | "failure" | "superbFailure";

const targetOf = ({ declared }: Facts, roller: Character, opponent?: Character): Character | undefined =>
  declared.relation === "self" ? roller : opponent;

function baneOf(bearer: Character, side: Side, roll: keyof typeof BANES.swayed): CountedModifier[] {
  const state = stateOf(bearer.acquiescence);
  if (state !== "swayed" && state !== "persuaded") return [];
  return [{ name: bearer.labels[state], side, change: "boon", value: "", amount: -BANES[state][roll] }];
}

/** A human is on no side, so what its own roll achieves is left to the table. */
function swayTermsOf(roller: Character, target?: Character): SwayTerms | undefined {
  if (!target || isHuman(roller)) return undefined;
  const isFriendly = isFriendlyTo(target, roller.side);
  return {
    side: roller.side,
    isFriendly,
    isMoved: !isFriendly && stateOf(target.acquiescence) !== "",
    // A row with nothing to apply would tell that a secret result has left nothing.
    hasAny: target.acquiescence.total > 0 || hasSecretSway(target),
  };
}

export const SOCIAL: CheckKind<SocialBand> = {
  bands: [
    { name: "superbSuccess", leastNet: SUPERB_NET },
    { name: "success", leastNet: DECISIVE_NET },
    { name: "minorSuccess", leastNet: 1 },
    { name: "failure", leastNet: 1 - DECISIVE_NET },
    { name: "superbFailure" },
  ],
  attacker: "roller",
  readsOpponent: true,
  isScaled: false,
  hasStrikeDice: false,
  lasts: false,
  takesHumans: true,

  reads({ declared: { motive, relation } }) {
    if (!motive) return { roller: [], opposing: [] };
    const [skill, composure] = [`${motive}Skill`, `${motive}Composure`] as const;
    return relation === "self"
      ? { roller: [skill, composure], opposing: [] }
      : { roller: [skill], opposing: [composure] };
  },

  ownModifiers({ declared: { relation } }, roller, opponent) {
    if (relation === "self") return baneOf(roller, "roller", "self");
    const isFriendly = opponent && !isHuman(roller) && isFriendlyTo(opponent, roller.side);
    return [...baneOf(roller, "roller", "own"), ...(isFriendly ? baneOf(opponent, "opposing", "friendly") : [])];
  },

  /** An ally or a welcome target ignores a positive Composure, and so does the roller, as their own target. A human never does. */
  terms(check, roller, opponent) {
    const { motive, relation, composure, bonus, songSpp = 0 } = check.declared;
    if (!motive) return {};
    const target = targetOf(check, roller, opponent);
    const opposingValue = target ? currentValue(target, `${motive}Composure`) : composure;
    const isComposed = relation === "other" || (target !== undefined && isHuman(target));
    const sway = swayTermsOf(roller, target);
    return {
      own: currentValue(roller, `${motive}Skill`) + songSpp,
      opposingValue,
      opposing: isComposed ? opposingValue : Math.min(0, opposingValue),
      bonus: bonus + (relation === "self" ? ON_ONESELF : 0),
      ...(sway && { sway }),
    };
  },

  /** The band comes first, as the odds tell of it. Within a band a 12 can be worth more than a higher net. */
  meritOf: (check, row) => (net, twelves) => {
    const { band, acquiescence } = worthOfRoll(check, row, { net, twelves });
    return (acquiescence - 100 * SOCIAL.bands.findIndex(({ name }) => name === band)) * 100 + net;
  },

  recipients: ({ opponent }, { roller, terms }) => [terms.sway && opponent ? opponent : roller],

  due(check, row, roll) {
    const { sway } = row.terms;
    const { acquiescence } = worthOfRoll(check, row, roll);
    const removes = acquiescence < 0 || sway?.isFriendly;
    if (!sway || !acquiescence || (removes && !sway.hasAny) || (acquiescence < 0 && sway.isFriendly)) return [];
    const clause = toClause({
      kind: "acquiescence",
      audience: removes ? "allies" : "enemies",
      when: acquiescence < 0 ? "superbFailure" : "always",
    });
    return [
      { recipient: check.opponent ?? row.roller, clauses: [{ clause, index: 0, computed: Math.abs(acquiescence) }] },
    ];
  },
};

interface Circumstances {
  /** The uncancelled 12s. */
  twelves?: number;
  /** True if the target is at least Moved, and the roll adds to its Acquiescence. */
  moved?: boolean;
  rulings?: Partial<Rulings>;
}

/** What a Social roll is worth, with the parts of that. */
export interface SocialWorth {
  band: SocialBand;
  acquiescence: number;
  parts: Record<"band" | "twelves" | "moved", number>;
}

function worthOf(net: number, twelves: number, isMoved: boolean, ruling: Rulings["social"]): SocialWorth {
  const band = bandIn(SOCIAL, net);
  if (band === "failure" || band === "superbFailure") {
    const taken = band === "failure" ? 0 : FOR_SUPERB_FAILURE;
    return { band, acquiescence: taken, parts: { band: taken, twelves: 0, moved: 0 } };
  }
  const [forBand, most] = GAINS[ruling][band];
  const gained = Math.min(forBand + twelves, most);
  const moved = isMoved && gained ? FOR_BEING_MOVED : 0;
  return { band, acquiescence: gained + moved, parts: { band: forBand, twelves: gained - forBand, moved } };
}

export const worthOfRoll = ({ rulings }: Facts, { terms }: Row, { net, twelves }: Omit<Roll, "hits">): SocialWorth =>
  worthOf(net, twelves, terms.sway?.isMoved ?? false, rulings.social);

/** The band of a Social roll's net, and the Acquiescence that it gains or loses. */
export function socialResult(
  net: number,
  circumstances: Circumstances = {},
): Pick<SocialWorth, "band" | "acquiescence"> {
  requireObject("the second argument", circumstances);
  const { band, acquiescence } = worthOf(
    requireInteger("net", net),
    requireInteger("twelves", circumstances.twelves ?? 0, 0, DICE),
    optionalFlag("moved", circumstances.moved),
    completeRulings(circumstances.rulings).social,
  );
  return { band, acquiescence };
}
