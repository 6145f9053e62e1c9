/** A game in memory with one War, "war", and short ways to give it commands. Characters are named by their ids. */
import { currentValue } from "../../../src/character/current.ts";
import { findSustained, holdsOf, targetsOf } from "../../../src/character/sustained.ts";
import { rowsOf } from "../../../src/checks/check.ts";
import { heldBudget } from "../../../src/effects/budgets.ts";
import { GameInMemory, partyNamed } from "../../../src/play/game-in-memory.ts";
import { plainSetup, strikeSetup } from "../../../src/play/setup.ts";
import { quoteFor } from "../../../src/play/using.ts";
import { pointsLeft } from "../../../src/war/actions.ts";
import { cycleReached, turnsInPlay } from "../../../src/war/war.ts";
import { dice, warOf } from "./builders.ts";

/** Dice by their net. Nobody adjusts them, unless a test says so. */
export const NET = {
  3: "9 9 9 6 6 6 6",
  2: "9 9 6 6 6 6 6",
  1: "9 6 6 6 6 6 6",
  0: "6 6 6 6 6 6 6",
  "-1": "2 6 6 6 6 6 6",
  "-3": "2 2 2 6 6 6 6",
};

export const rollersOn = ({ check }) => rowsOf(check).map(([, row]) => row.roller.actor);

export const rowIdOf = ({ check }, id) => rowsOf(check).find(([, row]) => row.roller.actor === id)![0];

export class WarInMemory extends GameInMemory {
  /** Everyone is in the War, apart from those who are `outside`. With no map given all stand together, and Influence is off. */
  constructor(characters, { outside = [], ...opening } = {}) {
    const present = characters.filter(({ id }) => !outside.includes(id));
    const idsOf = (isWanted) => present.filter(({ type }) => (type === "human") === isWanted).map(({ id }) => id);
    super({
      characters,
      wars: [warOf(idsOf(false), { humans: idsOf(true) })],
      countsInfluence: "map" in opening,
      ...opening,
    });
  }

  get war() {
    return this.wars[0];
  }

  get cycle() {
    return cycleReached(this.war);
  }

  /** Those whose Turn is in play. */
  get acting() {
    return turnsInPlay(this.war).map(({ id }) => id);
  }

  /** Begins the War, or ends a Turn. It gives the cards of the Songs that take effect. */
  next() {
    return this.run({ type: "next", war: "war" });
  }

  begin() {
    this.next();
    return this;
  }

  /** Goes on to a character's next Turn in a Cycle, and gives the cards that are posted on the way. */
  goTo(id, cycle = this.cycle) {
    const cards = [];
    do {
      cards.push(...this.next());
      if (this.cycle > cycle) throw new Error(`${id} has no further Turn in Cycle ${cycle}.`);
    } while (this.cycle < cycle || !this.acting.includes(id));
    return cards;
  }

  /** Changes a character's place in the tracker, or with null takes it off. */
  setCombatant(id, changes = {}) {
    const combatants = new Map(this.war.combatants);
    if (changes) combatants.set(id, { group: "", hasSkull: false, ...changes });
    else combatants.delete(id);
    this.setWar({ ...this.war, combatants });
  }

  /** It gives the key by which the action can be taken back. */
  act(id, action) {
    this.run({ type: "act", character: id, action });
    return this.lastKeyOf(id);
  }

  lastKeyOf(id) {
    return this.character(id).receipts.at(-1).key;
  }

  takeBack(id, key) {
    this.run({ type: "takeBack", character: id, key });
  }

  setStatus(id, status, isOn = true) {
    this.run({ type: "status", character: id, status, isOn });
  }

  /** Wear that is typed on the sheet. */
  wear(id, score, amount) {
    this.change(id, { type: "changeCurrent", score, by: -amount });
  }

  strike(by, at, maneuver) {
    const setup = strikeSetup({ name: "Strike", img: "" }, partyNamed(at), maneuver);
    return this.run({ type: "check", setup, rollers: [by].flat().map(partyNamed) })[0];
  }

  /** A Social roll to Excite. With nobody for `at`, it is at the roller itself. */
  speak(by, at, declared = {}, more = {}) {
    const setup = {
      ...plainSetup("social", { name: "Excite", img: "" }),
      opponent: at ? partyNamed(at) : null,
      action: { kind: "social", spp: declared.songSpp },
      declared: { motive: "excite", relation: at ? "other" : "self", ...declared },
      ...more,
    };
    return this.run({ type: "check", setup, rollers: [by].flat().map((id) => this.partyIn("war", id)) })[0];
  }

  invest(id, song, spp) {
    this.run({ type: "invest", character: id, song: song.id, spp });
  }

  /** The amount is the one that the rules give, or else 1. With nobody for `by`, it comes from the Host. */
  use(by, effect, on, amount) {
    const aim = { effect, source: by ? partyNamed(by) : null, targets: on.map(partyNamed) };
    const choices = { amount: amount ?? quoteFor(this, aim).amount ?? 1, attribute: effect.resistWith };
    return this.run({ type: "use", ...aim, choices })[0];
  }

  /** Changes the Allotment of a character's only hold, and gives the card of the new check, if there is one. */
  allot(id, effect, amount) {
    const hold = this.holdOf(id);
    const targets = targetsOf(hold).map(partyNamed);
    return this.run({ type: "allot", effect, holder: partyNamed(id), hold: hold.id, amount, targets })[0];
  }

  roll(card, id, faces) {
    const rowId = rowIdOf(card, id);
    const refusal = this.decide(card, rowId, { type: "roll", natural: dice(faces) });
    if (refusal) throw new Error(refusal);
    if (card.check.rows[rowId].adjusting) this.decide(card, rowId, { type: "confirm" });
  }

  apply(card, ids = rollersOn(card)) {
    this.run({ type: "apply", card, rows: ids.map((id) => rowIdOf(card, id)) });
  }

  undo(card, ids = rollersOn(card)) {
    this.run({ type: "undo", card, rows: ids.map((id) => rowIdOf(card, id)) });
  }

  /** Rolls the same dice in every row that needs some, and applies them all. */
  resolve(card, faces = NET[0]) {
    for (const [, { checked, roller }] of rowsOf(card.check)) if (checked) this.roll(card, roller.actor, faces);
    this.apply(card);
    return card;
  }

  value(id, name) {
    return currentValue(this.character(id), name);
  }

  exertion(id) {
    return this.character(id).exertion;
  }

  pointsLeft(id) {
    const turn = turnsInPlay(this.war).find((played) => played.id === id);
    return pointsLeft(this.character(id), "war", turn);
  }

  /** The names of the effects and statuses that a character is under. */
  under(id) {
    return this.character(id).lasting.map(({ origin, status }) => origin.name || status);
  }

  holdOf(id) {
    return holdsOf(this.character(id))[0];
  }

  held(id) {
    return heldBudget(this.character(id)).used;
  }

  spp(id, song) {
    return findSustained(this.character(id), song.id)?.investment ?? 0;
  }

  noticesOf(kind) {
    return this.notices.filter(({ of }) => of === kind);
  }
}
