import { freshEnemy, type EnemyDraft } from "../../../src/enemy/draft.ts";
import { enemyFrom, type Enemy } from "../../../src/enemy/enemy.ts";
import { t } from "../../foundry/text.ts";
import type { LibraryEntry } from "../../items/picker/entries.ts";
import { partyMembers } from "../../world/party.ts";
import { figuresFor } from "../order-figures.ts";
import type { Placing } from "./placing.ts";

/** An enemy in the making. None of it reaches the world until it is made. */
export interface Draft extends EnemyDraft, Placing {
  /** The id that its Actor will have, so that a second try cannot make a second one. */
  id: string;
  name: string;
}

export type Planned = Enemy<LibraryEntry>;

export const freshDraft = (): Draft => ({
  ...freshEnemy(),
  id: foundry.utils.randomID(),
  name: "",
  isPlaced: true,
  isHidden: false,
  joinsWar: null,
});

export const partyRanks = (): number[] => partyMembers().map(({ rank }) => rank);

export const plannedFrom = (draft: EnemyDraft, library: LibraryEntry[]): Planned =>
  enemyFrom(draft, { partyRanks: partyRanks(), figures: figuresFor(draft.orders), library });

export const nameOf = ({ name, kind }: Draft): string => name || t(`Enemy.Name.${kind}`);
