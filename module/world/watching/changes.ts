/**
 * Says what has changed in the world, as keys. A document's key is its UUID. An Actor's stands for its Items and
 * ActiveEffects too, and a Combat's for its Combatants. The other keys are made here.
 */
import { isOnlyMoved, onDocumentChange } from "../../foundry/document-changes.ts";
import { touchesReminders } from "../../foundry/reminders.ts";
import { baseActorUuidOf, everyUnlinkedToken, hasOwnData, ownActorUuidOf } from "../tokens/unlinked.ts";
import { combatantsOf, skulledActors } from "../wars.ts";

type Token = TokenDocument.Implementation;

/**
 * The key that is sent with every change, and when a user joins, leaves, or gets a new role or reminder. Moving a token
 * on its scene is not a change.
 */
export const ANY_CHANGE = "any change";

/** The key for a change to any world Item. */
export const WORLD_ITEMS = "world Items";

/** The key for any token that comes or goes, by itself or with its scene. */
export const TOKENS_PLACED = "tokens placed";

/** The key for a change to any War that a character is in, joins or leaves. */
export const warsOf = (actorUuid: string): string => `Wars of ${actorUuid}`;

const listeners: ((changed: string[]) => void)[] = [];

export const onChange = (listener: (changed: string[]) => void): void => void listeners.push(listener);

export function announceChange(keys: string[]): void {
  const changed = [...keys, ANY_CHANGE];
  for (const listener of listeners) listener(changed);
}

/** Who was in each Combat, by its UUID. Once a token has been deleted or linked, nothing else tells whom it stood for. */
const rosters = new Map<string, string[]>();

const rosterOf = (combat: Combat.Implementation): string[] =>
  game.combats.has(combat.id ?? "") ? [...combatantsOf(combat).keys()] : [];

function combatChanged(combat: Combat.Implementation): string[] {
  const [before, now] = [new Set(rosters.get(combat.uuid)), rosterOf(combat)];
  rosters.set(combat.uuid, now);
  const joined = now.filter((uuid) => !before.has(uuid));
  return [combat.uuid, ...joined, ...[...before, ...joined].map(warsOf)];
}

/** A Combat gains or loses a character, with no hook of its own, when a token or an Actor comes, goes or is linked. */
const rostersChanged = (): string[] =>
  game.combats.filter((combat) => rosterOf(combat).join() !== rosters.get(combat.uuid)?.join()).flatMap(combatChanged);

/** Every unlinked token of an Actor inherits the icon of its skull, and must be rid of it. */
function inheritorsOfSkull(actorUuid: string): string[] {
  if (!actorUuid.startsWith("Actor.") || !skulledActors().has(actorUuid)) return [];
  return everyUnlinkedToken()
    .filter((token) => baseActorUuidOf(token) === actorUuid)
    .map(ownActorUuidOf);
}

const actorChanged = ({ uuid }: Actor.Implementation): string[] => [uuid, ...inheritorsOfSkull(uuid)];

function tokenChanged(token: Token): string[] {
  const differsFromBase = !token.actorLink && (hasOwnData(token) || skulledActors().has(baseActorUuidOf(token)));
  return differsFromBase ? [token.uuid, ownActorUuidOf(token)] : [token.uuid];
}

/** This must be registered before any hook that looks something up in an index. */
export function registerChanges(): void {
  onDocumentChange("Actor", (actor, changes) =>
    announceChange([...actorChanged(actor), ...(changes ? [] : rostersChanged())]),
  );
  onDocumentChange("Item", ({ actor }) => announceChange(actor ? actorChanged(actor) : [WORLD_ITEMS]));
  onDocumentChange("ActiveEffect", ({ parent }) => {
    const actor = parent instanceof foundry.documents.Item ? parent.actor : parent;
    if (actor) announceChange(actorChanged(actor));
  });
  onDocumentChange("Token", (token, changes) => {
    if (changes && isOnlyMoved(changes)) return;
    announceChange([...tokenChanged(token), ...rostersChanged(), ...(changes ? [] : [TOKENS_PLACED])]);
  });
  onDocumentChange("Scene", ({ uuid, tokens }, changes) => {
    if (!changes || "tokens" in changes)
      announceChange([uuid, TOKENS_PLACED, ...tokens.contents.flatMap(tokenChanged), ...rostersChanged()]);
  });
  onDocumentChange("Combat", (combat) => announceChange(combatChanged(combat)));
  onDocumentChange("Combatant", ({ parent }) => announceChange(parent ? combatChanged(parent) : []));
  onDocumentChange("ChatMessage", ({ uuid }) => announceChange([uuid]));
  onDocumentChange("User", (_user, changes) => {
    // A tab's claim to be the active one is no change, or two tabs with a write that fails would wake each other for ever.
    if (!changes || "role" in changes || touchesReminders(changes)) announceChange([]);
  });
  Hooks.on("userConnected", () => announceChange([]));
  Hooks.once("ready", () => {
    for (const combat of game.combats) rosters.set(combat.uuid, rosterOf(combat));
  });
}
