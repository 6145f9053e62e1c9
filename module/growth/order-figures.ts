/** The Order bonuses and Seed multipliers that the Host has typed for the world. */
import { BASIC_ATTRIBUTES, type Order } from "../../src/character/attributes.ts";
import {
  combinationKey,
  COMBINATIONS,
  knownFigures,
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

export const TYPED_FIGURES = storedList<{ orders: string; kind: Kind; figures: ByAttribute }>(
  "orderFigures",
  redrawDrafts,
);

/** The figures for some Orders. What the Host has typed overrides the game's own. */
export function figuresFor(orders: readonly Order[]): OrderFigures {
  const typed = TYPED_FIGURES.get().filter((entry) => entry.orders === combinationKey(orders));
  return { ...knownFigures(orders), ...Object.fromEntries(typed.map(({ kind, figures }) => [kind, figures])) };
}

export function saveFigures(orders: readonly Order[], kind: Kind, figures: ByAttribute): Promise<unknown> {
  const entry = { orders: combinationKey(orders), kind, figures };
  const others = TYPED_FIGURES.get().filter((other) => other.orders !== entry.orders || other.kind !== kind);
  return TYPED_FIGURES.set([...others, entry]);
}

/** Asks the Host for the figures. Undefined if the dialog is closed. */
export async function askFigures(orders: readonly Order[], kind: Kind): Promise<ByAttribute | null> {
  const before = figuresFor(orders)[kind];
  const figures = await askForm<ByAttribute>({
    title: t(`Growth.Figures.Kind.${kind}`),
    intro: t(before ? "Growth.Figures.change" : "Growth.Figures.ask", { orders: ordersText(orders) }),
    submit: t("Dialog.save"),
    fields: BASIC_ATTRIBUTES.map((name) => ({
      name,
      label: attributeLabel(name),
      value: before?.[name] ?? (kind === "bonus" ? 0 : null),
      limit: LIMIT_OF_FIGURES[kind],
      isSigned: kind === "bonus",
    })),
  });
  if (figures) await saveFigures(orders, kind, figures);
  return figures;
}

const ordersField = (): Field => ({
  name: "orders",
  label: t("Builder.orders"),
  options: COMBINATIONS.map((orders) => ({ value: combinationKey(orders), label: ordersText(orders) })),
});

const ordersNamed = (key: string): Order[] => COMBINATIONS.find((orders) => combinationKey(orders) === key) ?? [];

const figuresText = (figures: ByAttribute): string =>
  BASIC_ATTRIBUTES.map((name) => `${attributeLabel(name)} ${figures[name]}`).join(", ");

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
      return previewOf([figures ? figuresText(figures) : t("Sheet.unknown")]);
    },
  });
  if (answers) await askFigures(ordersNamed(answers.orders), answers.kind);
}
