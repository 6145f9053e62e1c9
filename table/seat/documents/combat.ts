import type { Data } from "../../common/objects.ts";
import type { Collection } from "../core/collection.ts";
import { CONFIG } from "../core/config.ts";
import { Hooks } from "../core/hooks.ts";
import { scenes, users } from "../core/world.ts";
import { BooleanField, NumberField, ObjectField, StringField, type DataField } from "../data/fields.ts";
import type { Actor } from "./actor.ts";
import { Document } from "./document.ts";
import { id, number, text } from "./schema.ts";
import type { TokenDocument } from "./token.ts";

const typed = (): Record<string, DataField> => ({ type: text("base"), system: new ObjectField() });
const nullableNumber = (): DataField => new NumberField({ required: true, nullable: true, initial: null });

export class Combatant extends Document {
  static override documentName = "Combatant";
  declare sceneId: string;
  declare tokenId: string;
  declare img: string;
  declare initiative: number | null;
  declare hidden: boolean;
  declare defeated: boolean;

  static override defineSchema(): Record<string, DataField> {
    const flags = { hidden: new BooleanField(), defeated: new BooleanField() };
    return {
      ...super.defineSchema(),
      ...typed(),
      ...flags,
      name: new StringField(),
      img: new StringField({ nullable: true }),
      sceneId: id(),
      tokenId: id(),
      initiative: nullableNumber(),
    };
  }

  get token(): TokenDocument | null {
    return scenes.get(this.sceneId)?.tokens.get(this.tokenId) ?? null;
  }

  get actor(): Actor | null {
    return this.token?.actor ?? null;
  }

  get isDefeated(): boolean {
    return this.defeated || Boolean(this.actor?.statuses.has(CONFIG.specialStatusEffects.DEFEATED));
  }

  override prepareDerivedData(): void {
    const { name, img } = this._source as { name?: string; img?: string | null };
    this.name = name || (this.token?.name ?? "Unknown");
    this.img = img || (this.token?.texture.src ?? "");
  }

  override _onCreate(data: Data, options: Data, userId: string): void {
    super._onCreate(data, options, userId);
    this.#tellCombat();
  }

  override _onUpdate(changes: Data, options: Data, userId: string): void {
    super._onUpdate(changes, options, userId);
    this.#tellCombat();
  }

  override _onDelete(options: Data, userId: string): void {
    super._onDelete(options, userId);
    this.#tellCombat();
  }

  /** A change to a Combatant reaches its Combat's turn events too, whether or not that has begun. */
  #tellCombat(): void {
    if (this.parent instanceof Combat) void this.parent.notePosition()._manageTurnEvents();
  }
}

interface Position {
  round: number;
  turn: number | null;
  combatantId: string | null;
}

/** It has none of core's ways of advancing, because the system replaces them all. */
export class Combat extends Document {
  static override documentName = "Combat";
  declare active: boolean;
  declare round: number;
  declare turn: number | null;
  declare combatants: Collection<Combatant>;
  current: Position = this.#position();
  previous: Position = this.current;

  static override defineSchema(): Record<string, DataField> {
    return {
      ...super.defineSchema(),
      ...typed(),
      scene: id(),
      active: new BooleanField(),
      round: number(),
      turn: nullableNumber(),
    };
  }

  get turns(): Combatant[] {
    return this.combatants.contents.sort((a, b) => this._sortCombatants(a, b));
  }

  get combatant(): Combatant | undefined {
    return this.turn === null ? undefined : this.turns[this.turn];
  }

  get started(): boolean {
    return this.round > 0;
  }

  override _onUpdate(changes: Data, options: Data, userId: string): void {
    super._onUpdate(changes, options, userId);
    this.notePosition();
    const hasMoved = JSON.stringify(this.previous) !== JSON.stringify(this.current);
    if (hasMoved && options.turnEvents !== false) void this._manageTurnEvents();
  }

  /** Not Foundry's: brings `previous` and `current` up to date. */
  notePosition(): this {
    this.previous = this.current;
    this.current = this.#position();
    return this;
  }

  async _manageTurnEvents(): Promise<void> {
    if (!this.started) return;
    if (users.activeGM?.isSelf) await this.#walkTurns();
    Hooks.callAll("combatTurnChange", this, this.previous, this.current);
  }

  async _onEndTurn(_combatant: Combatant, _context: Data): Promise<void> {}
  async _onStartTurn(_combatant: Combatant, _context: Data): Promise<void> {}
  async _onEndRound(_context: Data): Promise<void> {}
  async _onStartRound(_context: Data): Promise<void> {}
  async _clearMovementHistoryOnStartTurn(_combatant: Combatant, _context: Data): Promise<void> {}

  /** Core takes its list for the order of play: whoever a jump passes over has a turn, and a jump back has no events. */
  async #walkTurns(): Promise<void> {
    const { turns, previous, current } = this;
    const placeOf = ({ round, turn }: Position): number => (round ? (round - 1) * turns.length + (turn ?? 0) : -1);
    for (let place = placeOf(previous); place < placeOf(current); place++) {
      const [ending, starting] = [turns[place % turns.length], turns[(place + 1) % turns.length]];
      if (ending) await this._onEndTurn(ending, { skipped: place > placeOf(previous) });
      if (starting === turns[0]) {
        if (ending) await this._onEndRound({});
        await this._onStartRound({});
      }
      if (starting) await this._onStartTurn(starting, { skipped: place + 1 < placeOf(current) });
    }
  }

  #position(): Position {
    return { round: this.round, turn: this.turn, combatantId: this.combatant?.id ?? null };
  }

  _sortCombatants(a: Combatant, b: Combatant): number {
    return (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || (a.id > b.id ? 1 : -1);
  }
}
