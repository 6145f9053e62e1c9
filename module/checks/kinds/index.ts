import type { BandOf, CheckKindName } from "../../../src/checks/kinds/index.ts";
import { ATTRIBUTE_CHECK_WORDING } from "./attribute.ts";
import { PERCEPTION_WORDING } from "./perception.ts";
import { RESIST_WORDING } from "./resist.ts";
import { SOCIAL_WORDING } from "./social.ts";
import { STRIKE_WORDING } from "./strike.ts";
import type { CheckWording } from "./wording.ts";

const WORDINGS: { [Name in CheckKindName]: CheckWording<BandOf<Name>> } = {
  resist: RESIST_WORDING,
  strike: STRIKE_WORDING,
  attribute: ATTRIBUTE_CHECK_WORDING,
  social: SOCIAL_WORDING,
  perception: PERCEPTION_WORDING,
};

export const wordingOf = ({ kind }: { kind: CheckKindName }): CheckWording => WORDINGS[kind];
