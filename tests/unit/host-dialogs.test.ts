/** What the Host is asked in the middle of play, and at its end. */
import { describe, expect, test } from "vitest";
import { allAt } from "../../src/growth/orders.ts";
import { cardsIn } from "../simulation/world.ts";
import { openSeats } from "./support/seats.ts";
import { shippedItems } from "./support/shipped.ts";

const valuesIn = ({ fields }) => Object.fromEntries(fields.map(({ name, value }) => [name, value]));

describe("a Staff's unknown Falter", () => {
  /** Herald's Passion leads Fallen's Resolve by 50, which is two levels of the Passion Effect. */
  async function armed(faces = [9, 6, 6, 6, 6, 6, 6]) {
    const { host, done, clock } = await openSeats();
    const [herald, fallen] = ["Herald", "Fallen"].map((name) => host.token(name));
    const { name, type, system } = shippedItems("weapon").find((item) => item.name === "Staff");
    const [staff] = await done(herald.actor.createEmbeddedDocuments("Item", [structuredClone({ name, type, system })]));
    const even = { precision: { override: 5 }, guard: { override: 5 } };
    await done(
      herald.actor.update({
        system: { inHand: staff.id, war: even, attributes: { passion: { natural: 80, wear: 0 } } },
      }),
    );
    await done(fallen.actor.update({ system: { war: even, attributes: { resolve: { natural: 30, wear: 0 } } } }));
    host.target([fallen]);
    await done(herald.actor.rollCheck("strike"));
    const [{ setup }] = host.dialogs.splice(0);
    const { below } = clock;
    let thrown = 0;
    clock.below = (size) => (size === 12 ? faces[thrown++ % faces.length] - 1 : below(size));
    const click = (card, action) =>
      done(host.click(card, action, { row: "r0", revision: card.system.rows.r0.revision }));
    async function strike() {
      const card = await done(host.system.startCheck(setup({ against: "endurance", weapon: staff.uuid }), [herald]));
      await click(card, "roll");
      if (card.system.rows.r0.adjusting) await click(card, "confirm");
      return card;
    }
    const drawn = (card) => host.system.MESSAGE_KINDS.get(card.type).draw(card, new Map());
    return { host, strike, click, drawn };
  }

  test("is asked for once, for a card that was already waiting and for later ones", async () => {
    const { host, strike, click, drawn } = await armed();
    const [first, waiting] = [await strike(), await strike()];
    host.answering = (form) => ({ ...valuesIn(form), [form.fields[0].name]: 3 });
    for (const card of [first, waiting]) await click(card, "giveFigure");
    expect(host.dialogs.map(({ title }) => title)).toEqual(["Settle Staff"]);
    for (const card of [first, waiting, await strike()]) expect(await drawn(card)).toContain("Falter:6");
  });

  test("is asked for again if the Host would not have it remembered", async () => {
    const { host, strike, click, drawn } = await armed();
    const first = await strike();
    host.answering = ({ fields }) => ({ [fields[0].name]: 3, settles: false });
    await click(first, "giveFigure");
    expect(await drawn(first)).toContain("Falter:6");
    expect(await drawn(await strike())).toContain("Falter:?");
  });

  test("comes before the Wear in Edit result, and so has the focus", async () => {
    const { host, strike, click } = await armed();
    await click(await strike(), "edit");
    expect(host.dialogs[0].fields[0].label).toBe("Amount of “Falter:?”");
  });

  test("says why a Miss still gives it", async () => {
    const { strike, drawn } = await armed([9, 2, 6, 6, 6, 6, 6]);
    expect(await drawn(await strike())).toContain("Falter:? for a Stopped Hit");
  });
});

test("a Mission can end with a full recovery, and with Seeds left waiting for their multipliers", async () => {
  const { host, done } = await openSeats();
  const herald = host.game.actors.getName("Herald");
  const attributes = { endurance: { natural: 30, wear: 65 }, passion: { natural: 20, wear: 3 } };
  const growth = { seeds: { might: 2 }, spiritSeeds: { passion: 1 } };
  await done(herald.update({ system: { orders: ["warrior"], exertion: 9, attributes, growth } }));
  await done(
    host.system.beginMission(await done(host.window.Item.implementation.create({ type: "mission", name: "Gate" }))),
  );
  // The Host closes the question about multipliers, and takes what the window then offers.
  host.answering = (form) =>
    form.title === "End the Mission" ? { ...valuesIn(form), sprouts: "all", recovers: true, fully: true } : null;
  await done(host.system.askEnding());
  expect(host.dialogs.map(({ title }) => title)).toEqual(["End the Mission", "Seed multipliers", "End the Mission"]);
  expect(herald.system).toMatchObject({
    exertion: 0,
    endurance: { value: 30 },
    passion: { value: 23 },
    growth: { seeds: { might: 2 }, spiritSeeds: { passion: 0 } },
  });
});

test("a Mission does not end on a choice that would give nothing", async () => {
  const { host, done } = await openSeats();
  await done(
    host.game.actors.getName("Herald").update({ system: { orders: ["warrior"], growth: { seeds: { might: 2 } } } }),
  );
  await done(host.system.beginMission(await done(host.window.Item.create({ name: "Gate", type: "mission" }))));
  await done(host.system.askEnding());
  const [form] = host.dialogs;
  const problemWith = (answers) => form.check({ ...valuesIn(form), ...answers });
  const seeds = form.fields.find(({ label }) => label === "Seeds of Herald").name;
  expect(problemWith({ recovers: true })).toBe("Type how much is recovered, or tick Recover fully.");
  expect(problemWith({ sprouts: "each", [seeds]: "some" })).toBe(
    "Type how many Seeds of Herald sprout, or choose None.",
  );
  const whole = [{}, { recovers: true, exertion: 1 }, { recovers: true, fully: true }];
  expect(whole.flatMap((answers) => problemWith(answers) ?? [])).toEqual([]);
});

test("a War's summary lists a Song for the next War, and says that a Defeated singer's is silent", async () => {
  const { host, done } = await openSeats();
  const tokens = ["Psalmist", "Fallen"].map((name) => host.token(name));
  for (const { actor } of tokens) await done(host.system.assignSpp(actor.items.getName("Sloth"), 1));
  const combatants = tokens.map(({ id, parent }) => ({ tokenId: id, sceneId: parent.id }));
  const combat = await done(host.window.Combat.implementation.create({ combatants }));
  await done(combat.startCombat());
  await done(tokens[1].actor.update({ "system.attributes.passion.wear": 999 }));
  await done(combat.delete());
  const [summary] = cardsIn(host.game, "summary");
  const { held, songs } = JSON.parse(await host.system.MESSAGE_KINDS.get(summary.type).draw(summary, new Map()));
  expect(held).toEqual([]);
  expect(Object.fromEntries(songs.map(({ text, remark }) => [text, remark]))).toEqual({
    "Psalmist: Sloth": false,
    "Fallen: Sloth": "(silent while Defeated)",
  });
});

describe("a stand-in for the Seed multipliers", () => {
  const STAND_IN =
    "The Seed multipliers of a Messenger are the Host’s stand-in, 2 for each, and not the game’s figures.";

  async function withSeeds(growth) {
    const { host, done } = await openSeats();
    const { actor } = host.token("Herald");
    await done(actor.update({ system: { orders: { messenger: true }, growth } }));
    await done(host.system.saveStandIn(["messenger"]));
    const warning = () => done(host.system.askSprouting(actor)).then(() => host.dialogs.at(-1).warning);
    return { host, done, warning };
  }

  test("is named in Sprout Seeds, until the Host types the figures", async () => {
    const { host, done, warning } = await withSeeds({ seeds: { might: 3 } });
    expect(await warning()).toBe(STAND_IN);
    await done(host.system.saveFigures(["messenger"], "multipliers", allAt(1)));
    expect(await warning()).toBe("");
  });

  test("is not named for Spirit Seeds, which need no multipliers", async () => {
    const { warning } = await withSeeds({ spiritSeeds: { might: 1 } });
    expect(await warning()).toBe("");
  });

  test("is named at a Mission's end, if the Seeds are to sprout", async () => {
    const { host, done } = await withSeeds({ seeds: { might: 3 } });
    await done(host.system.beginMission(await done(host.window.Item.create({ name: "The Well", type: "mission" }))));
    let previewWith;
    host.answering = (form) => void (previewWith = (sprouts) => form.preview({ ...valuesIn(form), sprouts }));
    await done(host.system.askEnding());
    expect(await previewWith("all")).toContain(STAND_IN);
    expect(await previewWith("none")).not.toContain("stand-in");
  });
});
