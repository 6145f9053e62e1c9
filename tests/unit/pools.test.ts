/** The Inspiration Pool: its rules, and then several tabs with a Host who comes and goes. */
import { describe, expect, test } from "vitest";
import { changePools, EMPTY_POOLS, latestCounted, withGains, withPayout } from "../../src/missions/pools.ts";
import { CalmTable } from "../simulation/calm-table.ts";
import { HOSTS, PLAYERS } from "../simulation/cast.ts";
import { compileAll } from "../simulation/compile.ts";
import { failWrite } from "./support/compendia.ts";

const card = (posted, gain = 1) => ({ key: `card${posted}`.padEnd(16, "x"), posted, gain });
const cards = (from, count) => Array.from({ length: count }, (_, at) => card(from + at));

test("a card is counted once, and again only for the rows that it has gained since", () => {
  const once = withGains(EMPTY_POOLS, [card(1, 3), card(1, 3)]);
  expect(once.inspiration).toBe(3);
  expect(withGains(once, [card(1, 3)])).toBe(once);
  expect(withGains(once, [card(1, 4)]).inspiration).toBe(4);
});

test("the record stays small, and the cards that it has dropped are not counted again", () => {
  const pools = withGains(EMPTY_POOLS, cards(1000, 500));
  expect([pools.inspiration, latestCounted(pools)]).toEqual([500, 1499]);
  expect(JSON.stringify(pools).length).toBeLessThan(1500);
  expect(withGains(pools, cards(1000, 500))).toBe(pools);
});

test("an old card that had yet to be rolled still counts, once", () => {
  const waited = cards(2, 100).reduce((pools, later) => withGains(pools, [later], [card(1, 0)]), EMPTY_POOLS);
  const rolled = withGains(waited, [card(1, 7)]);
  expect(rolled.inspiration).toBe(107);
  expect(withGains(rolled, [card(1, 7)])).toBe(rolled);
});

test.each([
  [6, 4, 6, undefined],
  [7, 4, 3, 1],
  [12, 4, 4, 2],
  [7, 9, 0, 1],
  [9, 1, 6, 3],
  [12, 0, 12, undefined],
])("a Pool of %i with %i members falls to %i", (inspiration, count, left, each) => {
  const members = Array.from({ length: count }, (_, at) => `Actor.${at}`);
  const party = () => members.map((id) => ({ id, type: "elohim", archon: false }));
  const paid = withPayout({ ...EMPTY_POOLS, inspiration }, party, () => ({ key: "payout", posted: 1 }));
  expect([paid.inspiration, paid.owed[0]?.amount]).toEqual([left, each]);
});

test("a typed Pool stops at 0", () => {
  const pools = changePools(EMPTY_POOLS, { type: "set", pool: "obstruction", amount: 2 });
  expect(changePools(pools, { type: "shift", pool: "obstruction", amount: -5 })).toEqual(EMPTY_POOLS);
});

const code = await compileAll();

describe("at the table", () => {
  const inspiration = ({ game }) => ["Herald", "Psalmist"].map((name) => game.actors.getName(name).system.tokens);

  /** Herald resists a Song with so many 12s, and no 1. */
  async function roll(table, tab, twelves) {
    const token = (name) => tab.game.scenes.getName("Courtyard").tokens.getName(name);
    const use = { amount: 2, source: token("Herald"), targets: [token("Herald")] };
    const message = await table.play(tab.game.system.api.useEffect(tab.game.items.getName("Shout"), use));
    const faces = Array.from({ length: 7 }, (_, at) => (at < twelves ? 12 : 6));
    const { postMessage } = tab.port;
    tab.port.postMessage = (text) => {
      const { id, request } = JSON.parse(text);
      if (request.kind !== "dice") return postMessage(text);
      tab.port.postMessage = postMessage;
      return tab.hear(JSON.stringify({ kind: "reply", id, value: faces }));
    };
    await table.play(tab.click(message, "roll", { row: "r0", revision: String(message.system.rows.r0.revision) }));
    return message;
  }

  test("a roll fills the Pool, which pays each member once though a write fails", async () => {
    const table = new CalmTable(code);
    const host = await table.join();
    const player = await table.join(PLAYERS[0]);
    await roll(table, player, 2);
    expect([player.system.poolShown(), inspiration(player)]).toEqual([3, [3, 3]]);
    failWrite(host, ({ data }) => data[0]._id === host.game.actors.getName("Psalmist").id);
    await table.play(host.system.POOLS.change({ type: "shift", pool: "inspiration", amount: 4 }));
    expect([player.system.POOLS.data, inspiration(player)]).toMatchObject([{ inspiration: 5, owed: [] }, [4, 4]]);
    expect(table.errors.map(({ message }) => message)).toEqual(["Not saved."]);
  });

  test("nothing is lost while the Host is away, even with its card", async () => {
    const table = new CalmTable(code);
    const player = await table.join(PLAYERS[0]);
    const deleted = await roll(table, player, 3);
    failWrite(player, ({ type }) => type === "User");
    await table.play(deleted.delete());
    await roll(table, player, 1);
    const latecomer = await table.join(PLAYERS[2]);
    expect([latecomer.system.poolShown(), inspiration(latecomer)]).toEqual([8, [3, 3]]);
    const host = await table.join();
    await table.join(HOSTS[1]);
    expect([player.system.poolShown(), inspiration(player)]).toEqual([6, [4, 4]]);
    expect(player.game.user.flags["allies-of-majesty"].poolGains).toEqual({});
    await table.play(host.deleteMessages(host.game.messages.contents));
    await roll(table, player, 1);
    expect([player.system.poolShown(), inspiration(player)]).toEqual([5, [5, 5]]);
    expect(table.errors.map(({ message }) => message)).toEqual(["Not saved."]);
  });

  test("the Pool waits for a member", async () => {
    const table = new CalmTable(code);
    const { system, game } = await table.join();
    for (const { parent } of system.partyMembers()) await table.play(system.removeMember(parent.uuid));
    await table.play(system.POOLS.change({ type: "set", pool: "inspiration", amount: 7 }));
    expect(system.poolShown()).toBe(7);
    await table.play(system.addMember(game.actors.getName("Herald").uuid));
    expect([system.poolShown(), inspiration({ game })]).toEqual([6, [4, 3]]);
  });
});
