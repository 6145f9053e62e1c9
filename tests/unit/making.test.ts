/** The builder's Finish and the sample War, after a failed write, on a second try, and from two screens. */
import { describe, expect, test } from "vitest";
import { weaponInHand } from "../../src/character/abilities/weapon.ts";
import RELEASED from "../../src/migration/released-items.json";
import { failWrite, openWithCompendia, packed } from "./support/compendia.ts";

describe("the builder's Finish", () => {
  async function openNovice() {
    const seats = await openWithCompendia();
    const { host, done } = seats;
    const { id } = await done(host.window.Actor.create({ name: "Novice", type: "elohim", ownership: { default: 3 } }));
    /** A draft with the same total on every 2d6, and with every rolled Seed in Might. */
    function draftFor(tab, order, rank, total) {
      const draft = Object.assign(tab.system.draftOf(tab.game.actors.get(id).system), { rank, favoured: "focus" });
      draft.orders[order] = true;
      for (const attribute of Object.keys(draft.dice)) draft.dice[attribute] = total;
      for (let at = 0; at <= rank; at++) draft.ranks[at] = { faces: Array(at < 40 ? 5 : 12).fill(1) };
      return draft;
    }
    const finishOf = (tab, draft) => () => tab.system.finishCharacter(tab.game.actors.get(id), draft);
    /** Gives the Finish of a Minstrel with this name and weapon, and no Songs. */
    async function ready(tab, name, weapon, total) {
      const weapons = await done(tab.system.libraryItems(["weapon"]));
      const picked = { weapon: [weapons.find((item) => item.name === weapon).uuid], song: [] };
      return finishOf(tab, Object.assign(draftFor(tab, "minstrel", 0, total), { name, picked }));
    }
    function made() {
      const { name, system, items } = host.game.actors.get(id);
      return [name, system.attributes.might.natural, ...items.map((item) => item.name).sort()];
    }
    return { ...seats, actor: host.game.actors.get(id), draftFor, finishOf, ready, made };
  }

  const ARCHER = ["Archer", 12 + 4, "Boundless Spark", "Bow"];
  const LANCER = ["Lancer", 12 + 9, "Boundless Spark", "Spear"];

  test.each(["Item", "Actor"])("leaves nothing when the %s is not saved, and can be made again", async (failing) => {
    const { player, done, ready, made } = await openNovice();
    const finish = await ready(player, "Archer", "Bow", 4);
    failWrite(player, ({ type }) => type === failing);
    await expect(done(finish())).rejects.toThrow("Not saved");
    expect(made()).toEqual(["Novice", 12]);
    await done(finish());
    await done(finish());
    expect(made()).toEqual(ARCHER);
  });

  test("takes back what another screen's Finish could not", async () => {
    const { host, player, done, ready, made } = await openNovice();
    failWrite(player, ({ type }) => type === "Actor");
    failWrite(player, ({ action }) => action === "delete");
    await expect(done((await ready(player, "Archer", "Bow", 4))())).rejects.toThrow("Not saved");
    expect(made()).toContain("Bow");
    await done((await ready(host, "Lancer", "Spear", 9))());
    expect(made()).toEqual(LANCER);
  });

  test("takes back its own Items when it is tried again, after it lost to another screen's", async () => {
    const { host, player, done, ready, made } = await openNovice();
    const [archer, lancer] = [await ready(player, "Archer", "Bow", 4), await ready(host, "Lancer", "Spear", 9)];
    // The player's Items land only once the Host has finished, and then cannot be deleted.
    const { postMessage } = player.port;
    const heldUp = [];
    player.port.postMessage = (text) => heldUp.push(text);
    const losing = archer().catch(({ message }) => message);
    await done(lancer());
    player.port.postMessage = postMessage;
    failWrite(player, ({ action }) => action === "delete");
    for (const text of heldUp) postMessage(text);
    expect([await done(losing), made().includes("Bow")]).toEqual(["Not saved.", true]);
    await expect(done(archer())).rejects.toThrow("while the builder was open");
    expect(made()).toEqual(LANCER);
  });

  test.each([0, 30, 60, 100, 150, 220, 300, 600])("keeps one of two whole, when they are %i ms apart", async (gap) => {
    const { host, player, done, clock, ready, made } = await openNovice();
    const [first, second] = [await ready(player, "Archer", "Bow", 4), await ready(host, "Lancer", "Spear", 9)];
    const early = Promise.allSettled([first()]);
    await clock.advance(gap);
    const outcomes = (await done(Promise.all([early, Promise.allSettled([second()])]))).flat();
    expect([ARCHER, LANCER]).toContainEqual(made());
    for (const { reason } of outcomes)
      expect(reason?.message ?? "while the builder was open").toContain("while the builder was open");
  });

  const maneuverLevels = ({ items }) =>
    items.filter(({ system }) => system.kind === "maneuver").map(({ system }) => system.mastery);

  test.each([0, 60, 150, 300])("keeps one history whole, of two Ranks that are %i ms apart", async (gap) => {
    const { host, player, done, clock, actor, draftFor, finishOf } = await openNovice();
    await done(Promise.all([host, player].map((tab) => tab.system.libraryItems(["feature", "weapon", "song"]))));
    const early = Promise.allSettled([finishOf(player, draftFor(player, "warrior", 3, 4))()]);
    await clock.advance(gap);
    await done(Promise.all([early, Promise.allSettled([finishOf(host, draftFor(host, "warrior", 12, 4))()])]));
    const { rank, growth } = actor.system;
    const ranks = growth.history.filter(({ kind }) => kind === "rankUp");
    expect([
      [3, 3, [1, 1, 1]],
      [12, 12, [2, 2, 3]],
    ]).toContainEqual([rank, ranks.length, maneuverLevels(actor).sort()]);
    expect(growth.history.filter(({ item }) => item && !actor.items.has(item))).toEqual([]);
  });

  test("stores a history that Undo walks back through, with its Maneuvers", async () => {
    const { host, done, actor, draftFor, finishOf } = await openNovice();
    await done(finishOf(host, draftFor(host, "warrior", 5, 4))());
    expect([actor.system.rank, maneuverLevels(actor)]).toEqual([5, [2, 1, 1]]);
    for (const { id } of actor.system.growth.history.toReversed()) await done(host.system.undoAdvance(actor, id));
    expect(actor.system).toMatchObject({ rank: 0, attributes: { might: { natural: 12 + 12 + 4 } } });
    expect(actor.system.growth).toMatchObject({ honor: 0, history: [], owedItems: [], maneuverPoints: 0 });
    expect(maneuverLevels(actor)).toEqual([]);
  });

  test("stores every step of Rank 49, and the Host's multipliers for the world", async () => {
    const { host, player, done, actor, draftFor, finishOf } = await openNovice();
    const draft = draftFor(host, "warrior", 49, 4);
    const figures = { might: 1, swiftness: 1, control: 1, endurance: 2, resolve: 1, passion: 1 };
    draft.typed["multipliers warrior"] = figures;
    await done(finishOf(host, draft)());
    // Three steps a Rank, 4 x 5 + 4 x 4 raises of scores, and three Maneuvers of five Levels.
    expect(player.game.actors.get(actor.id).system.growth.history).toHaveLength(3 * 49 + 36 + 15);
    expect(player.game.settings.get("allies-of-majesty", "orderFigures")).toEqual([
      { orders: "warrior", kind: "multipliers", figures },
    ]);
  });

  test.each([
    ["as a stand-in", {}, { isStandIn: true }],
    ["as the Host's own once it is retyped", { might: 3 }, {}],
  ])("stores the stand-in multipliers %s", async (_, retyped, mark) => {
    const { host, done, actor, draftFor, finishOf } = await openNovice();
    const draft = draftFor(host, "warrior", 1, 4);
    host.system.typeStandIn(draft);
    for (const [attribute, amount] of Object.entries(retyped))
      host.system.typeFigure(draft, "multipliers", attribute, amount);
    await done(finishOf(host, draft)());
    const figures = { might: 2, swiftness: 2, control: 2, endurance: 2, resolve: 2, passion: 2, ...retyped };
    expect(host.game.settings.get("allies-of-majesty", "orderFigures")).toEqual([
      { orders: "warrior", kind: "multipliers", figures, ...mark },
    ]);
    expect(actor.system.growth.history.map(({ kind }) => kind)).toContain("sprout");
  });

  const namesOf = ({ items }, isWanted) =>
    items
      .filter(isWanted)
      .map(({ name }) => name)
      .sort();
  const armsOf = (actor) => namesOf(actor, ({ type, system }) => type === "weapon" || system.kind === "maneuver");

  test.each([
    [["minstrel"], ["Staff"]],
    [
      ["warrior", "minstrel"],
      ["Charge", "Sword"],
    ],
    [["ministeringSpirit"], ["Sword"]],
  ])("suggests rightly for %j among a world's copies from 0.1.0", async (orders, arms) => {
    const { host, player, done, actor, draftFor, finishOf } = await openNovice();
    const copies = RELEASED.filter(({ type, editions }) => type === "weapon" || editions[0].kind === "maneuver").map(
      ({ type, name, editions }) => ({ type, name, system: editions.at(-1), ownership: { default: 2 } }),
    );
    await done(host.window.Item.createDocuments(copies));
    const draft = draftFor(player, orders[0], 1, 4);
    for (const order of orders) draft.orders[order] = true;
    await done(finishOf(player, draft)());
    expect(armsOf(actor)).toEqual(arms);
  });

  test("replaces an ability that was for one Order, and only once the character is made", async () => {
    const { player, done, actor, draftFor, finishOf } = await openNovice();
    await done(actor.createEmbeddedDocuments("Item", [packed("Strength in Struggle")]));
    const draft = draftFor(player, "warrior", 0, 4);
    draft.orders.minstrel = true;
    const strengths = () => namesOf(actor, ({ name }) => name.startsWith("Strength"));
    failWrite(player, ({ type }) => type === "Actor");
    await expect(done(finishOf(player, draft)())).rejects.toThrow("Not saved");
    expect(strengths()).toEqual(["Strength in Struggle"]);
    await done(finishOf(player, draft)());
    expect(strengths()).toEqual(["Strength in Struggle (multi-Order)"]);
  });

  test.each([
    [undefined, "Longbow", ["Aim", "Longbow"]],
    ["Sword", "Sword", ["Charge", "Longbow", "Sword"]],
  ])("keeps a character's own weapon, and with %s picked has the %s in hand", async (picked, inHand, arms) => {
    const { player, done, actor, draftFor, finishOf } = await openNovice();
    await done(actor.createEmbeddedDocuments("Item", [{ ...packed("Bow"), name: "Longbow" }]));
    const draft = draftFor(player, "warrior", 1, 4);
    const weapons = await done(player.system.libraryItems(["weapon"]));
    if (picked) draft.picked.weapon = [weapons.find(({ name }) => name === picked).uuid];
    await done(finishOf(player, draft)());
    expect([weaponInHand(actor.system.inPlay).name, armsOf(actor)]).toEqual([inHand, arms]);
  });

  test("spends no points on a Maneuver that the character has, and keeps its Level", async () => {
    const { host, done, actor, draftFor, finishOf } = await openNovice();
    const [charge] = await done(actor.createEmbeddedDocuments("Item", [packed("Charge")]));
    await done(charge.update({ "system.mastery": 2 }));
    await done(finishOf(host, draftFor(host, "warrior", 3, 4))());
    expect([maneuverLevels(actor), actor.system.growth.maneuverPoints]).toEqual([[2], 3]);
  });

  test.each([
    [0, false, []],
    [0, true, ["Hidden Might"]],
    [2, false, ["Hidden Might"]],
  ])("gives an Item of ownership %i, picked: %s, only if it is open or picked", async (level, isPicked, given) => {
    const { host, done, actor, draftFor, finishOf } = await openNovice();
    const system = { kind: "ability", order: "warrior" };
    const secret = { name: "Hidden Might", type: "feature", system, ownership: { default: level } };
    const { uuid } = await done(host.window.Item.create(secret));
    const draft = draftFor(host, "warrior", 0, 4);
    if (isPicked) draft.picked["ability warrior"] = [uuid];
    await done(finishOf(host, draft)());
    expect(namesOf(actor, ({ name }) => name === secret.name)).toEqual(given);
  });

  test.each([
    ["host", 0, 0],
    ["player", 0, 12],
    ["player", 2, 12],
  ])("lets only the Host sprout the newest Seeds: the %s at Rank %i leaves %i", async (seat, rank, waiting) => {
    const { done, actor, draftFor, finishOf, [seat]: tab } = await openNovice();
    const draft = draftFor(tab, "minstrel", rank, 4);
    draft.ranks[rank].sprouts = true;
    await done(finishOf(tab, draft)());
    expect(Object.values(actor.system.growth.seeds).reduce((sum, count) => sum + count)).toBe(waiting);
  });

  test("sprouts nothing by multipliers in a player's draft", async () => {
    const { player, done, actor, draftFor, finishOf } = await openNovice();
    const draft = draftFor(player, "warrior", 1, 4);
    draft.typed["multipliers warrior"] = { might: 9, swiftness: 9, control: 9, endurance: 9, resolve: 9, passion: 9 };
    await done(finishOf(player, draft)());
    expect(actor.system).toMatchObject({ attributes: { might: { natural: 30 } }, growth: { seeds: { might: 18 } } });
  });
});

describe("the sample War", () => {
  const sceneOf = ({ game }) => game.scenes.find(({ name }) => name.startsWith("Sample War"));
  const counts = (tab) => [
    tab.game.actors.size,
    sceneOf(tab).tokens.size,
    tab.game.combats.map((war) => war.combatants.size),
  ];
  // The world has five Actors of its own.
  const ONCE = [5 + 5, 6, [6]];

  test("is added once by two calls that cross, whatever the compendium calls its characters", async () => {
    const { host, done } = await openWithCompendia((name) => `Beispiel ${name.length}`);
    const { addSampleWar } = host.game.system.api;
    await done(Promise.all([addSampleWar(), addSampleWar()]));
    expect(counts(host)).toEqual(ONCE);
  });

  test.each(["Actor", "Scene", "Combat"])("is finished by a second try, when the %s was not saved", async (failing) => {
    const { host, done } = await openWithCompendia();
    const { addSampleWar } = host.game.system.api;
    failWrite(host, ({ type }) => type === failing);
    await expect(done(addSampleWar())).rejects.toThrow("Not saved");
    await done(addSampleWar());
    expect(counts(host)).toEqual(ONCE);
  });

  test("is left alone while it is fought, and then starts afresh with the table's Notes", async () => {
    const { host, done } = await openWithCompendia();
    const { addSampleWar } = host.game.system.api;
    await done(addSampleWar());
    const scene = sceneOf(host);
    const state = () =>
      scene.tokens
        .map(({ name, x, hidden, actor: { system } }) => {
          const { endurance, exertion, fallen, lasting, sustained } = system;
          return { name, x, hidden, endurance, exertion, fallen, lasting, sustained };
        })
        .sort((a, b) => a.name.localeCompare(b.name));
    const fresh = structuredClone(state());
    const [first] = host.game.combats.contents;
    await done(first.startCombat());

    const [warrior, minstrel, , group, minion, gone] = scene.tokens.contents;
    await done(warrior.update({ x: 700, hidden: true }));
    await done(
      warrior.actor.update({ system: { notes: "Ours", exertion: 9, attributes: { endurance: { increase: 7 } } } }),
    );
    await done(warrior.actor.toggleStatusEffect("weakened"));
    await done(host.system.assignSpp(minstrel.actor.items.getName("Impedance"), 2));
    for (const { actor } of [minstrel, group, minion]) await done(actor.modifyTokenAttribute("endurance", -30, true));
    await done(gone.delete());
    const fought = structuredClone(state());
    await done(addSampleWar());
    expect(state()).toEqual(fought);

    await done(first.delete());
    // A token that the Host placed, or an earlier version did, has an id of its own.
    await done(scene.createEmbeddedDocuments("Token", [minion.toObject()]));
    await done(minion.delete());
    await done(addSampleWar());
    expect(state()).toEqual(fresh);
    expect(counts(host)).toEqual(ONCE);
    expect(host.game.combats.has(first.id)).toBe(false);
    expect(warrior.actor.system.notes).toBe("Ours");
  });
});

describe("the sample Mission", () => {
  const counts = ({ game }) => [
    game.actors.size,
    game.items.filter(({ type }) => type === "mission").length,
    game.scenes.find(({ name }) => name.startsWith("Sample War")).tokens.size,
    game.combats.map((war) => war.combatants.size),
  ];
  // To the world's five Actors come four heroes, three enemies and a human. The Minion has two tokens.
  const ONCE = [5 + 8, 1, 9, [9]];

  test.each(["Actor", "Item", "Scene", "Token", "Combat"])(
    "is finished by a second try, when the %s was not saved",
    async (failing) => {
      const { host, done } = await openWithCompendia();
      const { addSampleMission } = host.game.system.api;
      failWrite(host, ({ type }) => type === failing);
      await expect(done(addSampleMission())).rejects.toThrow("Not saved");
      await done(addSampleMission());
      expect(counts(host)).toEqual(ONCE);
    },
  );

  test("begins beside a Mission of the Host's own", async () => {
    const { host, done } = await openWithCompendia();
    await done(host.window.Item.create({ type: "mission", name: "Another" }));
    expect(await done(host.game.system.api.addSampleMission())).toBe(true);
    expect(counts(host)).toEqual(ONCE.with(1, 2));
  });

  test("takes over from the sample War, whose replay then has a hero of each Order", async () => {
    const { host, done } = await openWithCompendia();
    const { addSampleMission, addSampleWar } = host.game.system.api;
    await done(addSampleWar());
    await done(addSampleMission());
    expect(counts(host)).toEqual(ONCE);
    await done(host.game.combats.contents[0].delete());
    await done(addSampleWar());
    const heroes = host.game.combats.contents[0].combatants.filter(({ actor }) => actor.hasPlayerOwner);
    const orders = heroes.flatMap(({ actor: { system } }) =>
      Object.keys(system.orders).filter((it) => system.orders[it]),
    );
    expect(orders.sort()).toEqual(["messenger", "ministeringSpirit", "minstrel", "warrior"]);
  });
});
