/** Finds the character that uses an Item. */
import { hasBegun, turnsInPlay } from "../../../src/war/war.ts";
import { findActor, selectedTokens } from "../../foundry/documents.ts";
import { Refusal } from "../../foundry/text.ts";
import { fighterOf } from "../../world/characters/model.ts";
import { liveGame } from "../../world/game.ts";
import { soleCharacterMeantBy } from "../../world/tokens/base-actors.ts";
import { actorOf, type Subject } from "../../world/tokens/parties.ts";

/** The selected unlinked token's own copy of an Item on its base Actor. Any other Item is given back as it is. */
export function selectedTokensCopyOf(item: Item.Implementation): Item.Implementation {
  const meant = item.actor && !item.pack ? soleCharacterMeantBy(item.actor) : null;
  return (meant && actorOf(meant)?.items.get(item.id ?? "")) ?? item;
}

/** A player's own characters in War: those whose Turn it is, or else all of them. */
function ownFighters(): Actor.Implementation[] {
  const isOwn = (uuid: string): boolean => findActor(uuid)?.isOwner === true;
  const wars = liveGame.wars.filter(hasBegun);
  const inTurn = wars.flatMap((war) => turnsInPlay(war).map(({ id }) => id)).filter(isOwn);
  const own = inTurn.length ? inTurn : wars.flatMap(({ combatants }) => [...combatants.keys()]).filter(isOwn);
  return [...new Set(own)].flatMap((uuid) => fighterOf(findActor(uuid))?.parent ?? []);
}

/** The character that a player means with no token selected. In War it is one who is in that War. */
function playersCharacter(): Actor.Implementation {
  const { character: assigned } = game.user;
  const fighters = ownFighters();
  const [sole] = fighters.length === 1 ? fighters : [];
  const meant = fighters.length ? (sole ?? fighters.find(({ uuid }) => uuid === assigned?.uuid)) : assigned;
  if (!meant || !fighterOf(meant)) throw new Refusal("noSource");
  return meant;
}

/**
 * The default source for an Item that nobody owns: the selected token, or else a player's own character. Null means the
 * Host, with no character.
 */
export function defaultSource(mayBe: (actor: Actor.Implementation | null) => boolean = () => true): Subject | null {
  const selected = selectedTokens().filter(({ actor }) => fighterOf(actor));
  if (selected.length || game.user.isGM) return selected.find(({ actor }) => mayBe(actor)) ?? null;
  const character = playersCharacter();
  return mayBe(character) ? character : null;
}
