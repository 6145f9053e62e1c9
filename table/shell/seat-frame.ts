import type { Server } from "../server/server.ts";
import { button, h } from "../common/dom.ts";
import { preference } from "./preferences.ts";

/** One browser tab of one user: a frame with globals of its own. */
export class SeatFrame {
  readonly element: HTMLElement;
  readonly #toggle = button("Connect", () => (this.#frame ? this.disconnect() : this.connect()));
  readonly #away = h("p", { class: "away" }, "Not connected");
  #frame?: HTMLIFrameElement;
  #hangUp?: () => void;

  constructor(
    readonly name: string,
    readonly userId: string,
    readonly server: Server,
  ) {
    const header = h("header", {}, h("h2", {}, name), this.#toggle);
    this.element = h("section", { class: "seat", "data-seat": name }, header, this.#away);
  }

  get page(): Window | undefined {
    return this.#frame?.contentWindow ?? undefined;
  }

  /** Settles once the seat's `ready` hook has run. */
  connect(): Promise<void> {
    this.disconnect();
    const query = new URLSearchParams({ generation: preference("generation"), theme: preference("theme") });
    const frame = h("iframe", { src: `seat.html?${query}`, name: this.name, title: `${this.name}'s seat` });
    this.#away.replaceWith((this.#frame = frame));
    this.#toggle.textContent = "Disconnect";
    return new Promise((ready, fail) => {
      // This happens again whenever the frame reloads itself.
      frame.addEventListener("load", () => {
        this.#hangUp?.();
        const { port1, port2 } = new MessageChannel();
        this.#hangUp = this.server.connect(this.userId, port1, ready);
        frame.contentWindow?.addEventListener("seat-failed", () => fail(new Error(`${this.name} could not start.`)));
        frame.contentWindow?.postMessage("connect", location.origin, [port2]);
      });
    });
  }

  disconnect(): void {
    this.#hangUp?.();
    this.#frame?.replaceWith(this.#away);
    this.#frame = this.#hangUp = undefined;
    this.#toggle.textContent = "Connect";
  }

  showTheme(theme: string): void {
    const classes = this.#frame?.contentDocument?.body.classList;
    for (const name of ["light", "dark"]) classes?.toggle(`theme-${name}`, name === theme);
  }
}
