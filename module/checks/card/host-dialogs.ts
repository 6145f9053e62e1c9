import type { Clause } from "../../../src/character/abilities/clause.ts";
import { hasUnknownAmount } from "../../../src/character/abilities/terms.ts";
import { CORRECTABLE, type Check, type Correctable, type Corrections, type Row } from "../../../src/checks/check.ts";
import { impactsOf, type EditedImpact } from "../../../src/checks/impacts.ts";
import { CORRECTION_LIMITS, type TypedEdit } from "../../../src/checks/intent.ts";
import { rulesOf } from "../../../src/checks/kinds/index.ts";
import { termsOf } from "../../../src/checks/row.ts";
import { hasAmount } from "../../../src/effects/clause.ts";
import { LIMITS, type Limit } from "../../../src/limits.ts";
import { recordOf } from "../../../src/values.ts";
import { t } from "../../foundry/text.ts";
import { askForm } from "../../ui/form/dialog.ts";
import type { Field, Values } from "../../ui/form/field.ts";
import { wordingOf } from "../kinds/index.ts";
import type { LiveCheck } from "../live-check.ts";
import { lineText } from "./line-text.ts";

/** A value left as it was read is no correction, and goes on following the sheet until the roll. */
export async function askCorrections(check: Check, row: Row): Promise<Corrections | null> {
  // Influence that is struck out comes off whatever bonus is typed here.
  const terms = termsOf({ ...row, corrections: { ...row.corrections, withoutInfluence: false } });
  const wording = wordingOf(check);
  const hasSides = wording.factors(check, terms, { roller: true, opposing: true }) !== undefined;
  const isSide = (name: string): name is "own" | "opposing" => name === "own" || name === "opposing";
  const names = CORRECTABLE.filter((name) => hasSides || !isSide(name));
  const labelOf = (name: Correctable): string =>
    (isSide(name) && wording.correctionLabel?.(name)) || t(`Correct.${name}`);
  // A score can be negative, and a factor cannot.
  const limitOf = (name: Correctable): Limit =>
    isSide(name) && rulesOf(check).isScaled
      ? { ...CORRECTION_LIMITS[name], min: Math.min(0, terms[name]) }
      : CORRECTION_LIMITS[name];
  const typed = await askForm<Record<Correctable, number>>({
    title: t("Correct.title"),
    intro: row.roller.name,
    submit: t("Dialog.save"),
    fields: names.map((name) => ({
      name,
      label: labelOf(name),
      value: terms[name],
      limit: limitOf(name),
    })),
  });
  if (!typed) return null;
  const corrections: Corrections = recordOf(CORRECTABLE, () => null);
  for (const name of names) if (typed[name] !== row.terms[name]) corrections[name] = typed[name];
  return corrections;
}

/** The Host types no amount for a mark, nor for a line that is to act later, unless the amount is not known. */
const takesAmount = (clause: Clause): boolean =>
  hasUnknownAmount(clause) || (hasAmount(clause.kind) && clause.kind !== "mark" && !clause.acts);

function editFields(live: LiveCheck, row: Row, line: EditedImpact): Field[] {
  const { clause, index, amount, computed, skipped } = line;
  const words = lineText(live, row, { ...line, amount: computed, isUnknown: hasUnknownAmount(clause) });
  const skip = { name: `skip${index}`, label: t("Edit.skip", { words }), value: skipped };
  if (!takesAmount(clause)) return [skip];
  const edit = {
    name: `amount${index}`,
    label: t("Edit.amount", { words }),
    value: amount,
    limit: clause.kind === "knockBack" ? LIMITS.push : LIMITS.amount,
  };
  const unknown = { ...edit, value: null, blank: null, placeholder: "?", hint: t("Edit.unknown") };
  return [line.isUnknown ? unknown : edit, skip];
}

export async function askEdits(live: LiveCheck, row: Row): Promise<TypedEdit[] | null> {
  const lines = impactsOf(live.check, row).flatMap((share) => share.lines);
  // The first field has the focus, and it must not be a known amount that the Host types over by mistake.
  const unknownFirst = lines.toSorted((a, b) => Number(b.isUnknown) - Number(a.isUnknown));
  const fields = unknownFirst.flatMap((line) => editFields(live, row, line));
  const typed = await askForm<Values>({
    title: t("Edit.title"),
    intro: row.roller.name,
    submit: t("Dialog.save"),
    fields,
  });
  if (!typed) return null;
  const edits = lines.map(({ index, computed, amount: shown, isUnknown }): TypedEdit => {
    const amount = typed[`amount${index}`];
    return {
      clause: index,
      by: typeof amount === "number" ? amount - computed : 0,
      skip: typed[`skip${index}`] === true,
      // An amount that was left alone goes on following the dice.
      ...(typeof amount === "number" && (amount !== shown || isUnknown) && { amount }),
    };
  });
  return [...row.edits.filter(({ clause }) => lines.every(({ index }) => index !== clause)), ...edits];
}
