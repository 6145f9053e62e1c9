/** What a failed write has left half done is finished once, and without another click where none is needed. */
import { expect, test } from "vitest";
import { cardsIn, draftsIn } from "../simulation/world.ts";
import { storageOf } from "../simulation/browser.ts";
import { CalmTable } from "../simulation/calm-table.ts";
import { HOSTS, PLAYERS } from "../simulation/cast.ts";
import { compileAll } from "../simulation/compile.ts";
import { failWrite } from "./support/compendia.ts";

const code = await compileAll();

async function hosted() {
  const table = new CalmTable(code);
  const host = await table.join();
  const token = (name) => host.game.scenes.getName("Courtyard").tokens.getName(name);
  return { table, host, token };
}

test("an award that is sent again after a member has gone pays only the one whom it missed", async () => {
  const { table, host } = await hosted();
  const actors = ["Herald", "Psalmist", "Fallen"].map((name) => host.game.actors.getName(name));
  const [herald, psalmist, fallen] = actors;
  async function award(party, typed) {
    const replies = [typed, null];
    const intention = (fields) => {
      const reply = replies.shift();
      return reply && { ...Object.fromEntries(fields.map(({ name, value }) => [name, value])), ...reply };
    };
    host.intentions.add(intention);
    await table.play(host.system.askAward({ party: party.map(({ system }) => system) }));
    host.intentions.delete(intention);
  }
  failWrite(host, ({ data }) => data[0]._id === psalmist.id);
  await award(actors, { amount: 30 });
  expect(actors.map(({ system }) => system.growth.honor)).toEqual([10, 0, 10]);
  await table.play(fallen.delete());
  await award([herald, psalmist], {});
  expect([herald, psalmist].map(({ system }) => system.growth.honor)).toEqual([10, 10]);
});

test("a summary that is saved only after its War has gone is posted", async () => {
  const { table, host } = await hosted();
  const second = await table.join(HOSTS[1]);
  const summaries = { someWar: { cycles: 2, casualties: [], fighters: [] } };
  await table.play(second.game.user.update({ flags: { "allies-of-majesty": { summaries } } }));
  expect(cardsIn(host.game, "summary").map(({ system }) => system.cycles)).toEqual([2]);
});

test("unsaved words for a token that has since been linked are kept, and trouble no new tab", async () => {
  const { table, host, token } = await hosted();
  const { actor } = token("Minion 1");
  failWrite(host, () => true);
  const notes = { document: actor, field: "system.notes", label: "Notes" };
  await expect(table.play(host.system.saveProse(notes, { over: "", value: "<p>Sly</p>" }))).rejects.toThrow(
    "Not saved",
  );
  await table.play(token("Minion 1").update({ actorLink: true }));
  await table.join();
  expect(table.errors).toEqual([]);
  expect(draftsIn(storageOf(table.site, HOSTS[0]))).toMatchObject([{ value: "<p>Sly</p>" }]);
});

test("a token's first two saves of Notes both stay, when its base Actor's Notes change between them", async () => {
  const { table, host } = await hosted();
  const second = await table.join(HOSTS[1]);
  const actorOn = ({ game }) => game.scenes.getName("Courtyard").tokens.getName("Minion 1").actor;
  const type = (tab, document, line) => {
    const over = document.system.notes;
    return tab.system.saveProse(
      { document, field: "system.notes", label: "Notes" },
      { over, value: `${over}<p>${line}</p>` },
    );
  };
  holdUp(host, 2000, ({ data }) => JSON.stringify(data).includes("Sly"));
  const typeBoth = async () => {
    await type(second, second.game.actors.get(actorOn(second).id), "Small");
    await type(second, actorOn(second), "Swift");
  };
  await table.play(Promise.all([type(host, actorOn(host), "Sly"), typeBoth()]));
  expect(
    actorOn(second)
      .system.notes.match(/Sly|Small|Swift/g)
      .sort(),
  ).toEqual(["Sly", "Small", "Swift"]);
});

async function singerInTurn() {
  const seated = await hosted();
  const { table, host, token } = seated;
  const { actor: singer } = token("Psalmist");
  await table.play(singer.update({ "system.attributes.swiftness.natural": 99 }));
  await table.play(host.system.assignSpp(singer.items.getName("Sloth"), 2));
  return { ...seated, singer, war: await table.beginWar(host, ["Psalmist", "Fallen"].map(token)) };
}

test("a Song whose card was posted, and whose cost was not saved, is paid for once and not posted again", async () => {
  const { table, host, singer, war } = await singerInTurn();
  failWrite(host, ({ type, data }) => type === "Actor" && data[0]._id === singer.id);
  await table.play(war.nextTurn());
  expect([cardsIn(host.game, "check").length, singer.system.exertion, war.system.owed]).toEqual([1, 3, []]);
});

test("taking in a latecomer does not undo a step that another tab has saved meanwhile", async () => {
  const { table, host, token } = await hosted();
  const war = await table.beginWar(host, ["Psalmist", "Fallen"].map(token));
  await table.play(war.nextTurn());
  const other = await table.join(HOSTS[1]);
  const { actor, id: tokenId, parent } = token("Herald");
  const update = actor.update.bind(actor);
  // The step lands while the latecomer's Inspiration is being saved.
  actor.update = async (...written) => {
    await other.game.combats.get(war.id).update({ "system.shown": 1 });
    return update(...written);
  };
  await table.play(war.createEmbeddedDocuments("Combatant", [{ tokenId, sceneId: parent.id }]));
  expect([war.system.shown, war.system.roster.length, table.errors]).toEqual([1, 3, []]);
});

function holdUp({ port, site }, delay, isHeld) {
  const { postMessage } = port;
  port.postMessage = (text) => {
    const { write } = JSON.parse(text).request;
    return write && isHeld(write) ? site.clock.after(delay, () => postMessage(text)) : postMessage(text);
  };
}
const isOfItem = ({ type }) => type === "Item";
const isReport = ({ data }) => JSON.stringify(data).includes("itemTried");

/** Herald, with 5 Maneuver Points and a Maneuver to learn, as the Host and a player each have him. */
async function learning() {
  const { table, host } = await hosted();
  const player = await table.join(PLAYERS[0]);
  const lesson = {
    name: "Feint",
    type: "feature",
    system: { kind: "maneuver", mastery: 1 },
    ownership: { default: 2 },
  };
  const { uuid } = await table.play(host.window.Item.create(lesson));
  const [herald, own] = [host, player].map(({ game }) => game.actors.getName("Herald"));
  await table.play(herald.update({ "system.growth.maneuverPoints": 5 }));
  return { table, host, player, uuid, herald, own };
}

test("a Maneuver that is undone before its Item lands is taken back, though the Undo saw no Item", async () => {
  const { table, host, player, uuid, herald, own } = await learning();
  holdUp(player, 150, isOfItem);
  holdUp(host, 2000, isReport);
  const stop = host.window.Hooks.on("updateActor", () => {
    host.window.Hooks.off("updateActor", stop);
    void host.system.undoAdvance(herald, herald.system.growth.history.at(-1).id);
  });
  await table.play(player.system.learnManeuver(own, uuid));
  await table.clock.advance(30_000);
  expect([herald.items.getName("Feint"), herald.system.growth.maneuverPoints]).toEqual([undefined, 5]);
});

test("a Maneuver that is refunded, and has yet to be taken off the sheet, cannot be raised", async () => {
  const { table, host, player, uuid, herald, own } = await learning();
  await table.play(player.system.learnManeuver(own, uuid));
  const { id } = herald.items.getName("Feint");
  holdUp(host, 1000, isOfItem);
  const undoing = host.system.undoAdvance(herald, herald.system.growth.history.at(-1).id);
  await table.clock.advance(500);
  await expect(player.system.raiseManeuver(own, id, 2)).rejects.toMatchObject({ reason: "levelRefunded" });
  await table.play(undoing);
  expect([herald.items.getName("Feint"), herald.system.growth.maneuverPoints]).toEqual([undefined, 5]);
});

test("a Maneuver that one screen refunds and another writes is not kept unpaid, though the second's report fails", async () => {
  const { table, host, player, uuid, herald, own } = await learning();
  failWrite(host, isOfItem);
  // The Host's try fails once both have paid, and the player's lands after the refund.
  holdUp(host, 500, isOfItem);
  holdUp(player, 1200, isOfItem);
  failWrite(player, isReport);
  await table.play(
    Promise.allSettled([host.system.learnManeuver(herald, uuid), player.system.learnManeuver(own, uuid)]),
  );
  await table.clock.advance(30_000);
  const knows = herald.items.some(({ name }) => name === "Feint");
  expect(herald.system.growth.maneuverPoints).toBe(knows ? 4 : 5);
});

test("an unlinked token goes on following its base Actor's advancement after a purchase that was left unfinished", async () => {
  const { table, host, player, uuid, herald, own } = await learning();
  const token = host.game.scenes.getName("Courtyard").tokens.getName("Herald");
  await table.play(token.update({ actorLink: false }));
  await table.play(token.actor.update({ "system.notes": "<p>A double</p>" }));
  holdUp(player, 6000, isOfItem);
  await table.play(Promise.allSettled([player.system.learnManeuver(own, uuid)]));
  await table.play(host.system.raiseManeuver(herald, herald.items.getName("Feint").id, 2));
  const { items, system } = token.actor;
  expect([items.getName("Feint").system.mastery, system.growth.maneuverPoints]).toEqual([2, 5 - 1 - 2]);
});

test("a copy that is made while one purchase covers another has paid for both", async () => {
  const { table, host, player, uuid, herald, own } = await learning();
  await table.play(herald.update({ "system.growth.socialPoints": 5 }));
  let exported;
  host.window.Hooks.on("updateActor", () => {
    if (herald._source.system.interaction.notice) exported ??= herald.toObject();
  });
  holdUp(host, 1000, ({ data }) => JSON.stringify(data).includes("buyScore"));
  await table.play(Promise.all([host.system.buyScore(herald, "notice", 1), player.system.learnManeuver(own, uuid)]));
  const { items, system } = await table.play(host.window.Actor.implementation.create(exported));
  expect(items.getName("Feint").system.mastery).toBe(1);
  expect([system.growth.maneuverPoints, system.growth.socialPoints]).toEqual([4, 4]);
});

test("a Song is not sung from the sheet that a token had before it was linked", async () => {
  const { table, host, token } = await hosted();
  const song = token("Minion 1").actor.items.getName("Shout");
  await table.play(token("Minion 1").update({ actorLink: true }));
  const sung = host.game.system.api.useEffect(song, { amount: 2, targets: [token("Herald")] });
  await expect(table.play(sung)).rejects.toBeInstanceOf(host.system.Refusal);
  expect(cardsIn(host.game, "check")).toEqual([]);
});

test("a token that has just moved to another scene does not hear a Song again in that Cycle", async () => {
  const { table, host, token } = await hosted();
  const player = await table.join(PLAYERS[1]);
  const minion = token("Minion 1");
  await table.beginWar(host, [token("Psalmist"), minion]);
  const song = player.game.actors.getName("Psalmist").items.getName("Shout");
  const singTo = ({ id, parent }) =>
    table.play(song.use({ amount: 2, targets: [player.game.scenes.get(parent.id).tokens.get(id)] }));
  await singTo(minion);
  const gatehouse = host.game.scenes.getName("Gatehouse");
  const [moved] = await table.play(gatehouse.createEmbeddedDocuments("Token", [minion.toObject()], { keepId: true }));
  holdUp(host, 15_000, ({ type }) => type === "Actor");
  await table.play(minion.delete());
  await expect(singTo(moved)).rejects.toBeInstanceOf(player.system.Refusal);
  expect(cardsIn(host.game, "check")).toHaveLength(1);
});

test("a Song cannot be sung by hand to the same hearer while the tracker's record of it waits to be saved", async () => {
  const { table, host, token, singer, war } = await singerInTurn();
  failWrite(host, ({ type, data }) => type === "Actor" && data[0]._id === singer.id);
  void war.nextTurn();
  await table.clock.advance(1500);
  const again = host.game.system.api.useEffect(singer.items.getName("Sloth"), {
    amount: 2,
    targets: [token("Fallen")],
  });
  await expect(table.play(again)).rejects.toBeInstanceOf(host.system.Refusal);
});

test("a War that one tab is slow to begin, and the Host then begins in another, is in its first Turn", async () => {
  const { table, host, token } = await hosted();
  const other = await table.join();
  const combatants = ["Herald", "Fallen"].map(token).map(({ id, parent }) => ({ tokenId: id, sceneId: parent.id }));
  const war = await table.play(host.window.Combat.implementation.create({ combatants }));
  host.press();
  await table.clock.advance(1000);
  holdUp(host, 1500, ({ type }) => type === "Combat");
  const slowly = war.startCombat();
  await table.clock.advance(400);
  other.press();
  await table.play(Promise.all([slowly, other.game.combats.get(war.id).startCombat()]));
  expect([war.system.shown, table.errors]).toEqual([1, []]);
});

test("an ability that acts as the Host's other tab takes over still has its news line", async () => {
  const { table, host, token } = await hosted();
  const other = await table.join();
  const clauses = [{ kind: "wear", attribute: "endurance", base: 1, acts: "turnStart" }];
  const tokens = ["Herald", "Fallen"].map(token);
  for (const { actor } of tokens)
    await table.play(actor.createEmbeddedDocuments("Item", [{ name: "Thorn", type: "feature", system: { clauses } }]));
  const combatants = tokens.map(({ id, parent }) => ({ tokenId: id, sceneId: parent.id }));
  const war = await table.play(host.window.Combat.implementation.create({ combatants }));
  host.press();
  await table.play(war.startCombat());
  const linesOfNews = () => host.game.messages.filter(({ type }) => type === "news").length;
  expect(linesOfNews()).toBe(1);
  holdUp(host, 300, ({ type }) => type === "Actor");
  const slowly = war.nextTurn();
  await table.clock.advance(150);
  other.press();
  await table.play(slowly);
  expect([linesOfNews(), table.errors]).toEqual([2, []]);
});

test("each of those who share a Turn is told of once, though the write of one of them fails at first", async () => {
  const { table, host, token } = await hosted();
  const clauses = [{ kind: "wear", attribute: "endurance", base: 1, acts: "turnStart" }];
  const thorn = { name: "Thorn", type: "feature", system: { clauses } };
  await table.play(host.game.actors.getName("Minion").createEmbeddedDocuments("Item", [thorn]));
  const { parent: scene } = token("Minion 1");
  const [twin] = await table.play(scene.createEmbeddedDocuments("Token", [token("Minion 1").toObject()]));
  const combatants = [token("Minion 1"), twin].map(({ id }) => ({ tokenId: id, sceneId: scene.id }));
  const war = await table.play(host.window.Combat.implementation.create({ combatants }));
  const told = () => cardsIn(host.game, "news").flatMap(({ system }) => system.rows.map(({ party }) => party.token));
  failWrite(host, ({ type, parent }) => type === "Actor" && JSON.stringify(parent).includes(twin.id));
  await table.play(Promise.allSettled([war.startCombat()]));
  expect(told()).toEqual([token("Minion 1").uuid]);
  await table.play(war.startCombat());
  expect(told()).toEqual([token("Minion 1").uuid, twin.uuid]);
});
