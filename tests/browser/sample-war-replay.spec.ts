/** The sample War that tests/unit plays in memory, played again with the same steps and dice on the practice table. */
import { LESSON, playSampleWar, stateOf, type Step } from "../unit/support/sample-war.ts";
import { expect, test, type Seat, type Table } from "./support/index.ts";
import { button, on, panel, setting, teach } from "./support/play.ts";

const WAR = "game.combats.contents[0]";
const itemNamed = (name?: string) => `actor.items.getName(${JSON.stringify(name)})`;
const tokenNamed = (name: string) => `canvas.scene.tokens.getName(${JSON.stringify(name)})`;

async function addSampleWar(host: Seat) {
  for (const step of ["roll", "adjust", "apply"]) await setting(host, `${step}ForMe`, "never");
  await host.evaluate("game.system.api.addSampleWar()");
  await expect(host.token(LESSON.pupil)).toBeVisible();
  await teach(host, LESSON.pupil, "spiritual-effects", LESSON.item);
  // The steps count the cards from the War's first, so the list has to outlast the clearing of the chat.
  await host.evaluate(`{
    window.checkCards = [];
    Hooks.on("createChatMessage", ({ id, type }) => void (type === "check" && checkCards.push(id)));
  }`);
}

/** After Songs, play goes on by itself once their cards are finished. */
async function goOn(host: Seat, { cycle, acting }, isAfterSongs: boolean) {
  if (!isAfterSongs) await host.evaluate(`${WAR}[${WAR}.started ? "nextTurn" : "startCombat"]().then(() => {})`);
  if (!acting.length) return expect(panel(host)).toContainText("Songs take effect");
  await expect(panel(host).locator(".aom-own-turn")).toBeAttached();
  const [round, name] = await host.evaluate(`[${WAR}.round, ${WAR}.combatant.name]`);
  expect(round).toBe(cycle);
  expect(acting).toContain(name);
}

async function rollBest(table: Table, { card: nth, roller, dice }) {
  const { host } = table;
  const id = await host.evaluate<string>(`checkCards[${nth}]`);
  const row = host.locator(`#chat [data-message-id="${id}"]`).getByRole("group", { name: roller, exact: true });
  const press = (name: string | RegExp) => button(row, name).first().dispatchEvent("click");
  const openRow = () =>
    row.evaluate((element) => element.querySelector<HTMLElement>(".aom-row-head[aria-expanded=false]")?.click());

  await table.dice(dice);
  await openRow();
  await press("Roll 7d12");
  await expect(row.locator(".aom-die")).toHaveCount(dice.length);
  const isPlayedOut = `game.system.api.resultsOf(game.messages.get("${id}"))
    .every(({ name, decided, applied, effects }) => name !== ${JSON.stringify(roller)} || (decided && (applied || !effects.length)))`;
  if (await row.locator(".aom-band.open").count()) await row.locator(".aom-steps button").dispatchEvent("click");
  else if (await button(row, "Apply").count()) await press("Apply");
  await expect.poll(() => host.evaluate(isPlayedOut)).toBe(true);
}

async function takeStep(table: Table, step: Exclude<Step, { type: "next" }>) {
  const { host } = table;
  switch (step.type) {
    case "invest":
      await panel(host).getByLabel(`SPP in ${step.song}`).selectOption(String(step.spp));
      return expect
        .poll(() => on(host, step.by, "actor.system.sustained"))
        .toContainEqual(expect.objectContaining({ name: step.song, investment: step.spp }));
    case "use": {
      const options = `{ amount: ${step.amount}, targets: [${step.on.map(tokenNamed).join()}] }`;
      return on(host, step.by, `game.system.api.useEffect(${itemNamed(step.effect)}, ${options})`);
    }
    case "release":
      await button(panel(host), new RegExp(`^Release ${step.effect}`)).dispatchEvent("click");
      return expect.poll(() => on(host, step.by, "actor.system.sustained")).toEqual([]);
    case "strike": {
      const options = `{ target: ${tokenNamed(step.at)}, maneuver: ${step.maneuver && itemNamed(step.maneuver)} }`;
      return on(host, step.by, `game.system.api.strike(actor, ${options})`);
    }
    case "rest":
      await panel(host).locator(`[data-action=rest][data-key="${step.points}"]`).dispatchEvent("click");
      return expect(button(panel(host), "Take back: Rest")).toBeAttached();
    case "roll":
      return rollBest(table, step);
  }
}

test("the sample War ends on the table as it does in memory, though the chat is cleared halfway", async ({ table }) => {
  const { steps, final } = playSampleWar();
  const { host } = await table.open({ seats: ["Host"] });
  await addSampleWar(host);

  // A hold and three Songs are in force as the second Cycle begins, and no card is open.
  const halfway = steps.find((step) => step.type === "next" && step.cycle === 2);
  let isAfterSongs = false;
  for (const step of steps) {
    await test.step(JSON.stringify(step), async () => {
      await (step.type === "next" ? goOn(host, step, isAfterSongs) : takeStep(table, step));
    });
    if (step.type === "next") isAfterSongs = !step.acting.length;
    if (step !== halfway) continue;
    await host.evaluate("Promise.all(game.messages.map((message) => message.delete())).then(() => {})");
    await expect(host.messages).toHaveCount(0);
  }

  for (const [name, state] of Object.entries(final))
    await expect.poll(async () => stateOf(await on(host, name, "actor.system.inPlay")), name).toEqual(state);
  await expect(host.locator("#combat")).toContainText("The unholy side is wholly Defeated.");
  expect(await host.evaluate("checkCards.length")).toBe(steps.findLast(({ type }) => type === "roll").card + 1);
});
