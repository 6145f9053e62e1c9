import { rowsOf, type Row } from "../../../src/checks/check.ts";
import type { Progress } from "../../../src/checks/progress.ts";
import { isInTheAir } from "../../ui/cards/throws.ts";
import { LiveCheck } from "../live-check.ts";

/**
 * A card as this screen shows it, on which a row whose 3D dice are still rolling gives nothing away. It works out where
 * each row stands only once, so each drawing makes its own, and none is kept across an `await`.
 */
export class ShownCheck extends LiveCheck {
  readonly #rolling = new Set(
    rowsOf(this.check)
      .filter(([rowId]) => isInTheAir(this.message, rowId))
      .map(([, row]) => row),
  );

  readonly #progress = new Map<Row, Progress>();
  #visibleRows?: [string, Row][];

  override get visibleRows(): [string, Row][] {
    return (this.#visibleRows ??= super.visibleRows);
  }

  override seesDice(row: Row, seat = this.seat): boolean {
    return !this.#rolling.has(row) && super.seesDice(row, seat);
  }

  override progress(rowId: string, row: Row): Progress {
    if (this.#rolling.has(row)) return "rolling";
    const progress = this.#progress.get(row) ?? super.progress(rowId, row);
    this.#progress.set(row, progress);
    return progress;
  }
}
