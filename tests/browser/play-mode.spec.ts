/** Sheets in play, and the one way to type a number. */
import type { Locator } from "@playwright/test";
import { expect, test } from "./support/index.ts";
import {
  answer,
  button,
  click,
  edit,
  editorOf,
  makeItem,
  on,
  setSystem,
  sheetOf,
  stat,
  teach,
  warned,
} from "./support/play.ts";
import { THOROUGH } from "./support/thorough.ts";

const field = (within: Locator, label: string) => within.getByLabel(label, { exact: true });

async function enter(input: Locator, text: string, shown = text) {
  await input.fill(text);
  await input.press("Enter");
  await expect(input).toHaveValue(shown);
}

test(
  "a plain number corrects, a signed one changes, = sets, a sum adds up, and a blank does nothing",
  THOROUGH,
  async ({ table }) => {
    const { host } = await table.open({ seats: ["Host"] });
    const sheet = await sheetOf(host, "actors", "Herald");
    const passion = field(sheet, "Current Passion");
    await enter(passion, "200");
    await enter(passion, "20");
    await stat(host, "Herald", "attributes.passion").toEqual({ natural: 26, increase: 0, wear: 6 });
    await enter(passion, "-3", "17");
    await enter(passion, "-3", "14");
    await enter(passion, "", "14");
    await enter(passion, "=-3");
    await enter(passion, "-3", "=-6");
    await passion.blur();
    await expect(passion).toHaveValue("-6");
    await enter(passion, "+99", "26");
    await enter(passion, "+1", "26");
    await warned(host, /Herald has no Wear to Passion/);
    await click(sheet, "Restore");
    await answer(host, { Attribute: "Exertion", Amount: 3 });
    await warned(host, /Herald has no Exertion/);

    await edit(sheet);
    await enter(field(sheet, "Natural Might"), "12+19+6", "37");
    await enter(field(sheet, "Natural Might"), "+89,5", "126.5");
    const clipped = await sheet
      .locator(".number")
      .evaluateAll((all) => all.filter((it) => it.scrollWidth > it.clientWidth).length);
    expect(clipped).toBe(0);
  },
);

test("a token's bar takes the same, a Minion's too, and its status buttons reach the sheet", async ({ table }) => {
  const { host } = await table.open({ seats: ["Host"] });
  await on(host, "Herald", `token.update({ bar1: { attribute: "passion" } })`);
  await host.token("Herald").click({ button: "right" });
  for (const [typed, value] of [
    ["200", 200],
    ["12+7+1", 20],
    ["", 20],
    ["−2 − 1", 17],
    ["=-3", -3],
    ["-3", -6],
    ["+99", 26],
  ] as const) {
    await enter(host.locator("#token-hud [name=bar1]"), typed, value < 0 ? `=${value}` : String(value));
    await stat(host, "Herald", "passion.value").toBe(value);
  }
  await stat(host, "Herald", "attributes.passion").toEqual({ natural: 26, increase: 0, wear: 0 });

  const hud = await host.openHud("Minion 2");
  for (const [typed, value] of [
    ["-5", 9],
    ["=-2", -2],
    ["20", 20],
  ] as const) {
    await hud.getByLabel("resolve").fill(typed);
    await hud.getByLabel("resolve").press("Enter");
    await stat(host, "Minion 2", "endurance.value").toBe(value);
  }
  await click(hud, "Weakened");
  await stat(host, "Minion 2", "lasting[0]?.status").toBe("weakened");
  await expect(host.icons("Minion 2")).toHaveAttribute("alt", "Weakened");
});

test("a value whose save failed says so, and Enter tries again", async ({ table }) => {
  const { host } = await table.open({ seats: ["Host"] });
  const sheet = await sheetOf(host, "actors", "Herald");
  await host.evaluate(() => {
    console.error = () => {};
    const herald = game.actors.getName("Herald");
    herald.update = () => {
      delete herald.update;
      return Promise.reject(new Error("The server is away"));
    };
  });
  await enter(field(sheet, "Exertion"), "+4");
  await expect(sheet.getByRole("alert")).toContainText("Exertion was not saved.");
  await field(sheet, "Exertion").press("Enter");
  await stat(host, "Herald", "exertion").toBe(4);
  await expect(sheet.locator("[aria-invalid=true]")).toHaveCount(0);
});

test("a total tells its parts on hover and on focus, and a pip sets its counter", async ({ table }) => {
  const { host } = await table.open({ seats: ["Host"] });
  await teach(host, "Herald", "features", "Pig");
  await setSystem(host, "Herald", { attributes: { resolve: { natural: 20, wear: 6 } }, war: { speed: { bonus: 1 } } });
  const sheet = await sheetOf(host, "actors", "Herald");
  await field(sheet, "Current Resolve").focus();
  await expect(host.getByRole("tooltip")).toHaveText("Natural 20, Pig +7, Wear −6 = 21");
  await sheet.locator("[data-key=speed]").hover();
  await expect(host.getByRole("tooltip")).toHaveText("9 from Swiftness, Bonus +1 = 10");
  await expect(sheet.getByRole("listitem").filter({ hasText: "Pig" })).toContainText("Notice: −4");
  await sheet.locator("[data-counter=falter]").nth(2).click();
  await stat(host, "Herald", "falter").toBe(3);
});

test("a Song is learned once and aloud, and its row reads well in the narrowest window", async ({ table }) => {
  const { host } = await table.open({ seats: ["Host"] });
  await makeItem(host, "Hex", { complexity: 21, range: 7, classes: ["ongoing"] });
  const sheet = await sheetOf(host, "actors", "Herald");
  await host.drag("Hex", sheet);
  await warned(host, /Herald now has Hex/);
  await host.drag("Hex", sheet);
  await warned(host, /Herald already has Hex/);
  await on(
    host,
    "Herald",
    `actor.system.change({ type: "invest", id: actor.items.getName("Hex").id, investment: 1, newRun: foundry.utils.randomID() })`,
  );
  await on(host, "Herald", "void actor.sheet.setPosition({ width: 420 })");
  const row = sheet.getByRole("listitem").filter({ hasText: "Hex" });
  await expect(row).toContainText(/Singing.*Complexity 21 · 1–4 SPP · 7″ · Ongoing/s);
  await expect(row.getByRole("textbox")).toHaveCount(0);
  expect((await row.boundingBox())!.height).toBeLessThan(140);
});

test("an Item reads as a stat line, is made Resistible by its Attribute, and has clauses that move", async ({
  table,
}) => {
  const { host } = await table.open({ seats: ["Host"] });
  const clauses = [
    { kind: "falter", base: 6, step: 2 },
    { kind: "exertion", base: 1 },
  ];
  await makeItem(host, "Hex", { classes: [], resistWith: "", clauses });
  const sheet = await editorOf(host, "items", "Hex");
  await expect(sheet).toContainText("it lands with no check");
  await field(sheet, "Resisted with").selectOption("Control");
  await expect(field(sheet, "Resistible")).toBeChecked();
  await click(sheet, "Move up clause 2");
  await click(sheet, "Done editing");
  await expect(sheet.getByRole("listitem")).toHaveText([/1 Exertion/, "Falter:6(2)"]);
  await expect(sheet).toContainText(/Resisted with\s*Control/);
  await expect(sheet.locator("input, select")).toHaveCount(0);
  await expect(button(sheet, "Edit sheet")).toBeFocused();
});
