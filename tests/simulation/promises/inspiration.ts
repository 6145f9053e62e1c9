import { DOUBT } from "../occasions.ts";
import { actorAt, hasSkull, isCharacter, isPayout } from "../world.ts";

/** Everyone in the evening is of Tier 1, at which Inspiration and Obstruction both start at 3. */
const AT_START = 3;

const AREA_LEADS = [3, 7, 12, 21, 40, 80, 144];

/** Tier 1 has a Magnitude of 1, which a Group sums and being Weakened halves. */
function magnitudeOf({ system: { groupSize = 1, fallen, lasting } }) {
  const members = groupSize - fallen.length;
  return lasting.some(({ status }) => status === "weakened") ? Math.floor(members / 2) : members;
}

/** The holy side's level of Area Influence, among those in a War who are not Defeated. Nobody in the evening is hidden. */
function holyLevelIn(witness, war) {
  const counts = (actor) => isCharacter(actor) && !witness.countsAsDefeated(actor) && !hasSkull(war, actor.uuid);
  const present = [...new Set(war.combatants.map(({ actor }) => actor))].filter(counts);
  const lead = present.reduce((sum, actor) => sum + (actor.system.side === "holy" ? 1 : -1) * magnitudeOf(actor), 0);
  return Math.sign(lead) * AREA_LEADS.filter((least) => Math.abs(lead) >= least).length;
}

/** Area Influence leaves Obstruction as it is. */
const amountAt = (level, { archon, side }) =>
  archon ? AT_START : Math.max(0, AT_START + (side === "holy" ? level : -level));

const isEntitled = ({ type, hasPlayerOwner, system }) => type === "elohim" && (hasPlayerOwner || system.archon);
const gainIn = ({ changes }) => Math.max(0, changes.find(({ to }) => to === "tokens")?.by ?? 0);

/** A gift is a receipt that names a War and is no action's. It leaves 3, with 1 more or fewer for each level of Area Influence, or all that was held if that is more. */
export function inspirationIsGivenOnce(witness, judge) {
  const { game, clock } = witness;
  /** By a War's id, each level that it has had, and until when. */
  const levels = new Map();
  const amountsSince = (since, war, { system }) =>
    [...(levels.get(war) ?? [])].flatMap(([level, until]) => (until >= since ? amountAt(level, system) : []));

  function noteLevel(war) {
    const known = levels.get(war.id) ?? new Map();
    for (const [level, until] of known) if (until === Infinity) known.set(level, clock.now);
    levels.set(war.id, known.set(holyLevelIn(witness, war), Infinity));
  }

  /** Each is a War's id and a character's UUID. */
  const given = new Set();
  const wars = new Set<string>();
  const warGiving = ({ key }) => [...wars].find((war) => key === `${war} inspiration`);

  function judgeGift({ actor, before }, receipt, isCrossing) {
    const { uuid, system } = actor;
    const war = warGiving(receipt);
    const isDue = war && isEntitled(actor) && !given.has(`${war} ${uuid}`);
    judge(isDue, `${uuid} gained Inspiration that was not due, by ${receipt.key}`);
    const isWhole = amountsSince(clock.now - DOUBT, war, actor).some((amount) =>
      isCrossing ? gainIn(receipt) <= amount : system.tokens === Math.max(amount, before.tokens),
    );
    judge(isWhole, `${uuid} went from ${before.tokens} to ${system.tokens} Inspiration as it entered a War`);
    given.add(`${war} ${uuid}`);
  }

  return {
    saved({ isCrossing }) {
      for (const { id } of game.combats) wars.add(id);
      game.combats.contents.forEach(noteLevel);
      for (const change of witness.changedSheets)
        for (const receipt of change.added.filter((it) => !isPayout(it) && (gainIn(it) || warGiving(it))))
          judgeGift(change, receipt, isCrossing);
    },
    quiet() {
      for (const { id, combatants } of witness.wars) {
        for (const { actor } of combatants.filter((it) => it.actor && isEntitled(it.actor))) {
          // A copy of a character, or its token on another scene, has had what the character had.
          const hasHad = given.has(`${id} ${actor.uuid}`) || actor.system.receipts.some((it) => warGiving(it) === id);
          judge(
            hasHad || amountsSince(-Infinity, id, actor).includes(0),
            `${actor.uuid} was given no Inspiration in the War ${id}`,
          );
        }
      }
    },
  };
}

/** What was spent on a row comes back if the row is removed. */
function spendersOn({ opponent, rows }) {
  const spent = new Map();
  for (const { roller, steps, removed } of Object.values(rows)) {
    for (const party of [roller, opponent]) if (party && !spent.has(party.actor)) spent.set(party.actor, 0);
    for (const { side } of removed ? [] : steps.filter(({ kind }) => kind === "token" || kind === "unlock")) {
      const { actor } = side === "roller" ? roller : opponent;
      spent.set(actor, spent.get(actor) + 1);
    }
  }
  return spent;
}

/** Deleting a card gives nothing back. */
export const inspirationIsCharged = (witness, judge) => ({
  quiet() {
    for (const { id, check: card } of witness.checks.all.filter((it) => !witness.wasCutShort(it))) {
      for (const [uuid, spent] of spendersOn(card)) {
        const sheet = actorAt(witness.game, uuid)?.system;
        if (!sheet || card.posted <= sheet.prunedUpTo) continue;
        const changes = sheet.receipts.filter(({ key }) => key.startsWith(id)).flatMap((receipt) => receipt.changes);
        const paid = changes.reduce((sum, { to, by }) => sum - (to === "tokens" ? by : 0), 0);
        if (paid || spent) judge(paid === spent, `${uuid} spent ${spent} Inspiration on ${id}, and paid ${paid}`);
      }
    }
  },
});
