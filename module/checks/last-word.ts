/** Whether a result may be applied by a click that was meant for an earlier step, or must wait for someone's answer. */
import { partyOf, SIDES, type Row } from "../../src/checks/check.ts";
import { impactsOf, lacksFigure } from "../../src/checks/impacts.ts";
import { rulesOf } from "../../src/checks/kinds/index.ts";
import { activeHost } from "../foundry/socket.ts";
import { liveGame } from "../world/game.ts";
import { characterFor, isUnseen } from "../world/tokens/parties.ts";
import { inspirationAwaited } from "./card/inspiration-view.ts";
import { LiveCheck } from "./live-check.ts";

/** A player cannot know how much Obstruction an Archon has, so any Archon is given time, unless that would unmask it. */
const mayBeObstructed = ({ check, seat }: LiveCheck, row: Row): boolean =>
  !seat.host &&
  SIDES.some((side) => {
    const party = side === rulesOf(check).attacker ? null : partyOf(check, row, side);
    if (!party || seat.owns(party) || !characterFor(party)?.archon) return false;
    return !isUnseen(party) && !liveGame.isDisguised(party);
  });

/** Whether no other user may still answer a decided row with Inspiration or Obstruction. */
export const isUnanswerable = (live: LiveCheck, row: Row): boolean =>
  !inspirationAwaited(live, row) && !mayBeObstructed(live, row);

/** Whether this user, on confirming a row's dice as they are, goes on to apply it. */
export function appliesOnConfirming(live: LiveCheck, row: Row): boolean {
  const decided: Row = { ...row, adjusting: "" };
  const recipients = impactsOf(live.check, decided).map(({ recipient }) => recipient);
  const canWrite = activeHost() !== undefined || recipients.every((party) => live.seat.owns(party));
  if (!recipients.length || !canWrite || lacksFigure(live.check, decided)) return false;
  return live.isMine(decided, "apply") && isUnanswerable(live, decided);
}
