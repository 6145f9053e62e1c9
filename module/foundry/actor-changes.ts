import { hooks } from "./hooks.ts";

/** The ids of the system's own ActiveEffects, which are token icons and change nothing, begin with this. */
export const ICON_PREFIX = "aomIcon";

export const isIcon = ({ id }: { id: string | null }): boolean => id?.startsWith(ICON_PREFIX) ?? false;

type Listener = (actor: Actor.Implementation, userId: string) => void;

/** Hears of an Actor's Item, or of another module's effect on it or its Items, that comes, changes, or goes. */
export function onEmbeddedChange(listener: Listener): void {
  for (const action of ["create", "update", "delete"]) {
    hooks.on(`${action}ActiveEffect`, (effect: ActiveEffect.Implementation, ...rest: unknown[]) => {
      const { parent } = effect;
      const actor = parent instanceof foundry.documents.Item ? parent.actor : parent;
      if (actor && !isIcon(effect)) listener(actor, String(rest.at(-1)));
    });
    hooks.on(`${action}Item`, ({ actor }: Item.Implementation, ...rest: unknown[]) => {
      if (actor) listener(actor, String(rest.at(-1)));
    });
  }
}

/** Hears of whatever can change an Actor's values. */
export function onActorChange(listener: Listener): void {
  Hooks.on("updateActor", (actor, _changes, _options, userId) => listener(actor, userId));
  onEmbeddedChange(listener);
}
