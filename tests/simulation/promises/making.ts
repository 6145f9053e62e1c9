import { isNovice } from "../world.ts";

/** A Warrior and Minstrel's. */
const ORDER_BONUS = { might: 3, control: 3, swiftness: 3, endurance: 7, resolve: 3, passion: 3 };
const ATTRIBUTES = Object.keys(ORDER_BONUS);
const STARTING_VALUE = 12;

const UNMADE = { naturals: ATTRIBUTES.map(() => STARTING_VALUE), ranks: 0, items: [] };

function characterFrom({ primary, secondary, rank, dice, items }) {
  const focus = { [primary]: 12 + 2 * rank, [secondary]: 7 + rank };
  const naturals = ATTRIBUTES.map((name) => STARTING_VALUE + ORDER_BONUS[name] + (focus[name] ?? 0) + dice[name]);
  return { naturals, ranks: rank, items };
}

const inWords = ({ naturals, ranks, items }, withItems) =>
  [...naturals, `${ranks} Ranks`, ...(withItems ? items.toSorted() : [])].join(", ");

/** Of the Finishes that were clicked, the character is the whole of one. Its name tells which. */
export const finishMakesOneCharacter = ({ game, requests }, judge) => ({
  quiet() {
    for (const { uuid, name, system, items } of game.actors.filter(isNovice)) {
      const finishes = requests.of("finish").filter((request) => request.uuid === uuid);
      if (finishes.every(({ isJudged }) => isJudged)) continue;
      for (const finish of finishes) finish.isJudged = true;
      const kept = finishes.find(({ chosen }) => chosen.name === name);
      // A tab that is closed half-way can leave Items, or have taken back another screen's.
      const isNoneCutOff = finishes.every(({ outcome }) => outcome);
      const naturals = ATTRIBUTES.map((attribute) => system.attributes[attribute].natural);
      const ranks = system.growth.history.filter(({ kind }) => kind === "rankUp").length;
      const has = inWords({ naturals, ranks, items: items.map((item) => item.name) }, isNoneCutOff);
      const due = inWords(kept ? characterFrom(kept.chosen) : UNMADE, isNoneCutOff);
      const isLeftUnmade = !kept && finishes.some(({ outcome }) => outcome);
      judge(has === due && !isLeftUnmade, `${uuid} was finished as ${name}, and has [${has}] for [${due}]`);
    }
  },
});
