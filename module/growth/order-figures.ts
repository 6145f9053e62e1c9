/** The Order bonuses and Seed multipliers that the Host has typed for the world. */
import { BASIC_ATTRIBUTES, type Order } from "../../src/character/attributes.ts";
import {
  allAt,
  combinationKey,
  COMBINATIONS,
  knownFigures,
  MINSTREL_MULTIPLIERS,
  STAND_IN_MULTIPLIER,
  wikiPageOf,
  type ByAttribute,
  type OrderFigures,
} from "../../src/growth/orders.ts";
import { LIMITS } from "../../src/limits.ts";
import { keysOf } from "../../src/values.ts";
import { storedList } from "../foundry/settings.ts";
import { t } from "../foundry/text.ts";
import { attributeLabel } from "../ui/wording/describe.ts";
import { askForm } from "../ui/form/dialog.ts";
import { optionsOf, type Field } from "../ui/form/field.ts";
import { previewOf } from "../ui/form/preview.ts";
import { DraftWindow } from "../ui/sheet/draft-window.ts";
import { ordersText } from "./words.ts";

type Kind = keyof OrderFigures;

export const LIMIT_OF_FIGURES = { bonus: LIMITS.orderBonus, multipliers: LIMITS.multiplier };

function redrawDrafts(): void {
  for (const open of foundry.applications.instances.values()) if (open instanceof DraftWindow) void open.render();
}

interface Typed {
  orders: string;
  kind: Kind;
  figures: ByAttribute;
  /** True if the Host chose the stand-in, and has not retyped it since. */
  isStandIn?: boolean;
}

export const TYPED_FIGURES = storedList<Typed>("orderFigures", redrawDrafts);

const typedFor = (orders: readonly Order[]): Typed[] =>
  TYPED_FIGURES.get().filter((entry) => entry.orders === combinationKey(orders));

/** The figures for some Orders. What the Host has typed overrides the game's own. */
export function figuresFor(orders: readonly Order[]): OrderFigures {
  const typed = typedFor(orders);
  return { ...knownFigures(orders), ...Object.fromEntries(typed.map(({ kind, figures }) => [kind, figures])) };
}

export const hasStandIn = (orders: readonly Order[]): boolean => typedFor(orders).some(({ isStandIn }) => isStandIn);

export function saveFigures(
  orders: readonly Order[],
  kind: Kind,
  figures: ByAttribute,
  isStandIn = false,
): Promise<unknown> {
  const entry = { orders: combinationKey(orders), kind, figures, ...(isStandIn && { isStandIn }) };
  const others = TYPED_FIGURES.get().filter((other) => other.orders !== entry.orders || other.kind !== kind);
  return TYPED_FIGURES.set([...others, entry]);
}

export const saveStandIn = (orders: readonly Order[]): Promise<unknown> =>
  saveFigures(orders, "multipliers", allAt(STAND_IN_MULTIPLIER), true);

const figuresText = (figures: ByAttribute): string =>
  BASIC_ATTRIBUTES.map((name) => `${attributeLabel(name)} ${figures[name]}`).join(", ");

const exampleText = (): string => t("Growth.Figures.example", { figures: figuresText(MINSTREL_MULTIPLIERS) });

export const standInText = (orders: readonly Order[]): string =>
  t("Growth.Figures.isStandIn", { orders: ordersText(orders), each: STAND_IN_MULTIPLIER });

/** What templates/growth/ways-on.hbs draws for a Host who lacks some figures. */
export const waysOnView = (orders: readonly Order[], kind: Kind): object => ({
  page: wikiPageOf(orders),
  standIn: kind === "multipliers" && {
    example: exampleText(),
    button: t("Growth.Figures.useStandIn", { each: STAND_IN_MULTIPLIER }),
  },
});

function introFor(orders: readonly Order[], kind: Kind): string {
  const words = { orders: ordersText(orders) };
  const isOfSeeds = kind === "multipliers";
  const lines = figuresFor(orders)[kind]
    ? [
        isOfSeeds && hasStandIn(orders) ? standInText(orders) : t("Growth.Figures.are", words),
        t("Growth.Figures.change"),
      ]
    : [t("Growth.Figures.ask", words), isOfSeeds && exampleText()];
  return lines.filter(Boolean).join(" ");
}

/** Asks the Host for the figures. Undefined if the dialog is closed. */
export async function askFigures(orders: readonly Order[], kind: Kind): Promise<ByAttribute | null> {
  const before = figuresFor(orders)[kind];
  const figures = await askForm<ByAttribute>({
    title: t(`Growth.Figures.Kind.${kind}`),
    intro: introFor(orders, kind),
    submit: t("Dialog.save"),
    fields: BASIC_ATTRIBUTES.map((name) => ({
      name,
      label: attributeLabel(name),
      value: before?.[name] ?? (kind === "bonus" ? 0 : null),
      limit: LIMIT_OF_FIGURES[kind],
      isSigned: kind === "bonus",
    })),
  });
  // Saving a stand-in as it is does not make it the game's figure.
  if (figures && BASIC_ATTRIBUTES.some((name) => figures[name] !== before?.[name]))
    await saveFigures(orders, kind, figures);
  return figures;
}

const ordersField = (): Field => ({
  name: "orders",
  label: t("Builder.orders"),
  options: COMBINATIONS.map((orders) => ({ value: combinationKey(orders), label: ordersText(orders) })),
});

const ordersNamed = (key: string): Order[] => COMBINATIONS.find((orders) => combinationKey(orders) === key) ?? [];

export async function chooseFigures(): Promise<void> {
  const answers = await askForm<{ orders: string; kind: Kind }>({
    title: t("Growth.Figures.name"),
    submit: t("Growth.Figures.edit"),
    fields: [
      ordersField(),
      {
        name: "kind",
        label: t("Growth.Figures.which"),
        options: optionsOf(keysOf(LIMIT_OF_FIGURES), "Growth.Figures.Kind"),
      },
    ],
    preview({ orders, kind }) {
      const figures = figuresFor(ordersNamed(orders))[kind];
      const remarks =
        kind === "multipliers" && hasStandIn(ordersNamed(orders)) ? [standInText(ordersNamed(orders))] : [];
      return previewOf([figures ? figuresText(figures) : t("Sheet.unknown"), ...remarks]);
    },
  });
  if (answers) await askFigures(ordersNamed(answers.orders), answers.kind);
}
