/** Whether what a row did to a character was for its good or its harm. */
import type { Clause } from "../character/abilities/clause.ts";
import type { Receipt } from "../character/receipt.ts";
import { hasAmount } from "../effects/clause.ts";
import type { Row } from "./check.ts";
import { unskipped, type ImpactsOn } from "./impacts.ts";

export type Bearing = "hurt" | "helped" | "spared";

const HELPS: Clause["kind"][] = ["bonus", "restore", "grant", "remove", "ward", "mark", "actionPoints"];

/** A line that a ward kept off, that came too late, or that a floor stopped whole, spares its recipient. */
export function bearingOf({ audience }: Row, due: ImpactsOn, { warded = [], lapsed, floored = [] }: Receipt): Bearing {
  const stopped = [...warded, ...lapsed, ...floored.flatMap(({ index, by }) => (by ? [] : index))];
  const landed = unskipped(due).filter(
    ({ clause, amount }, index) => !stopped.includes(index) && (amount > 0 || !hasAmount(clause.kind) || clause.acts),
  );
  if (!landed.length) return "spared";
  return audience === "allies" || landed.every(({ clause }) => HELPS.includes(clause.kind)) ? "helped" : "hurt";
}
