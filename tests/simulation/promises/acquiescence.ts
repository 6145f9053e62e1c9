/** A total is signed here: above 0 if it is owed to the holy side, and below if to the unholy. */
import { rollOf } from "../../../src/checks/row.ts";
import { isUnderWay } from "../requests.ts";
import { actorsIn, charactersIn, isHuman } from "../world.ts";

const MOST = 14;
const SIGNS = { holy: 1, unholy: -1, "": 0 };

const signed = ({ total, owedTo }) => total * SIGNS[owedTo] || 0;
const swaysOf = ({ receipts }) => receipts.filter(({ sway }) => sway);

/** Only the net and the uncancelled 12s are read as the system reads them. */
function worthOf(check, row) {
  const { net, twelves } = rollOf(check, row);
  if (net <= 0) return net <= -3 ? -1 : 0;
  return twelves + (net >= 7 ? 3 : Number(net >= 3));
}

/** `sign` is that of the roller's side. A target was Moved, or not, as the dice were thrown. */
function totalAfter(target, total, { sign, worth, wasMoved }) {
  const owed = isHuman(target) ? Math.sign(total) || sign : -SIGNS[target.system.side];
  const change = owed === sign ? worth + Number(worth > 0 && wasMoved) : -Math.max(0, worth);
  return owed * Math.min(MOST, Math.max(0, Math.abs(total) + change)) || 0;
}

/** Each row changes a total as the rules say, and after any Undo the total is what the rows that stand come to. */
export function totalsFollowTheirRows({ game, checks, requests, clock }, judge) {
  const sides = new Map();
  /** By a row's key, each result that it has been decided at. */
  const results = new Map();
  /** By an Actor's UUID: its sheet at the last write, and how much of its total a Mission's beginning has cleared. */
  const books = new Map();

  function noteResults({ id, check, rows }) {
    for (const { id: rowId, target, facts } of rows.values()) {
      if (!facts.natural.length || facts.adjusting) continue;
      const result = {
        sign: SIGNS[sides.get(target)],
        worth: worthOf(check, facts),
        wasMoved: facts.terms.sway?.isMoved,
      };
      results.set(`${id}-${rowId}`, [...(results.get(`${id}-${rowId}`) ?? []), result]);
    }
  }

  function judgeRow(actor, { key, sway }) {
    const [from, to] = [signed(sway.before), signed(sway.after)];
    const dues = (results.get(key) ?? []).map((result) => totalAfter(actor, from, result));
    judge(dues.includes(to), `${key} took ${actor.uuid} from ${from} to ${to}, and not to ${dues.at(-1)}`);
  }

  function judgeSheet(actor, book, isCrossing) {
    const [now, before] = [swaysOf(actor.system), swaysOf(book.system)];
    const total = signed(actor.system.acquiescence);
    const added = now.filter(({ key }) => !before.some((it) => it.key === key));
    const isChanged = added.length || now.length !== before.length || total !== signed(book.system.acquiescence);
    if (!isChanged) return;
    // A crossed write may also hold the Undo of an earlier row, after which a later one is made again.
    if (!isCrossing) for (const receipt of added) judgeRow(actor, receipt);
    const isBeginning = requests.of("beginMission").some((it) => isUnderWay(it, clock.now));
    if (isHuman(actor) && isBeginning && !total) book.cleared = now.map(({ key }) => key);
    // The Undo of a row from before the clearing takes from what has been gained since.
    if (book.cleared?.some((key) => !now.some((it) => it.key === key)) || actor.system.prunedUpTo) return;
    const standing = now.filter(({ key }) => !book.cleared?.includes(key));
    const due = standing.reduce((sum, { sway }) => sum + signed(sway.after) - signed(sway.before), 0);
    judge(total === due, `${actor.uuid} owes ${total}, and its rows come to ${due}`);
  }

  return {
    saved({ type, after, isCrossing }) {
      for (const { uuid, system } of charactersIn(game)) sides.set(uuid, system.side);
      const cards = type === "ChatMessage" ? after.flatMap(({ _id }) => checks.get(_id) ?? []) : [];
      for (const card of cards) if (card.check.kind === "social") noteResults(card);
      for (const actor of actorsIn(game).filter(({ system }) => system.acquiescence)) {
        const book = books.get(actor.uuid) ?? { system: actor.system };
        if (book.system !== actor.system) judgeSheet(actor, book, isCrossing);
        books.set(actor.uuid, Object.assign(book, { system: actor.system }));
      }
    },
  };
}
