/** Where the table stands in its Mission. A change names the playing that it is for, so a late or repeated one does nothing. */
import type { Allegiance } from "../character/attributes.ts";
import type { Ending, Rewards } from "./ending.ts";

export interface Playing {
  /** New each time that a Mission is begun. */
  id: string;
  /** The id of the Mission's Item in the world. */
  item: string;
  /** The party's side. */
  side: Allegiance;
  scene: number;
  /** The ids of the plain Objectives that are met. */
  ticked: string[];
  /** The Objectives that the Host has told or hidden in play, whatever was prepared. */
  tellings: { objective: string; isTold: boolean }[];
}

export interface MissionPlay {
  playing: Playing | null;
  /** The latest ending, which is kept so that it can be finished or undone. */
  ending: Ending | null;
}

export const NO_MISSION: MissionPlay = { playing: null, ending: null };

export type MissionChange =
  /** `replacing` is the id of the playing that the Host saw in the record, or empty. */
  | { type: "begin"; playing: string; item: string; side: Allegiance; replacing: string }
  | { type: "turnScene"; playing: string; from: number; by: 1 | -1 }
  | { type: "tick"; playing: string; objective: string; isMet: boolean }
  | { type: "tell"; playing: string; objective: string; isTold: boolean }
  | { type: "end"; playing: string; rewards: Rewards }
  | { type: "undoEnding"; playing: string; replacing: string };

/** Whether an ending is still being given or taken back. No other can take its place until that is done. */
export const isUnfinished = (ending: Ending | null): ending is Ending => ending !== null && ending.stage !== "given";

/** The party is holy unless most of its members are not. */
export const sideOfParty = (sides: Allegiance[]): Allegiance =>
  sides.filter((side) => side === "unholy").length * 2 > sides.length ? "unholy" : "holy";

function changePlaying(playing: Playing, change: MissionChange): Playing {
  if (change.type === "turnScene") {
    const scene = change.from + change.by;
    return playing.scene === change.from && scene >= 1 ? { ...playing, scene } : playing;
  }
  if (change.type === "tick") {
    if (playing.ticked.includes(change.objective) === change.isMet) return playing;
    const others = playing.ticked.filter((id) => id !== change.objective);
    return { ...playing, ticked: change.isMet ? [...others, change.objective] : others };
  }
  if (change.type !== "tell") return playing;
  const { objective, isTold } = change;
  if (playing.tellings.some((it) => it.objective === objective && it.isTold === isTold)) return playing;
  const others = playing.tellings.filter((it) => it.objective !== objective);
  return { ...playing, tellings: [...others, { objective, isTold }] };
}

/** The same object is returned if nothing changes. */
export function changeMissionPlay(play: MissionPlay, change: MissionChange): MissionPlay {
  const { playing, ending } = play;
  if ("replacing" in change && change.replacing !== (playing?.id ?? "")) return play;
  if (change.type === "begin") {
    const { item, side } = change;
    return { ending, playing: { id: change.playing, item, side, scene: 1, ticked: [], tellings: [] } };
  }
  if (change.type === "undoEnding") {
    if (ending?.playing.id !== change.playing || ending.stage === "undoing") return play;
    return { playing: ending.playing, ending: { ...ending, stage: "undoing" } };
  }
  if (playing?.id !== change.playing) return play;
  if (change.type === "end")
    return isUnfinished(ending) ? play : { playing: null, ending: { ...change.rewards, playing, stage: "giving" } };
  const changed = changePlaying(playing, change);
  return changed === playing ? play : { ending, playing: changed };
}

/** Notes that every write of an ending has been made, unless the Host has asked for something else meanwhile. */
export function withEndingDone(play: MissionPlay, done: Ending): MissionPlay {
  const { ending } = play;
  if (ending?.playing.id !== done.playing.id || ending.stage !== done.stage) return play;
  return { ...play, ending: ending.stage === "undoing" ? null : { ...ending, stage: "given" } };
}
