/** Wards, granted weapons, limited uses, marks and unknown figures. */
import { BASH, CHARM, MOST_MARKS, RIDDLE, SUNG_WEAPON, TRAINED_EYE, WARDED } from "../abilities.ts";
import { DOUBT } from "../occasions.ts";
import { actorAt, charactersIn, grantsOfWeapons, marksOf } from "../world.ts";
import { isSongOver } from "./endings.ts";

const wardsOf = ({ lasting }) => lasting.filter(({ kind }) => kind === "ward").map(({ id }) => id);
const harmOf = ({ kind, attribute, status }) => (kind === "penalty" ? attribute : status);

/** A case is a result with a harm in it, on one who had a ward before and after it. Every source is of Tier 1. */
export const wardsKeepHarmsOff = (witness, judge) => ({
  saved({ isCrossing }) {
    for (const { actor, before, added } of isCrossing ? [] : witness.changedSheets) {
      const { lasting, receipts } = actor.system;
      const placeOf = (id) => receipts.findIndex((receipt) => receipt.added.includes(id));
      const wards = wardsOf(before).filter((id) => wardsOf(actor.system).includes(id));
      // One that is made again after a crossing keeps its place, which may be before the ward's.
      const isAfterWard = (receipt) => wards.some((id) => placeOf(id) < receipts.indexOf(receipt));
      for (const receipt of added.filter(isAfterWard)) {
        const harms = [
          ...receipt.changes.flatMap(({ to, by }) => (by > 0 ? to : [])),
          ...lasting.filter(({ id }) => receipt.added.includes(id)).map(harmOf),
        ].filter((harm) => WARDED.includes(harm));
        if (harms.length || receipt.warded?.length)
          judge(!harms.length, `${receipt.key} gave ${harms.join()} to ${actor.uuid}, who is warded`);
      }
    }
  },
});

/** A case is a Strike by one who has, or has had, a granted weapon. */
export function grantedWeaponsAreInHand(witness, judge) {
  const { game, clock, checks } = witness;
  /** By a character's UUID, whether it `isArmed`, and `since` when. */
  const states = new Map();
  return {
    saved({ type }) {
      for (const actor of type === "ChatMessage" ? [] : charactersIn(game)) {
        const isArmed = grantsOfWeapons(actor).some((grant) => !isSongOver(witness, actor, grant));
        if (isArmed !== (states.get(actor.uuid)?.isArmed ?? false))
          states.set(actor.uuid, { isArmed, since: clock.now });
      }
      for (const { card, target, facts } of checks.newRows.filter((row) => row.card.check.kind === "strike")) {
        const { isArmed, since } = states.get(target) ?? {};
        if (since <= clock.now - DOUBT)
          judge(
            (facts.weapon?.name === SUNG_WEAPON) === isArmed,
            `${target} ${isArmed ? "has a" : "has no"} granted weapon, and Strikes in ${card.id} with ${facts.weapon?.name}`,
          );
      }
    },
  };
}

const isSwitchedOn = ({ switches }, { _id }) =>
  switches.some(({ side, feature }) => side === "roller" && feature === _id);
const isRolled = ({ natural }) => natural.length > 0;

/** For each limited Feature, whether a row uses it. A Maneuver is used as it is declared, and the others by the roll. */
const USED_BY = new Map([
  [BASH, (row) => isSwitchedOn(row, BASH)],
  [
    CHARM,
    (row) => isRolled(row) && isSwitchedOn(row, CHARM) && row.terms.named.some(({ name }) => name === CHARM.name),
  ],
  [TRAINED_EYE, (row) => isRolled(row) && row.terms.riders?.some(({ feature }) => feature === TRAINED_EYE._id)],
]);

/** A case is a use of a limited Feature in War. Uses that were made at once have not heard of each other. */
export function usesKeepTheirLimit(witness, judge) {
  const { game, clock, checks, takenBack } = witness;
  const judged = new Set();
  let uses = [];
  /** A roll's use is written to its character after the card. If that fails, it is sure to be there by the next lull. */
  let unsure = new Set();

  function judgeUse(feature, row) {
    const { war, cycle, turn } = row.card.check;
    const { count, per } = feature.system.uses;
    const period = war && { turn, cycle: `${war} ${cycle}`, war }[per];
    const key = `${row.card.id} ${row.id} ${feature.name}`;
    if (!period || judged.has(key)) return;
    judged.add(key);
    // A card is in its target's War. A use counts in its user's, who may have just left that one.
    if (witness.warOf(row.target)?.id !== war) return;
    const stands = ({ card, facts }) => !facts.removed && !takenBack.has(card.check.cost) && !witness.wasCutShort(card);
    const isKnown = (it) => it.at <= clock.now - DOUBT && !unsure.has(it) && stands(it.row);
    const earlier = uses.filter((it) => it.feature === feature && it.period === period && it.row.target === row.target);
    const known = earlier.filter(isKnown).map((it) => it.row.card.id);
    judge(known.length < count, `${row.target} uses ${feature.name} in ${row.card.id}, after ${known.join()}`);
    uses.push({ feature, row, period, at: clock.now });
  }

  return {
    failed() {
      for (const use of uses.filter(({ at }) => at > clock.now - DOUBT)) unsure.add(use);
    },
    saved({ after }) {
      // A War's end gives its uses back, and a later War ends the earlier for its character.
      const isOver = ({ target, card: { check } }) =>
        !actorAt(game, target) || !game.combats.has(check.war) || witness.isInLaterWar(target, check.war);
      uses = uses.filter(({ row }) => !isOver(row));
      for (const row of after.flatMap(({ _id }) => [...(checks.get(_id)?.rows.values() ?? [])]))
        for (const [feature, isUsedBy] of USED_BY) if (isUsedBy(row.facts)) judgeUse(feature, row);
    },
    quiet() {
      unsure = new Set();
    },
  };
}

/** A case is a penalty to Guard for one Strike, whose bearer has since been Struck at in War. */
export function oneStrikeUsesItUp(witness, judge) {
  const { game, clock, checks } = witness;
  /** By a bearer's UUID, each such penalty's id and when it landed. */
  const landed = new Map();
  let met = [];
  const penaltiesOn = (actor) => actor?.system.lasting.filter((it) => it.isForOneStrike).map(({ id }) => id) ?? [];
  return {
    saved() {
      for (const { actor } of witness.changedSheets) {
        const sinceOf = (id) => landed.get(actor.uuid)?.find((it) => it.id === id) ?? { id, at: clock.now };
        landed.set(actor.uuid, penaltiesOn(actor).map(sinceOf));
      }
      for (const row of checks.newRows.filter(({ card: { check } }) => check.kind === "strike" && check.war)) {
        const bearer = row.card.check.opponent.actor;
        const known = landed.get(bearer)?.filter(({ at }) => at <= clock.now - DOUBT) ?? [];
        met.push(...known.map(({ id }) => ({ id, bearer, row })));
      }
    },
    quiet() {
      // A Strike whose cost has been taken back gives back what it used up.
      const isPaid = ({ card, facts }) =>
        actorAt(game, facts.roller.actor)?.system.inPlay.receipts.some(({ key }) => key === card.check.cost);
      const isMade = (row) => isRolled(row.facts) && !row.facts.removed && !row.card.deletedAt && isPaid(row);
      for (const { id, bearer, row } of met.filter((it) => isMade(it.row)))
        judge(!penaltiesOn(actorAt(game, bearer)).includes(id), `${id} lasts on ${bearer} after ${row.card.id}`);
      met = [];
    },
  };
}

/** A case is a write that gives a character a mark, which an Undo can do too. */
export const marksKeepTheirLimit = (witness, judge) => ({
  saved() {
    for (const { actor, before } of witness.changedSheets) {
      const marks = marksOf(actor);
      if (marks.some((id) => !marksOf({ system: before }).includes(id)))
        judge(marks.length <= MOST_MARKS, `${actor.uuid} has the marks ${marks.join()}`);
    }
  },
});

/** A case is a card of the effect whose Attribute is not known. Nobody but a Host can settle it, so no player has chosen. */
export function gapsAreTheHosts({ clock, checks }, judge) {
  /** By each answer, when it was last the world's. */
  const settledAt = new Map();
  let answer;
  const isRolledFor = ({ origin, attribute }) => origin.effect.endsWith(RIDDLE._id) && attribute !== "";
  return {
    settingSaved(key, value) {
      if (!key.endsWith(".settlements")) return;
      settledAt.set(answer, clock.now);
      answer = value[0]?.answers.resistWith;
    },
    saved() {
      for (const { card } of checks.newRows.filter((row) => row.id === "r0" && isRolledFor(row.card.check))) {
        const { attribute } = card.check;
        const isSettled = attribute === answer || settledAt.get(attribute) > clock.now - DOUBT;
        judge(isSettled, `${card.id} is Resisted with "${attribute}", and the Host has settled "${answer}"`);
      }
    },
  };
}
