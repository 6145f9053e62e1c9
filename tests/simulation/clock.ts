/** Seeded chance, and time that moves only when asked. */
export class Clock {
  now = 1_000_000;
  #seed;
  #timers = new Map();
  #lastId = 0;

  constructor(seed) {
    this.#seed = seed;
  }

  /** Mulberry32. */
  random() {
    let mixed = (this.#seed = (this.#seed + 0x6d2b79f5) | 0);
    mixed = Math.imul(mixed ^ (mixed >>> 15), mixed | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  }

  below = (limit) => Math.floor(this.random() * limit);
  chance = (odds) => this.random() < odds;
  pick = (choices) => choices[this.below(choices.length)];
  shuffled = (choices) =>
    choices
      .map((choice) => ({ choice, place: this.random() }))
      .sort((a, b) => a.place - b.place)
      .map(({ choice }) => choice);

  after(delay, run) {
    this.#timers.set(++this.#lastId, { at: this.now + delay, run });
    return this.#lastId;
  }

  cancel = (id) => this.#timers.delete(id);

  async advance(milliseconds) {
    const end = this.now + milliseconds;
    for (;;) {
      // Lets every promise that can settle do so.
      await new Promise(setImmediate);
      let first;
      for (const entry of this.#timers) if (entry[1].at <= end && (!first || entry[1].at < first[1].at)) first = entry;
      if (!first) break;
      this.#timers.delete(first[0]);
      this.now = first[1].at;
      first[1].run();
    }
    this.now = end;
  }
}
