/** The terms and the cap of an amount, as phrases. */
import { scalesFor, unitsFor } from "../../src/authoring/choices.ts";
import { amountsWith, changedTerm, withTermChanged } from "../../src/authoring/terms.ts";
import type { Clause } from "../../src/character/abilities/clause.ts";
import { amountsInUse } from "../../src/character/abilities/scale.ts";
import type { Term, Unit } from "../../src/character/abilities/terms.ts";
import { LIMITS } from "../../src/limits.ts";
import { counted, t } from "../foundry/text.ts";
import { optionsOf, type SelectOption } from "../ui/form/field.ts";
import type { FieldView } from "../ui/form/form.ts";
import type { ClauseRow } from "./clause-row.ts";
import { amountCaption } from "./modifier-wording.ts";
import { asPieces, withCurrent, type Piece } from "./phrases.ts";

/** Where a term is in its clause. */
interface Place {
  part: string;
  words: string;
  change(clause: Clause, changes: (term: Term) => Partial<Term>): Clause;
}

/** A term in two halves, as the Attribute goes between them: "3" Passion "per Level of Effect". */
export interface TermPieces {
  figures: Piece[];
  counting: Piece[];
}

function piecesAt(row: ClauseRow, term: Term, { part, words, change }: Place): TermPieces {
  const { scale, per, times, every = 1 } = term;
  const named = (name: string, field: string): { part: string; caption: string } => ({
    part: `${part}.${name}`,
    caption: t("Editor.Term.field", { term: words, field }),
  });
  const amounts = amountsInUse(term).map((value, at) =>
    row.field(
      {
        ...named(`amount.${at}`, amountCaption(scale, at)),
        value,
        limit: LIMITS.amount,
        blank: null,
        placeholder: "?",
      },
      (clause, typed) => change(clause, (now) => ({ amounts: amountsWith(now.amounts, at, typed) })),
    ),
  );
  const scales = withCurrent(scalesFor(row.ability), scale);
  const scaleField = (): FieldView =>
    row.field(
      { ...named("scale", t("Feature.Modifier.scale")), value: scale, options: optionsOf(scales, "Editor.Scale") },
      (clause, chosen) => change(clause, () => ({ scale: chosen })),
    );
  const unitField = (name: "per" | "times", unit: Unit | ""): FieldView => {
    const offered = unitsFor(row.ability, row.clause.acts);
    const options = (unit ? withCurrent(offered, unit) : offered).map((value): SelectOption => {
      const label =
        name === "per" && every > 1
          ? counted(`Clause.Units.${value}`, every)
          : t(`Editor.Term.${name}Unit`, { unit: t(`Clause.Unit.${value}`) });
      return { value, label };
    });
    const none = { value: "", label: t(`Editor.Term.${name}Nothing`) };
    return row.field(
      { ...named(name, t(`Editor.Term.${name}`)), value: unit, options: [none, ...options], blank: "" },
      (clause, chosen) => change(clause, () => ({ [name]: chosen || undefined })),
    );
  };
  const everyField = (): FieldView =>
    row.field({ ...named("every", t("Editor.Term.every")), value: every, limit: LIMITS.uses }, (clause, typed) =>
      change(clause, () => ({ every: typed > 1 ? typed : undefined })),
    );
  return {
    figures: asPieces(amounts),
    counting: [
      ...asPieces(scale === "fixed" ? [] : [scaleField()]),
      ...(every > 1 ? [{ words: t("Editor.Term.forEvery") }, { field: everyField() }] : []),
      ...asPieces([unitField("per", per ?? ""), ...(times ? [unitField("times", times)] : [])]),
    ],
  };
}

export const termPieces = (row: ClauseRow, term: Term, at: number): TermPieces =>
  piecesAt(row, term, {
    part: `terms.${at}`,
    words: t("Editor.Term.numbered", { number: at + 1 }),
    change: (clause, changes) => withTermChanged(clause, at, changes(clause.terms?.[at] ?? term)),
  });

export const capPieces = (row: ClauseRow, cap: Term): TermPieces =>
  piecesAt(row, cap, {
    part: "cap",
    words: t("Editor.Term.cap"),
    change: (clause, changes) => ({ ...clause, cap: changedTerm(clause.cap ?? cap, changes(clause.cap ?? cap)) }),
  });
