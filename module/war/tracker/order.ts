/** The order of play, as one user may see it. */
import type { Character } from "../../../src/character/character.ts";
import { isDefeated } from "../../../src/character/current.ts";
import type { Party } from "../../../src/character/party.ts";
import { withFalterAhead } from "../../../src/effects/turn-start.ts";
import { whollyDefeated } from "../../../src/play/roster.ts";
import { fightersOf } from "../../../src/play/turns.ts";
import { groupBy } from "../../../src/values.ts";
import { pointsLeft, wastedIn } from "../../../src/war/actions.ts";
import { layOutScroll, type Scroll } from "../../../src/war/scroll.ts";
import { segmentName } from "../../../src/war/segments.ts";
import {
  cycleReached,
  cycleShown,
  entriesOf,
  hasBegun,
  isHumansTurn,
  isSurpriseTurn,
  justPassed,
  turnsOfStep,
  turnsShown,
  turnsToCome,
  type Fighter,
  type PlayedTurn,
  type Turn,
  type War,
} from "../../../src/war/war.ts";
import { counted, listed, t } from "../../foundry/text.ts";
import { maySeeNumbers, withKnownResults, withShownNumbers } from "../../ui/secrecy.ts";
import { characterOf } from "../../world/characters/model.ts";
import { liveGame } from "../../world/game.ts";
import { settledRules } from "../../world/items/edition.ts";
import { characterFor, isUnseen, partyFor } from "../../world/tokens/parties.ts";
import { combatantsOf } from "../../world/wars.ts";

type TurnAhead = Turn & Pick<PlayedTurn, "wasted">;

export interface CurrentTurn {
  name: string;
  img: string;
  points: string;
}

export const pointsText = (left: number, wasted: number): string =>
  t(wasted ? "War.pointsLess" : "War.points", { left: String(left).replace("-", "−"), wasted });

export function titleOf(turn?: Turn): string {
  if (!turn) return "";
  return isSurpriseTurn(turn)
    ? t("Surprise.title")
    : t("War.title", { cycle: turn.cycle, segment: segmentName(turn.segment) });
}

/** Whether this user may be shown a Combatant. The tracker can hide one whose token is in sight. */
export function isSeen({ token, hidden }: Combatant.Implementation): boolean {
  if (!token) return false;
  return !(hidden || token.hidden) || !isUnseen({ ...partyFor(token), hidden: true });
}

/** Whether this user may see a character's Action Points, which would reveal Falter from a secret result. */
function hasOpenPoints(party: Party): boolean {
  const character = characterFor(party);
  return !character || character.parent.isOwner || withKnownResults(character) === character.inPlay;
}

export class SeenOrder {
  readonly combat: Combat.Implementation;
  readonly war: War;
  readonly combatants: ReturnType<typeof combatantsOf>;
  readonly #rulesEdition = settledRules.edition;
  #ahead?: TurnAhead[][];
  #toCome?: TurnAhead[];
  #scroll?: Scroll;
  readonly #tokens = new Map<string, TokenDocument.Implementation | undefined>();
  readonly #knowsNumbers = new Map<string, boolean>();
  #fighters?: Fighter[];
  #now?: PlayedTurn[];
  #notes?: string[];
  #current?: CurrentTurn;
  static #latest?: SeenOrder;

  /** The tracker, its pop-out and the panel all draw after a change, and share one order until the next. */
  static of(combat: Combat.Implementation, war: War): SeenOrder {
    const latest = SeenOrder.#latest;
    if (latest?.war === war && latest.#rulesEdition === settledRules.edition) return latest;
    return (SeenOrder.#latest = new SeenOrder(combat, war));
  }

  static forget(this: void): void {
    SeenOrder.#latest = undefined;
  }

  private constructor(combat: Combat.Implementation, war: War) {
    this.combat = combat;
    this.war = war;
    this.combatants = combatantsOf(combat);
  }

  /** A combatant's token, or undefined if this user may not see it. */
  tokenOf(id: string): TokenDocument.Implementation | undefined {
    if (!this.#tokens.has(id)) {
      const combatant = this.combatants.get(id);
      this.#tokens.set(id, combatant?.token && isSeen(combatant) ? combatant.token : undefined);
    }
    return this.#tokens.get(id);
  }

  /** Whether this user may see a combatant's numbers. */
  knowsNumbersOf(id: string): boolean {
    if (!this.#knowsNumbers.has(id)) {
      const token = this.tokenOf(id);
      this.#knowsNumbers.set(id, token !== undefined && maySeeNumbers(partyFor(token)));
    }
    return this.#knowsNumbers.get(id) === true;
  }

  #seen<Kind extends Turn>(turns: Kind[]): Kind[] {
    return turns.filter(({ id, skipped }) => !skipped && this.tokenOf(id));
  }

  /** A character with only the numbers that this user may see, so that the Turns to come reveal no secret result. */
  #characterOf(id: string): Character | undefined {
    const character = characterOf(this.combatants.get(id)?.actor);
    return character && withShownNumbers(character);
  }

  /** Whether a character is Defeated is no secret, as its token shows that. */
  get fighters(): Fighter[] {
    this.#fighters ??= fightersOf(this.war, (id) => this.#characterOf(id)).map((fighter) => {
      const character = game.user.isGM ? undefined : liveGame.character(fighter.id);
      return character ? { ...fighter, defeated: fighter.defeated || isDefeated(character) } : fighter;
    });
    return this.#fighters;
  }

  get now(): PlayedTurn[] {
    return (this.#now ??= this.#seen(turnsShown(this.war)));
  }

  /** The Turns of the Cycle shown that have not begun, whether or not this user sees them. */
  get #turnsToCome(): TurnAhead[] {
    if (this.#toCome) return this.#toCome;
    const { war } = this;
    const cycle = cycleShown(war) || 1;
    const turns = cycle >= cycleReached(war) ? turnsToCome(war, this.fighters, cycle) : [];
    return (this.#toCome = withFalterAhead(turns, (id) => this.#characterOf(id)));
  }

  get scroll(): Scroll {
    return (this.#scroll ??= layOutScroll(this.war, this.#turnsToCome, {
      sees: (id) => this.tokenOf(id) !== undefined,
      knowsPointsOf: (id) => this.knowsNumbersOf(id),
      pointsIn: (turn) => {
        const token = this.tokenOf(turn.id);
        const isOpen = token && hasOpenPoints(partyFor(token));
        return isOpen ? { left: this.pointsLeftIn(turn), wasted: this.wastedIn(turn) } : undefined;
      },
    }));
  }

  /** The entries after the one shown: those begun before a step back, and then the rest of the Cycle. */
  get ahead(): TurnAhead[][] {
    const { war } = this;
    if (this.#ahead) return this.#ahead;
    const cycle = cycleShown(war) || 1;
    const replayed = war.log.filter((turn) => turn.step > war.shown && turn.cycle === cycle).map(({ step }) => step);
    const entries = [
      ...Array.from(new Set(replayed), (step) => turnsOfStep(war, step)),
      ...entriesOf(this.#turnsToCome, this.fighters),
    ];
    return (this.#ahead = entries.map((entry) => this.#seen(entry)).filter(({ length }) => length));
  }

  #receiptsOf({ id }: Turn): Pick<Character, "receipts"> {
    return characterOf(this.combatants.get(id)?.actor)?.inPlay ?? { receipts: [] };
  }

  pointsLeftIn(turn: PlayedTurn): number {
    return pointsLeft(this.#receiptsOf(turn), this.war.id, turn);
  }

  wastedIn(turn: PlayedTurn): number {
    return wastedIn(this.#receiptsOf(turn), this.war.id, turn);
  }

  /** Minions who share an entry go by the name that most of them have. */
  nameOf(entry: Turn[]): string {
    const names = entry.map(({ id }) => this.tokenOf(id)?.name ?? "");
    if (names.length < 2) return names[0] ?? "";
    if (entry.every(isHumansTurn)) return listed(names);
    const alike = groupBy(names, (name) => name.replace(/\s*\(?\d+\)?$/, ""));
    const [name = ""] = [...alike].sort(([, a], [, b]) => b.length - a.length).map(([stem]) => stem);
    return t("War.group", { name, count: names.length });
  }

  /**
   * Whose Turn it is. The points are shown only if this user may know them, and all who share the Turn have the same.
   */
  get current(): CurrentTurn | undefined {
    if (this.#current) return this.#current;
    const { now } = this;
    const parties = now.flatMap(({ id }) => this.tokenOf(id) ?? []).map(partyFor);
    const points = new Set(now.map((turn) => pointsText(this.pointsLeftIn(turn), this.wastedIn(turn))));
    const [told = ""] = points.size === 1 && parties.every(maySeeNumbers) && parties.every(hasOpenPoints) ? points : [];
    const gist = now.some(isHumansTurn) ? t("Human.moment") : told;
    return (this.#current = parties[0] && { name: this.nameOf(now), img: parties[0].img, points: gist });
  }

  /** Whether a side is beaten, what has just passed by itself, and who comes next. */
  get notes(): string[] {
    if (this.#notes) return this.#notes;
    const passed = this.#seen(justPassed(this.war)).map((turn) => this.nameOf([turn]));
    const isOwn = ({ id }: Turn): boolean => this.tokenOf(id)?.isOwner === true;
    const [next] = this.ahead;
    const beforeOwn = game.user.isGM ? 0 : this.ahead.findIndex((entry) => entry.some(isOwn));
    const seen = hasBegun(this.war) ? this.fighters.filter(({ id }) => this.tokenOf(id)) : [];
    const beaten = whollyDefeated(this.war, seen);
    const notes = [
      beaten !== undefined && t(`War.Beaten.${beaten}`),
      passed.length > 0 && t("War.passed", { names: listed([...new Set(passed)]) }),
      next ? t(this.war.log.length ? "War.next" : "War.first", { name: this.nameOf(next) }) : t("War.noneAhead"),
      beforeOwn > 0 && counted("War.ownTurn", beforeOwn),
    ];
    return (this.#notes = notes.filter((note) => note !== false));
  }
}
