/** What stands under a card's title. */
import type { Row } from "../../../src/checks/check.ts";
import { isUsedOnRollers } from "../../../src/checks/targets.ts";
import { t } from "../../foundry/text.ts";
import { wordingOf } from "../kinds/index.ts";
import { LiveCheck } from "../live-check.ts";
import { nameOf, partiesText } from "../names.ts";

/** The message's own header names one who rolled alone against another, unless that one is hidden. */
function needsNaming(live: LiveCheck, { roller }: Row): boolean {
  const { check } = live;
  return isUsedOnRollers(check) || !check.opponent || Object.keys(check.rows).length > 1 || live.isHidden(roller);
}

/** Whom a card is between. That of a crowd names only the opponent, as each row has its own name. */
export function partiesOf(live: LiveCheck): string {
  const {
    check,
    visibleRows: [first, second],
  } = live;
  const { opponentKey } = wordingOf(check);
  if (first && !second && needsNaming(live, first[1]))
    return opponentKey ? partiesText(live, first[1]) : nameOf(live, first[1].roller);
  return check.opponent && opponentKey ? t(opponentKey, { name: nameOf(live, check.opponent) }) : "";
}

/** The same in one phrase, for a card that has no room for more. */
export function partiesInBrief(live: LiveCheck): string {
  const [first, second] = live.visibleRows;
  if (first && !second && !wordingOf(live.check).opponentKey) return partiesText(live, first[1]);
  return partiesOf(live) || wordingOf(live.check).byline(live).join(", ");
}
