/** Fields that change under the user's hands. */
import { expect, test, type Seat } from "./support/index.ts";
import { button, dialog, editorOf, makeItem, on, setSystem } from "./support/play.ts";

const field = (within, label: string) => within.getByLabel(label, { exact: true });
const HEX = `game.items.getName("Hex")`;
const clausesIn = (seat: Seat) => expect.poll(() => seat.evaluate(`${HEX}.system.toObject().clauses`));

test("a list whose options have changed saves the option that is chosen", async ({ table }) => {
  const { host } = await table.open({ seats: ["Host"] });
  await makeItem(host, "Hex", { clauses: [{ kind: "wear", attribute: "endurance", base: 4 }] });
  const sheet = await editorOf(host, "items", "Hex");
  await field(sheet, "Kind of clause 1").selectOption({ label: "Penalty" });
  await field(sheet, "Attribute of clause 1").selectOption({ label: "Might" });
  await clausesIn(host).toMatchObject([{ kind: "penalty", attribute: "might" }]);
});

test("typing stays with its clause when someone else removes one", async ({ table }) => {
  const { host, player1 } = await table.open();
  const clauses = [
    { kind: "falter", base: 1 },
    { kind: "exertion", base: 4 },
    { kind: "knockBack", base: 2 },
  ];
  await makeItem(host, "Hex", { clauses });
  await host.evaluate(`${HEX}.update({ ownership: { default: 3 } }).then(() => {})`);
  const removeFirst = () =>
    host.evaluate(`${HEX}.update({ "system.clauses": ${HEX}.system.toObject().clauses.slice(1) }).then(() => {})`);
  const sheet = await editorOf(player1, "items", "Hex");

  await field(sheet, "Amount of clause 2").fill("7");
  await removeFirst();
  await expect(field(sheet, "Amount of clause 3")).toHaveCount(0);
  await field(sheet, "Amount of clause 1").blur();
  await clausesIn(host).toMatchObject([{ kind: "exertion", base: 7 }, { base: 2 }]);

  await field(sheet, "Amount of clause 1").fill("77");
  await removeFirst();
  await expect(field(sheet, "Amount of clause 1")).toHaveValue("2");
  await clausesIn(host).toMatchObject([{ kind: "knockBack", base: 2 }]);
});

test("a refused value gives way to one that is stored afterwards", async ({ table }) => {
  const { host, player1 } = await table.open();
  const sheet = await editorOf(player1, "actors", "Herald");
  await field(sheet, "Rank").fill("99");
  await field(sheet, "Rank").blur();
  await expect(sheet.getByRole("alert")).toContainText("Rank");
  await setSystem(host, "Herald", { rank: 5 });
  await expect(field(sheet, "Rank")).toHaveValue("5");
  await expect(sheet.locator("[aria-invalid=true]")).toHaveCount(0);
});

test("a dialog stops complaining of a field that no longer counts", async ({ table }) => {
  const { host } = await table.open({ seats: ["Host"] });
  await on(host, "Herald", `void actor.rollResist("passion")`);
  await field(dialog(host), "SPP invested").fill("abc");
  await button(dialog(host), "Post the check").click();
  await expect(dialog(host)).toContainText("SPP invested must be a number.");
  await field(dialog(host), "Against").selectOption({ label: "Something else" });
  await field(dialog(host), "Factor").fill("3");
  await expect(dialog(host).locator(".aom-problem")).toBeEmpty();
});

test("a number that has a sign of its own is read as it is typed", async ({ table }) => {
  const { host } = await table.open({ seats: ["Host"] });
  const retype = async (input, ...texts: [typed: string, stored: string][]) => {
    for (const [typed, stored] of texts) {
      await input.fill(typed);
      await input.press("Enter");
      await expect(input).toHaveAttribute("data-stored", stored);
      await expect(input).toHaveValue(stored);
    }
  };
  const herald = await editorOf(host, "actors", "Herald");
  await retype(field(herald, "Speed bonus"), ["-1", "-1"], ["−2", "-2"], ["+3", "3"], ["=-4", "-4"]);

  await makeItem(host, "Charm", { modifiers: [{ change: "falterIgnored", amounts: [1] }] }, "feature");
  await retype((await editorOf(host, "items", "Charm")).getByLabel(/^Amount of modifier 1/), ["+2", "2"]);

  await makeItem(host, "Hex", { clauses: [{ kind: "penalty", attribute: "speed", base: 4 }] });
  const hex = await editorOf(host, "items", "Hex");
  await field(hex, "Amount of clause 1").fill("-3");
  await field(hex, "Amount of clause 1").press("Enter");
  await expect(hex.getByRole("alert")).toHaveText("Amount of clause 1 must be from 0 to 999.");
});
