/** How a War's log is stored, so that a step does not rewrite it. Odd and even Cycles each use their slots again. */
import type { PlayedTurn } from "../../src/war/war.ts";
import { groupBy } from "../../src/values.ts";
import type { WarData } from "../world/wars.ts";

/** Format 1 stored the whole of it as `log`. */
type StoredLog = Pick<WarData, "log" | "turns">;

const slotOf = (cycle: number, place: number): string => `${cycle % 2 ? "odd" : "even"}${place}`;

export function logOf({ log, turns }: StoredLog): PlayedTurn[] {
  if (log.length) return log;
  const latest = Math.max(turns[slotOf(0, 0)]?.cycle ?? 0, turns[slotOf(1, 0)]?.cycle ?? 0);
  const played: PlayedTurn[] = [];
  for (const cycle of [latest - 1, latest]) {
    for (let place = 0; ; place++) {
      const turn = turns[slotOf(cycle, place)];
      if (turn?.cycle !== cycle) break;
      played.push(turn);
    }
  }
  return played;
}

/** The changes that store a log. */
export function logChanges(log: PlayedTurn[], stored: StoredLog): StoredLog {
  const slotted = [...groupBy(log, ({ cycle }) => cycle).values()].flatMap((turns) =>
    turns.map((turn, place) => [slotOf(turn.cycle, place), turn] as const),
  );
  const changed = slotted.filter(([slot, turn]) => turn !== stored.turns[slot]);
  return { log: [], turns: Object.fromEntries(changed.map(([slot, turn]) => [slot, { ...turn }])) };
}
