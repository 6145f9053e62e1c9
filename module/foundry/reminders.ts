/**
 * What a step of several writes has yet to do, kept in its user's flags. Each reminder has a key of its own, so two
 * users, or two tabs, never overwrite each other's.
 */
import { fieldsOf, groupBy } from "../../src/values.ts";
import { removalOf } from "./generation.ts";
import { SYSTEM_ID } from "./system.ts";
import { updatePaths } from "./writes.ts";

export interface Reminder<Contents> {
  user: User.Implementation;
  key: string;
  contents: Contents;
}

const flagNames = new Set<string>();

const ownFlagsIn = ({ flags }: { flags?: unknown }): Record<string, unknown> => fieldsOf(fieldsOf(flags)[SYSTEM_ID]);

/** Whether an update of a user adds or removes a reminder. */
export const touchesReminders = (changes: object): boolean =>
  Object.keys(ownFlagsIn(changes)).some((flag) => flagNames.has(flag));

export class Reminders<Contents extends object> {
  readonly #flag: string;
  readonly #isByPlayersToo: boolean;

  constructor(flag: string, { byPlayersToo = false } = {}) {
    this.#flag = flag;
    this.#isByPlayersToo = byPlayersToo;
    flagNames.add(flag);
  }

  /** The reminders of everyone who may keep them, as any Host can finish what another user began. */
  all(): Reminder<Contents>[] {
    return game.users.contents.flatMap((user) => {
      const kept = user.isGM || this.#isByPlayersToo ? fieldsOf(ownFlagsIn(user)[this.#flag]) : {};
      return Object.entries(kept).map(([key, contents]) => ({ user, key, contents: contents as Contents }));
    });
  }

  add(key: string, contents: Contents): Promise<void> {
    return this.addAll({ [key]: contents });
  }

  addAll(byKey: Record<string, Contents>): Promise<void> {
    const paths = Object.entries(byKey).map(
      ([key, contents]) => [this.#pathOf(key), structuredClone(contents)] as const,
    );
    return updatePaths(game.user, Object.fromEntries(paths));
  }

  /** It takes one write for each user who keeps any of them. */
  async remove(...keys: string[]): Promise<void> {
    const unwanted = this.all().filter(({ key }) => keys.includes(key));
    for (const [user, own] of groupBy(unwanted, (reminder) => reminder.user))
      await updatePaths(user, Object.fromEntries(own.map(({ key }) => removalOf(this.#pathOf(key)))));
  }

  #pathOf(key: string): string {
    return `flags.${SYSTEM_ID}.${this.#flag}.${key}`;
  }
}
