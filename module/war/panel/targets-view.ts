/** Whom each action would go at, with its odds, and the lists of those to choose from. */
import { toQuarterInch } from "../../../src/map/geometry.ts";
import {
  shortlistOf,
  strikeTargeting,
  targetsMeant,
  type Candidate,
  type Lookout,
} from "../../../src/play/targeting.ts";
import { counted, percent, t } from "../../foundry/text.ts";
import { liveGame } from "../../world/game.ts";
import { partyNames } from "../../world/tokens/parties.ts";
import { targetingOf } from "./aimed-actions.ts";
import { chanceOf } from "./chances.ts";
import { choiceUnderWay } from "./choosing.ts";
import { sentences, type ActionButton, type OwnTurn } from "./own-turn.ts";
import { handleOfToken } from "./token-handles.ts";

const MOST_UNDER_STRIKE = 3;
/** Anyone further off is picked on the map. */
const MOST_TO_CHOOSE = 12;

type Aiming = Pick<ActionButton, "action" | "key">;

interface Prospect {
  /** How far the action falls short, if it does. */
  short?: string;
  percent?: string;
  /** The same, in sentences. */
  tip: string;
}

function shortTexts({ short }: Candidate): [string?, string?] {
  const words = { inches: toQuarterInch(short) };
  return short ? [t("Targeting.short", words), t("Targeting.shortTip", words)] : [];
}

function prospectOf({ source }: Lookout, { action, key = "" }: Aiming, candidate: Candidate): Prospect {
  const { party } = candidate;
  const [short, shortTip] = shortTexts(candidate);
  const chance = ["strike", "maneuver", "use"].includes(action) ? chanceOf(source, key, party) : undefined;
  const words = chance === undefined ? undefined : { percent: percent(chance) };
  const oddsTip = words && t(action === "use" ? "Targeting.affectsTip" : "Targeting.hitsTip", words);
  return { short, percent: words?.percent, tip: sentences(oddsTip, shortTip) };
}

const candidateView = (lookout: Lookout, aiming: Aiming, candidate: Candidate): object => ({
  token: handleOfToken(candidate.party.token),
  name: candidate.party.name,
  img: candidate.party.img,
  ...prospectOf(lookout, aiming, candidate),
});

/** A button with the target that a click would take, and the odds against it. */
export function withTarget({ character, lookout }: OwnTurn, button: ActionButton): ActionButton {
  const targeting = lookout && !button.refused ? targetingOf(character, button.action, button.key) : undefined;
  if (!lookout || !targeting) return button;
  const meant = targetsMeant(lookout.candidatesFor(targeting, MOST_UNDER_STRIKE), targeting);
  const [first, second] = meant;
  if (!first) return { ...button, tip: sentences(button.tip, t("Targeting.willAsk")) };
  const names = partyNames(meant.map(({ party }) => party));
  const prospect = second ? undefined : prospectOf(lookout, button, first);
  const tip = sentences(button.tip, t("Targeting.goesAt", { names }), prospect?.tip);
  return { ...button, target: names, percent: prospect?.percent, isShort: Boolean(prospect?.short), tip };
}

/** The enemies under Strike, each of whom is Struck with one click. */
export function enemiesView({ character, lookout }: OwnTurn): object[] {
  if (!lookout) return [];
  const targeting = strikeTargeting(liveGame, character);
  const candidates = lookout.candidatesFor(targeting, MOST_UNDER_STRIKE);
  const meant = targetsMeant(candidates, targeting);
  const enemies = candidates.filter(({ isSuited }) => isSuited);
  return shortlistOf(enemies, MOST_UNDER_STRIKE).map((candidate) => ({
    ...candidateView(lookout, { action: "strike" }, candidate),
    action: "strikeAt",
    label: t("Targeting.strike", { name: candidate.party.name }),
    isMeant: meant.includes(candidate),
  }));
}

/** The list that takes the place of the actions while one of them waits for its target. */
export function choosingView({ character, lookout }: OwnTurn, buttons: ActionButton[]): object | undefined {
  const choice = choiceUnderWay();
  if (!lookout || choice?.actor !== character.id) return undefined;
  const { action, key, takesSeveral, ticked } = choice;
  const button = buttons.find((it) => it.action === action && (it.key ?? "") === key);
  const targeting = targetingOf(character, action, key);
  if (!button || !targeting) return undefined;
  const candidates = shortlistOf(lookout.candidatesFor(targeting, MOST_TO_CHOOSE), MOST_TO_CHOOSE);
  return {
    ...button,
    title: t(takesSeveral ? "Targeting.chooseSeveral" : "Targeting.choose"),
    hint: t(takesSeveral ? "Targeting.hintSeveral" : "Targeting.hint"),
    confirm: ticked.size > 0 && counted("Targeting.confirm", ticked.size),
    candidates: candidates.map((candidate) => {
      const { name, token } = candidate.party;
      return {
        ...candidateView(lookout, choice, candidate),
        action: "pickTarget",
        label: name,
        tick: takesSeveral && t("Targeting.tick", { name }),
        isTicked: ticked.has(token),
      };
    }),
  };
}
