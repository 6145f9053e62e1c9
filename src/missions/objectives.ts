/** How each Objective stands, as one viewer may know it. */
import { totalOwedTo } from "../character/acquiescence.ts";
import { openApproaches } from "../character/approaches.ts";
import type { Character } from "../character/character.ts";
import type { Objective } from "./mission.ts";
import type { Playing } from "./playing.ts";

export interface ObjectiveViewer {
  isHost: boolean;
  /** A human, less the results that the viewer may not know. */
  human(id: string): Character | undefined;
}

export interface ObjectiveState {
  objective: Objective;
  isTold: boolean;
  isMet: boolean;
  /** Each is null if the Objective has no such number, or the viewer is not told it. */
  acquiescence: { owed: number; total: number } | null;
  opportunities: { left: number; of: number } | null;
}

export const isToldIn = (playing: Playing | undefined, { id, isTold }: Objective): boolean =>
  playing?.tellings.find(({ objective }) => objective === id)?.isTold ?? isTold;

function socialState(objective: Objective, playing: Playing, viewer: ObjectiveViewer): Omit<ObjectiveState, "isTold"> {
  const { total, opportunities, isTotalTold, areOpportunitiesTold } = objective;
  const human = viewer.human(objective.human);
  const owed = human ? totalOwedTo(human, playing.side) : 0;
  const approaches = human?.approaches ?? [];
  const used = (viewer.isHost ? approaches : openApproaches(approaches)).filter(
    ({ side, time }) => side === playing.side && time.mission === playing.id,
  ).length;
  return {
    objective,
    isMet: owed >= total,
    acquiescence: viewer.isHost || isTotalTold ? { owed, total } : null,
    opportunities:
      opportunities !== null && (viewer.isHost || areOpportunitiesTold)
        ? { left: Math.max(opportunities - used, 0), of: opportunities }
        : null,
  };
}

/** A secret Objective is left out for a player. */
export const objectiveStates = (objectives: Objective[], playing: Playing, viewer: ObjectiveViewer): ObjectiveState[] =>
  objectives.flatMap((objective) => {
    const isTold = isToldIn(playing, objective);
    if (!isTold && !viewer.isHost) return [];
    if (objective.kind === "social") return { ...socialState(objective, playing, viewer), isTold };
    const isMet = playing.ticked.includes(objective.id);
    return { objective, isTold, isMet, acquiescence: null, opportunities: null };
  });
