import { existsSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { ALLEGIANCES } from "../../src/character/attributes.ts";
import { conditionPicture, pictureOf } from "../../src/character/lasting-pictures.ts";
import { portraitOf } from "../../src/character/portraits.ts";
import { COMBINATIONS } from "../../src/growth/orders.ts";
import { documentsOf, manifest } from "../../tools/packs-sources.ts";
import { begun, cast, foe, hero } from "./support/abilities.ts";
import { openSeats } from "./support/seats.ts";
import { NET } from "./support/war-in-memory.ts";

const likeness = (type, side, orders = []) => ({
  type,
  side,
  orders: Object.fromEntries(orders.map((it) => [it, true])),
});
const openly = (character) => portraitOf(character, { passesFor: character.side, hasOwnName: true });
const nameOf = (path) => path.replace(/.*icons\/(portraits\/)?|\.svg/g, "");
const fileOf = (name) => `assets/icons/${name}.svg`;

describe("portraits", () => {
  test("each side and combination of Orders, each side's Minions, and humans have a drawing of their own", () => {
    const everyone = ALLEGIANCES.flatMap((side) => [
      ...[[], ...COMBINATIONS].map((orders) => likeness("elohim", side, orders)),
      likeness("minion", side),
    ]);
    const drawings = [...everyone, likeness("human", "holy")].map((it) => readFileSync(fileOf(openly(it)), "utf8"));
    expect(new Set(drawings).size).toBe(2 * 17 + 1);
  });

  test("a renamed token looks the same whichever side and Orders are behind it, and a Friendly one whichever side", () => {
    const [holy, unholy] = [likeness("elohim", "holy", ["warrior"]), likeness("elohim", "unholy", ["minstrel"])];
    for (const passesFor of ["holy", "unholy", ""]) {
      const guise = { passesFor, hasOwnName: false };
      expect(portraitOf(unholy, guise)).toBe(portraitOf(holy, guise));
      expect(existsSync(fileOf(portraitOf(unholy, guise)))).toBe(true);
    }
    expect(portraitOf({ ...holy, side: "unholy" }, { passesFor: "holy", hasOwnName: true })).toBe(openly(holy));
  });

  test("the shipped characters have theirs", () => {
    for (const { type, system, img, prototypeToken } of documentsOf(manifest.packs.find((it) => it.type === "Actor"))) {
      const due = nameOf(`icons/${openly({ type, side: system.side, orders: system.orders ?? {} })}`);
      expect([img, prototypeToken.texture.src].map(nameOf)).toEqual([due, due]);
    }
  });
});

describe("in a world", () => {
  async function placed(data = {}) {
    const { host, done, clock } = await openSeats();
    const system = { side: "unholy", orders: { warrior: true } };
    const actor = await done(
      host.game.actors.contents[0].constructor.create({ type: "elohim", name: "Foe", system, ...data }),
    );
    async function place(changes = {}) {
      const source = { ...actor.toObject().prototypeToken, actorId: actor.id, ...changes };
      return (await done(host.game.scenes.getName("Courtyard").createEmbeddedDocuments("Token", [source])))[0];
    }
    const token = await place();
    const pictures = () => [actor.img, actor.prototypeToken.texture.src, token.texture.src].map(nameOf);
    return { actor, token, place, pictures, done, clock };
  }

  test("default pictures follow the Orders and a new name, but a placed token does not tell of a change of side", async () => {
    const { actor, pictures, done } = await placed();
    expect(pictures()).toEqual(Array(3).fill("unholy-warrior"));
    await done(actor.update({ name: "Dagon", "system.orders.minstrel": true }));
    expect(pictures()).toEqual(Array(3).fill("unholy-warrior-minstrel"));
    await done(actor.update({ "system.side": "holy" }));
    expect(pictures()).toEqual(["holy-warrior-minstrel", "holy-warrior-minstrel", "unholy-warrior-minstrel"]);
  });

  test("a disguise takes the true picture off a token, and dropping it brings that back", async () => {
    const { actor, token, place, pictures, done } = await placed();
    const seen = [];
    for (const changes of [{ name: "Old Beggar" }, { disposition: 1 }, { name: "Foe" }, { disposition: -1 }]) {
      await done(token.update(changes));
      seen.push(pictures()[2]);
    }
    expect(seen).toEqual(["stranger", "holy", "holy-warrior", "unholy-warrior"]);
    expect(nameOf((await place({ name: "Pilgrim" })).texture.src)).toBe("stranger");
    await done(actor.update({ "prototypeToken.name": "Pilgrim" }));
    expect(pictures().slice(0, 2)).toEqual(["unholy-warrior", "stranger"]);
  });

  test("a chosen picture stays, even one of the system's, and a chosen portrait goes to the prototype token", async () => {
    const { actor, token, pictures, done } = await placed();
    await done(token.update({ "texture.src": token.texture.src.replace("unholy-warrior", "holy-messenger") }));
    await done(actor.update({ img: "mine.svg" }));
    await done(actor.update({ "system.orders.minstrel": true }));
    await done(token.update({ name: "Old Beggar" }));
    expect(pictures()).toEqual(["mine", "mine", "holy-messenger"]);
  });

  test("a token that is redrawn does not drop the disguise that a deleted one left", async () => {
    const { actor, place, done } = await placed();
    await done((await place({ name: "Old Beggar" })).delete());
    await done(actor.update({ "system.orders.minstrel": true }));
    expect(actor.flags[manifest.id].lastLook.name).toBe("Old Beggar");
  });

  test("the plain icon of an earlier release gives way", async () => {
    const { actor, token, pictures, done, clock } = await placed();
    const src = actor.img.replace("portraits/unholy-warrior", "elohim");
    await done(token.update({ texture: { src } }));
    await done(actor.update({ img: src, prototypeToken: { texture: { src } } }));
    await clock.advance(30_000);
    expect(pictures()).toEqual(Array(3).fill("unholy-warrior"));
  });
});

describe("help and harm", () => {
  const outlineOf = (name) => /<(path|circle|rect)/.exec(readFileSync(fileOf(name), "utf8"))[1];

  test("have different outlines", () => {
    const harms =
      "acting-harm bound defeated defensiveStance-harm entangled exposed falter falterCycle penalty surprised watched weakened weary";
    const helps = "acting bonus defensiveStance fullStance grant mark ward";
    expect([harms, helps].map((names) => [...new Set(names.split(" ").map(outlineOf))])).toEqual([
      ["path"],
      ["circle"],
    ]);
  });

  test.each(["Dread", "Lethargy", "Terror", "Sloth"])("all that %s leaves on its victim shows as harm", (name) => {
    const game = begun(hero({ side: "unholy", effects: [name] }), foe({ side: "holy" }));
    cast(game, "hero", name, ["foe"], 3, NET[-1]);
    const victim = game.character("foe");
    const statuses = victim.lasting.flatMap(({ status }) => (status ? conditionPicture(victim, status) : []));
    expect([...new Set([...victim.lasting.map(pictureOf), ...statuses].map(outlineOf))]).toEqual(["path"]);
  });

  test("a Stance that is chosen is a help", () => {
    const game = begun(hero(), foe());
    game.run({ type: "status", character: "hero", status: "defensiveStance", isOn: true });
    expect(game.character("hero").lasting.map(pictureOf)).toEqual(["defensiveStance"]);
  });
});
