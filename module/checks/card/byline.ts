/** What stands under a card's title. */
import { t } from "../../foundry/text.ts";
import { wordingOf } from "../kinds/index.ts";
import { LiveCheck } from "../live-check.ts";
import { nameOf, partiesText } from "../names.ts";

/** Whom a card is between. That of a crowd names only the opponent, as each row has its own name. */
export function partiesOf(live: LiveCheck): string {
  const {
    check,
    visibleRows: [first, second],
  } = live;
  const { opponentKey } = wordingOf(check);
  if (first && !second) return opponentKey ? partiesText(live, first[1]) : nameOf(live, first[1].roller);
  return check.opponent && opponentKey ? t(opponentKey, { name: nameOf(live, check.opponent) }) : "";
}

/** The same in one phrase, for a card that has no room for more. */
export function partiesInBrief(live: LiveCheck): string {
  const [first, second] = live.visibleRows;
  return first && !second
    ? partiesText(live, first[1])
    : partiesOf(live) || wordingOf(live.check).byline(live).join(", ");
}
