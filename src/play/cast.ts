/** The characters of a game in memory. Each is settled again only after something that could have ended what it is under. */
import { changeInPlay, type PlayChange } from "../changes/play.ts";
import type { Character } from "../character/character.ts";
import { isDefeated } from "../character/current.ts";
import { settled } from "../effects/settling.ts";
import type { World } from "../war/world.ts";

interface Member {
  character: Character;
  /** The Wars as they stood when it was last settled. Undefined if a change to a character has unsettled it since. */
  settledFor: World["wars"] | undefined;
}

export class Cast {
  readonly #world: World;
  readonly #members: Member[];
  readonly #byId = new Map<string, Member>();

  constructor(world: World, characters: Character[]) {
    this.#world = world;
    this.#members = characters.map((character) => ({ character, settledFor: undefined }));
    for (const member of this.#members) this.#byId.set(member.character.id, member);
  }

  get all(): Character[] {
    return this.#members.map(({ character }) => character);
  }

  get(id: string): Character | undefined {
    return this.#byId.get(id)?.character;
  }

  knownSettled(id: string): Character | undefined {
    const member = this.#byId.get(id);
    return member?.settledFor === this.#world.wars ? member.character : undefined;
  }

  /** Gives nothing if there is no such character. */
  change(id: string, change: PlayChange): { before: Character; after: Character } | undefined {
    const member = this.#byId.get(id);
    if (!member) return undefined;
    const before = this.#settle(member);
    const wasDefeated = isDefeated(before);
    const changed = changeInPlay(before, change);
    const after = changed === before ? before : settled(this.#world, changed);
    member.character = after;
    // What a character has imposed on others can end with what it sustains, or with its Defeat.
    if (after.sustained !== before.sustained || isDefeated(after) !== wasDefeated)
      for (const other of this.#members) other.settledFor = undefined;
    return { before, after };
  }

  settleAll(): void {
    for (const member of this.#members) this.#settle(member);
  }

  #settle(member: Member): Character {
    const world = this.#world;
    if (member.settledFor !== world.wars) member.character = settled(world, member.character);
    member.settledFor = world.wars;
    return member.character;
  }
}
