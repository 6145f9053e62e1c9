import type { BasicAttribute } from "../../../src/character/attributes.ts";
import type { Party } from "../../../src/character/party.ts";
import type { Check, Row, Side, Terms } from "../../../src/checks/check.ts";
import type { Band } from "../../../src/checks/kinds/index.ts";
import type { Setup } from "../../../src/play/setup.ts";
import { t } from "../../foundry/text.ts";
import type { Question } from "../../ui/form/dialog.ts";
import type { Values } from "../../ui/form/field.ts";
import { attributeLabel } from "../../ui/wording/describe.ts";
import type { Subject } from "../../world/tokens/parties.ts";
import type { LiveCheck } from "../live-check.ts";

/** One side of a check, as its card shows it. */
export interface FactorView {
  label: string;
  factor?: string;
}

/** Which sides' numbers this viewer may study. */
type Known = Record<Side, boolean>;

/** The dialog that starts a check. Its odds, and the choice of who sees the dice, are added to it. */
export interface CheckDialog<Answers = Values> extends Omit<Question<Answers>, "preview"> {
  rollers: Subject[];
  /** The targeted character, where no field names them. */
  target?: Party | null;
  /** True if the Host asks others for the check. They then choose their own Features on the card. */
  isRequest?: boolean;
  /** Whether the Host is offered to roll it without the rollers knowing. */
  canBeSecret?: boolean;
  setup(answers: Answers): Setup;
}

/** The wording and the dialogs of one kind of check. Its rules are in src/checks/kinds. */
export interface CheckWording<OwnBand extends string = Band> {
  dialog(actor: Actor.Implementation): CheckDialog;
  /** The dialog by which the Host asks it of several characters, if it can be asked now. */
  request(rollers: Subject[]): CheckDialog | undefined;
  bandText(band: OwnBand): string;
  /** The text for a result that is not named by its band. */
  outcomeText?(net: number): string | undefined;
  /** What a result gains, where it has nothing to apply. */
  gainText?(check: Check, row: Row): string;
  /** The rule that a row breaks, if it breaks one. The table may overrule that. */
  warning?(live: LiveCheck, rowId: string, row: Row): string;
  /** How a crowd's card names its opponent. A kind whose byline does that leaves this out. */
  opponentKey?: "Card.against" | "Card.from";
  /** The phrases under the card's title, after those that name its characters. */
  byline(live: LiveCheck): string[];
  /** The two sides that meet, if there are two. */
  factors(check: Check, terms: Terms, known: Known): { own: FactorView; opposing: FactorView } | undefined;
  /** What the Host's dialog calls each side's number, where it is no factor. */
  correctionLabel?(side: "own" | "opposing"): string;
  /** How an amount was reckoned, where its clause does not say. */
  reckoning?(live: LiveCheck, row: Row, recipient: Party): string[];
  /** What a row is rolled with. */
  meansText?(row: Row): string;
  /** Whether its result can change a character, so that having nothing to apply is worth saying. */
  changesCharacters: boolean;
}

export const factorText = (factor: number, isKnown: boolean): string =>
  t("Terms.factor", { factor: isKnown ? factor : "?" });

export function factorView(
  attribute: BasicAttribute | "",
  value: number,
  factor: number,
  isKnown: boolean,
): FactorView {
  const label = attribute && attributeLabel(attribute);
  return { label: isKnown ? `${label} ${value}` : label, factor: factorText(factor, isKnown) };
}

/** A side whose number counts as it is, with no factor. */
export const scoreView = (label: string, score: number, isKnown: boolean): FactorView => ({
  label: `${label} ${isKnown ? String(score).replace("-", "−") : "?"}`,
});
