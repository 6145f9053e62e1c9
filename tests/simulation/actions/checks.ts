/** Anyone clicks anything on a check, whether or not their card would show the button. */
import { actorAt, charactersIn } from "../world.ts";
import { cardsAtHand, ownCharacters, someTargets } from "./choosing.ts";

const checks = (at) => cardsAtHand(at, "check");

const rowsAtHand = (at) =>
  checks(at).flatMap((message) =>
    Object.entries(message.system.rows).map(([row, facts]) => ({ message, row, ...facts })),
  );

const isUnrolled = ({ natural }) => !natural.length;
const isAdjusting = ({ adjusting }) => adjusting !== "";
const isDecided = (row) => !isUnrolled(row) && !isAdjusting(row);

const itsRoller = ({ roller }) => roller.actor;

const rowsOn = ({ system }) => Object.values(system.rows).filter(({ removed }) => !removed);
const rowsOnCard = ({ system }) => system.rows;
const receiptsOfCard = ({ id }, { game }) =>
  charactersIn(game).flatMap(({ system }) => system.receipts.filter(({ key }) => key.startsWith(id)));

/** Most clicks go to a row that is at their stage. */
const onRow = (action, weight, isAtStage, shows = rowsOnCard) => ({
  weight,
  doubles: true,
  among: (at) => rowsAtHand(at).filter((row) => isAtStage(row, at) || at.strays(0.1)),
  act: ({ message, row, revision }, { tab, clock: { pick, below } }) =>
    tab.click(message, action, {
      row,
      revision,
      die: below(7),
      direction: pick(["up", "down"]),
      side: pick(["roller", "opposing"]),
    }),
  shows: ({ message }, at) => shows(message, at),
});

const isApplied = (message, at) => receiptsOfCard(message, at).some(({ key }) => /-r\d+$/.test(key));
const hasRow =
  (isAtStage) =>
  ({ system }) =>
    Object.values(system.rows).some(isAtStage);
const isOpen = hasRow((row) => !isDecided(row));
const isReadyToApply = (message, at) => hasRow(isDecided)(message) && !isApplied(message, at);
const costOfCard = ({ system }, { game }) =>
  charactersIn(game).flatMap((actor) => actor.system.receipts.filter(({ key }) => key === system.cost));

const onCard = (action, weight, isAtStage, shows = receiptsOfCard) => ({
  weight,
  doubles: true,
  among: (at) => checks(at).filter((message) => isAtStage(message, at) || at.strays(0.5)),
  act: (message, { tab }) => tab.click(message, action),
  shows,
});

export const CHECK_ACTIONS = {
  strike: {
    weight: 4,
    among: ownCharacters,
    act(actor, at) {
      at.tab.target(someTargets(at, actor, 1));
      return actor.rollCheck("strike");
    },
  },
  roll: onRow("roll", 10, isUnrolled),
  move: onRow("move", 10, isAdjusting),
  bestApply: onRow("bestApply", 2, isAdjusting),
  bestConfirm: onRow("bestConfirm", 2, isAdjusting),
  takeBack: onRow("takeBack", 10, (row) => isAdjusting(row) && row.steps.length),
  confirm: onRow("confirm", 8, isAdjusting),
  spendInspiration: onRow("token", 10, (row) => !isUnrolled(row)),
  reopen: onRow("reopen", 4, (row, at) => isDecided(row) && (!isApplied(row.message, at) || at.strays(0.5))),
  apply: { ...onRow("apply", 12, isDecided, receiptsOfCard), about: itsRoller },
  undo: { ...onRow("undo", 6, isDecided, receiptsOfCard), about: itsRoller },
  removeRow: onRow("remove", 3, ({ message, removed }) => !removed && rowsOn(message).length > 1),
  addRows: {
    weight: 4,
    doubles: true,
    among: (at) => checks(at).filter(({ system }) => system.kind === "resist"),
    act(message, at) {
      at.tab.target(someTargets(at, actorAt(at.game, message.system.origin.source), 2));
      return at.ask({ kind: "addRows", id: message.id }, () => at.tab.click(message, "addTargets"));
    },
    shows: rowsOnCard,
  },
  rollAll: onCard("rollAll", 5, hasRow(isUnrolled), rowsOnCard),
  resolve: onCard("resolve", 6, isOpen),
  resolveForAll: onCard("resolveForAll", 14, isOpen),
  applyAll: onCard("applyAll", 7, isReadyToApply),
  refund: onCard("refund", 2, (message, at) => costOfCard(message, at).length, costOfCard),
  undoAll: onCard("undoAll", 5, isApplied),
};
