import type { Frame, Locator, Page } from "@playwright/test";

/** In the scene's pixels, 100 to a square. */
export interface Point {
  x: number;
  y: number;
}

declare const practiceSeat: { notifications: { level: string; text: string }[]; sounds: string[]; floated: string[] };
declare const canvas: { scene: { width: number } };

type Tab = "Chat" | "Combat" | "Scenes" | "Actors" | "Items" | "Compendia" | "Settings";

const named = (name: string) => `[data-name=${JSON.stringify(name)}]`;

/** One user's tab. It stays good across reloads and reconnections. */
export class Seat {
  /**
   * Stands for whichever frame the seat has now, so that a locator outlasts a reconnection. Playwright's `frameLocator`
   * does that too, but asks the page for the frame several times in every step.
   */
  readonly #currentFrame = new Proxy({} as Frame, {
    get: (_, key) => {
      const member = Reflect.get(this.frame, key);
      return typeof member === "function" ? member.bind(this.frame) : member;
    },
  });

  constructor(
    readonly page: Page,
    readonly name: string,
  ) {}

  #findFrame(): Frame | undefined {
    return this.page.frames().find((it) => it.name() === this.name && !it.isDetached());
  }

  get frame(): Frame {
    const frame = this.#findFrame();
    if (!frame) throw new Error(`${this.name} is not connected.`);
    return frame;
  }

  /** Runs in the seat, where `game`, `foundry`, `canvas` and the rest are globals. Return only plain data. */
  get evaluate(): Frame["evaluate"] {
    return this.frame.evaluate.bind(this.frame);
  }

  locator(selector: string, options?: Parameters<Page["locator"]>[1]): Locator {
    if (this.#findFrame()) return this.page.mainFrame().locator.call(this.#currentFrame, selector, options);
    // This waits for a seat that is still on its way.
    return this.page.frameLocator(`iframe[name="${this.name}"]`).locator(selector, options);
  }

  getByRole(...role: Parameters<Page["getByRole"]>): Locator {
    return this.locator("body").getByRole(...role);
  }

  get messages(): Locator {
    return this.locator("#chat .chat-message");
  }

  /** The open windows, or those whose title has this text. */
  window(title?: string | RegExp): Locator {
    return this.locator(".application", { has: this.locator(".window-title", { hasText: title }) });
  }

  token(name: string): Locator {
    return this.locator(`.token${named(name)}`);
  }

  /** The token's status icons, each with its effect's name as `alt`. */
  icons(token: string): Locator {
    return this.token(token).locator(".statuses img");
  }

  /** An entry of the sidebar, in "Item", "Actor" or a pack's id. */
  entry(name: string, directory = "Item"): Locator {
    return this.locator(`[data-directory="${directory}"] ${named(name)}`);
  }

  tab(name: Tab): Locator {
    return this.locator("#sidebar-tabs").getByRole("tab", { name });
  }

  async openTab(name: Tab) {
    await this.tab(name).dispatchEvent("click");
  }

  /** Does something on the tab that holds an element, and then goes back to the tab that was open. */
  async onTabOf(element: Locator, act: () => Promise<unknown>) {
    const before = await element.evaluate((it) => {
      const open = document.querySelector<HTMLElement>("#sidebar-tabs [aria-selected=true]")?.dataset.tab ?? "chat";
      document.querySelector<HTMLElement>(`#sidebar-tabs [data-tab="${it.closest("#sidebar > *")?.id}"]`)?.click();
      return open;
    });
    await act();
    await this.locator(`#sidebar-tabs [data-tab="${before}"]`).dispatchEvent("click");
  }

  /** Clicks something in the sidebar, whichever tab it is on. */
  clickInSidebar(element: Locator) {
    return this.onTabOf(element, () => element.click());
  }

  /** Chooses from the menu of a message, or of an entry in the sidebar. */
  choose(subject: Locator, name: string) {
    return this.onTabOf(subject, async () => {
      await subject.click({ button: "right", position: { x: 12, y: 12 } });
      await this.getByRole("menuitem", { name }).click();
    });
  }

  /** Pops a tab out, and moves the map from under it. */
  async popOut(name: "Chat" | "Combat"): Promise<Locator> {
    await this.tab(name).dispatchEvent("contextmenu");
    await this.locator("#board").evaluate(({ style }) => (style.paddingLeft = "316px"));
    return this.locator(`#${name.toLowerCase()}-popout`);
  }

  /** Every sound since the seat connected. */
  sounds(): Promise<string[]> {
    return this.evaluate(() => practiceSeat.sounds);
  }

  /** Every text that has floated up from a token since the seat connected. */
  floated(): Promise<string[]> {
    return this.evaluate(() => practiceSeat.floated);
  }

  /** A window is fixed within its seat, so clicking it never scrolls the seat into view. */
  async show() {
    await this.evaluate(() => frameElement?.scrollIntoView({ block: "end" }));
  }

  /** Every notification since the seat connected. */
  async notifications(level?: "info" | "warn" | "error"): Promise<string[]> {
    const all = await this.evaluate(() => practiceSeat.notifications);
    return all.filter((it) => !level || it.level === level).map(({ text }) => text);
  }

  /** Selects these tokens and no others. */
  async select(...names: string[]) {
    await this.locator("#map").click({ position: { x: 4, y: 4 } });
    for (const name of names) await this.token(name).click({ modifiers: ["Shift"] });
  }

  /** Toggles each token as a target. It works under an open window too. */
  async target(...names: string[]) {
    await this.page.mouse.move(0, 0);
    for (const name of names) await this.token(name).press("Shift+T");
  }

  async openSheet(token: string): Promise<Locator> {
    await this.show();
    await this.token(token).dblclick();
    const sheet = this.locator(".application.sheet").last();
    await sheet.waitFor();
    return sheet;
  }

  async openHud(token: string): Promise<Locator> {
    await this.token(token).click({ button: "right" });
    return this.locator("#token-hud");
  }

  async chooseMode(mode: "public" | "gm" | "blind" | "self") {
    const index = ["public", "gm", "blind", "self"].indexOf(mode);
    await this.getByRole("combobox", { name: "Message visibility" }).selectOption({ index });
  }

  /** Drags with the mouse: a sidebar Item (by name) or any element, onto a token (by name), an element or a point. */
  async drag(what: string | Locator, onto: string | Locator | Point) {
    const source = typeof what === "string" ? this.entry(what) : what;
    await this.show();
    await this.onTabOf(source, async () => {
      await source.hover();
      const { x, y } = await this.#onScreen(typeof onto === "string" ? this.token(onto) : onto);
      await this.page.mouse.down();
      await this.page.mouse.move(x, y, { steps: 3 });
      await this.page.mouse.move(x, y);
      await this.page.mouse.up();
    });
  }

  /** Drags a token until its centre is on a point, and keeps hold of it. */
  async lift(token: string, to: Point) {
    await this.show();
    await this.token(token).hover();
    await this.page.mouse.down();
    await this.pointAt(to);
  }

  async moveToken(token: string, to: Point) {
    await this.lift(token, to);
    await this.page.mouse.up();
  }

  async pointAt(point: Point) {
    const { x, y } = await this.#onScreen(point);
    await this.page.mouse.move(x, y, { steps: 2 });
  }

  /** Whether the system has painted at a point, under the tokens or over them. */
  isPainted(layer: "primary" | "over-tokens", point: Point): Promise<boolean> {
    return this.locator(`#map .${layer}`).evaluate((view: HTMLCanvasElement, { x, y }) => {
      const scale = view.width / canvas.scene.width;
      return view.getContext("2d")!.getImageData(x * scale, y * scale, 1, 1).data[3]! > 0;
    }, point);
  }

  /** Moves a window out of the way, as of a token to be dropped on. */
  async moveWindow(window: Locator, left: number, top: number) {
    await window.evaluate((frame, to) => Object.assign(frame.style, to), { left: `${left}px`, top: `${top}px` });
  }

  async #onScreen(place: Locator | Point): Promise<Point> {
    const box = (await ("x" in place ? this.locator("#map") : place).boundingBox())!;
    if (!("x" in place)) return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    const scale = box.width / (await this.evaluate(() => canvas.scene.width));
    return { x: box.x + place.x * scale, y: box.y + place.y * scale };
  }
}
