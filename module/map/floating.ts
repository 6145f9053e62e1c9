/** Numbers float up from a token as its character is Worn, Restored, swayed or made to Falter. */
import { owedSideOf } from "../../src/character/acquiescence.ts";
import { WEARABLE_ATTRIBUTES } from "../../src/character/attributes.ts";
import type { Character } from "../../src/character/character.ts";
import { openBlowsSince, type Receipt } from "../../src/character/receipt.ts";
import { scoreKey } from "../../src/character/scores.ts";
import { tallyValue } from "../../src/character/tallies.ts";
import { isHuman } from "../../src/character/types.ts";
import { hooks } from "../foundry/hooks.ts";
import { Queue } from "../foundry/queue.ts";
import { signed, t } from "../foundry/text.ts";
import { maySeeNumbers, withShownNumbers } from "../ui/secrecy.ts";
import { attributeLabel } from "../ui/wording/describe.ts";
import { characterOf } from "../world/characters/model.ts";
import { partyFor } from "../world/tokens/parties.ts";
import { COLOURS } from "./colours.ts";
import { drawnTokensOf } from "./drawn-tokens.ts";
import { isInSight } from "./overlay.ts";
import { safely } from "./safely.ts";

/** Each drawn token's character, as this user last saw its numbers. */
const seen = new WeakMap<Token.Implementation, Character>();

function look(token: Token.Implementation): Character | undefined {
  const model = characterOf(token.actor);
  const character = model && withShownNumbers(model);
  if (character) seen.set(token, character);
  return character;
}

interface Line {
  text: string;
  isHarm: boolean;
}

/** A Group's values go up again as a member falls, so it is the Wear that is compared. */
function linesBetween(before: Character, after: Character): Line[] {
  const keys = new Set(WEARABLE_ATTRIBUTES.map((attribute) => scoreKey(after, attribute)));
  const scores = [...keys].flatMap((key) => {
    const wear = tallyValue(after, key) - tallyValue(before, key);
    const amount = signed(-wear);
    // A Minion has only one value to lose, and its three names would run over the neighbouring tokens.
    const text = key === "spirit" ? amount : t("Terms.Change.value", { amount, value: attributeLabel(key) });
    return wear ? { text, isHarm: wear > 0 } : [];
  });
  const falter = after.falter - before.falter;
  const swayed = after.acquiescence.total - before.acquiescence.total;
  // A human is not harmed by either side's Acquiescence, so its colour follows the holy side's interest.
  const isForHoly = isHuman(after) && (owedSideOf(after) || owedSideOf(before)) === "holy";
  return [
    ...scores,
    ...(falter > 0 ? [{ text: t("Clause.Text.falter", { amount: falter }), isHarm: true }] : []),
    ...(swayed
      ? [{ text: t("Social.acquiescence", { amount: signed(swayed) }), isHarm: swayed > 0 !== isForHoly }]
      : []),
  ];
}

/** One who may not see the numbers is shown only what a card that everyone saw has told: that a blow has landed. */
function blowsBetween(before: Character, after: Character): Line[] {
  const isOnCard = ({ key }: Receipt): boolean => game.messages.has(key.split("-")[0] ?? "");
  return openBlowsSince(before, after).some(isOnCard) ? [{ text: t("Map.worn"), isHarm: true }] : [];
}

/** Each token's numbers rise one after another, with time for the last to get out of the way. */
const rising = new Queue();
const CLEARING_MS = 1000;

async function rise(token: Token.Implementation, lines: Line[]): Promise<void> {
  // The token may have been hidden or removed while its numbers waited.
  if (token.document.object !== token || !isInSight(token)) return;
  const text = lines.map((line) => line.text).join("\n");
  const fill = lines.some(({ isHarm }) => isHarm) ? COLOURS.bad : COLOURS.good;
  const style = { anchor: CONST.TEXT_ANCHOR_POINTS.TOP, fontSize: 32, fill, stroke: COLOURS.ink, strokeThickness: 4 };
  canvas.interface?.createScrollingText(token.center, text, style).catch(console.warn);
  await new Promise((resolve) => setTimeout(resolve, CLEARING_MS));
}

function float(token: Token.Implementation): void {
  const before = seen.get(token);
  const after = look(token);
  if (!before || !after || before.id !== after.id || !isInSight(token)) return;
  const lines = maySeeNumbers(partyFor(token.document)) ? linesBetween(before, after) : blowsBetween(before, after);
  if (!lines.length) return;
  rising.run(token.document.uuid, () => rise(token, lines)).catch(console.warn);
}

export function registerFloatingNumbers(): void {
  hooks.on("drawToken", (token: Token.Implementation) => safely(() => look(token)));
  Hooks.on("updateActor", (actor) => {
    for (const token of drawnTokensOf(actor)) safely(() => float(token));
  });
}
