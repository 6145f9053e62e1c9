/** New enemies on the map and in the tracker, from Make an enemy and from a forecast. */
import { describe, expect, test } from "vitest";
import { openSeats } from "./support/seats.ts";

const namesOf = (documents) => documents.map(({ name }) => name);

describe("a new enemy", () => {
  async function withImps() {
    const { host, done } = await openSeats();
    const scene = host.token("Herald").parent;
    const actor = await done(host.window.Actor.create({ name: "Imp", type: "minion" }));
    const place = () => done(host.system.placeEnemy(actor.system, scene, 2, false));
    return { host, done, scene, actor, place };
  }

  test("is numbered after a token that Foundry numbered, and a second try adds nothing", async () => {
    const { host, done, place } = await withImps();
    await done(host.token("Fallen").update({ name: "Imp (3)" }));
    expect(namesOf(await place())).toEqual(["Imp 4", "Imp 5"]);
    expect(namesOf(await place())).toEqual(["Imp 4", "Imp 5"]);
  });

  test("says so if a module vetoes its War, and joins once at the next try", async () => {
    const { host, done, scene, actor, place } = await withImps();
    const tokens = await place();
    const join = () => done(host.system.addToWar(actor, tokens, scene));
    const veto = host.window.Hooks.on("preCreateCombat", () => false);
    await expect(join()).rejects.toThrow("Imp was not saved");
    host.window.Hooks.off("preCreateCombat", veto);
    await join();
    await join();
    expect(host.game.combats.contents.map(({ combatants }) => namesOf(combatants))).toEqual([["Imp 1", "Imp 2"]]);
  });
});

describe("a forecast's copies of Fallen", () => {
  /** Adds two copies to a War of Fallen and Herald, whose Combatants have these fields of their own. */
  async function copies(ofFallen, ofHerald = {}) {
    const { host, done } = await openSeats();
    const [original, herald] = [host.token("Fallen"), host.token("Herald")];
    const scene = original.parent;
    const combatants = [
      { tokenId: original.id, sceneId: scene.id, ...ofFallen },
      { tokenId: herald.id, sceneId: scene.id, ...ofHerald },
    ];
    const war = await done(host.window.Combat.create({ combatants }));
    const extra = { original, character: original.actor.system, scene, count: 2 };
    const tokens = await done(new host.system.Reinforcements().add(extra, { war }));
    return tokens.map(({ id }) => war.combatants.get(id));
  }

  test("store no name or picture, and so follow their tokens", async () => {
    const added = await copies({});
    expect(namesOf(added)).toEqual(["Fallen 2", "Fallen 3"]);
    expect(added.flatMap(({ _source }) => [_source.name, _source.img]).filter(Boolean)).toEqual([]);
  });

  test("keep a disguise in the tracker, each with its token's number", async () => {
    const disguise = { img: "shade.svg", hidden: true };
    expect(await copies({ name: "Shade", ...disguise })).toMatchObject([
      { name: "Shade 2", token: { name: "Fallen 2" }, ...disguise },
      { name: "Shade 3", token: { name: "Fallen 3" }, ...disguise },
    ]);
  });

  test("take no number that the disguise has in the tracker already", async () =>
    expect(namesOf(await copies({ name: "Shade 1" }, { name: "Shade 2" }))).toEqual(["Shade 3", "Shade 4"]));
});
