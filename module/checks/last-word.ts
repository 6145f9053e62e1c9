/** Whether a result may be applied by a click that was meant for an earlier step, or must wait for someone's answer. */
import { partyOf, SIDES, type Row } from "../../src/checks/check.ts";
import { impactsOf, lacksFigure } from "../../src/checks/impacts.ts";
import { rulesOf } from "../../src/checks/kinds/index.ts";
import { activeHost } from "../foundry/socket.ts";
import { t } from "../foundry/text.ts";
import { liveGame } from "../world/game.ts";
import { characterFor, isUnseen } from "../world/tokens/parties.ts";
import { couldInspire, inspirationAwaited } from "./card/inspiration-view.ts";
import { LiveCheck } from "./live-check.ts";

/** A player cannot know how much Obstruction an Archon has, so any Archon is given time, unless that would unmask it. */
const mayBeObstructed = ({ check, seat }: LiveCheck, row: Row): boolean =>
  !seat.host &&
  activeHost() !== undefined &&
  SIDES.some((side) => {
    const party = side === rulesOf(check).attacker ? null : partyOf(check, row, side);
    if (!party || seat.owns(party) || !characterFor(party)?.archon) return false;
    return !isUnseen(party) && !liveGame.isDisguised(party);
  });

/** Says who else may still answer a decided row with Inspiration or Obstruction. It is empty if nobody may. */
export const answerAwaited = (live: LiveCheck, row: Row): string =>
  inspirationAwaited(live, row) || (mayBeObstructed(live, row) ? t("Inspiration.hostMayAnswer") : "");

/** Without a Host, a result can be applied only to this user's own characters. */
export const canBeApplied = ({ check, seat }: LiveCheck, row: Row): boolean =>
  activeHost() !== undefined || impactsOf(check, row).every(({ recipient }) => seat.owns(recipient));

/** Whether this user, on confirming a row's dice as they are, goes on to apply it. */
export function appliesOnConfirming(live: LiveCheck, row: Row): boolean {
  const decided: Row = { ...row, adjusting: "" };
  if (!impactsOf(live.check, decided).length || lacksFigure(live.check, decided)) return false;
  return live.isMine(decided, "apply") && canBeApplied(live, decided) && !answerAwaited(live, decided);
}

/**
 * Whether Apply is held back from being gold. A player who could still spend Inspiration keeps the gold, as the others
 * are then waiting for them.
 */
export const isHeldBack = (live: LiveCheck, waiting: Row[]): boolean =>
  waiting.some((row) => answerAwaited(live, row)) &&
  (live.seat.host || !waiting.some((row) => couldInspire(live, row)));
