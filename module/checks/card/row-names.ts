import { groupBy } from "../../../src/values.ts";
import { t } from "../../foundry/text.ts";
import type { LiveCheck } from "../live-check.ts";
import { nameOf } from "../names.ts";

/** A name in two parts, so that a long one is cut short before its number. */
interface RowName {
  whole: string;
  stem: string;
  number: string;
}

const TRAILING_NUMBER = /(?: [#(]?\d{1,4}\)?){1,2}$/;

/**
 * The name of each row that the viewer sees, with an ordinal where several share one. Hidden rows are counted last,
 * so that the Host and the players use the same numbers and no gap gives one away.
 */
export function rowNames(live: LiveCheck): Map<string, RowName> {
  const rows = live.visibleRows
    .map(([rowId, { roller }]) => ({ rowId, name: nameOf(live, roller), isHidden: live.isHidden(roller) }))
    .sort((a, b) => Number(a.isHidden) - Number(b.isHidden));
  const byName = groupBy(rows, ({ name }) => name);
  return new Map(
    rows.map((row) => {
      const alike = byName.get(row.name) ?? [];
      const whole =
        alike.length > 1 ? `${row.name} ${t("Card.ordinal", { ordinal: alike.indexOf(row) + 1 })}` : row.name;
      const stem = whole.replace(TRAILING_NUMBER, "");
      return [row.rowId, { whole, stem, number: whole.slice(stem.length) }];
    }),
  );
}
