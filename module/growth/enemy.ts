import { BASIC_ATTRIBUTES, ORDERS, type BasicAttribute } from "../../src/character/attributes.ts";
import { enemyOf } from "../../src/growth/enemy.ts";
import type { Growing } from "../../src/growth/history.ts";
import { LIMITS } from "../../src/limits.ts";
import { recordOf } from "../../src/values.ts";
import { Refusal, t } from "../foundry/text.ts";
import { createDocuments } from "../foundry/writes.ts";
import { abilitiesOf, copyOf, shippedFeatures } from "../items/shipped.ts";
import { askForm } from "../ui/form/dialog.ts";
import { optionsOf } from "../ui/form/field.ts";
import { previewOf } from "../ui/form/preview.ts";
import { openSheetOf } from "../ui/windows.ts";
import { figuresFor, figuresText, ordersField, ordersNamed } from "./order-figures.ts";
import { storedAs } from "./stored.ts";

type Answers = Record<"primary" | "secondary", BasicAttribute> & {
  name: string;
  power: number;
  orders: string;
  archon: boolean;
};

function enemyFrom(answers: Answers): Growing {
  const orders = ordersNamed(answers.orders);
  return enemyOf({ ...answers, orders, ...figuresFor(orders) });
}

const problemWith = ({ primary, secondary }: Answers): string | undefined =>
  primary === secondary ? t("Growth.Missing.focus") : undefined;

function linesFor(answers: Answers): string[] {
  const { figures, orders } = enemyFrom(answers);
  const { bonus, multipliers } = figuresFor(orders);
  return [
    figuresText(recordOf(BASIC_ATTRIBUTES, (attribute) => figures[`natural.${attribute}`])),
    ...(bonus ? [] : [t("Growth.Enemy.noBonus")]),
    ...(multipliers ? [] : [t("Growth.Enemy.noMultipliers")]),
  ];
}

export async function askEnemy(): Promise<void> {
  if (!game.user.isGM) throw new Refusal("hostOnly");
  const options = optionsOf(BASIC_ATTRIBUTES, "Attribute");
  const answers = await askForm<Answers>({
    title: t("Growth.Enemy.title"),
    intro: t("Growth.Enemy.intro"),
    submit: t("Growth.Enemy.make"),
    fields: [
      { name: "name", label: t("Sheet.name"), value: t("Growth.Enemy.name") },
      { name: "power", label: t("Growth.Rank.unholy"), value: 0, limit: LIMITS.rank },
      ordersField(),
      { name: "primary", label: t("Growth.primary"), value: "might", options },
      { name: "secondary", label: t("Growth.secondary"), value: "endurance", options },
      { name: "archon", label: t("Sheet.archon"), value: false },
    ],
    check: problemWith,
    preview: (typed) => (problemWith(typed) ? "" : previewOf(linesFor(typed))),
  });
  if (!answers) return;
  const enemy = enemyFrom(answers);
  const orders = recordOf(ORDERS, (order) => enemy.orders.includes(order));
  const items = abilitiesOf(orders, await shippedFeatures()).map(({ parent }) => copyOf(parent));
  const system = { ...storedAs(enemy), side: "unholy", orders, archon: answers.archon };
  const [created] = await createDocuments("Actor", [{ type: "elohim", name: answers.name, system, items }]);
  await openSheetOf(created);
}
