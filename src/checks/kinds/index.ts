import { keysOf } from "../../values.ts";
import { ATTRIBUTE_CHECK } from "./attribute.ts";
import { bandIn, type CheckKind } from "./kind.ts";
import { PERCEPTION } from "./perception.ts";
import { RESIST } from "./resist.ts";
import { SOCIAL } from "./social.ts";
import { STRIKE } from "./strike.ts";

/** The keys are stored on cards. */
const CHECK_KINDS = {
  resist: RESIST,
  strike: STRIKE,
  attribute: ATTRIBUTE_CHECK,
  social: SOCIAL,
  perception: PERCEPTION,
};

export type CheckKindName = keyof typeof CHECK_KINDS;
export type BandOf<Name extends CheckKindName> = (typeof CHECK_KINDS)[Name]["bands"][number]["name"];
export type Band = BandOf<CheckKindName>;

export const CHECK_KIND_NAMES = keysOf(CHECK_KINDS);

export const rulesOf = ({ kind }: { kind: CheckKindName }): CheckKind<Band> => CHECK_KINDS[kind];

export const bandOf = (kind: CheckKindName, net: number): Band => bandIn(rulesOf({ kind }), net);
