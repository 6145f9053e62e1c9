/** The extras of a clause, each as a phrase that can be removed. */
import { isRemovable, type ExtraName } from "../../src/authoring/extras.ts";
import { sensibleMostOf } from "../../src/authoring/faults.ts";
import { TRIGGERS, type ClauseRequirements } from "../../src/character/abilities/thresholds.ts";
import { STATUSES } from "../../src/character/conditions.ts";
import { OTHERS } from "../../src/character/requirements.ts";
import { DICE } from "../../src/dice/dice.ts";
import { LIMITS, type Limit } from "../../src/limits.ts";
import { t } from "../foundry/text.ts";
import { optionsOf, type Field } from "../ui/form/field.ts";
import type { FieldView } from "../ui/form/form.ts";
import type { ClauseRow } from "./clause-row.ts";
import { asPieces, piecesOf, SLOTS, type Phrase, type Piece } from "./phrases.ts";
import { capPieces } from "./term-phrases.ts";

type Pieces = (row: ClauseRow) => Piece[];
type NumberName = "base" | "step" | "perLevel" | "lessPerInch" | "floor" | "overflow" | "timesATurn";

export const numberField = (row: ClauseRow, part: NumberName, limit?: Limit): FieldView =>
  row.field(
    {
      part,
      caption: t(`Sheet.Clause.${part}`),
      value: row.clause[part] ?? 0,
      limit: limit ?? { min: 0, max: sensibleMostOf(row.clause) },
    },
    (clause, typed) => ({ ...clause, [part]: typed }),
  );

function conditionField(row: ClauseRow, name: keyof ClauseRequirements & ExtraName, more: Partial<Field>): FieldView {
  const value = row.clause.requires?.[name] ?? null;
  return row.field(
    { ...more, part: `requires.${name}`, caption: t(`Editor.Part.${name}`), value },
    (clause, chosen) => ({
      ...clause,
      requires: { ...clause.requires, [name]: chosen },
    }),
  );
}

/** The amount has the phrase for Levels of Effect among its terms. */
type PhrasedExtra = Exclude<ExtraName, "perLevel">;

type Said = Exclude<PhrasedExtra, "when" | "trigger" | "leastNet" | "mostNet">;

const saying = (name: Said, fields?: FieldView[]): Piece[] => piecesOf(t(`Editor.Says.${name}`, SLOTS), fields);

const statement =
  (name: Said): Pieces =>
  () =>
    saying(name);

const figure =
  (name: Said & NumberName, limit?: Limit): Pieces =>
  (row) =>
    saying(name, [numberField(row, name, limit)]);

const condition =
  (name: Said & keyof ClauseRequirements, more: () => Partial<Field>): Pieces =>
  (row) =>
    saying(name, [conditionField(row, name, more())]);

const atLeast = (name: Said & keyof ClauseRequirements, max: number): Pieces =>
  condition(name, () => ({ limit: { min: 1, max } }));

/** A net counts Hits and Stops in a Strike, and Passes and Fails in a Resist Check. */
const net =
  (name: "leastNet" | "mostNet"): Pieces =>
  (row) => {
    const dice = row.clause.acts === "strike" ? "Strike" : "Check";
    return piecesOf(t(`Editor.Says.${dice}.${name}`, SLOTS), [
      conditionField(row, name, { limit: { min: -DICE, max: DICE } }),
    ]);
  };

const statuses = (): Partial<Field> => ({ options: optionsOf(STATUSES, "Status") });

const PIECES: Record<PhrasedExtra, Pieces> = {
  step: figure("step"),
  cap(row) {
    const { figures = [], counting = [] } = row.clause.cap ? capPieces(row, row.clause.cap) : {};
    return [...saying("cap"), ...figures, ...counting];
  },
  lessPerInch: figure("lessPerInch"),
  floor: figure("floor"),
  overflow: figure("overflow"),
  revives: statement("revives"),
  isReminder: statement("isReminder"),
  isForOneStrike: statement("isForOneStrike"),
  timesATurn: figure("timesATurn", LIMITS.uses),
  isUnknown: statement("isUnknown"),
  when(row) {
    const options = optionsOf(["superbFailure", "unlessSuperbFailure"], "Editor.When");
    const described = { part: "when", caption: t("Sheet.Clause.when"), value: row.clause.when, options };
    return asPieces([row.field(described, (clause, when) => ({ ...clause, when }))]);
  },
  trigger: (row) => asPieces([conditionField(row, "trigger", { options: optionsOf(TRIGGERS, "Weapon") })]),
  replaces: statement("replaces"),
  leastNet: net("leastNet"),
  mostNet: net("mostNet"),
  leastHits: atLeast("leastHits", DICE),
  leastSpp: atLeast("leastSpp", LIMITS.spp.max),
  leastLevel: atLeast("leastLevel", LIMITS.points.max),
  leastMastery: atLeast("leastMastery", LIMITS.mastery.max),
  status: condition("status", statuses),
  otherStatus: condition("otherStatus", statuses),
  other: condition("other", () => ({ options: optionsOf(OTHERS, "Requires.Other") })),
  mostTier: condition("mostTier", () => ({ limit: LIMITS.tier })),
  within: condition("within", () => ({ limit: LIMITS.inches })),
  beyond: condition("beyond", () => ({ limit: LIMITS.inches })),
  marked: statement("marked"),
  switched: statement("switched"),
};

export const extraPhrase = (row: ClauseRow, name: PhrasedExtra): Phrase => ({
  pieces: PIECES[name](row),
  removal: isRemovable(row.clause, name) ? row.removal(name, t(`Editor.Part.${name}`)) : undefined,
});
