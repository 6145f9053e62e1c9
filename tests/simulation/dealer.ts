import { ACTIONS } from "./actions/index.ts";
import { HOSTS, SHARED } from "./cast.ts";

const TRIES = 20;
const WRITERS = 3;
/** How often a step goes to an action that has yet to succeed, or to bring about what it serves, so that a rare one needs no luck. */
const NUDGED = 0.35;

const NAMES = Object.keys(ACTIONS);
const DECK = NAMES.flatMap((name) => Array(ACTIONS[name].weight).fill(name));
const CROSSING_DECK = DECK.filter((name) => ACTIONS[name].about);

/** Chooses what is done next, in which tab, and to what. Each choice is a `name`, an `at` and a `subject`. */
export class Dealer {
  succeeded = Object.fromEntries(NAMES.map((name) => [name, 0]));
  #nudges = { ...this.succeeded };

  /** `viewFrom` gives what an action is handed in a tab, and `countOf` a promise's cases or another count, by name. */
  constructor(clock, viewFrom, countOf) {
    Object.assign(this, { clock, viewFrom, countOf });
  }

  #isWanting(name) {
    const { serves } = ACTIONS[name];
    return !this.succeeded[name] || (serves !== undefined && (this.succeeded[serves] ?? this.countOf(serves)) === 0);
  }

  #choose(name, tabs, { target, isCareful }) {
    const { hostOnly, among, about } = ACTIONS[name];
    const tab = this.clock.pick(tabs.filter(({ isReady, game }) => isReady && (!hostOnly || game.user.isGM)));
    const strays = (odds) => !isCareful && this.clock.chance(odds);
    const at = tab && { ...this.viewFrom(tab), strays };
    const subject = tab && this.clock.pick(among(at).filter((it) => !target || about(it) === target));
    return subject && { name, at, subject };
  }

  #firstOf(names, tabs, target) {
    for (const name of names) {
      const choice = this.#choose(name, tabs, { target });
      if (choice) return choice;
    }
    return undefined;
  }

  #drawn = (deck) => Array.from({ length: TRIES }, () => this.clock.pick(deck));

  /** The favoured action that has been tried least, taken with care by a Host if there is one. */
  #nudged(tabs) {
    const { shuffled } = this.clock;
    const wanting = shuffled(NAMES.filter((name) => this.#isWanting(name)));
    const hostsFirst = shuffled(tabs).sort((a, b) => HOSTS.includes(b.userId) - HOSTS.includes(a.userId));
    for (const name of wanting.sort((a, b) => this.#nudges[a] - this.#nudges[b])) {
      const choice = this.#choose(name, hostsFirst.slice(0, 1), { isCareful: true });
      if (!choice) continue;
      this.#nudges[name]++;
      return choice;
    }
    return undefined;
  }

  one(tabs) {
    const choice = (this.clock.chance(NUDGED) && this.#nudged(tabs)) || this.#firstOf(this.#drawn(DECK), tabs);
    return choice ? [choice] : [];
  }

  /** Up to three tabs act on one thing. They often do the same, which is when two writes are likeliest to clash. */
  together(tabs, isOnShared) {
    const first = this.#firstOf(this.#drawn(CROSSING_DECK), tabs, isOnShared ? SHARED : undefined);
    if (!first) return [];
    const target = ACTIONS[first.name].about(first.subject);
    const choices = [first];
    for (const tab of this.clock.shuffled(tabs.filter((other) => other !== first.at.tab))) {
      const names = [...(this.clock.chance(0.6) ? [first.name] : []), ...this.#drawn(CROSSING_DECK), first.name];
      const choice = choices.length < WRITERS && this.#firstOf(names, [tab], target);
      if (choice) choices.push(choice);
    }
    return choices;
  }
}
