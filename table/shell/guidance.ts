/** What the guide says, as that follows from the state of the world. */

/** A row of a check, as the system's `resultsOf` gives it. */
export interface RowResult {
  decided: boolean;
  applied: boolean | null;
  dice: object | null;
  effects: unknown[];
}

export interface Situation {
  /** The rows of each check in the chat, the oldest check first. */
  checks: RowResult[][];
  isAsking: boolean;
  /** True while only another seat is on the screen. */
  isHostHidden?: boolean;
  /** True while Herald's player is connected, who then rolls and applies for Herald. */
  hasPlayer?: boolean;
  /** Left out until the sample's map is the active scene. */
  sampleWar?: "ready" | "begun" | "over";
  /** The Scene of the Mission in play, if there is one. */
  missionScene?: number;
}

export interface Guidance {
  title: string;
  text: string;
}

const STEPS = {
  drag: "Open the Items tab on the right, and drag Sloth onto Herald, the blue token.",
  sing: "Type 3 as the SPP invested, see how the odds change, and click Sing.",
  roll: "Open the Chat tab, and click Roll 7d12 on the card.",
  adjust: "Where a die has arrows, you may adjust it. Click the card’s gold button to play on.",
  apply: "The card says what the dice come to. Click Apply.",
  end: "That is a whole check, and Undo takes it back. Now try the sample War.",
};
type Step = keyof typeof STEPS;
const ORDER = Object.keys(STEPS);

const NOTHING_TO_APPLY = "The dice left nothing to apply, so that is a whole check. Now try the sample War.";

const IN_WAR = {
  ready: "Open the Combat tab on the right, and click Begin Combat.",
  begun:
    "In the War panel, choose an action and its target, and play its card by the gold button. When one side is down, end the combat.",
  over: "On the summary in the Chat tab, Recover characters and Award Honor. With 100 Honor, a hero’s sheet offers the next Rank.",
};

const WITH_PLAYER: Partial<Record<Step, string>> = {
  roll: "Herald’s player is here, and rolls for him. On Player 1’s seat, open the Chat tab, and click Roll 7d12 on the card.",
  adjust: "The card says whom it waits for. On that seat, Host or Player 1, click its gold button to play on.",
  apply: "The card says what the dice come to. On Player 1’s seat, click Apply.",
};

const forHost = (text: string, { isHostHidden }: Situation): string =>
  isHostHidden ? `On the Host’s seat: ${text}` : text;

function stepOfRow({ decided, applied, dice, effects }: RowResult): Step {
  if (!decided) return dice ? "adjust" : "roll";
  return applied === false && effects.length ? "apply" : "end";
}

const stepOfCheck = (rows: RowResult[]): Step =>
  rows.map(stepOfRow).sort((a, b) => ORDER.indexOf(a) - ORDER.indexOf(b))[0] ?? "drag";

export const isFinished = (rows: RowResult[]): boolean => stepOfCheck(rows) === "end";

/** Any finished check is the end. Until there is one, the guide follows the latest. */
function firstCheck(situation: Situation): Guidance {
  const { checks, isAsking, hasPlayer } = situation;
  const finished = checks.findLast(isFinished);
  const latest = stepOfCheck(checks.findLast((rows) => rows.length) ?? []);
  const step = finished ? "end" : isAsking && latest === "drag" ? "sing" : latest;
  const isHarmless = finished?.every(({ applied }) => applied === false);
  const text = isHarmless ? NOTHING_TO_APPLY : STEPS[step];
  return {
    title: `Your first check, step ${ORDER.indexOf(step) + 1} of ${ORDER.length}.`,
    text: (hasPlayer && WITH_PLAYER[step]) || (step === "end" ? text : forHost(text, situation)),
  };
}

const inWar = (war: Situation["sampleWar"] = "ready"): Guidance => ({ title: "The sample War.", text: IN_WAR[war] });

function inMission(scene: number, war: Situation["sampleWar"]): Guidance {
  const texts = {
    ready:
      "Click Party sheet for the Objectives, and the Mission’s name there for its story. Next Scene moves on, and Begin Combat starts the War.",
    begun: IN_WAR.begun,
    over: "Click Party sheet, tick the Objectives that are met, and click End the Mission to share its Honor.",
  };
  return { title: `The Mission, Scene ${scene}.`, text: texts[war ?? "ready"] };
}

export function guidanceFor(situation: Situation): Guidance {
  const { sampleWar, missionScene } = situation;
  if (!missionScene && !sampleWar) return firstCheck(situation);
  const { title, text } = missionScene ? inMission(missionScene, sampleWar) : inWar(sampleWar);
  return { title, text: sampleWar === "begun" ? text : forHost(text, situation) };
}
