/** A clause as a sentence with choices in it: when it acts, what it does, how much, to whom, and on what conditions. */
import { hasChoiceOfAudience, kindsFor, momentsFor } from "../../src/authoring/choices.ts";
import { additionsFor, idlePartsOf, withGrant, withKind, withMoment } from "../../src/authoring/editing.ts";
import { extrasIn, takesAmount, type ExtraName } from "../../src/authoring/extras.ts";
import { faultOf } from "../../src/authoring/faults.ts";
import { showsBase } from "../../src/authoring/terms.ts";
import { AUDIENCES, HARMS, type Clause, type Grant, type Harm } from "../../src/character/abilities/clause.ts";
import { STATUSES } from "../../src/character/conditions.ts";
import { CLAUSE_KINDS } from "../../src/effects/clause-kinds.ts";
import { t } from "../foundry/text.ts";
import { optionsOf } from "../ui/form/field.ts";
import type { FieldView } from "../ui/form/form.ts";
import type { SheetForm } from "../ui/sheet/sheet-form.ts";
import { harmLabel } from "../ui/wording/clauses.ts";
import { clauseText } from "../ui/wording/sentences.ts";
import { idleWarning, menuOf } from "./add-menu.ts";
import { faultText } from "./clause-guard.ts";
import type { ClauseList } from "./clause-list.ts";
import { ClauseRow } from "./clause-row.ts";
import { extraPhrase, numberField } from "./extra-phrases.ts";
import { asPieces, withCurrent, type Phrase, type Piece } from "./phrases.ts";
import { termPieces, type TermPieces } from "./term-phrases.ts";

type Chosen = "acts" | "kind" | "attribute" | "status" | "text" | "audience" | "grant";

const named = (part: Chosen): { part: string; caption: string } => ({ part, caption: t(`Sheet.Clause.${part}`) });

const phraseOf = (...fields: FieldView[]): Phrase => ({ pieces: asPieces(fields) });

function momentPhrases(row: ClauseRow): Phrase[] {
  const { clause, ability } = row;
  const value = clause.acts ?? "";
  const moments = withCurrent(momentsFor(ability), value);
  if (moments.length === 1) return [];
  const options = moments.map((it) => ({ value: it, label: t(it ? `Clause.Acts.${it}` : "Editor.atOnce") }));
  const described = { ...named("acts"), value, options, blank: "" } as const;
  return [phraseOf(row.field(described, (now, chosen) => withMoment(now, chosen, ability)))];
}

function kindField(row: ClauseRow): FieldView {
  const { kind, acts } = row.clause;
  const options = optionsOf(withCurrent(kindsFor(row.ability, acts), kind), "Sheet.Kind");
  return row.field({ ...named("kind"), value: kind, options }, withKind);
}

/** The copy that a clause holds is listed first. Choosing its original again takes a fresh copy. */
function grantField(row: ClauseRow, grants: Grant[]): FieldView {
  const { grant: held } = row.clause;
  const labelOf = ({ name, weapon }: Grant): string =>
    t(weapon ? "Editor.weaponNamed" : "Editor.featureNamed", { name });
  const options = [
    { value: "", label: held?.name ?? t("Editor.choose") },
    ...grants.map((grant) => ({ value: grant.source, label: labelOf(grant) })),
  ];
  return row.field({ ...named("grant"), value: "" as string, options, blank: "" }, (clause, source) => {
    const grant = grants.find((it) => it.source === source);
    return grant ? withGrant(clause, grant) : clause;
  });
}

/** Each harm is a choice, and a blank one at the end adds another. Choosing the blank takes a harm out. */
function harmFields(row: ClauseRow): FieldView[] {
  const { harms = [] } = row.clause;
  return [...harms, "" as const].map((value: Harm | "", at) => {
    const offered = HARMS.filter((harm) => harm === value || !harms.includes(harm));
    const blank = t(value ? "Editor.dropHarm" : harms.length ? "Editor.furtherHarm" : "Editor.choose");
    const options = [{ value: "", label: blank }, ...offered.map((harm) => ({ value: harm, label: harmLabel(harm) }))];
    const caption = t("Sheet.Clause.harm", { number: at + 1 });
    return row.field({ part: `harms.${at}`, caption, value, options, blank: "" }, (clause, chosen) => ({
      ...clause,
      harms: (clause.harms ?? []).toSpliced(at, 1, ...(chosen ? [chosen] : [])),
    }));
  });
}

/** What a kind names before its amount. */
function objectFields(row: ClauseRow, grants: Grant[]): FieldView[] {
  const { kind, status = "", text = "" } = row.clause;
  const { fields } = CLAUSE_KINDS[kind];
  const set =
    (part: Chosen) =>
    (clause: Clause, value: string): Clause => ({ ...clause, [part]: value });
  if (fields.includes("status"))
    return [row.field({ ...named("status"), value: status, options: optionsOf(STATUSES, "Status") }, set("status"))];
  if (fields.includes("text")) return [row.field({ ...named("text"), value: text, blank: "" }, set("text"))];
  if (fields.includes("grant")) return [grantField(row, grants)];
  return fields.includes("harms") ? harmFields(row) : [];
}

function attributePieces(row: ClauseRow): Piece[] {
  const { kind, attribute } = row.clause;
  const { attributes } = CLAUSE_KINDS[kind];
  if (!attributes || !attribute) return [];
  const described = { ...named("attribute"), value: attribute, options: optionsOf(attributes, "Attribute") };
  return [{ field: row.field(described, (clause, chosen) => ({ ...clause, attribute: chosen })) }];
}

type Summand = TermPieces & Pick<Phrase, "removal">;

function summandsOf(row: ClauseRow): Summand[] {
  const { clause } = row;
  if (!takesAmount(clause)) return [];
  const summands: Summand[] = [];
  if (showsBase(clause)) summands.push({ figures: asPieces([numberField(row, "base")]), counting: [] });
  if (clause.perLevel)
    summands.push({
      figures: asPieces([numberField(row, "perLevel")]),
      counting: [{ words: t("Editor.Term.perUnit", { unit: t("Clause.Unit.level") }) }],
      removal: row.removal("perLevel", t("Editor.Part.perLevel")),
    });
  const terms = (clause.terms ?? []).map((term, at) => ({
    ...termPieces(row, term, at),
    removal: row.removal(`terms.${at}`, t("Editor.Term.numbered", { number: at + 1 })),
  }));
  return [...summands, ...terms];
}

/** The words that say what an amount is, where that is not plain from its kind. */
function amountLead({ kind }: Clause): Piece[] {
  const isExplained = kind === "grant" || kind === "remove" || kind === "ward" || kind === "mark";
  return isExplained ? [{ words: t(`Editor.AmountIs.${kind}`) }] : [];
}

/** The Attribute follows the first figure, as in "3 Passion per Level of Effect, plus 1 per SPP". */
function amountPhrases(row: ClauseRow): Phrase[] {
  const [first, ...further] = summandsOf(row);
  const attribute = attributePieces(row);
  if (!first) return [{ pieces: attribute }];
  const { figures, counting, removal } = first;
  return [
    { pieces: [...amountLead(row.clause), ...figures, ...attribute, ...counting], removal },
    ...further.map((it) => ({
      pieces: [{ words: t("Editor.plus") }, ...it.figures, ...it.counting],
      removal: it.removal,
    })),
  ];
}

function audiencePhrases(row: ClauseRow): Phrase[] {
  const { clause, ability } = row;
  if (!hasChoiceOfAudience(clause, ability)) return [];
  const options =
    clause.acts === "strike" ? optionsOf(AUDIENCES, "Editor.InStrike") : optionsOf(AUDIENCES, "Editor.Audience");
  const described = { ...named("audience"), value: clause.audience, options };
  return [phraseOf(row.field(described, (now, audience) => ({ ...now, audience })))];
}

function sentenceOf(row: ClauseRow, grants: Grant[]): Phrase[] {
  const extras = extrasIn(row.clause).filter((name) => name !== "perLevel");
  const leads = (name: ExtraName): boolean => name === "trigger";
  const phrases = [
    ...momentPhrases(row),
    ...extras.filter(leads).map((name) => extraPhrase(row, name)),
    phraseOf(kindField(row), ...objectFields(row, grants)),
    ...amountPhrases(row),
    ...audiencePhrases(row),
    ...extras.filter((name) => !leads(name)).map((name) => extraPhrase(row, name)),
  ];
  return phrases.filter(({ pieces }) => pieces.length);
}

function warningOf({ clause, ability, number }: ClauseRow, list: ClauseList): string {
  const fault = faultOf(clause, list.author);
  if (fault) return faultText(fault, number);
  const labels = idlePartsOf(clause, ability).map((part) =>
    part === "kind" ? t(`Sheet.Kind.${clause.kind}`) : t(`Editor.Part.${part}`),
  );
  return idleWarning(labels);
}

/** Each clause in words, over its sentence. `grants` are the weapons and Features that can be granted. */
export const clauseRows = (list: ClauseList, form: SheetForm, grants: Grant[]): object[] =>
  list.clauses.map(({ key, clause }, index) => {
    const number = index + 1;
    const row = new ClauseRow(list, form, { key, number, clause });
    return {
      key,
      words: clauseText(clause) || t("Sheet.Kind.note"),
      phrases: sentenceOf(row, grants),
      menu: menuOf(additionsFor(clause, row.ability), list.openMenu === key, t("Editor.addToClause", { number })),
      warning: warningOf(row, list),
      raiseLabel: index > 0 && t("Sheet.Clause.raise", { number }),
      removeLabel: t("Sheet.Clause.remove", { number }),
    };
  });
