/** What the War panel's buttons do, for the character whose Turn it is. */
import { LIMITS, isWithin } from "../../../src/limits.ts";
import { isOneOf } from "../../../src/values.ts";
import { askCheckOf } from "../../checks/ask.ts";
import { unchargedElsewhere } from "../../checks/spent-inspiration.ts";
import { wield } from "../../checks/strike/setup.ts";
import { strike } from "../../checks/strike/strike.ts";
import { effectOf } from "../../effects/effect-item.ts";
import { release } from "../../effects/holds.ts";
import { assignSpp } from "../../effects/songs-by-hand.ts";
import { Refusal } from "../../foundry/text.ts";
import { weaponOf } from "../../world/arms.ts";
import type { CharacterSystem } from "../../world/characters.ts";
import { partyFor } from "../../world/parties.ts";
import { charge, occasionOf, takeBack } from "../../world/spending.ts";

/** `key` names the Item, hold or receipt that a control is for, or gives a count. `value` is what was chosen from a list. */
type TurnAction = (character: CharacterSystem, data: { key?: string; value?: string }) => unknown;

export const INSPIRED_KINDS = ["inspiredPoints", "inspiredFalter", "inspiredExertion"] as const;

/** An Archon's Obstruction is for defence only. What has just been spent on a card is not there to spend. */
export const inspirationAtHand = (character: CharacterSystem): number =>
  character.archon || !character.tokens ? 0 : character.tokens - unchargedElsewhere(partyFor(character.parent), null);

function itemOf({ parent }: CharacterSystem, id = ""): Item.Implementation {
  const item = parent.items.get(id);
  if (!item) throw new Refusal("gone");
  return item;
}

function refuseOutOfTurn({ parent }: CharacterSystem): void {
  if (!occasionOf(parent.uuid)?.turn) throw new Refusal("notYourTurn");
}

const spending =
  (kind: "move" | "rest" | "carry"): TurnAction =>
  (character, { key }) => {
    if (!key) return undefined;
    const count = Number(key);
    refuseOutOfTurn(character);
    return isWithin(count, LIMITS.points) && charge(character, { kind, count });
  };

export const TURN_ACTIONS: Record<string, TurnAction> = {
  strike: ({ parent }) => strike(parent),
  askStrike: ({ parent }) => strike(parent, { ask: true }),
  maneuver: (character, { key }) => strike(character.parent, { maneuver: itemOf(character, key) }),
  wield: (character, { value }) => wield(character, weaponOf(itemOf(character, value))),
  use: (character, { key }) => effectOf(itemOf(character, key))?.use(),
  release: ({ parent }, { key = "" }) => release(parent, key),
  spp: (character, { key, value }) => assignSpp(itemOf(character, key), Number(value)),
  social: ({ parent }) => askCheckOf("social", parent),
  perception: ({ parent }) => askCheckOf("perception", parent),
  stance: ({ parent }) => parent.toggleStatusEffect("defensiveStance"),
  move: spending("move"),
  rest: spending("rest"),
  carry: spending("carry"),
  inspire(character, { key }) {
    refuseOutOfTurn(character);
    if (inspirationAtHand(character) < 1) throw new Refusal("noInspiration");
    return isOneOf(key, INSPIRED_KINDS) && charge(character, { kind: key });
  },
  takeBack: (character, { key = "" }) => takeBack(character, key),
};
