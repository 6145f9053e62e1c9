/**
 * What the system promises the table. Each promise is given the witness and `judge(isKept, whatIsWrong)`, keeps what it
 * needs to remember, and judges in any of these:
 * - `saved(write)`, after every write;
 * - `quiet(tabs)`, once the network is calm, a Host is connected and time has passed;
 * - `cleared()`, once time has passed since the chat was cleared in a lull, which `clearing()` announces;
 * - `undone()`, once the Host has undone every check at the end of the evening.
 * It may also listen to `acted(name, subject)`, `asked(request)`, `answered(request)`, `failed(tab)`,
 * `settingSaved(key, value)` and `emitted(userId, message)`.
 *
 * Each call of `judge` counts as a case, and a promise with no case fails the test. So call it only where something is at stake.
 *
 * They are written from the rules, and but for the last never ask the system what is due or over.
 */
import {
  gapsAreTheHosts,
  grantedWeaponsAreInHand,
  marksKeepTheirLimit,
  oneStrikeUsesItUp,
  usesKeepTheirLimit,
  wardsKeepHarmsOff,
} from "./abilities.ts";
import { totalsFollowTheirRows } from "./acquiescence.ts";
import { awardsArePaidOnce, purchasesCountOnce } from "./advancement.ts";
import { barsCountOnce } from "./bars.ts";
import { chatHoldsNoRule } from "./chat.ts";
import { consequencesLand } from "./consequences.ts";
import {
  actionsArePaidOnce,
  onlyTheRealTurnPays,
  takingBackLeavesTheRest,
  turnsCostTheirActions,
  weaponsComeBack,
} from "./costs.ts";
import { nothingIsLeftDue, serialsCountOn } from "./whole-world.ts";
import { actsOnceATurn } from "./each-turn.ts";
import { nothingOutlasts } from "./endings.ts";
import { falterCycleEnds, falterEndsWithWar } from "./falter.ts";
import {
  allotmentsFollowTargets,
  defeatedHoldNothing,
  holdsHaveTheirSource,
  holdsKeepAStart,
  onlyHoldsTakeTargets,
} from "./holds.ts";
import { iconsAgree } from "./icons.ts";
import { importsDoAsListed } from "./imports.ts";
import { inspirationIsCharged, inspirationIsGivenOnce } from "./inspiration.ts";
import { sheetsEqualReceipts, undoRestores } from "./ledgers.ts";
import { finishMakesOneCharacter } from "./making.ts";
import { dragsAreChargedOnce, dragsCostTheirInches, knockBacksMoveOnce } from "./map.ts";
import { endingsAreUndoneExactly, endingsAwardOnce } from "./missions.ts";
import { movesStand, turnsStand } from "./moves.ts";
import { wordsSurvive } from "./notes.ts";
import { payoutsArriveOnce, poolCountsRollsOnce } from "./pool.ts";
import { heldPointsPayOnce } from "./ready.ts";
import { songsAreHeardOnce, songsHaveOneCard } from "./songs.ts";
import { fullStanceEnds, stanceEnds } from "./stance.ts";
import { membersFallAtZero, warsAreSummedUp } from "./turns.ts";

export const CLEARING_PROMISE = "clearing the chat changes nothing else";

export const PROMISES = {
  "a saved move stands, and was its sender's to make": movesStand,
  "a Turn that has begun stands": turnsStand,
  "each sheet equals its receipts": sheetsEqualReceipts,
  "undoing every check restores each sheet": undoRestores,
  "nothing lasts past its end or its source": nothingOutlasts,
  "a hold has one holder, who has its Item": holdsHaveTheirSource,
  "a Compounding Allotment follows its targets": allotmentsFollowTargets,
  "only an effect that is held takes more targets": onlyHoldsTakeTargets,
  "a hold whose start is taken back has a new one": holdsKeepAStart,
  "the Defeated hold nothing": defeatedHoldNothing,
  "Falter ends with its War": falterEndsWithWar,
  "Falter:1 Cycle wastes one Cycle": falterCycleEnds,
  "every Song that was due has exactly one card": songsHaveOneCard,
  "a Song takes effect on a hearer once a Cycle": songsAreHeardOnce,
  "what acts each Turn does so once, and is told once": actsOnceATurn,
  "nothing lands that is warded off": wardsKeepHarmsOff,
  "a granted weapon is in hand while it lasts": grantedWeaponsAreInHand,
  "uses never pass their limit": usesKeepTheirLimit,
  "what is for one Strike is used up by it": oneStrikeUsesItUp,
  "nobody has more marks than allowed": marksKeepTheirLimit,
  "an unknown figure is the one that the Host has settled": gapsAreTheHosts,
  [CLEARING_PROMISE]: chatHoldsNoRule,
  "Inspiration is given once a War": inspirationIsGivenOnce,
  "Inspiration is paid for once": inspirationIsCharged,
  "an action is paid for once, at its price": actionsArePaidOnce,
  "a Turn's actions and a Cycle's Songs add up": turnsCostTheirActions,
  "Take back leaves the rest at its own price": takingBackLeavesTheRest,
  "Take back returns the weapon": weaponsComeBack,
  "only the real Turn pays, wherever the tracker is": onlyTheRealTurnPays,
  "a chosen Stance ends at the next Turn": stanceEnds,
  "a Full Stance ends at the next Cycle's first Turn": fullStanceEnds,
  "a Turn's drags cost what the rules give": dragsCostTheirInches,
  "a drag is charged once": dragsAreChargedOnce,
  "a Knock Back moves its token once": knockBacksMoveOnce,
  "held points never pay twice": heldPointsPayOnce,
  "a Group's members fall at 0": membersFallAtZero,
  "a War that ends has one summary": warsAreSummedUp,
  "a consequence lands once": consequencesLand,
  "typed Notes survive": wordsSurvive,
  "what is typed in a bar counts once": barsCountOnce,
  "the builder makes one whole character": finishMakesOneCharacter,
  "an award reaches each member once": awardsArePaidOnce,
  "a purchase or its Undo counts once": purchasesCountOnce,
  "a total of Acquiescence follows from its rows": totalsFollowTheirRows,
  "the Pool counts each open roll once": poolCountsRollsOnce,
  "each payout reaches each member once": payoutsArriveOnce,
  "an ending awards once": endingsAwardOnce,
  "the Undo of an ending is exact": endingsAreUndoneExactly,
  "an import changes exactly what its plan lists": importsDoAsListed,
  "every icon agrees": iconsAgree,
  "every tab counts on from the latest serial": serialsCountOn,
  "a look over the whole world finds nothing due": nothingIsLeftDue,
};
