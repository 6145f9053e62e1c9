/** Social rolls, at the human and at elohim. Their cards also take every click of checks.ts. */
import { isHuman, tokensIn } from "../world.ts";
import { cardsAtHand, characterTokens, ownCharacters } from "./choosing.ts";

/** Nobody begins with any Skill, so a total would seldom grow without a bonus. */
const BONUSES = [-8, 0, 4, 8, 12];

function answerSocial(fields, { pick, chance }) {
  if (fields[0].name !== "motive") return undefined;
  const chosen = ({ value, options }) => (options && chance(0.25) ? pick(options).value : value);
  return { ...Object.fromEntries(fields.map((field) => [field.name, chosen(field)])), bonus: pick(BONUSES) };
}

const rollingAt = (targetsOf) => ({
  weight: 5,
  serves: "a total of Acquiescence follows from its rows",
  among: (at) => (at.tab.intentions.size ? [] : ownCharacters(at)),
  async act(actor, at) {
    const { tab, clock } = at;
    const intention = (fields) => answerSocial(fields, clock);
    tab.target(clock.shuffled(targetsOf(at)).slice(0, 1));
    tab.intentions.add(intention);
    const card = await actor.rollCheck("social").finally(() => tab.intentions.delete(intention));
    if (card && clock.chance(0.7)) await tab.click(card, "resolveForAll");
    return card;
  },
});

const swaysOf = ({ id }, { game }) =>
  game.actors.contents.flatMap(({ system }) => system.receipts.filter(({ key, sway }) => sway && key.startsWith(id)));

export const SOCIAL_ACTIONS = {
  speakToHuman: rollingAt(({ game }) => tokensIn(game).filter(({ actor }) => isHuman(actor))),
  speakToElohim: rollingAt((at) => characterTokens(at).filter(({ actor }) => actor.type === "elohim")),
  undoSocialRoll: {
    weight: 2,
    doubles: true,
    among: (at) => cardsAtHand(at, "check").filter((card) => swaysOf(card, at).length),
    act: (card, { tab }) => tab.click(card, "undoAll"),
    shows: swaysOf,
  },
};
