/** What happened in an evening, for whoever has to find out why a promise broke. */
export class Trace {
  #entries = [];

  constructor(clock) {
    this.clock = clock;
  }

  note(step, text, data) {
    this.#entries.push({ step, at: this.clock.now, text, data });
  }

  wrote(step, { userId, action, type, parent, data }) {
    this.note(step, `  ${userId} ${action}s ${type}${parent ? ` in ${parent}` : ""}`, data);
  }

  toString() {
    const line = ({ step, at, text, data }) => `${step} ${at} ${text} ${data ? JSON.stringify(data) : ""}`;
    return this.#entries.map(line).join("\n");
  }
}
