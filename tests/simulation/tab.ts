import { browserFor } from "./browser.ts";
import { dialogsFor } from "./dialogs.ts";

const ignore = () => {};

/** A player's right to a token goes with its Actor, so a move that crosses that Actor's deletion is refused. */
const unlessOrphaned = (token, move) =>
  move.catch((error) => {
    if (token.actor || !error.message.includes("lacks permission")) throw error;
  });

/** One browser tab: the whole system, on the practice table's documents. */
export class Tab {
  open = true;
  /** How far its time of day is from the true one. */
  skew = 0;
  /** How its user means to answer certain dialogs. */
  intentions = new Set();
  port = { postMessage: ignore, onmessage: ignore };

  /** The `site` is what an evening's tabs share: the code, the clock, Foundry's generation and the validation. */
  constructor(userId, site) {
    Object.assign(this, { userId, site });
  }

  get isReady() {
    return this.open && this.game?.ready === true;
  }

  /** `beforeSystem` may change Foundry's globals before the system sees them. */
  start(complain, beforeSystem = ignore) {
    const { code, clock, validation } = this.site;
    const browser = browserFor(this, complain);
    const standIns = {
      ...dialogsFor(browser, clock, this.intentions),
      notifications: { info: ignore, warn: ignore, error: ignore },
      report: complain,
      canvas: { ready: true, tokens: { placeables: [], controlled: [] } },
      Handlebars: { registerHelper: ignore },
    };
    this.window = browser.window;
    this.seat = code.seat({ ...browser, JSON: validation.json, standIns });
    return this.seat.start(() => {
      const foundryGlobals = Object.fromEntries(Object.entries(this.window));
      this.game = foundryGlobals.game;
      validation.join(foundryGlobals);
      beforeSystem(foundryGlobals);
      this.system = code.system({ ...browser, ...foundryGlobals, standIns });
    });
  }

  hear(text) {
    if (this.open) this.port.onmessage({ data: text });
  }

  /** The system takes a press as the sign of which tab its user is in. */
  press() {
    this.window.dispatchEvent(new Event("pointerdown"));
  }

  /** Its user does nothing for a while. One who has closed the tab by then does no more. */
  wait(delay) {
    return new Promise((resume) => this.site.clock.after(delay, () => this.open && resume()));
  }

  target(tokens) {
    this.game.user.targets.clear();
    for (const document of tokens) this.game.user.targets.add({ document });
  }

  /** Drags a token by hand, to a corner `{ x, y }` in pixels or along several. */
  drag(token, waypoints) {
    return unlessOrphaned(token, token.move(waypoints, { method: "dragging" }));
  }

  /** Ctrl+Z, which puts a token back at the corner that it came from. */
  undoMove(token, position) {
    return unlessOrphaned(token, token.update(position, { isUndo: true }));
  }

  /** In one write, as Foundry clears its chat log. */
  deleteMessages(messages) {
    return this.seat.deleteDocuments(
      "ChatMessage",
      messages.map(({ id }) => id),
      {},
    );
  }

  /** A button on a card, whether or not this user's card would show it. */
  click(message, action, data = {}) {
    return this.system.MESSAGE_KINDS.get(message.type).actions[action]({ message, data, view: new Map() });
  }
}
