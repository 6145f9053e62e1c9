import { BASIC_ATTRIBUTES, type BasicAttribute } from "../character/attributes.ts";
import { INVESTMENT_KINDS, type Investment } from "../dice/factors.ts";
import { LIMITS, type Limit } from "../limits.ts";
import { isOneOf, recordOf } from "../values.ts";
import { readTypedNumber, type NumberProblem } from "./typed-number.ts";

const LONGEST = 200;

const BOON_WORDS = ["boon", "bane"] as const;
const NAMES = [...INVESTMENT_KINDS, ...BOON_WORDS];
type Name = (typeof NAMES)[number];

export const COMMAND_LIMITS: Record<Name, Limit> = {
  ...recordOf(INVESTMENT_KINDS, (kind) => LIMITS[kind]),
  boon: LIMITS.boon,
  bane: { min: 0, max: LIMITS.boon.max },
};

type ResistCommand =
  | { attribute: BasicAttribute; investment?: Investment; boon?: number }
  | { problem: "attribute" | "unread"; text: string }
  | { problem: NumberProblem; kind: Name };

/** Each name goes with the word beside it, which may come first, as in "3 SPP". */
function pairsIn(words: string[]): [Name, string][] | undefined {
  const pairs: [Name, string][] = [];
  for (let at = 0; at < words.length; at += 2) {
    const [first = "", second = ""] = words.slice(at);
    const [name, number] = isOneOf(first, NAMES) ? [first, second] : [second, first];
    if (!isOneOf(name, NAMES) || pairs.some(([earlier]) => earlier === name)) return undefined;
    pairs.push([name, number]);
  }
  return pairs;
}

/** Reads what follows /resist, in any order: an Attribute, one of spp=3, allotment=60 or factor=4, and boon=2 or bane=1. */
export function readResistCommand(text: string, language = "en"): ResistCommand {
  if (text.length > LONGEST) return { problem: "unread", text: `${text.slice(0, 20)}…` };
  const words = text
    .normalize("NFKC")
    .toLowerCase()
    .split(/[\s=:"'“”]+|,(?!\d)/)
    .filter(Boolean);
  const attribute = words.find((word) => isOneOf(word, BASIC_ATTRIBUTES));
  if (!attribute) return { problem: "attribute", text };
  const rest = words.toSpliced(words.indexOf(attribute), 1);
  const pairs = pairsIn(rest);
  const investments = pairs?.filter(([name]) => isOneOf(name, INVESTMENT_KINDS)) ?? [];
  if (!pairs || investments.length > 1) return { problem: "unread", text: rest.join(" ") };

  const command: ResistCommand = { attribute };
  for (const [kind, typed] of pairs) {
    const read = readTypedNumber(typed, COMMAND_LIMITS[kind], 0, language);
    if (!("value" in read)) return { ...read, kind };
    if (isOneOf(kind, INVESTMENT_KINDS)) command.investment = { kind, value: read.value };
    else command.boon = (command.boon ?? 0) + (kind === "boon" ? read.value : -read.value);
  }
  return command;
}
