/** The moves of a check, as the specs make them. */
import { expect, type Locator } from "@playwright/test";
import type { Seat } from "./seat.ts";

export const dice = (text: string) => text.split(" ").map(Number);
export const card = (seat: Seat) => seat.locator("#chat .aom-card").last();
/** The tracker, once it has been popped out. */
export const tracker = (seat: Seat) => seat.locator("#combat-popout");
export const row = (seat: Seat, name: string) => card(seat).getByRole("group", { name, exact: true });
/** The names of a card's rows. */
export const rollers = (seat: Seat) =>
  expect.poll(() =>
    card(seat)
      .locator(".aom-row")
      .evaluateAll((rows) => rows.map(({ ariaLabel }) => ariaLabel)),
  );
export const button = (within: Locator, name: string | RegExp) => within.getByRole("button", { name, exact: true });

/** Unfolds the details that hold a card's button, if it is among them. */
export async function reveal(within: Locator, name: string | RegExp) {
  const folded = within.locator(".aom-details").getByRole("button", { name, exact: true, includeHidden: true });
  await button(within, name).or(folded).first().waitFor({ state: "attached" });
  if (await button(within, name).count()) return;
  await expect(async () => {
    await folded.evaluateAll(([first]) =>
      first?.closest(".aom-details[hidden]")?.parentElement.querySelector("[data-action=details]").click(),
    );
    await expect(button(within, name).first()).toBeAttached({ timeout: 1000 });
  }).toPass({ timeout: 10_000 });
}

/** A window is fixed within its seat, so Playwright's own scrolling would never bring the seat into view. */
export async function click(within: Locator, name: string | RegExp) {
  await reveal(within, name);
  await button(within, name).evaluate(() => frameElement?.scrollIntoView({ block: "end" }));
  await button(within, name).click();
}

/** Waits for a card to be finished, and opens it again. */
export const unfold = (folded: Locator) => click(folded, /^Unfold /);

export const dialog = (seat: Seat) => seat.locator(".aom-dialog").last();
export const faces = (within: Locator) => within.locator(".aom-face b");
export const nudge = (within: Locator, way: "Raise" | "Lower", die: number) =>
  click(within, new RegExp(`^${way} die ${die},`));

/** Fills a dialog's fields by their labels, and submits it. */
export async function answer(seat: Seat, values: Record<string, string | number | boolean> = {}) {
  await seat.show();
  const form = dialog(seat);
  for (const [label, value] of Object.entries(values)) {
    const field = form.getByLabel(label, { exact: true });
    if (typeof value === "boolean") await field.setChecked(value);
    else if (await field.evaluate(({ tagName }) => tagName === "SELECT"))
      await field.selectOption({ label: String(value) });
    else await field.fill(String(value));
  }
  await form.locator("[type=submit]").click();
}

const tokenNamed = (name: string) => `canvas.scene.tokens.find(({ name }) => name === ${JSON.stringify(name)})`;

/** Evaluates code in a seat with `token` and `actor` standing for the named token and its actor. */
export const on = (seat: Seat, name: string, code: string) =>
  seat.evaluate(
    `(async (token, actor = token?.actor) => { const value = await (${code}); return value?.documentName ? value.uuid : value; })(${tokenNamed(name)})`,
  );

export const setSystem = (seat: Seat, name: string, system: object) =>
  on(seat, name, `actor.update({ system: ${JSON.stringify(system)} })`);

/** Waits for a value under the actor's `system`. */
export const stat = (seat: Seat, name: string, path: string) =>
  expect.poll(() => on(seat, name, `actor.system.${path}`));

export const warned = (seat: Seat, words: RegExp) =>
  expect.poll(async () => (await seat.notifications()).join("\n")).toMatch(words);

export const setting = (seat: Seat, key: string, value: unknown) =>
  seat.evaluate(`game.settings.set("allies-of-majesty", "${key}", ${JSON.stringify(value)})`);

export async function makeItem(host: Seat, name: string, system: object, type = "song") {
  const data = {
    name,
    type,
    system: { classes: ["resistible"], resistWith: "passion", ...system },
    ownership: { default: 2 },
  };
  await host.evaluate(`Item.create(${JSON.stringify(data)}).then(() => {})`);
}

/** Posts a check without the dialog. `from` names the source's token. */
export async function use(
  seat: Seat,
  item: string,
  targets: string[],
  { from, ...choices }: Record<string, unknown> = {},
) {
  const cards = await seat.locator("#chat .aom-card").count();
  await seat.evaluate(`game.system.api.useEffect(game.items.find(({ name }) => name === ${JSON.stringify(item)}), {
    amount: 3, ...${JSON.stringify(choices)},
    source: ${typeof from === "string" ? tokenNamed(from) : null}, targets: [${targets.map(tokenNamed).join()}],
  }).then(() => {})`);
  await expect(seat.locator("#chat .aom-card")).toHaveCount(cards + 1);
}

/** More unlinked tokens of a world actor, named "Foe 1" and so on. */
export async function addCrowd(host: Seat, count: number, actor = "Minion") {
  const names = Array.from({ length: count }, (_, at) => `Foe ${at + 1}`);
  await host.evaluate(`canvas.scene.createEmbeddedDocuments("Token", ${JSON.stringify(names)}.map((name, at) => {
    const { id, img } = game.actors.find((actor) => actor.name === "${actor}");
    return { name, actorId: id, actorLink: false, texture: { src: img }, x: 400 + (at % 7) * 100, y: (Math.floor(at / 7) % 8) * 100 };
  })).then(() => {})`);
  return names;
}

/** An effect that needs no check, so its card only has to be applied. */
export const makeUnresisted = (host: Seat, name: string, ...clauses: object[]) =>
  makeItem(host, name, { classes: ["immediate"], clauses });

/** Opens a dialog of the API for a token's character, and does not wait for its answer. */
export const begin = (seat: Seat, name: string, call: string) => on(seat, name, `void game.system.api.${call}(actor)`);

/** Herald's other two rolls against the Fallen Minstrel, each with what its dialog needs. */
export const OTHER_CHECKS = [
  ["askAttributeCheck", { "Attribute of Herald": "Might", "Attribute of Fallen Minstrel": "Might" }],
  ["askStrike", {}],
] as const;

/** The Host adds the selected tokens, or else everyone, and begins. Each seat has the tracker popped out. */
export async function beginWar(host: Seat, ...players: Seat[]) {
  for (const seat of [host, ...players]) await seat.popOut("Combat");
  for (const step of ["Add to combat", "Begin Combat"]) await click(tracker(host), step);
  await expect(tracker(host)).toContainText("Cycle 1 · Segment 1");
}

export const openRow = (seat: Seat, name: string) => row(seat, name).locator(".aom-row-head").click();

/** Opens a world document's sheet. */
export async function sheetOf(seat: Seat, collection: "actors" | "items", name: string) {
  const id = await seat.evaluate(
    `game.${collection}.find(({ name }) => name === ${JSON.stringify(name)}).sheet.render({ force: true }).then(({ id }) => id)`,
  );
  await seat.show();
  return seat.locator(`[id="${String(id)}"]`);
}

/** Opens it, and begins editing. */
export async function editorOf(seat: Seat, collection: "actors" | "items", name: string) {
  const sheet = await sheetOf(seat, collection, name);
  await edit(sheet);
  return sheet;
}

export async function edit(sheet: Locator) {
  const mode = sheet.locator("[data-action=switchMode]");
  if ((await mode.textContent()) === "Edit sheet") await mode.click();
  await expect(mode).toHaveText("Done editing");
}

export async function close(window: Locator) {
  await window.locator("[data-action=close]").click();
}

export const panel = (seat: Seat) => seat.locator("#aom-panel");

/** Gives a token's character Items from one of the system's compendia. */
export const teach = (host: Seat, name: string, pack: string, ...items: string[]) =>
  on(
    host,
    name,
    `game.packs.get("allies-of-majesty.${pack}").getDocuments().then((all) => actor.createEmbeddedDocuments("Item",
      ${JSON.stringify(items)}.map((wanted) => all.find(({ name }) => name === wanted).toObject()))).then(() => {})`,
  );

/** Begins a War of the named tokens, with no tracker on screen. */
export const openWar = (host: Seat, ...names: string[]) =>
  host.evaluate(async (fighters) => {
    const tokens = canvas.scene.tokens.filter(({ name }) => fighters.includes(name));
    const combatants = tokens.map(({ id }) => ({ tokenId: id, sceneId: canvas.scene.id }));
    await (await Combat.create({ combatants })).startCombat();
  }, names);

/** So that the card before it is the last again. */
export async function deleteSummary(host: Seat) {
  await expect(card(host)).toContainText("Who fell");
  await host.evaluate("game.messages.contents.at(-1).delete().then(() => {})");
}
