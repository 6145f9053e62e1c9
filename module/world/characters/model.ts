/** The interface through which checks, effects and Wars use a character. The models in actors/ implement it. */
import type { PlayChange } from "../../../src/changes/play.ts";
import type { Maneuver } from "../../../src/character/abilities/feature.ts";
import { maneuversOf } from "../../../src/character/abilities/granted.ts";
import type { ORDERS } from "../../../src/character/attributes.ts";
import type { Character, Figures, PlayState } from "../../../src/character/character.ts";
import type { Derived } from "../../../src/character/derive.ts";
import type { Receipt } from "../../../src/character/receipt.ts";
import type { CharacterTraits } from "../../../src/character/types.ts";
import type { Focus } from "../../../src/growth/creation.ts";
import type { Advance, OwedItem } from "../../../src/growth/history.ts";
import type { ByAttribute } from "../../../src/growth/orders.ts";
import type { RetiredPlay } from "../../../src/migration/characters.ts";
import type { ArchivedReceipts, ArchivedSteps } from "../../../src/storage/archive.ts";
import type { Journaled } from "../../../src/storage/book.ts";
import { connectedPlayers, findActor } from "../../foundry/documents.ts";
import { dataInRole, type Model, type WithSystem } from "../../foundry/model.ts";
import { activeHost } from "../../foundry/socket.ts";
import { baseActorUuidOf, everyUnlinkedToken, hasOwnData, ownActorUuidOf } from "../tokens/unlinked.ts";
import { combatantsOf, skulledActors } from "../wars.ts";
import type { Bookkeeper } from "./writing.ts";

export const CHARACTER = Symbol("character");

export interface StoredGrowth extends Focus, Record<"seeds" | "spiritSeeds", ByAttribute>, ArchivedSteps<Advance> {
  honor: number;
  socialPoints: number;
  maneuverPoints: number;
  owedItems: OwedItem[];
}

export interface StoredCharacter extends PlayState, Figures, RetiredPlay, ArchivedReceipts<Receipt>, Journaled {
  orders: Record<(typeof ORDERS)[number], boolean>;
  /** A Tier that is set by hand, as for Tier 0. With null, the Tier follows the Rank. */
  tierOverride: number | null;
  resistBonus: number;
  growth: StoredGrowth;
  /** A human's Personal Qualities. */
  qualities: string;
  notes: string;
}

export interface CharacterSystem
  extends StoredCharacter, Model<StoredCharacter, Actor.Implementation>, Bookkeeper<StoredCharacter> {
  readonly [CHARACTER]: true;
  readonly traits: CharacterTraits;
  readonly tier: number;
  /** The character as the rules take it. It is the same object until the Actor changes. */
  readonly inPlay: Character;
  readonly derived: Derived;
  /** Makes changes in one write, which also takes off whatever is over. It says whether anything was written. */
  change(changes: PlayChange | PlayChange[]): Promise<boolean>;
  /**
   * Writes without a journal entry. Only a duty may use it, as the duty runs again if another write overwrites this
   * one.
   */
  mend(upkeep: (now: Character) => Character): Promise<unknown>;
}

/** The actor's Allies of Majesty data, if it is a character. */
export const characterOf = (actor: WithSystem): CharacterSystem | undefined =>
  dataInRole<CharacterSystem>(actor, CHARACTER);

/** The same for an elohim or a Minion, who can sing, Strike and be Worn, and nothing for a human. */
export function fighterOf(actor: WithSystem): CharacterSystem | undefined {
  const character = characterOf(actor);
  return character?.traits.isHuman ? undefined : character;
}

/**
 * The world's Actors, and those of unlinked tokens on every scene. A token with no data of its own is left out, as
 * mending its base Actor mends it too, unless a Combat sets it apart.
 */
export function everyActorUuid(): string[] {
  const fighters = new Set(game.combats.contents.flatMap((combat) => [...combatantsOf(combat).keys()]));
  const marked = skulledActors();
  const apart = everyUnlinkedToken().filter(
    (token) => hasOwnData(token) || fighters.has(ownActorUuidOf(token)) || marked.has(baseActorUuidOf(token)),
  );
  return [...game.actors.contents.map(({ uuid }) => uuid), ...apart.map(ownActorUuidOf)];
}

/** This goes through the whole world, so it is for connecting and importing. In play, use a duty or a DocumentIndex. */
export const everyActor = (): Actor.Implementation[] => everyActorUuid().flatMap((uuid) => findActor(uuid) ?? []);

export const everyCharacter = (): CharacterSystem[] => everyActor().flatMap((actor) => characterOf(actor) ?? []);

/** The user who runs an Actor's duties: the Host, or with none connected, one of its players. */
export const carerOf = (actor: Actor.Implementation): string | undefined =>
  activeHost() ?? connectedPlayers().find((player) => actor.testUserPermission(player, "OWNER"))?.id ?? undefined;

export const isInMyCare = (actor: Actor.Implementation): boolean => carerOf(actor) === game.user.id;

/** The ids of an Actor's Items. Damaged Items count, as a repair would bring them back. */
export const itemIdsOf = ({ items }: Actor.Implementation): string[] => [
  ...items.contents.map(({ id }) => id ?? ""),
  ...items.invalidDocumentIds,
];

/** The Maneuvers that an Actor can Strike with, its own and those that it has been granted. */
export function maneuversKnownTo(actor: Actor.Implementation | null | undefined): Maneuver[] {
  const character = characterOf(actor)?.inPlay;
  return character ? maneuversOf(character) : [];
}
