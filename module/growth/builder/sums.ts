/** The sum of each Attribute, with the dice and the unknown figures that are typed into it. */
import { dealFaces, unrolledOf } from "../../../src/builder/plan.ts";
import { seedsBefore, type Sum } from "../../../src/builder/seeds.ts";
import { BASIC_ATTRIBUTES, type BasicAttribute } from "../../../src/character/attributes.ts";
import { STARTING_VALUE } from "../../../src/growth/creation.ts";
import { LIMITS } from "../../../src/limits.ts";
import { sumOf } from "../../../src/values.ts";
import { counted, t } from "../../foundry/text.ts";
import type { FieldView } from "../../ui/form/form.ts";
import type { SheetForm } from "../../ui/sheet/sheet-form.ts";
import { attributeLabel } from "../../ui/wording/describe.ts";
import { hasStandIn, LIMIT_OF_FIGURES, standInText, waysOnView } from "../order-figures.ts";
import { rollInChat } from "../rolling.ts";
import { ordersText } from "../words.ts";
import {
  isTypedStandIn,
  isUnknown,
  mayType,
  typedFigures,
  typedSoFar,
  typeFigure,
  type Draft,
  type DraftOutline,
  type FigureKind,
} from "./draft.ts";

type Cell = { text: string | number } | { field: FieldView };

const rowOf = (label: string, cellOf: (attribute: BasicAttribute) => Cell): object => ({
  label,
  cells: BASIC_ATTRIBUTES.map(cellOf),
});

const labelFor = (kind: FigureKind | "dice", attribute: BasicAttribute): string =>
  t(`Builder.Field.${kind}`, { attribute: attributeLabel(attribute) });

function figureCell(draft: Draft, form: SheetForm, kind: FigureKind, attribute: BasicAttribute): Cell {
  const field = {
    name: `${kind}.${attribute}`,
    label: labelFor(kind, attribute),
    value: typedSoFar(draft, kind)[attribute],
    limit: LIMIT_OF_FIGURES[kind],
    isSigned: kind === "bonus",
    placeholder: "?",
    blank: null,
  };
  return { field: form.custom(field, (typed) => typeFigure(draft, kind, attribute, typed)) };
}

function diceCell({ dice }: Draft, form: SheetForm, attribute: BasicAttribute): Cell {
  const field = { name: `dice.${attribute}`, label: labelFor("dice", attribute), value: dice[attribute] };
  return { field: form.custom({ ...field, limit: LIMITS.twoDice, blank: null }, (typed) => (dice[attribute] = typed)) };
}

const wantsSprouting = ({ ranks }: DraftOutline): boolean => ranks.some(({ sprouts }) => sprouts);

/** Whether the Host has typed some of the multipliers, but not all. */
export const hasHalfTyped = (draft: Draft, outline: DraftOutline): boolean =>
  wantsSprouting(outline) &&
  mayType(draft, "multipliers") &&
  !outline.multipliers &&
  Object.values(typedSoFar(draft, "multipliers")).some((typed) => typed !== null);

interface Notice {
  text: string;
  waysOn?: object;
}

/** What happens for want of a figure that is not known, or what becomes of one that has been typed. */
function noticeFor(draft: Draft, { start: { orders }, sums }: DraftOutline, kind: FigureKind): Notice | undefined {
  if (!isUnknown(draft, kind))
    return kind === "multipliers" && hasStandIn(orders) ? { text: standInText(orders) } : undefined;
  const words = { orders: ordersText(orders), seeds: sumOf(Object.values(sums).map(({ waiting }) => waiting)) };
  if (!game.user.isGM) return { text: t(`Builder.Unknown.${kind}.player`, words) };
  if (!typedFigures(draft, kind))
    return { text: t(`Builder.Unknown.${kind}.host`, words), waysOn: waysOnView(orders, kind) };
  const kept = t(`Builder.Unknown.${kind}.typed`, words);
  return { text: isTypedStandIn(draft, kind) ? `${standInText(orders)} ${kept}` : kept };
}

export function sumsView(draft: Draft, outline: DraftOutline, form: SheetForm): object {
  const { sums, multipliers } = outline;
  const added =
    (part: keyof Sum) =>
    (attribute: BasicAttribute): Cell => ({ text: sums[attribute][part] ? `+ ${sums[attribute][part]}` : "" });
  const typedOr = (kind: FigureKind, known: (attribute: BasicAttribute) => Cell) => (attribute: BasicAttribute) =>
    mayType(draft, kind) ? figureCell(draft, form, kind, attribute) : known(attribute);
  const multiplier = (attribute: BasicAttribute): Cell => ({ text: multipliers ? `× ${multipliers[attribute]}` : "?" });
  const isSprouting = wantsSprouting(outline);
  const typedSeeds = sumOf(BASIC_ATTRIBUTES.map((attribute) => seedsBefore(outline.start, attribute)));
  return {
    attributes: BASIC_ATTRIBUTES.map(attributeLabel),
    parts: [
      rowOf(t("Builder.Row.base"), () => ({ text: STARTING_VALUE })),
      rowOf(t("Growth.Figures.Kind.bonus"), typedOr("bonus", added("bonus"))),
      rowOf(t("Builder.Row.focus"), added("focus")),
      rowOf("2d6", (attribute) => diceCell(draft, form, attribute)),
      draft.rank > 0 && rowOf(t(`Builder.Row.ranks.${draft.side}`), added("ranks")),
      isSprouting && rowOf(t("Builder.Row.sprouted"), added("sprouted")),
    ].filter(Boolean),
    naturals: BASIC_ATTRIBUTES.map((attribute) => sums[attribute].natural),
    seeds: [
      rowOf(t("Builder.Row.waiting"), (attribute) => ({ text: sums[attribute].waiting })),
      isSprouting && rowOf(t("Growth.Figures.Kind.multipliers"), typedOr("multipliers", multiplier)),
    ].filter(Boolean),
    notices: [
      isSprouting && noticeFor(draft, outline, "multipliers"),
      noticeFor(draft, outline, "bonus"),
      typedSeeds > 0 && { text: counted("Builder.typedSeeds", typedSeeds) },
    ].filter(Boolean),
  };
}

/** One throw, in one message, for all that has been neither rolled nor typed. */
export async function rollAllDice(draft: Draft): Promise<void> {
  const { attributes, count } = unrolledOf(draft);
  if (!count) return;
  const flavor = t("Builder.flavor");
  dealFaces(draft, await rollInChat({ name: draft.name, flavor, attributes, count }));
}
