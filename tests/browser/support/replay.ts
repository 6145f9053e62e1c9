/** Plays the steps of a sample War that was played in memory again, on the practice table. */
import { stateOf, WARRIOR, type Step } from "../../unit/support/sample-war.ts";
import { expect, type Seat, type Table } from "./index.ts";
import { button, on, panel, setting } from "./play.ts";

export const WAR = "game.combats.contents[0]";
const itemNamed = (name?: string) => `actor.items.getName(${JSON.stringify(name)})`;
const tokenNamed = (name: string) => `canvas.scene.tokens.getName(${JSON.stringify(name)})`;

export async function addSampleWar(host: Seat) {
  for (const step of ["roll", "adjust", "apply"]) await setting(host, `${step}ForMe`, "never");
  await host.evaluate("game.system.api.addSampleWar()");
  await expect(host.token(WARRIOR)).toBeVisible();
  // The steps count the cards from the War's first, so the list has to outlast the clearing of the chat.
  await host.evaluate(`{
    window.checkCards = [];
    Hooks.on("createChatMessage", ({ id, type }) => void (type === "check" && checkCards.push(id)));
  }`);
}

/** After Songs, play goes on by itself once their cards are finished. */
export async function goOn(host: Seat, { cycle, acting }, isAfterSongs: boolean) {
  if (!isAfterSongs) await host.evaluate(`${WAR}[${WAR}.started ? "nextTurn" : "startCombat"]().then(() => {})`);
  if (!acting.length) return expect(panel(host)).toContainText("Songs take effect");
  await expect(panel(host).locator(".aom-own-turn")).toBeAttached();
  const [round, name] = await host.evaluate(`[${WAR}.round, ${WAR}.combatant.name]`);
  expect(round).toBe(cycle);
  expect(acting).toContain(name);
}

export async function rollBest(table: Table, { card: nth, roller, dice }) {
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

export async function takeStep(table: Table, step: Exclude<Step, { type: "next" }>) {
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

/** Waits for each named character to be in the state that it was left in, in memory. */
export async function expectStates(host: Seat, states: Record<string, object>, partOf = (state) => state) {
  for (const [name, state] of Object.entries(states)) {
    const onTable = async () => partOf(stateOf(await on(host, name, "actor.system.inPlay")));
    await expect.poll(onTable, name).toEqual(partOf(state));
  }
}

/** Ties are settled by the order of the Combatants' ids, which are otherwise random. */
export const listInOrder = (host: Seat, names: string[]) =>
  host.evaluate(async (inOrder) => {
    const [combat] = game.combats.contents;
    const combatants = inOrder.map((name, at) => {
      const { id, actorId } = canvas.scene.tokens.getName(name);
      return { _id: `combatant${String(at).padStart(7, "0")}`, tokenId: id, sceneId: canvas.scene.id, actorId };
    });
    await combat.deleteEmbeddedDocuments(
      "Combatant",
      combat.combatants.map(({ id }) => id),
    );
    await combat.createEmbeddedDocuments("Combatant", combatants, { keepId: true });
  }, names);
