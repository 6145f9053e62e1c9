/** What has been released inside Foundry, listed by hand. Names may be added to the product, and none of these may go. */
import { expect, test } from "./support/index.ts";
import { card, click, close, dialog, dice, on } from "./support/play.ts";

const RULES =
  "adjustmentsFor allotmentFactor attributeFactor bestAdjustments checkOdds parseFamily parseStatLine readCheck " +
  "scaleAmount songFactor stressCost stressOdds turnsOfCycle";
const CARDS = "askAttributeCheck askStrike requestResist resist resultsOf runShortcut useEffect";
const SETTINGS = {
  scale: "table",
  twelveWorth: "2",
  epicLock: "uncancelled",
  openFactors: false,
  rollForMe: "war",
  adjustForMe: "minions",
  applyForMe: "never",
  resistanceRoll: true,
};
const STORY = dice("11 11 9 7 5 5 1");

test("the API's names, the settings, and the classes of Rolls and sheets", async ({ table }) => {
  const { host } = await table.open({ seats: ["Host"] });
  await table.dice(STORY, [6, 6]);
  const found = await host.evaluate(async (settings) => {
    const { api } = game.system;
    const resist = await new api.ResistRoll().evaluate();
    const stress = await api.StressRoll.forPool(2).evaluate();
    const documents = [...["Herald", "Minion", "Scoundrel"].map((name) => game.actors.getName(name)), ...game.items];
    return {
      functions: Object.keys(api).filter((name) => typeof api[name] === "function"),
      settings: Object.fromEntries(settings.map((key) => [key, game.settings.get("allies-of-majesty", key)])),
      rolls: [resist, stress].map((roll) => Roll.fromJSON(JSON.stringify(roll)).constructor.name),
      resist: [resist.natural, resist.reading.net],
      stress: [stress.pool, stress.faces, stress.cost, stress.isCritical],
      sheets: Object.fromEntries(documents.map(({ type, sheet }) => [type, sheet.constructor.name])),
    };
  }, Object.keys(SETTINGS));
  expect(found).toEqual({
    functions: expect.arrayContaining(`${RULES} ${CARDS}`.split(" ")),
    settings: SETTINGS,
    rolls: ["ResistRoll", "StressRoll"],
    resist: [STORY, 2],
    stress: [2, [6, 6], -1, true],
    sheets: {
      elohim: "CharacterSheet",
      minion: "CharacterSheet",
      scoundrel: "ScoundrelSheet",
      song: "EffectSheet",
      spiritualEffect: "EffectSheet",
    },
  });
  expect(await on(host, "Herald", "[actor.system.passion, actor.system.tier]")).toEqual([{ value: 26, max: 26 }, 1]);
});

test("the check that preCheck hands over, and the results of checkDecided and resultsOf", async ({ table }) => {
  const { host } = await table.open({ seats: ["Host"] });
  await host.evaluate(async () => {
    Hooks.on("allies-of-majesty.preCheck", (check) => void (window.check = structuredClone(check)));
    Hooks.on("allies-of-majesty.checkDecided", ({ id }, result) => void (window.decided = [id, result]));
    const [source, target] = ["Fallen Minstrel", "Herald"].map((name) => canvas.scene.tokens.getName(name));
    const use = { source, targets: [target], amount: 3, attribute: "passion", mode: "gm" };
    window.message = await game.system.api.useEffect(game.items.getName("Sloth"), use);
  });
  const party = (name: string, id: string) => ({
    actor: `Actor.${id}`,
    token: `Scene.Courtyard0000000.Token.${id}`,
    name,
    img: expect.any(String),
    hidden: false,
  });
  const [singer, herald] = [party("Fallen Minstrel", "FallenMinstrel00"), party("Herald", "Herald0000000000")];
  const clause = { kind: "penalty", when: "always", audience: "enemies", attribute: "speed", base: 6, step: 2 };
  const { rows, ...check } = await host.evaluate<{ rows: object }>("check");
  expect(check).toMatchObject({
    kind: "resist",
    origin: {
      effect: expect.any(String),
      name: "Sloth",
      img: expect.any(String),
      source: singer.actor,
      sourceName: singer.name,
    },
    opponent: singer,
    allegiance: "unholy",
    resisted: true,
    attribute: "passion",
    investment: { kind: "spp", value: 3 },
    declared: { against: "", bonus: 0, difficulty: 0, force: 0 },
    tier: 1,
    clauses: [clause],
    ending: { on: expect.any(String), war: "", until: null },
    rulings: { scale: "table", twelveWorth: 2, epicLock: "uncancelled" },
    mode: "gm",
  });
  const numbers = { value: 26, own: 2, opposing: 6, bonus: 0, difficulty: 0, levels: 2, opposingValue: 0 };
  const states = { defeated: false, weakened: false, replaces: false, surprised: false, exposed: false };
  expect(Object.values(rows)).toMatchObject([
    {
      order: 0,
      roller: herald,
      audience: "enemies",
      checked: true,
      terms: { ...numbers, ...states, force: 0, opposingForce: 0 },
      corrections: { own: null, opposing: null, bonus: null, difficulty: null },
      natural: [],
      steps: [],
      adjusting: "",
      edits: [],
      byHand: false,
      removed: false,
      revision: 0,
      requests: [],
    },
  ]);

  await table.dice(STORY);
  for (const step of ["Roll 7d12", /^Lower die 1,/, "Confirm"]) await click(card(host), step);
  const result = {
    row: Object.keys(rows)[0],
    actor: herald.actor,
    name: "Herald",
    decided: true,
    applied: false,
    dice: { natural: STORY, faces: STORY.with(0, 10), net: 2, outcome: "nearPass" },
    effects: [{ actor: herald.actor, clause, amount: 2 }],
  };
  await expect.poll(() => host.evaluate("window.decided")).toMatchObject([await host.evaluate("message.id"), result]);
  expect(await host.evaluate("game.system.api.resultsOf(message)")).toMatchObject([result]);
});

test("saved hotbar macros, and the dialogs of the API", async ({ table }) => {
  const { host } = await table.open({ seats: ["Host"] });
  await host.select("Psalmist");
  await host.target("Minion 1");
  for (const [command, title] of [
    ['game.system.api.runShortcut({"uuid":"Actor.Herald0000000000","attribute":"resolve"});', "Resist Check"],
    ['game.system.api.runShortcut({"uuid":"Actor.Psalmist00000000.Item.Impedance0000000"});', "Impedance"],
    ['game.system.api.runShortcut({"uuid":"Item.Sloth00000000000"});', "Sloth"],
    ["game.system.api.requestResist();", "Ask for a Resist Check"],
    ['game.system.api.askStrike(game.actors.getName("Herald"));', "Strike"],
    ['game.system.api.askAttributeCheck(game.actors.getName("Herald"));', "Attribute Check"],
  ]) {
    await host.evaluate(async (it) => void (await Macro.create({ name: "Saved", command: it })).execute(), command);
    await expect(dialog(host).locator(".window-title")).toHaveText(title);
    await close(dialog(host));
  }
});
