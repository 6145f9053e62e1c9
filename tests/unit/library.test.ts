/** Items, the weapon in hand and tokens' names, through renames, translations and sorting. */
import { describe, expect, test } from "vitest";
import { weaponInHand } from "../../src/character/abilities/weapon.ts";
import { failWrite, openWithCompendia, packed } from "./support/compendia.ts";
import { openSeats } from "./support/seats.ts";

const READABLE = { default: 2 };
const maneuver = (name, cost, ownership = READABLE) => ({
  name,
  type: "feature",
  system: { kind: "maneuver", cost },
  ownership,
});

async function openLibrary(translate) {
  const seats = await openWithCompendia(translate);
  const { host, player, done } = seats;
  const features = (tab = player) => done(tab.system.libraryItems(["feature"]));
  return {
    ...seats,
    features,
    find: async (name) => (await features()).find((item) => item.name === name),
    addToWorld: (data) => done(host.window.Item.create({ ...data, ownership: data.ownership ?? READABLE })),
    herald: player.token("Herald").actor,
  };
}

const named = (items, pattern) => items.filter(({ name }) => pattern.test(name)).map(({ name }) => name);

describe("the library", () => {
  test("lists the world's Items and every compendium's, each once, and only those that a user may read", async () => {
    const { host, features, addToWorld, addPack } = await openLibrary();
    const documents = ["Lunge", "Charge"].map((name) => ({ ...maneuver(name, 9), _id: name.padEnd(16, "0") }));
    addPack({ id: "world.house-rules", label: "House rules", type: "Item", documents });
    await addToWorld(maneuver("aim", 5));
    await addToWorld(maneuver("Secret Cut", 1, { default: 1 }));
    const costs = async (tab) =>
      (await features(tab))
        .filter(({ name }) => /^(aim|charge|lunge|secret cut)$/i.test(name))
        .map(({ name, system }) => `${name} ${system.cost}`);
    expect(await costs()).toEqual(["aim 5", "Charge 9", "Lunge 9"]);
    expect(await costs(host)).toContain("Secret Cut 1");
  });

  test("keeps a restricted compendium from a player's picker, and marks it as secret in the Host's builder", async () => {
    const { host, player, done, addPack } = await openLibrary();
    const documents = ["Aim", "Secret Cut"].map((name, at) => ({ ...maneuver(name, 99), _id: `${at}`.repeat(16) }));
    const offered = async (entries) =>
      (await done(entries))
        .filter(({ name }) => /^(Aim|Secret Cut)$/.test(name))
        .map(({ name, item, isSecret }) => `${name} ${item.system.cost}${isSecret ? ", secret" : ""}`);
    const before = await offered(player.system.libraryEntries());
    addPack({ id: "world.secrets", label: "Secrets", type: "Item", documents, isRestricted: true });
    expect(before).toEqual(["Aim 4"]);
    expect(await offered(player.system.libraryEntries())).toEqual(before);
    expect(await offered(player.system.libraryWith([], player.token("Herald").actor))).toEqual(before);
    expect(await offered(host.system.libraryWith([], host.token("Herald").actor))).toEqual([
      "Aim 4",
      "Aim 99, secret",
      "Secret Cut 99, secret",
    ]);
  });

  test("marks a restricted compendium as secret before any player has a user", async () => {
    const { host, done, addPack } = await openLibrary();
    for (const user of host.game.users.filter(({ isGM }) => !isGM)) await done(user.update({ role: 3 }));
    const packOf = (name, isRestricted) => {
      const documents = [{ ...maneuver(name, 9), _id: name.padEnd(16, "0") }];
      return { id: `world.${name}`, label: name, type: "Item", documents, isRestricted };
    };
    addPack(packOf("Lunge", false));
    addPack(packOf("Stab", true));
    const entries = await done(host.system.libraryWith([], host.token("Herald").actor));
    expect(host.game.users.filter(({ isGM }) => !isGM)).toEqual([]);
    expect(entries.filter(({ isSecret }) => isSecret).map(({ name }) => name)).toEqual(["Stab"]);
  });

  test("gives one copy to two screens, with other modules' flags", async () => {
    const { host, player, done, addToWorld, herald } = await openLibrary();
    const { id } = await addToWorld({ ...maneuver("Feint", 3), flags: { animations: { sound: "swish" } } });
    const give = (tab) => tab.system.giveCopy(tab.token("Herald").actor, tab.game.items.get(id));
    await done(Promise.all([give(host), give(player)]));
    await done(give(player));
    expect(herald.items.filter(({ name }) => name === "Feint").map(({ flags }) => flags.animations)).toEqual([
      { sound: "swish" },
    ]);
  });

  test("knows a copy under any name, and does not take it for the Item whose name it has", async () => {
    const { player, done, find, herald, addToWorld } = await openLibrary();
    await done(player.system.giveCopy(herald, await find("Charge")));
    await done(herald.items.getName("Charge").update({ name: "Quick Strike" }));
    expect(player.system.knows(herald, await find("Charge"))).toBe(true);
    expect(player.system.knows(herald, await find("Quick Strike"))).toBe(false);
    await addToWorld(maneuver("Charge", 5));
    expect(player.system.knows(herald, await find("Charge"))).toBe(true);
  });

  test("knows a copy that has no sources through a translation, and through its first rename", async () => {
    const { player, done, find, herald } = await openLibrary((name) => `Übersetzt: ${name}`);
    const aim = await find("Übersetzt: Aim");
    expect(player.system.knows(herald, aim)).toBe(true);
    await done(herald.items.getName("Aim").update({ name: "Zielen" }));
    expect(player.system.knows(herald, aim)).toBe(true);
  });

  test("takes an imported Item for a new one only once its name and its figures have both changed", async () => {
    const { player, done, features, find, addToWorld, herald } = await openLibrary();
    await done(player.system.giveCopy(herald, await find("Charge")));
    const imported = await addToWorld(packed("Charge"));
    await done(imported.update({ name: "Rush", "system.note": "In other words" }));
    expect(named(await features(), /Charge|Rush/)).toEqual(["Rush"]);
    expect(player.system.knows(herald, await find("Rush"))).toBe(true);

    await done(imported.update({ "system.cost": 7 }));
    await addToWorld({ ...packed("Charge"), name: "Stampede", system: { kind: "maneuver", cost: 1 } });
    expect(named(await features(), /Charge|Rush|Stampede/)).toEqual(["Charge", "Rush", "Stampede"]);
    expect(player.system.knows(herald, await find("Rush"))).toBe(false);
  });
});

describe("the weapon in hand", () => {
  const spear = { name: "Spear", type: "weapon", sort: -1 };
  const inHand = (actor) => weaponInHand(actor.system.inPlay).name;

  test("stays through sorting and new weapons, also after the one before it was deleted", async () => {
    const { player, done } = await openSeats();
    const { actor } = player.token("Herald");
    await done(actor.items.getName("Bow").update({ sort: -5 }));
    expect(inHand(actor)).toBe("Sword");
    await done(actor.items.getName("Sword").delete());
    await done(actor.createEmbeddedDocuments("Item", [{ ...spear, sort: -9 }]));
    expect(inHand(actor)).toBe("Bow");
  });

  test("stays if its id cannot be stored, as the sorting then fails too", async () => {
    const { player, done } = await openSeats();
    const { actor } = player.token("Herald");
    failWrite(player, ({ type }) => type === "Actor");
    await expect(done(actor.items.getName("Bow").update({ sort: -5 }))).rejects.toThrow("Not saved");
    expect(inHand(actor)).toBe("Sword");
  });

  test("stays on an unlinked token whose base Actor is given another", async () => {
    const { host, done } = await openSeats();
    const token = host.token("Minion 1");
    await done(token.actor.createEmbeddedDocuments("Item", [{ name: "Sling", type: "weapon" }]));
    await done(token.baseActor.createEmbeddedDocuments("Item", [spear]));
    expect(inHand(token.actor)).toBe("Sling");
  });
});

test("tokens take their Actor's new name, unless they had one of their own", async () => {
  const { host, player, done } = await openSeats();
  const [herald, fallen, minion] = ["Herald", "Fallen", "Minion 1"].map(host.token);
  const names = ({ name, baseActor }) => [name, baseActor.prototypeToken.name];
  await done(player.token("Herald").actor.update({ name: "Zerah" }));
  expect(names(herald)).toEqual(["Zerah", "Zerah"]);

  await done(fallen.update({ name: "Beggar" }));
  await done(fallen.actor.update({ "prototypeToken.name": "Pilgrim" }));
  await done(fallen.actor.update({ name: "Azazel" }));
  expect(names(fallen)).toEqual(["Beggar", "Pilgrim"]);

  await done(minion.baseActor.update({ name: "Imp" }));
  expect(names(minion)).toEqual(["Imp 1", "Imp"]);
});

test("a sheet sums up each Song by whom it is for", async () => {
  const { host, done } = await openSeats();
  const { actor } = host.token("Herald");
  const shipped = ["Sloth", "Battle Cry", "Tongues of Fire", "Flaming Sword"].map((name) =>
    structuredClone(packed(name)),
  );
  await done(actor.createEmbeddedDocuments("Item", [...shipped, { name: "Blank", type: "song" }]));
  const { items } = host.system.knownEffects(actor.system).find(({ type }) => type === "song");
  expect(Object.fromEntries(items.map(({ name, summary }) => [name, summary]))).toEqual({
    Sloth: "To enemies: −6(2) Speed.",
    "Battle Cry": "To allies: +7 Passion per Level of Effect.",
    "Tongues of Fire": "To enemies: 15(5) Wear to Resolve. To allies: +14 Passion.",
    "Flaming Sword": expect.stringMatching(/^To its user: Grants Sword; /),
    Blank: "",
  });
});
