/** The builder's Finish and the sample War, after a failed write, on a second try, and from two screens. */
import { describe, expect, test } from "vitest";
import { failWrite, openWithCompendia } from "./support/compendia.ts";

describe("the builder's Finish", () => {
  async function openNovice() {
    const seats = await openWithCompendia();
    const { host, done } = seats;
    const { id } = await done(host.window.Actor.create({ name: "Novice", type: "elohim", ownership: { default: 3 } }));
    /** Gives the Finish of a Minstrel with this name and weapon, and with the same total on every 2d6. */
    async function ready(tab, name, weapon, total) {
      const actor = tab.game.actors.get(id);
      const draft = tab.system.draftOf(actor.system);
      const weapons = await done(tab.system.libraryItems(["weapon"]));
      Object.assign(draft, { name, weapon: weapons.find((item) => item.name === weapon).uuid });
      Object.assign(draft.choices, { primary: "control", secondary: "passion", faces: [1, 1, 1, 1, 1] });
      draft.choices.chosen.might = 5;
      draft.orders.minstrel = true;
      for (const attribute of Object.keys(draft.dice)) draft.dice[attribute] = total;
      return () => tab.system.finishCharacter(actor, draft);
    }
    function made() {
      const { name, system, items } = host.game.actors.get(id);
      return [name, system.attributes.might.natural, ...items.map((item) => item.name).sort()];
    }
    return { ...seats, ready, made };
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
