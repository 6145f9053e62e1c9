import { rowsOf, type Check, type Party } from "../../src/checks/check.ts";
import { isUsedOnRollers } from "./targets.ts";

/** Those who act in a check: an effect's source, or else those who roll. */
export function payersOf(check: Check): Party[] {
  if (isUsedOnRollers(check)) return check.opponent ? [check.opponent] : [];
  return rowsOf(check).map(([, row]) => row.roller);
}
