import type { Character, KnownTo } from "../../src/character/character.ts";
import type { Party } from "../../src/character/party.ts";
import { hasSecrets, withoutSecrets } from "../../src/checks/secret-results.ts";
import { switchSetting } from "../foundry/settings.ts";
import { Refusal } from "../foundry/text.ts";
import type { CharacterSystem } from "../world/characters/model.ts";
import { MEMBERSHIP } from "../world/party.ts";
import { isUnseen, knows, partyFor, permits } from "../world/tokens/parties.ts";
import { announceChange } from "../world/watching/changes.ts";
import { LiveElement } from "./live-element.ts";

export const OPEN_FACTORS = switchSetting("openFactors", {
  scope: "world",
  onChange() {
    announceChange([]);
    LiveElement.refresh();
  },
});

/** Whether this user may be shown a character's Attributes and factors. */
export const maySeeNumbers = (party: Party): boolean =>
  knows({ of: "sheet", party, isShared: OPEN_FACTORS.get() || permits(game.user, party, "OBSERVER") });

/** The character less all that has come of results that this user may not know. With none, it is the same object. */
export function withKnownResults({ inPlay: character, parent }: CharacterSystem): Character {
  const isKnown = (knownTo: KnownTo): boolean =>
    knownTo === "everyone" || knows({ of: "trace", party: partyFor(parent), knownTo });
  return !game.user.isGM && hasSecrets(character, isKnown) ? withoutSecrets(character, isKnown) : character;
}

/** The character whose numbers this user is shown. Its owner has to play by the true ones, but is not told their cause. */
export function withShownNumbers(model: CharacterSystem): Character {
  const { inPlay: character } = model;
  const known = withKnownResults(model);
  if (known === character || !model.parent.isOwner) return known;
  const lasting = character.lasting.map((it) =>
    known.lasting.includes(it) ? it : { ...it, origin: { ...it.origin, name: "" } },
  );
  return { ...character, lasting };
}

/** An Item's card spells out its rules. */
export function refuseUnlessReadable(item: Item.Implementation): void {
  if (!item.testUserPermission(game.user, "OBSERVER")) throw new Refusal("notYourItem");
}

/**
 * Whether this user is shown a member of the party. While no player has a character the party is the Host's holy side,
 * which the Host has not chosen to show.
 */
export function isMemberShown({ parent }: CharacterSystem): boolean {
  if (parent.isOwner) return true;
  const look = partyFor(parent);
  const isChosen = parent.hasPlayerOwner || MEMBERSHIP.data.added.includes(parent.uuid);
  return !isUnseen(look) && (isChosen || maySeeNumbers(look));
}
