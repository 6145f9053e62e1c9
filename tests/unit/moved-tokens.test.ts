/** An unlinked token that goes to another scene is the same character there. A copy of it is not. */
import { afterEach, beforeAll, beforeEach, expect, test } from "vitest";
import { holdsOf, targetsOf } from "../../src/character/sustained.ts";
import { CalmTable, SNARE } from "../simulation/calm-table.ts";
import { compileAll } from "../simulation/compile.ts";

let code, table, host, card;

const scene = (name) => host.game.scenes.getName(name);
const token = (name, place = "Courtyard") => scene(place).tokens.getName(name);
const lastingOn = ({ actor }) => actor.system.lasting.map(({ status, origin }) => status || origin.name);
const heldBy = ({ actor }) => holdsOf(actor.system.inPlay).map(({ name }) => name);
const copyTo = async (place, original, options?) =>
  (await scene(place).createEmbeddedDocuments("Token", [original.toObject()], options))[0];

/** The new token, and then the deletion that names it. */
async function teleport(original, place) {
  const moved = await copyTo(place, original);
  await original.delete({ replacements: { [original.id]: moved.uuid } });
  return moved;
}

const WAYS = {
  teleported: teleport,
  async "copied with its id, and deleted"(original, place) {
    const moved = await copyTo(place, original, { keepId: true });
    await original.delete();
    return moved;
  },
  async "pasted, and deleted seconds later"(original, place) {
    const moved = await copyTo(place, original);
    await new Promise((resume) => table.clock.after(6000, resume));
    await original.delete();
    return moved;
  },
};

beforeAll(async () => {
  code = await compileAll();
});

beforeEach(async () => {
  table = new CalmTable(code);
  host = await table.join();
  for (const name of ["Minion 1", "Fallen"])
    await table.play(token(name).actor.createEmbeddedDocuments("Item", [SNARE]));
  card = await table.impose(host, token("Minion 1"), "Snare", token("Herald"));
});

afterEach(() => expect(table.errors).toEqual([]));

test.each(Object.entries(WAYS))("a holder that is %s holds on, there and back", async (_, move) => {
  const away = await table.play(move(token("Minion 1"), "Gatehouse"));
  expect([heldBy(away), lastingOn(token("Herald"))]).toEqual([["Snare"], ["Snare"]]);
  const back = await table.play(move(away, "Courtyard"));
  expect([heldBy(back), lastingOn(token("Herald"))]).toEqual([["Snare"], ["Snare"]]);
  expect(card.system.origin.source).toBe(back.actor.uuid);

  await table.play(back.actor.items.getName("Snare").delete());
  expect([heldBy(back), lastingOn(token("Herald"))]).toEqual([[], []]);
});

test("a copy on the same scene, or one that has changed since, does not take the hold over", async () => {
  const original = token("Minion 1");
  const beside = await table.play(copyTo("Courtyard", original));
  const changed = await table.play(copyTo("Gatehouse", original));
  await table.play(changed.actor.toggleStatusEffect("bound"));
  await table.play(original.delete());
  expect([heldBy(beside), heldBy(changed), lastingOn(token("Herald"))]).toEqual([[], [], []]);
});

test("a target that moves is still held, and its card can be undone", async () => {
  const onMinion = await table.impose(host, token("Fallen"), "Snare", token("Minion 1"));
  const moved = await table.play(teleport(token("Minion 1"), "Gatehouse"));
  expect(lastingOn(moved)).toEqual(["Snare"]);
  expect(holdsOf(token("Fallen").actor.system.inPlay).flatMap(targetsOf)).toEqual([moved.actor.uuid]);
  await table.play(host.click(onMinion, "undoAll"));
  expect(lastingOn(moved)).toEqual([]);
});

test("a fighter that is teleported keeps its Stance and its Turn", async () => {
  const war = await table.beginWar(host, [token("Minion 1")]);
  await table.play(token("Minion 1").actor.toggleStatusEffect("defensiveStance"));
  const moved = await table.play(teleport(token("Minion 1"), "Gatehouse"));
  expect(lastingOn(moved)).toEqual(["defensiveStance"]);
  expect(war.system.log.map(({ id }) => id)).toEqual([moved.actor.uuid]);
  await table.play(war.nextTurn());
  expect(lastingOn(moved)).toEqual([]);
});

test("a fighter whose token is deleted leaves the tracker, and the Turn stays where it was", async () => {
  const war = await table.beginWar(host, [token("Herald"), token("Minion 1"), token("Fallen")]);
  await table.play(war.nextTurn());
  const [first, ...rest] = war.turns.map(({ name }) => name);
  expect(war.combatant.name).toBe(rest[0]);
  await table.play(token(first).delete());
  expect([war.turns.map(({ name }) => name), war.combatant.name]).toEqual([rest, rest[0]]);
});

test("a move that is cut off is finished by the next Host to connect", async () => {
  const leaving = host;
  leaving.window.Hooks.on("updateToken", () => table.server.disconnect(leaving));
  await table.play(teleport(token("Minion 1"), "Gatehouse"));
  expect(heldBy(token("Minion 1", "Gatehouse"))).toEqual([]);

  host = await table.join();
  expect([heldBy(token("Minion 1", "Gatehouse")), lastingOn(token("Herald"))]).toEqual([["Snare"], ["Snare"]]);
});
