import type { Clause } from "../../../src/character/abilities/clause.ts";
import type { BasicAttribute } from "../../../src/character/attributes.ts";
import { CLAUSE_KINDS } from "../../../src/effects/clause-kinds.ts";
import { CLAUSE_KIND_NAMES, toClause } from "../../../src/effects/clause.ts";
import { endingAfter } from "../../../src/effects/endings.ts";
import { LIMITS } from "../../../src/limits.ts";
import { readTypedAmount } from "../../../src/parse/typed-amount.ts";
import type { Setup } from "../../../src/play/setup.ts";
import { latestWarOf } from "../../../src/war/world.ts";
import { t } from "../../foundry/text.ts";
import { CLAUSE_WORDING } from "../../ui/wording/clauses.ts";
import { clauseText } from "../../ui/wording/sentences.ts";
import { liveGame } from "../../world/game.ts";
import { actorUuidOf, type Subject } from "../../world/tokens/parties.ts";
import { attributeField } from "../fields.ts";
import { resistWithoutItem } from "../setup.ts";
import type { CheckDialog } from "./wording.ts";

type Answers = {
  attribute: BasicAttribute;
  factor: number;
  amount: string | null;
  harm: string;
  label: string | null;
};

/** The kinds of harm that the Host can give an amount for. */
const HARMS: Clause[] = CLAUSE_KIND_NAMES.filter((kind) => CLAUSE_WORDING[kind].harm)
  .sort((a, b) => (CLAUSE_WORDING[a].harm ?? 0) - (CLAUSE_WORDING[b].harm ?? 0))
  .flatMap((kind) => (CLAUSE_KINDS[kind].attributes ?? [undefined]).map((attribute) => toClause({ kind, attribute })));

function setupOf({ attribute, factor, amount, harm, label }: Answers): Setup {
  const setup = resistWithoutItem(attribute, { kind: "factor", value: factor });
  const clause = HARMS[Number(harm)];
  const scaled = readTypedAmount(amount ?? "", game.i18n.lang);
  const origin = { ...setup.origin, name: label ?? setup.origin.name };
  return { ...setup, origin, clauses: clause && scaled ? [{ ...clause, ...scaled }] : [] };
}

/** The Host asks characters to Resist something that is no Item. */
export function resistRequest(targets: Subject[]): CheckDialog<Answers> {
  const harms = HARMS.map((clause, at) => ({ value: String(at), label: clauseText(clause, "…") }));
  return {
    rollers: targets,
    title: t("Card.resist"),
    submit: t("Dialog.post"),
    fields: [
      attributeField(),
      { name: "factor", label: t("Dialog.factor"), limit: LIMITS.factor },
      { name: "amount", label: t("Request.amount"), blank: null, placeholder: t("Request.example") },
      { name: "harm", label: t("Request.harm"), value: "0", options: harms },
      { name: "label", label: t("Request.label"), blank: null, placeholder: t("Card.resist") },
    ],
    check: ({ amount }) =>
      amount === null || readTypedAmount(String(amount), game.i18n.lang) ? undefined : t("Request.badAmount"),
    setup: (answers) => ({
      ...setupOf(answers),
      ending: endingAfter(1, latestWarOf(liveGame, ...targets.map(actorUuidOf))),
    }),
  };
}
