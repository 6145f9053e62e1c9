import { BASIC_ATTRIBUTES, type BasicAttribute } from "../../src/character/attributes.ts";
import type { Growing } from "../../src/growth/history.ts";
import { allAt, summed, type ByAttribute } from "../../src/growth/orders.ts";
import { growthOf, SPIRIT_SEED_WORTH, type Sprouting } from "../../src/growth/seeds.ts";
import { LIMITS } from "../../src/limits.ts";
import { recordOf } from "../../src/values.ts";
import { fixedId } from "../foundry/ids.ts";
import { Refusal, t } from "../foundry/text.ts";
import { attributeLabel } from "../ui/wording/describe.ts";
import { askForm } from "../ui/form/dialog.ts";
import type { Field, Values } from "../ui/form/field.ts";
import { previewOf } from "../ui/form/preview.ts";
import { characterOf } from "../world/characters/model.ts";
import { askFigures, figuresFor, hasStandIn, standInText } from "./order-figures.ts";
import { advanceOf, grow, growingOf } from "./stored.ts";

const KINDS = ["seeds", "spiritSeeds"] as const;

/** A field for each kind of Seed that a character holds, filled with all of them. Each name begins with `prefix`. */
export const seedFields = ({ figures }: Growing, multipliers: ByAttribute | null, prefix = ""): Field[] =>
  KINDS.flatMap((kind) =>
    BASIC_ATTRIBUTES.flatMap((attribute): Field[] => {
      const held = figures[`${kind}.${attribute}`];
      const each = kind === "seeds" ? multipliers?.[attribute] : SPIRIT_SEED_WORTH;
      const words = { attribute: attributeLabel(attribute), held };
      const label =
        each === undefined ? t("Growth.Sprout.held", words) : t(`Growth.Sprout.${kind}`, { ...words, each });
      const name = `${prefix}${kind}-${attribute}`;
      return held ? [{ name, label, value: held, limit: { min: 0, max: held }, blank: null }] : [];
    }),
  );

/** Reads what was typed in `seedFields`. */
export const sproutingIn = (values: Values, multipliers: ByAttribute, prefix = ""): Sprouting => ({
  multipliers,
  ...recordOf(KINDS, (kind) =>
    recordOf(BASIC_ATTRIBUTES, (attribute) => Number(values[`${prefix}${kind}-${attribute}`] ?? 0)),
  ),
});

const naturalAfter = ({ figures }: Growing, sprouting: Sprouting, attribute: BasicAttribute): number =>
  figures[`natural.${attribute}`] + growthOf(sprouting, attribute);

export const growthText = (growing: Growing, sprouting: Sprouting): string =>
  BASIC_ATTRIBUTES.flatMap((attribute) => {
    const from = growing.figures[`natural.${attribute}`];
    const to = naturalAfter(growing, sprouting, attribute);
    return to > from ? t("Growth.Sprout.grows", { attribute: attributeLabel(attribute), from, to }) : [];
  }).join(", ");

export function tooHighText(growing: Growing, sprouting: Sprouting): string | undefined {
  const most = LIMITS.attribute.max;
  const tooHigh = BASIC_ATTRIBUTES.find((attribute) => naturalAfter(growing, sprouting, attribute) > most);
  return tooHigh && t("Growth.Sprout.tooHigh", { attribute: attributeLabel(tooHigh), most });
}

/** The Host says which of a character's Seeds sprout. Multipliers that are not known are asked for first. */
export async function askSprouting(actor: Actor.Implementation): Promise<void> {
  const character = characterOf(actor);
  if (!game.user.isGM || !character) throw new Refusal("hostOnly");
  const growing = growingOf(character);
  const { orders, figures, history } = growing;
  // Two screens that sprout the same Seeds give the step the same id, and so sprout them once.
  const id = fixedId("", `sprout after ${history.at(-1)?.id} ${JSON.stringify(figures)}`);
  const needsMultipliers = summed(character.growth.seeds) > 0;
  if (needsMultipliers && !orders.length) throw new Refusal("noOrders", { name: actor.name });
  const multipliers = needsMultipliers
    ? (figuresFor(orders).multipliers ?? (await askFigures(orders, "multipliers")))
    : allAt(0);
  if (!multipliers) return;

  const answers = await askForm<Values>({
    title: t("Growth.Sprout.title"),
    intro: t("Growth.Sprout.intro", { name: actor.name }),
    warning: needsMultipliers && hasStandIn(orders) ? standInText(orders) : "",
    submit: t("Growth.Sprout.title"),
    fields: seedFields(growing, multipliers),
    preview: (values) => previewOf([growthText(growing, sproutingIn(values, multipliers))].filter(Boolean)),
    check: (values) =>
      Object.values(values).some(Boolean)
        ? tooHighText(growing, sproutingIn(values, multipliers))
        : t("Growth.Sprout.none"),
  });
  if (!answers) return;
  if (advanceOf(actor, id)) throw new Refusal("sproutedAlready", { name: actor.name });
  await grow(actor, { type: "sprout", id, sprouting: sproutingIn(answers, multipliers) });
}
