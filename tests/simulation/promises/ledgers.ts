import { actorAt, cardsIn, combatantsFor, isFirstOwnWrite } from "../world.ts";
import { barsUnderWayOn } from "./bars.ts";

/** A write can cross another that was saved this long before it. */
const CROSSES_WITHIN = 500;

/** What changes when Falter turns into Wear. */
const CONVERTED = ["falter", "resolve", "passion", "spirit"];

const COUNTED_FROM_0 = ["falter", "exertion"];

const changes = (receipts, tally) => receipts.some((receipt) => receipt.changes.some(({ to }) => to === tally));

export function sheetsEqualReceipts(witness, judge) {
  const { game, clock } = witness;
  /** By a character's UUID and a tally, when that last parted from its receipts. */
  const partedAt = new Map();
  const changedAt = new Map();
  /** By a character's UUID, the receipts that its last write took back. */
  const lastUndone = new Map();

  /** A later War clears it just before that War's first Turn is saved. */
  const isAboutToBegin = (uuid) => game.combats.some((war) => !war.started && combatantsFor(war, uuid).length);
  const isWarOver = (uuid, war) =>
    war && (!game.combats.has(war) || witness.isInLaterWar(uuid, war) || isAboutToBegin(uuid));

  const warOfResult = ({ key, action }) =>
    action?.kind === "eachTurn" ? action.turn.split(" ")[0] : witness.checks.get(key.split("-")[0])?.check.war;

  /** Falter that a result gave or took is left as it is once that result's War is over. */
  const isOfPastWar = (uuid, receipt) => isWarOver(uuid, warOfResult(receipt));

  function mayPart({ actor: { uuid, system }, before, added, undone, pruned, unaccounted }, tally, isCrossing) {
    const reversed = undone.filter((receipt) => changes([receipt], tally));
    // A result that was on its way as its War ended has its Falter cleared by the same write.
    const touched = [...added, ...undone].filter((receipt) => changes([receipt], tally));
    const isCleared =
      tally === "falter" && (isWarOver(uuid, before.countersIn) || touched.some((it) => isOfPastWar(uuid, it)));
    // An Undo hands what it cannot reverse to the receipt that has reversed it already, unless there is none to find.
    const hasNoHeir = changes(pruned, tally) || (COUNTED_FROM_0.includes(tally) && unaccounted[tally] !== 0);
    const isStopped = reversed.length > 0 && system[tally] === 0 && hasNoHeir;
    // Changes that crossed are made again in another order, in which more or less of them may have gone.
    const isMadeAgain = isCrossing && partedAt.get(`${uuid} ${tally}`) > clock.now - CROSSES_WITHIN;
    // A cost that one write takes back, as another that crosses it prunes it, is by then too old to take back.
    const outrun = (lastUndone.get(uuid) ?? []).filter((it) => it.action && it.posted <= system.costsPrunedUpTo);
    const isAllowed = isCleared || isStopped || isMadeAgain || (isCrossing && changes(outrun, tally));
    if (isAllowed) partedAt.set(`${uuid} ${tally}`, clock.now);
    return isAllowed;
  }

  function faultIn(change, isCrossing) {
    const { receipts } = change.actor.system;
    if (new Set(receipts.map(({ key }) => key)).size < receipts.length) return "a result that was applied twice";
    // What is typed in a bar leaves no receipt, and has a promise of its own.
    const isAllowed = (tally) =>
      barsUnderWayOn(witness, change.actor, tally).length || mayPart(change, tally, isCrossing);
    // A token's first write of its own copies its base Actor as that tab knew it.
    if (isFirstOwnWrite(change) && changedAt.get(`Actor.${change.actor.id}`) > clock.now - CROSSES_WITHIN)
      return undefined;
    const stray = Object.entries(change.drift).find(([tally, by]) => by && !isAllowed(tally));
    return stray && `a change that no receipt accounts for: ${stray.join(" by ")}`;
  }

  return {
    saved({ isCrossing }) {
      for (const change of witness.changedSheets) {
        const fault = faultIn(change, isCrossing);
        changedAt.set(change.actor.uuid, clock.now);
        lastUndone.set(change.actor.uuid, change.undone);
        for (const tally of change.isConverted ? CONVERTED : [])
          partedAt.set(`${change.actor.uuid} ${tally}`, clock.now);
        judge(!fault, `${change.actor.uuid} has ${fault}`);
      }
    },
  };
}

/** With no receipt left, a sheet that equals its receipts is as it began. Costs and spent Inspiration stay paid. */
export const undoRestores = ({ game }, judge) => ({
  undone() {
    for (const { id, system } of cardsIn(game, "check")) {
      for (const [rowId, { roller }] of Object.entries(system.rows)) {
        for (const party of system.kind === "strike" ? [roller, system.opponent] : [roller]) {
          const sheet = actorAt(game, party.actor)?.system;
          if (!sheet) continue;
          const key = `${id}-${rowId}`;
          const isApplied = sheet.receipts.some((receipt) => receipt.key === key);
          const lasts = sheet.lasting.some((left) => left.id.startsWith(`${key}-`));
          judge(!isApplied && !lasts, `${key} is still ${isApplied ? "applied to" : "lasting on"} ${party.actor}`);
        }
      }
    }
  },
});
