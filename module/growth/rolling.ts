/** The d6 of a new character or a new Rank, thrown in the chat for all to see. */
import { BASIC_ATTRIBUTES, type BasicAttribute } from "../../src/character/attributes.ts";
import { readThrow } from "../../src/growth/throws.ts";
import { sumOf } from "../../src/values.ts";
import { templatePath } from "../foundry/system.ts";
import { counted } from "../foundry/text.ts";
import { attributeLabel } from "../ui/wording/describe.ts";

interface Throw {
  name: string;
  /** What the dice are for. */
  flavor: string;
  /** The Attributes that get 2d6 each. */
  attributes: BasicAttribute[];
  /** How many dice there are in all. */
  count: number;
}

function throwView({ attributes, count }: Throw, faces: number[]): Record<string, unknown> {
  const given = readThrow(attributes, faces);
  const seedDice = count - 2 * attributes.length;
  return {
    hasPairs: attributes.length > 0,
    aboutSeeds: seedDice > 0 && counted("Growth.Throw.aboutSeeds", seedDice),
    rows: BASIC_ATTRIBUTES.map((attribute) => {
      const { pair, seeds } = given[attribute];
      return { label: attributeLabel(attribute), pair: pair.join(" + "), total: sumOf(pair), seeds };
    }),
  };
}

/** The total of such a Roll means nothing, so its message shows what the dice gave instead. */
export async function rollInChat(thrown: Throw): Promise<number[]> {
  const roll = await new foundry.dice.Roll(`${thrown.count}d6`).evaluate();
  const faces = roll.dice.flatMap(({ results }) => results.map(({ result }) => result));
  const content = await foundry.applications.handlebars.renderTemplate(
    templatePath("growth/throw"),
    throwView(thrown, faces),
  );
  await roll.toMessage({ speaker: { alias: thrown.name }, flavor: foundry.utils.escapeHTML(thrown.flavor), content });
  return faces;
}
