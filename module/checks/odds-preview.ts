import type { Party } from "../../src/character/party.ts";
import { SIDES, type Check, type Row } from "../../src/checks/check.ts";
import { adjustmentsOf, readingOf } from "../../src/checks/row.ts";
import { investmentFactor } from "../../src/dice/factors.ts";
import { draftCheck } from "../../src/play/checking.ts";
import type { Setup } from "../../src/play/setup.ts";
import { counted, t } from "../foundry/text.ts";
import { renderChat } from "../ui/cards/templates.ts";
import { liveGame } from "../world/game.ts";
import { isUnseen } from "../world/tokens/parties.ts";
import { oddsView } from "./odds-view.ts";
import { mayStudySide } from "./studying.ts";

const MOST_BARS = 4;
/** The widest step of the scale is a gap of 7, which is 70 of Allotment. */
const FURTHEST_STEP = 80;

/** The least further investment that moves a row by an Adjustment. */
function nextInvestment(check: Check, row: Row): string {
  const { kind, value } = check.investment;
  for (let more = value + 1; more <= value + FURTHEST_STEP && kind !== "factor"; more++) {
    const terms = { ...row.terms, opposing: investmentFactor({ kind, value: more }) };
    if (adjustmentsOf(check, { ...row, terms }) < adjustmentsOf(check, row)) {
      return t("Odds.next", { investment: t(`Investment.${kind}`, { value: more }) });
    }
  }
  return "";
}

function groupView(check: Check, [row, ...others]: [Row, ...Row[]]): object {
  const adjustments = adjustmentsOf(check, row);
  const name = others.length ? counted("Odds.andOthers", others.length, { name: row.roller.name }) : row.roller.name;
  const verdict = adjustments
    ? counted(adjustments > 0 ? "Odds.for" : "Odds.against", Math.abs(adjustments))
    : t("Terms.none");
  return {
    name,
    verdict,
    next: check.opponent || check.clauses.length ? nextInvestment(check, row) : "",
    ...oddsView(check, row),
  };
}

/** The odds of a check that is yet to be posted: a bar for each set of targets that stand alike. */
export async function previewOdds(setup: Setup, targets: Party[]): Promise<string> {
  const check = draftCheck(liveGame, setup, targets);
  const rows = Object.values(check.rows).filter(({ checked, roller }) => checked && !isUnseen(roller));
  const known = rows.filter((row) => SIDES.every((side) => mayStudySide(check, row, side)));
  const alike = new Map<string, [Row, ...Row[]]>();
  for (const row of known) {
    const key = JSON.stringify([adjustmentsOf(check, row), readingOf(check, row), row.terms.boon]);
    alike.set(key, [...(alike.get(key) ?? []), row] as [Row, ...Row[]]);
  }
  const groups: object[] = [];
  for (const group of [...alike.values()].sort((a, b) => b.length - a.length).slice(0, MOST_BARS)) {
    // Each new set of odds takes some milliseconds, so typing gets its turn in between.
    if (groups.length) await new Promise((resume) => setTimeout(resume));
    groups.push(groupView(check, group));
  }
  const notes = [alike.size > MOST_BARS && t("Odds.more"), known.length < rows.length && t("Odds.unknown")];
  return rows.length ? renderChat("odds-preview", { groups, notes: notes.filter(Boolean) }) : "";
}
