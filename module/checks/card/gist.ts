/** A row in a few words: its result, and what it did or waits for. */
import type { Clause } from "../../../src/character/abilities/clause.ts";
import { hasUnknownAmount } from "../../../src/character/abilities/terms.ts";
import { WEARABLE_ATTRIBUTES } from "../../../src/character/attributes.ts";
import { INFLICTED } from "../../../src/character/conditions.ts";
import { withChange } from "../../../src/character/ledger.ts";
import type { Party } from "../../../src/character/party.ts";
import type { Receipt } from "../../../src/character/receipt.ts";
import type { Row } from "../../../src/checks/check.ts";
import { impactsOf, leavesToTable, unskipped, type EditedImpact, type ImpactsOn } from "../../../src/checks/impacts.ts";
import { isRolled, resultOf } from "../../../src/checks/row.ts";
import { aimedAt, isUsedOnRollers } from "../../../src/checks/targets.ts";
import { hasAmount } from "../../../src/effects/clause.ts";
import { isOneOf } from "../../../src/values.ts";
import { t } from "../../foundry/text.ts";
import { maySeeNumbers } from "../../ui/secrecy.ts";
import { attributeLabel, withoutStop } from "../../ui/wording/describe.ts";
import { wordingOf } from "../kinds/index.ts";
import type { LiveCheck } from "../live-check.ts";
import { nameOf } from "../names.ts";
import { felledText, outcomeText, talliesTold } from "../words.ts";
import { fateOfRow, fatesOf } from "./fates.ts";
import { swayTold } from "./impacts-view.ts";
import { lineText, withItsCause } from "./line-text.ts";
import { removedText } from "./removals.ts";
import { isSecret } from "./status.ts";

export interface Gist {
  outcome: string;
  /** Phrases, each of which is best kept on one line. */
  told: string[];
  defeats: boolean;
  /** True if `told` is what the row does, and not only where it stands. */
  hasEffects?: boolean;
  /** What was not applied, which comes last. */
  rest?: string;
}

/** A penalty with a floor may come to less than its amount. */
function briefText(live: LiveCheck, row: Row, line: EditedImpact): string {
  const { clause, amount } = line;
  if (clause.kind === "wear" && clause.attribute && !clause.acts && !line.isUnknown)
    return t("Gist.fell", { amount, attribute: attributeLabel(clause.attribute) });
  const words = lineText(live, row, { ...line, clause: { ...clause, floor: undefined } });
  return typeof clause.floor === "number" ? t("Gist.upTo", { words }) : words;
}

/** Whether a receipt's changes tell all that a line did. */
const isTallied = ({ kind, acts, overflow }: Clause): boolean =>
  !acts && !overflow && (kind === "wear" || kind === "restore" || isOneOf(kind, INFLICTED));

/** What an applied line really did, for a viewer who may see the numbers that it met. */
function trueText(live: LiveCheck, row: Row, line: EditedImpact, { floored = [] }: Receipt, at: number): string {
  const { clause } = line;
  const by = floored.find(({ index }) => index === at)?.by;
  if (by === 0 && clause.attribute) return t("Gist.atFloor", { attribute: attributeLabel(clause.attribute) });
  return briefText(live, row, { ...line, amount: by ?? line.amount, clause: { ...clause, floor: undefined } });
}

/** A grant needs no amount, and a clause that is to act later has yet to come to one. */
const isWorthTelling = ({ clause, amount }: EditedImpact): boolean =>
  amount > 0 ||
  !hasAmount(clause.kind) ||
  clause.kind === "grant" ||
  clause.acts !== undefined ||
  hasUnknownAmount(clause);

/** What one row does to one character. */
export interface Share {
  rowId: string;
  row: Row;
  due: ImpactsOn;
}

/** A share's changes to values and counters, which can be added up, and the words for all the rest. */
function partsOf(live: LiveCheck, { rowId, row, due }: Share): { changes: Receipt["changes"]; words: string[] } {
  if (!due.lines.length) return { changes: [], words: [t("Gist.lifted")] };
  const receipt = live.receiptOn(due.recipient, rowId);
  const known = receipt && maySeeNumbers(due.recipient) ? receipt : undefined;
  const changes = known && unskipped(due).some(({ clause }) => isTallied(clause)) ? [...known.changes] : [];
  const words = [...fatesOf(live, rowId, row, due)].flatMap(([line, fate], at) => {
    const { clause, amount } = line;
    if (!isWorthTelling(line)) return [];
    if (fate === "warded") return t("Gist.wardedLine", { words: briefText(live, row, line) });
    if (fate !== "applied" || (known && isTallied(clause))) return [];
    if (clause.kind === "wear" && isTallied(clause) && isOneOf(clause.attribute, WEARABLE_ATTRIBUTES)) {
      changes.push({ to: clause.attribute, by: amount });
      return [];
    }
    const removed = removedText(live, due.recipient, line, receipt);
    return removed || (known ? trueText(live, row, line, known, at) : briefText(live, row, line));
  });
  const standing = known ? swayTold(due.recipient, known) : [];
  return { changes, words: [...words, ...standing, ...(receipt?.felled ? [felledText(receipt)] : [])] };
}

/** All that landed on one character, after floors, caps and overflow if the viewer may know of those. */
export function landedOn(live: LiveCheck, shares: Share[]): string[] {
  const parts = shares.map((share) => partsOf(live, share));
  const changes = parts.flatMap((part) => part.changes).reduce(withChange, []);
  return [...talliesTold(changes), ...parts.flatMap(({ words }) => words)];
}

/** Puts each character's name before what is told of it. A result on `understood` alone is clear without one. */
function named(live: LiveCheck, row: Row, tell: (due: ImpactsOn) => string[], understood: Party | null): string[] {
  return impactsOf(live.check, row).flatMap((due, at) => {
    const [first, ...rest] = tell(due);
    if (!first) return [];
    const needsName = at > 0 || due.recipient.actor !== understood?.actor;
    return [needsName ? t("Gist.to", { name: nameOf(live, due.recipient), words: first }) : first, ...rest];
  });
}

const dueTexts = (live: LiveCheck, row: Row, due: ImpactsOn): string[] =>
  unskipped(due)
    .filter(isWorthTelling)
    .map((line) => withItsCause(live.check, row, line, withoutStop(briefText(live, row, line))));

/** A row's outcome and the first thing that it would do, as a button promises them. */
export function prospectText(live: LiveCheck, row: Row): string {
  const [first] = named(live, row, (due) => dueTexts(live, row, due), aimedAt(live.check, row));
  return [outcomeText(live.check, resultOf(live.check, row)), first].filter(Boolean).join(" · ");
}

/** "open" is the head of a row that lists its amounts below, and "alone" a line with no name before it. */
type GistUse = "open" | "closed" | "alone";

/** A closed row is headed by its roller's name. That is enough for one who Resists, but a striker is read as dealing the Wear. */
const understoodIn = ({ check }: LiveCheck, row: Row, use: GistUse): Party | null =>
  use === "closed" && isUsedOnRollers(check) ? row.roller : null;

function appliedGist(
  live: LiveCheck,
  rowId: string,
  row: Row,
  use: GistUse,
): Pick<Gist, "told" | "hasEffects" | "rest"> & Partial<Pick<Gist, "defeats">> {
  const fate = fateOfRow(live, rowId, row);
  const landed = (due: ImpactsOn): string[] => landedOn(live, [{ rowId, row, due }]);
  const isDefeated = ({ recipient }: ImpactsOn): boolean => Boolean(live.receiptOn(recipient, rowId)?.defeats);
  // The gist's closing "Defeated" is read as the last character's, so any other's stands with its own words.
  const last = impactsOf(live.check, row).findLast((due) => landed(due).length || isDefeated(due));
  const tell = (due: ImpactsOn): string[] =>
    isDefeated(due) && due.recipient.actor !== last?.recipient.actor
      ? [...landed(due), t("Gist.defeated")]
      : landed(due);
  const told = use === "open" ? [] : named(live, row, tell, understoodIn(live, row, use));
  if (!told.length) return { told: [t(fate === "applied" && use !== "open" ? "Gist.unchanged" : `Gist.${fate}`)] };
  const remarks = [fate === "partly" && t("Gist.partly"), leavesToTable(live.check, row) && t("Gist.restToTable")];
  const defeats = last !== undefined && isDefeated(last);
  return { told, hasEffects: true, rest: remarks.filter(Boolean).join(", "), defeats };
}

export function gistOf(live: LiveCheck, rowId: string, row: Row, use: GistUse): Gist {
  const { check } = live;
  const isClosed = use !== "open";
  const progress = live.progress(rowId, row);
  if (isSecret(live, row, progress)) return { outcome: "", told: [t("Gist.secret")], defeats: false };
  const result = isRolled(row) && live.seesDice(row) ? resultOf(check, row) : undefined;
  const gist = { outcome: result && isClosed ? outcomeText(check, result) : "", defeats: false };
  if (progress === "nothingToApply") {
    const gain = result ? wordingOf(check).gainText?.(check, row) : t("Gist.unaffected");
    return { ...gist, told: gain ? [gain] : [] };
  }
  if (progress === "apply" && isClosed) {
    const told = named(live, row, (due) => dueTexts(live, row, due), understoodIn(live, row, use));
    if (told.length) return { ...gist, told, hasEffects: true, rest: t("Gist.apply") };
  }
  if (progress !== "applied") return { ...gist, told: [t(`Gist.${progress}`)] };
  return {
    ...gist,
    defeats: live.changedBy(rowId).some((party) => live.receiptOn(party, rowId)?.defeats),
    ...appliedGist(live, rowId, row, use),
  };
}
