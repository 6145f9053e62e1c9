/** Core draws two bars. A character has three values that can be Worn, and its Acquiescence. */
import { owedSideOf } from "../../src/character/acquiescence.ts";
import { WEARABLE_ATTRIBUTES, type WearableAttribute } from "../../src/character/attributes.ts";
import type { Character } from "../../src/character/character.ts";
import { currentValue, naturalValue } from "../../src/character/current.ts";
import { scoreKey } from "../../src/character/scores.ts";
import { isHuman } from "../../src/character/types.ts";
import { LIMITS } from "../../src/limits.ts";
import { fieldsOf, isOneOf } from "../../src/values.ts";
import { onActorChange } from "../foundry/actor-changes.ts";
import { withShownNumbers } from "../ui/secrecy.ts";
import { characterOf, fighterOf } from "../world/characters/model.ts";
import { COLOURS } from "./colours.ts";
import { drawnTokensOf } from "./drawn-tokens.ts";
import { safely } from "./safely.ts";

/** The one that a token's two bars leave out. A Minion has none, as two of its three are one value. */
function leftOut(document: TokenDocument.Implementation): WearableAttribute | undefined {
  const character = fighterOf(document.actor)?.inPlay;
  const shown = [document.bar1.attribute, document.bar2.attribute].filter((it) => isOneOf(it, WEARABLE_ATTRIBUTES));
  if (!character || shown.length < 2) return undefined;
  const keys = shown.map((attribute) => scoreKey(character, attribute));
  return WEARABLE_ATTRIBUTES.find((attribute) => !keys.includes(scoreKey(character, attribute)));
}

/** Core's bars are this thick. Its first lies along the bottom, and its second along the top. */
const thicknessOn = ({ height }: TokenDocument.Implementation): number =>
  (height >= 2 ? 12 : 8) * Number(fieldsOf(canvas.dimensions).uiScale);

function drawBar(pen: PIXI.Graphics, token: Token.Implementation, top: number, full: number, colour: number): void {
  const thickness = thicknessOn(token.document);
  pen
    .lineStyle(thickness / 8, 0x000000)
    .beginFill(0x000000, 0.5)
    .drawRoundedRect(0, top, token.w, thickness, thickness / 3);
  if (full) pen.beginFill(colour).drawRoundedRect(0, top, token.w * full, thickness, thickness / 4);
  pen.endFill();
}

export const fullnessOf = (character: Character, of: WearableAttribute): number =>
  Math.min(1, Math.max(0, currentValue(character, of)) / (naturalValue(character, of) || 1));

function drawThirdBar(
  pen: PIXI.Graphics,
  token: Token.Implementation,
  character: Character,
  of: WearableAttribute,
): void {
  const full = fullnessOf(character, of);
  drawBar(pen, token, Math.min(thicknessOn(token.document), token.h / 2), full, COLOURS.passion);
}

/** It has a notch for each point, so that the total can be counted. A human's takes the place of core's first bar. */
function drawAcquiescence(pen: PIXI.Graphics, token: Token.Implementation, character: Character): void {
  const thickness = thicknessOn(token.document);
  const top = token.h - (isHuman(character) ? 1 : 2) * thickness;
  const { max } = LIMITS.acquiescence;
  const colour = owedSideOf(character) === "unholy" ? COLOURS.unholy : COLOURS.gold;
  drawBar(pen, token, top, character.acquiescence.total / max, colour);
  for (let point = 1; point < max; point++)
    pen.moveTo((token.w * point) / max, top).lineTo((token.w * point) / max, top + thickness);
}

const pens = new WeakMap<object, PIXI.Graphics>();

/** The bars go among core's own, so they are shown to just those who are shown those. */
function drawOwnBars(token: Token.Implementation): void {
  const { document, bars } = token;
  if (!bars) return;
  const model = characterOf(document.actor);
  const earlier = pens.get(bars)?.clear();
  if (!model || document.displayBars === CONST.TOKEN_DISPLAY_MODES.NONE) return;
  const character = withShownNumbers(model);
  const attribute = leftOut(document);
  const showsAcquiescence = isHuman(character) || character.acquiescence.total > 0;
  if (!attribute && !showsAcquiescence) return;
  const pen = earlier ?? bars.addChild(new PIXI.Graphics());
  pens.set(bars, pen);
  if (attribute) drawThirdBar(pen, token, character, attribute);
  if (showsAcquiescence) drawAcquiescence(pen, token, character);
}

export class MajestyTokenObject extends foundry.canvas.placeables.Token {
  override drawBars(): void {
    super.drawBars();
    safely(() => drawOwnBars(this));
  }
}

/** Core redraws the bars only for a change to the two that it knows. */
export function registerBars(): void {
  onActorChange((actor) => {
    for (const token of drawnTokensOf(actor)) safely(() => token.renderFlags.set({ refreshBars: true }));
  });
}
