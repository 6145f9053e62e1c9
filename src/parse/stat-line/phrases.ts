/** The reader's whole vocabulary, over the words that `wordsOf` gives. Only digits repeat in a pattern. */
import type { ClauseKind } from "../../character/abilities/clause.ts";
import { EFFECT_CLASSES } from "../../character/abilities/effect.ts";
import { ATTRIBUTES, BASIC_ATTRIBUTES, WEARABLE_ATTRIBUTES } from "../../character/attributes.ts";
import { FORMULA, PRODUCT, RATE } from "./amounts.ts";

/** What the named groups of a pattern matched. */
export type Parts = Partial<Record<string, string>>;

export type Meaning =
  | ClauseKind
  | "rate"
  | "floor"
  | "cap"
  | "overflow"
  | "revives"
  | "moment"
  | "threshold"
  | "eachPoint"
  | "removeAndWard"
  | "uses"
  | "condition"
  | "instead"
  | "fact"
  | "allotment"
  | "class"
  | "joiner"
  | "worth"
  | "filler";

const amount = (unit = ""): string =>
  `((?<formula>${FORMULA})|(?<base>\\d+)${unit}( \\( (?<step>\\d+)${unit} \\))?(( \\+ (?<more>\\d+))? (?<rate>${RATE}))?)${unit}`;
const oneOf = (name: string, words: readonly string[]): string => `(?<${name}>${words.join("|")})`;

const N = amount();
const ANY = oneOf("attribute", ATTRIBUTES);
const WORN = oneOf("attribute", WEARABLE_ATTRIBUTES);
const RESTORED = oneOf("attribute", [...WEARABLE_ATTRIBUTES, "exertion"]);
/** "Reduces Passion" could be Wear or a penalty, so the three that take Wear are left out. */
const UNWORN = `(?!${WEARABLE_ATTRIBUTES.join("|")})${ANY}`;
const WEAR = "(wear|damage)";
const LOSE = "(-|loses?)";
const CONDITION =
  "((if|on|with|(?<unless>unless|except on)) )?((3|three)( \\+| or more)?( uncancell?ed)? fails|superb failure)";
const EACH_TURN = "(each|every)( of)? turns?";
const A_TURN = "((each|every|per) )?turn";
const LEAST = "(?<least>\\d+)";
const INVESTED = "(?<unit>spp|loe|levels? of effect)";
/** What may follow "and 2 more per LoE". Any other word would make that the amount of another clause. */
const ENDS_AMOUNT = "(?! (?!(and|also|at|on|each|every|up|from) )[a-z])";

/** One of the harms that can be removed or warded off. */
export const HARM = `falter 1 cycle|falter|exertion|weakened|surprised|exposed|bound|entangled|defensive stance|full stance|(lost|reduced) (${ATTRIBUTES.join("|")})|(${ATTRIBUTES.join("|")}) penalt(y|ies)`;
const HARMS = `(?<harms>(${HARM})( (, and|, or|,|and|or) (${HARM})){0,30})( ,)?( from sources| from source)?( of)?`;
const overcoming = (verb: string): string[] => [
  `${verb} ${HARMS} up to tier (?<highest>\\d+)`,
  `${verb} ${HARMS} tier (?<highest>\\d+) or (lower|less|below)`,
];

/** The first pattern that fits wins. */
const PATTERNS: [Meaning, ...string[]][] = [
  ["removeAndWard", ...overcoming("removes? (and|or|&) (prevents?|wards? off)")],
  ["remove", ...overcoming("removes?")],
  ["ward", ...overcoming("(prevents?|wards? off)")],
  ["penalty", `(- )?${N} ${ANY} penalty`],
  [
    "wear",
    `(- )?${N} wear ?(?<initial>[erp])`,
    `(- )?${N} ${WEAR} to ${WORN}`,
    `(- )?${N} ${WORN} ${WEAR}`,
    `${LOSE} ${N} ${WORN}`,
    `${WEAR}s? ${WORN} by ${N}`,
  ],
  [
    "status",
    "(?<status>f)(alter)? 1 cycle",
    "(?<status>weakened|surprised|exposed|bound|entangled|defensive stance|full stance)",
  ],
  ["falter", `f(alter)?( equal to)? ${N}`, `${N} falter`],
  ["exertion", `((adds?|gains?|\\+) )?${N} exertion`],
  ["penalty", `${LOSE} ${N} ${ANY}`, `(reduce|lower)s? ${UNWORN} by ${N}`, `${UNWORN} (-|(reduced|falls) by) ${N}`],
  ["eachPoint", "^((for )?each ap spent|each ap(?= restores))"],
  [
    "rate",
    `(?<rate>${RATE})`,
    `(\\+|and) (?<more>\\d+)( more)? (?<rate>${RATE})${ENDS_AMOUNT}`,
    `and (?<more>\\d+) more${ENDS_AMOUNT}`,
  ],
  ["bonus", `(gains?|\\+) ${N}( to)? ${ANY}`, `increases? ${ANY} by ${N}`, `${ANY} \\+ ${N}`],
  ["restore", `restores? ${N} ${RESTORED}`, `removes? ${N} (?<attribute>exertion)`],
  ["knockBack", `knock(ed|s)? ?back ${amount('( ")?')}`],
  ["floor", "(to )?(no less than|min(imum)?( of)?) (?<floor>\\d+)"],
  [
    "overflow",
    `(then )?(any )?(rest|remainder|excess) increase (of|by) (up to|at most) (\\+ )?(?<most>\\d+)`,
    `(then |(those )?with (full|undamaged) ${WORN} (may |can )?(instead )?)increases?( it)?( instead)? by up to (\\+ )?(?<most>\\d+)`,
    `then increases? ${WORN} by up to (\\+ )?(?<most>\\d+)`,
  ],
  [
    "cap",
    `(up to|(to )?at most|no more than|((up )?to )?max(imum)?( of)?) (?<most>${PRODUCT}|\\d+)( ${RESTORED}( (can|may) be restored)?)?( (?<eachTurn>${A_TURN}))?( (?<rate>${RATE}))?( (?<lastly>${A_TURN}))?`,
  ],
  ["revives", "even if defeated"],
  [
    "moment",
    `at (?<edge>start|beginning|end) of ${EACH_TURN}`,
    `as ${EACH_TURN} (?<edge>starts|begins|ends)`,
    `(just )?(?<edge>before)( start of)? ${EACH_TURN}`,
    `(on )?${EACH_TURN}`,
  ],
  [
    "threshold",
    `(from|(with|if) at least) ${LEAST} ${INVESTED}( invested)?`,
    `(with|at|if) ${LEAST} or more ${INVESTED}( invested)?`,
    `(with|at|if) ${LEAST} ${INVESTED} or more( invested)?`,
  ],
  [
    "uses",
    "((usable|(it )?(can|may) be (used|sung)) )?(only )?((?<often>once|twice)|(?<count>\\d+) (times|uses?))( per| each| every)? (?<per>turn|cycle|war)",
  ],
  // In "Exposed if 3 Fails, and 9(3) WearP" the condition may look back.
  ["condition", `^${CONDITION}`, `${CONDITION}(?!( ,)? (and|also|&))`],
  ["instead", "instead"],
  [
    "fact",
    `resist(ed|ible)?( using| with| by)? ${oneOf("resistWith", BASIC_ATTRIBUTES)}`,
    "(complexity|cx) (?<complexity>\\d+)",
    "((?<side>holy|unholy) )?(?<kind>song|spiritual effect)",
    "cost (?<cost>\\d+)",
    "tier (?<tier>\\d+)",
    'range (?<range>\\d+)( ")?',
    "for (?<cycles>\\d+) cycles?",
  ],
  ["allotment", "(allotment|resolve cost)( fixed)? (?<base>\\d+)( / (?<each>\\d+)| ~ (?<max>\\d+))?"],
  ["class", oneOf("name", [...EFFECT_CLASSES, "damaging"])],
  ["joiner", "[,&]|and|also"],
  ["worth", "worth( only| just)?"],
  ["filler", "[()]|class|effect|forced into|causes? to|(take|suffer|deal|cause)s?"],
];

/** Only named groups are read, and every other capture would slow each try of its pattern. */
const withoutUnnamedCaptures = (pattern: string): string => pattern.replace(/(?<![\\[])\((?!\?)/g, "(?:");

export const PHRASES = PATTERNS.flatMap(([meaning, ...patterns]) =>
  patterns.map((pattern) => ({ meaning, pattern: new RegExp(`(?:${withoutUnnamedCaptures(pattern)}) `, "y") })),
);

/** Whom a sentence is about, wherever it stands: "reduces Speed of every listener by 6(2)". One who deals harm does not take it. */
export const SUBJECT =
  /\b(?:(?:to|of) )?(?:(?:every|each|all|the) )?(?:((?:un)?holy) )?(ally|allies|enemy|enemies|elohim|(?:target|listener|hearer|spirit)s?)(?: in range)? (?!(?:also )?(?:deal|cause))/g;

/** "Removes 2 Exertion from allies" names whom it is for. After any other verb, "from" may name a source. */
export const REMOVED_FROM = new RegExp(`(\\bremoves? \\d{1,9} exertion (${RATE} )?)from (?!\\d)`, "g");

/** Words that change nothing. */
export const PADDING = /\b(an?|the|their|is|are|becomes?) /g;

/** "9(3) damage to Resolve and Passion", unless the second has an amount of its own after it. */
export const WEAR_TO_TWO = new RegExp(
  `(?<wear>\\b\\d{1,9} (\\( \\d{1,9} \\) )?${WEAR} to )(both )?(?<first>${WEARABLE_ATTRIBUTES.join("|")}) (and|&) ${WORN.replace("attribute", "second")} (?=$|,|and |to |if |on )`,
  "g",
);
