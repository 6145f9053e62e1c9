/**
 * Each tab validates every document that it hears of, and each part of it again, which would be most of an evening's
 * work. The same data always gives the same result, so the first tab to validate it does so for the rest.
 */
export class SharedValidation {
  #results = new Map();
  #valid = new WeakSet();

  join({ foundry, Actor }) {
    for (const Model of [Object.getPrototypeOf(Actor), foundry.abstract.TypeDataModel]) {
      const { validated } = Model;
      const recall = (...asked) => this.#recall(...asked);
      Model.validated = function (data) {
        // A new message takes the time of its own tab.
        const isOwn = this.documentName === "ChatMessage" && !data.timestamp;
        return isOwn ? validated.call(this, data) : recall(this.name, data, () => validated.call(this, data));
      };
    }
  }

  #recall(model, data, validate) {
    if (this.#valid.has(data)) return data;
    const key = model + JSON.stringify(data);
    const result = this.#results.get(key) ?? validate();
    this.#results.set(key, result);
    this.#valid.add(result);
    return result;
  }
}
