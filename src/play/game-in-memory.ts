/** A whole game with no Foundry: it takes the same commands, and makes their writes in its own memory. */
import { allFeaturesOf } from "../character/abilities/granted.ts";
import type { PlayChange } from "../changes/play.ts";
import type { Character } from "../character/character.ts";
import type { Party } from "../character/party.ts";
import type { Reason } from "../checks/advance.ts";
import type { Card, Row } from "../checks/check.ts";
import type { Intent } from "../checks/intent.ts";
import { judge } from "../checks/judge.ts";
import type { Seat } from "../checks/knowledge.ts";
import { poolGainOf } from "../checks/pool.ts";
import { circumstancesOf } from "../checks/progress.ts";
import { DEFAULT_RULINGS, type Rulings } from "../dice/rulings.ts";
import { boardOf, widthAt, type Board, type Piece } from "../map/board.ts";
import { endOfWay, type Rectangle, type Spot } from "../map/geometry.ts";
import type { Wall } from "../map/walls.ts";
import { EMPTY_POOLS, shareOf, withGains, withoutPaid, withPayout } from "../missions/pools.ts";
import { isSameList } from "../values.ts";
import type { MissionScene } from "../war/scenes.ts";
import { hasBegun, type War } from "../war/war.ts";
import { withWar } from "../war/world.ts";
import { Cast } from "./cast.ts";
import type { Game } from "./game.ts";
import { investmentWith, refuseJoining, rowsToAdd } from "./joining.ts";
import type { CharacterChange, Notice, Offer, Plan, TurnNews, Write } from "./plan.ts";
import { play, type Command } from "./play.ts";
import { planNewResults, rolledOut, type ThrowDice } from "./playing-out.ts";
import { changesReported, reportToSource } from "./reporting.ts";
import { displacementsOf } from "./results.ts";
import { updateRoster } from "./roster.ts";
import { spentByRolls } from "./spent-by-rolls.ts";

export interface MapInMemory {
  pieces?: Record<string, Partial<Pick<Piece, "at" | "radius" | "isHidden">>>;
  walls?: readonly Wall[];
  edges?: Rectangle;
}

const ORIGIN: Spot = { x: 0, y: 0, z: 0 };
const ENDLESS: Rectangle = { x: -1e6, y: -1e6, width: 2e6, height: 2e6 };

interface Opening {
  characters: Character[];
  wars: War[];
  /** The ids of the players' characters. */
  players?: readonly string[];
  /** The ids of the party's members. With none, the Inspiration Pool fills and pays nobody. */
  members?: readonly string[];
  /** Where each character stands, by its id. Anyone who is left out stands at the origin. With null there is no map. */
  map?: MapInMemory | null;
  countsInfluence?: boolean;
  rulings?: Rulings;
  chargesExertion?: boolean;
  isUnwatched?: boolean;
  /** The highest serial so far, for characters who have receipts already. */
  serial?: number;
}

const HOST: Seat = { host: true, author: true, owns: () => true };

export const partyNamed = (id: string): Party => ({
  actor: id,
  token: id,
  name: id,
  img: "",
  hidden: false,
  friendly: false,
});

export class GameInMemory implements Game {
  readonly rulings: Rulings;
  readonly chargesExertion: boolean;
  readonly countsInfluence: boolean;
  readonly mode = "public";
  readonly fillsPool: boolean;
  readonly isUnwatched: boolean;
  missionScene: MissionScene | undefined;
  pools = EMPTY_POOLS;
  wars: readonly War[];
  /** The cards posted so far, in order. No rule reads this list or those below, so they can be emptied at any time. */
  readonly cards: Card[] = [];
  readonly offers: Offer[] = [];
  readonly news: TurnNews[] = [];
  readonly notices: Notice[] = [];
  readonly #opening: Opening;
  readonly #cast: Cast;
  /** Where those stand who have moved. */
  readonly #moved = new Map<string, Spot>();
  #board?: Board;
  #serial: number;
  #ids = 0;

  constructor(opening: Opening) {
    this.#opening = opening;
    this.#cast = new Cast(this, opening.characters);
    this.wars = opening.wars;
    this.rulings = opening.rulings ?? DEFAULT_RULINGS;
    this.chargesExertion = opening.chargesExertion ?? true;
    this.countsInfluence = opening.countsInfluence ?? true;
    this.isUnwatched = opening.isUnwatched ?? false;
    this.fillsPool = !this.isUnwatched;
    this.#serial = opening.serial ?? 0;
  }

  character(id: string): Character | undefined {
    return this.#cast.get(id);
  }

  knownSettled(id: string): Character | undefined {
    return this.#cast.knownSettled(id);
  }

  isUnreadable(): boolean {
    return false;
  }

  isPlayers(id: string): boolean {
    return this.#opening.players?.includes(id) ?? false;
  }

  partyIn(_war: string, id: string): Party {
    return { ...partyNamed(id), hidden: this.#opening.map?.pieces?.[id]?.isHidden ?? false };
  }

  isDisguised({ actor, name }: Party): boolean {
    return name !== actor;
  }

  partyAt({ actor }: Piece): Party {
    return this.partyIn("", actor);
  }

  pieceOf(token: string): Piece | undefined {
    return this.#opening.map === null ? undefined : (this.#board ??= this.#readBoard()).pieces.get(token);
  }

  #readBoard(): Board {
    const { pieces = {}, walls = [], edges = ENDLESS } = this.#opening.map ?? {};
    const standing = this.#cast.all.map(({ id, tier }) => {
      const { at = ORIGIN, radius = widthAt(tier) / 2, isHidden = false } = pieces[id] ?? {};
      return { token: id, actor: id, at: this.#moved.get(id) ?? at, radius, isHidden };
    });
    return boardOf(standing, walls, edges);
  }

  /** Puts a token somewhere for nothing, as the Host can. */
  place(token: string, spot: Spot): void {
    this.#moved.set(token, spot);
    this.#board = undefined;
  }

  /** Drags a token through some spots. */
  drag(token: string, spots: Spot[], isUndo = false): void {
    const path = [this.pieceOf(token)?.at ?? ORIGIN, ...spots];
    this.place(token, spots.at(-1) ?? ORIGIN);
    this.run({ type: "drag", character: token, token, path, key: this.newId(), isUndo });
  }

  nextSerial(): number {
    return ++this.#serial;
  }

  newId(): string {
    return `id${++this.#ids}`;
  }

  /** Plays a command, with all that follows from it, and gives the cards that it posted. */
  run(command: Command): Card[] {
    const cardsBefore = this.cards.length;
    for (let next: Command | undefined = command; next;) {
      const plan: Plan = play(this, next);
      for (const write of plan.writes) this.#take(write);
      next = plan.next;
    }
    this.#reconcile();
    return this.cards.slice(cardsBefore);
  }

  /** Does what the Host could do to a row of a card, and gives the reason if that is refused. */
  decide(card: Card, rowId: string, ...intents: Intent[]): Reason | undefined {
    const request = { row: rowId, revision: card.check.rows[rowId]?.revision ?? 0, intents };
    const { changed, refused } = judge(
      card.check,
      this.newId(),
      [request],
      circumstancesOf(this, card, HOST, ({ hidden }) => hidden),
    );
    this.#updateRows(card, changed);
    return refused[0];
  }

  /** Rolls every row of a new card, makes the best move for whichever side adjusts, and applies the results. */
  playOut(card: Card, throwDice: ThrowDice): void {
    card.check = rolledOut(this, card, throwDice).check;
    for (const change of spentByRolls(this, card)) this.#make(change);
    const { changes, moves } = planNewResults(this, card);
    for (const change of changes) this.#make(change);
    if (moves.length) this.#take({ type: "place", displacements: displacementsOf(moves) });
    for (const change of reportToSource(this, card)) this.#make(change);
    this.#reconcile();
  }

  addTargets(card: Card, added: string[]): void {
    refuseJoining(this, card.check, added.map(partyNamed));
    const rows = rowsToAdd(this, card.check, added.map(partyNamed), this.newId());
    const joined = Object.values(rows).map(({ roller }) => roller.actor);
    this.#updateRows(card, rows);
    if (joined.length) this.run({ type: "join", card, added: joined });
  }

  /** Makes a change that needs no command, such as one that is typed on a sheet. */
  change(character: string, change: PlayChange): void {
    this.#make({ character, change });
    this.#reconcile();
  }

  /** Saves a War as the Host has changed it, by adding a combatant or giving one the skull. */
  setWar(war: War): void {
    this.#take({ type: "saveWar", war });
    this.#reconcile();
  }

  endWar(id: string): void {
    this.wars = this.wars.filter((war) => war.id !== id);
    this.#reconcile();
  }

  #updateRows(card: Card, changed: Record<string, Row>): void {
    const { check } = card;
    card.check = { ...check, investment: investmentWith(this, check, changed), rows: { ...check.rows, ...changed } };
    for (const change of changesReported(this, card)) this.#make(change);
    this.pools = withGains(this.pools, [{ key: card.id, posted: card.posted, gain: poolGainOf(card.check) }]);
    this.#payOutPool();
  }

  #payOutPool(): void {
    const party = (): Character[] => (this.#opening.members ?? []).flatMap((id) => this.character(id) ?? []);
    const paid = withPayout(this.pools, party, () => ({ key: this.newId(), posted: this.nextSerial() }));
    for (const payout of paid.owed)
      for (const character of payout.members) this.#make({ character, change: shareOf(payout) });
    this.pools = withoutPaid(paid, () => true);
  }

  #make({ character: id, change }: CharacterChange): void {
    const made = this.#cast.change(id, change);
    if (!made) return;
    const { before, after } = made;
    // A board remembers who has an aura, and a grant can bring one.
    if (after.lasting !== before.lasting && !isSameList(allFeaturesOf(after), allFeaturesOf(before)))
      this.#board = undefined;
  }

  #take(write: Write): void {
    switch (write.type) {
      case "change":
        if (write.news) this.news.push(write.news.lines);
        return write.changes.forEach((change) => this.#make(change));
      case "post":
        for (const payment of write.payments) this.#make(payment);
        if (write.offer) this.offers.push(write.offer);
        return void this.cards.push({ id: this.newId(), posted: this.nextSerial(), check: write.check });
      case "offer":
        return void this.offers.push(write.offer);
      case "saveWar":
        this.wars = withWar(this, write.war).wars;
        return;
      case "place":
        for (const token of new Set(write.displacements.map((it) => it.token)))
          this.place(token, endOfWay(token, this.pieceOf(token)?.at ?? ORIGIN, write.displacements));
        return;
      case "tell":
        return void this.notices.push(write.notice);
    }
  }

  /** Does what the reconciler does in Foundry shortly after each write. */
  #reconcile(): void {
    this.#cast.settleAll();
    if (this.isUnwatched) return;
    for (const write of this.wars.filter(hasBegun).flatMap((war) => updateRoster(this, war))) this.#take(write);
  }
}
