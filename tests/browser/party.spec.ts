/** The party sheet. */
import { audit } from "./support/access.ts";
import { expect, test, type Seat } from "./support/index.ts";
import { answer, button, card, click, on, setSystem, stat, warned } from "./support/play.ts";

const field = (seat: Seat, name: string) => seat.locator("#aom-party").getByRole("textbox", { name, exact: true });

async function openParty(seat: Seat) {
  await seat.openTab("Actors");
  await click(seat.locator("#actors"), "Party sheet");
  return seat.locator("#aom-party");
}

test("a player follows the party and its Pool, while the Host types, recovers and asks", async ({ table }) => {
  const { host, player1 } = await table.open();
  await host.evaluate(`game.actors.getName("Psalmist").update({ "ownership.default": 0 }).then(() => {})`);
  const [hosts, players] = [await openParty(host), await openParty(player1)];
  const psalmist = players.getByRole("row", { name: /Psalmist/ });
  await expect(psalmist.locator("input, button")).toHaveCount(0);

  await on(host, "Psalmist", `actor.system.change({ type: "status", status: "bound", isOn: true })`);
  await expect(psalmist.getByRole("img", { name: /Bound/ })).toHaveCount(1);
  const secret = `actor.system.toObject().lasting.map((it) => ({ ...it, knownTo: "host" }))`;
  await on(host, "Psalmist", `actor.update({ system: { lasting: ${secret} } })`);
  await expect(psalmist.getByRole("img", { name: /Bound/ })).toHaveCount(0);
  await expect(hosts.getByRole("img", { name: /Bound/ })).toHaveCount(1);

  await field(player1, "Herald: Exertion").fill("+");
  await setSystem(host, "Psalmist", { exertion: 5, tokens: 0 });
  await expect(psalmist.locator(".strain b")).toHaveText("5");
  await expect(field(player1, "Herald: Exertion")).toBeFocused();
  await player1.page.keyboard.type("2\n");
  await stat(host, "Herald", "exertion").toBe(2);

  await field(host, "Inspiration Pool").fill("many");
  await field(host, "Inspiration Pool").press("Enter");
  await expect(hosts.getByRole("alert")).toContainText("Inspiration Pool");
  await field(host, "Inspiration Pool").fill("+7");
  await field(host, "Inspiration Pool").press("Enter");
  await warned(player1, /each member of the party takes 1 Inspiration/);
  await expect(psalmist.locator(".count")).toHaveText("1");
  await expect(players.getByRole("group", { name: "Inspiration Pool" }).locator("b")).toHaveText("5");

  await click(hosts, "Recover");
  await answer(host, { Exertion: 4 });
  await expect(psalmist.locator(".strain b")).toHaveText("1");
  await audit(host, hosts.locator(".aom-page"), "the Host's party sheet");
  await click(hosts, "Undo the recovery");
  await expect(psalmist.locator(".strain b")).toHaveText("5");
  await expect(button(hosts, "Undo the recovery")).toHaveCount(0);

  await click(hosts, "Remove Psalmist from the party");
  await expect(psalmist).toHaveCount(0);
  await click(hosts, "Add a member");
  await answer(host, { Character: "Psalmist" });
  await expect(psalmist).toHaveCount(1);
  await audit(player1, players.locator(".aom-page"), "a player's party sheet");

  await click(hosts, "Ask for a check");
  await answer(host, { Check: "Perception" });
  await expect(card(player1)).toContainText(/Herald.*Psalmist/s);
});
