import type { OwedSong, PlayedTurn } from "../../src/war/war.ts";
import { flag, group, keyed, list, number, text, type Stores } from "../foundry/fields.ts";
import { modelOf } from "../foundry/model.ts";
import { momentSchema } from "../world/schemas.ts";
import { WAR, type WarData, type WarSystem } from "../world/wars.ts";
import { casualtyField } from "./casualties.ts";
import { logOf } from "./stored-log.ts";

const turnField = (): Stores<PlayedTurn> =>
  group<PlayedTurn>({
    ...momentSchema(),
    id: text(),
    step: number(),
    points: number(),
    carried: number(),
    wasted: number(),
    spent: number(),
    first: flag(),
    skipped: flag(),
    passed: flag(),
  });

export class WarModel
  extends modelOf<WarData, Combat.Implementation>(() => ({
    log: list(turnField()),
    turns: keyed(turnField()),
    shown: number(),
    pausedAfter: number(),
    owed: list(group<OwedSong>({ singer: text(), song: text(), run: text(), spp: number(), cycle: number() })),
    offered: list(text()),
    casualties: list(casualtyField()),
    minionsApart: flag(),
    began: number(),
  }))
  implements WarSystem
{
  get [WAR](): true {
    return true;
  }

  override prepareBaseData(): void {
    super.prepareBaseData();
    const stored = this._source;
    this.log = logOf(stored);
    // Format 1 made its offer as the War began, and kept no list.
    if (stored.log.length) this.offered = [...new Set([...stored.offered, ...stored.log.map(({ id }) => id)])];
  }
}
