/** Core shows a token's bars to its owners alone. A player sees those of the party's other members under their tokens. */
import { WEARABLE_ATTRIBUTES, type WearableAttribute } from "../../src/character/attributes.ts";
import { isMemberShown, withShownNumbers } from "../ui/secrecy.ts";
import { fighterOf } from "../world/characters/model.ts";
import { isChosenMember } from "../world/party.ts";
import { fullnessOf } from "./bars.ts";
import { COLOURS } from "./colours.ts";
import { addGauges, isInSight, type Gauge } from "./overlay.ts";

/** As shares of a square, and of the token's width. */
const THICKNESS = 0.06;
const WIDTH = 0.7;

const FILLS: Record<WearableAttribute, number> = {
  endurance: COLOURS.good,
  resolve: COLOURS.resolve,
  passion: COLOURS.passion,
};

/** They tell no more than the party sheet does. Any other choice of the Host's for a token's bars stands. */
function gaugesOf(token: Token.Implementation): Gauge[] {
  const { document, center } = token;
  if (document.isOwner || document.displayBars !== CONST.TOKEN_DISPLAY_MODES.OWNER || !document.actorLink) return [];
  const ally = fighterOf(token.actor);
  if (!ally || !isChosenMember(ally) || !isMemberShown(ally) || !isInSight(token)) return [];
  const character = withShownNumbers(ally);
  const height = (THICKNESS * token.h) / document.height;
  const width = WIDTH * token.w;
  return WEARABLE_ATTRIBUTES.map((attribute, at) => ({
    x: center.x - width / 2,
    y: center.y + token.h / 2 + at * height,
    width,
    height,
    full: fullnessOf(character, attribute),
    colour: FILLS[attribute],
  }));
}

export function registerAllies(): void {
  addGauges(() => (game.user.isGM ? [] : (canvas.tokens?.placeables ?? []).flatMap(gaugesOf)));
}
