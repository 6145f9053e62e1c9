/** What a card's gold button does and waits for, and what a finished crowd says. */
import { expect, test } from "vitest";
import { dice } from "./support/builders.ts";
import { openSeats } from "./support/seats.ts";

/** Herald, with so many Adjustments against Fallen, and every roll the same. */
async function sparring(faces, adjustments = 0) {
  const seats = await openSeats();
  const { host, done, clock } = seats;
  const war = (precision) => ({ precision: { override: precision }, guard: { override: 3 }, force: { override: 2 } });
  await done(host.token("Herald").actor.update({ system: { war: war(3 + adjustments) } }));
  for (const name of ["Fallen", "Minion"])
    await done(host.game.actors.getName(name).update({ system: { war: war(3) } }));
  const { below } = clock;
  let thrown = 0;
  clock.below = (count) => (count === 12 ? dice(faces)[thrown++ % 7] - 1 : below.call(clock, count));
  const kindIn = (tab) => tab.system.MESSAGE_KINDS.get("check");
  const briefOf = (tab, { id }) => kindIn(tab).brief(tab.game.messages.get(id));
  const drawn = async (tab, { id }) => JSON.parse(await done(kindIn(tab).draw(tab.game.messages.get(id), new Map())));
  const pressFirst = (tab, card) => {
    const [{ action, row, revision }] = briefOf(tab, card).steps;
    return done(tab.click(tab.game.messages.get(card.id), action, { row, revision }));
  };
  const strike = (tab) => done(tab.game.system.api.strike(tab.token("Herald").actor, { target: tab.token("Fallen") }));
  return { ...seats, briefOf, drawn, pressFirst, strike };
}

test("a finished crowd adds up what several strikers did to one defender", async () => {
  const { host, done, drawn } = await sparring("10 10 6 6 6 6 6");
  const { parent: scene, actorId } = host.token("Minion 1");
  const twins = await done(
    scene.createEmbeddedDocuments(
      "Token",
      [3, 4].map((nth) => ({ name: `Minion ${nth}`, actorId })),
    ),
  );
  host.target([host.token("Herald")]);
  await done(host.token("Fallen").actor.rollCheck("strike"));
  const card = await done(host.system.startCheck(host.dialogs[0].setup({ against: "endurance" }), twins));
  const endurance = () => host.token("Herald").actor.system.endurance.value;
  const before = endurance();
  await done(host.click(card, "resolveForAll"));
  expect(host.game.system.api.resultsOf(card).map(({ applied }) => applied)).toEqual([true, true]);
  expect((await drawn(host, card)).lines).toEqual([{ text: `Herald: −${before - endurance()} Endurance` }]);
});

test("against an Archon a player's Apply is not gold, and says that the Host may answer", async () => {
  const { host, player, done, briefOf, pressFirst, strike } = await sparring("10 10 8 8 6 6 6", 3);
  await done(host.token("Herald").actor.update({ "system.tokens": 0 }));
  await done(host.token("Fallen").actor.update({ "system.archon": true }));
  await done(host.token("Fallen").update({ "texture.src": host.token("Fallen").actor.img }));
  const card = await strike(player);
  await pressFirst(player, card);
  const { lines, steps } = briefOf(player, card);
  expect(lines).toContain("The Host may still answer this.");
  expect(steps.map(({ action, style }) => [action, style])).toEqual([["apply", undefined]]);
  expect(briefOf(host, card).steps).toMatchObject([{ action: "apply", style: "primary" }]);
});

test("where a player and an Archon could each still answer, only the player has the gold button", async () => {
  const { host, player, done, briefOf, strike } = await sparring("10 10 8 6 6 6 6");
  await done(host.token("Herald").actor.update({ "system.tokens": 1 }));
  await done(host.token("Fallen").actor.update({ "system.archon": true }));
  await done(host.token("Fallen").update({ "texture.src": host.token("Fallen").actor.img }));
  const card = await strike(player);
  expect([player, host].map((tab) => briefOf(tab, card).steps[0].style)).toEqual(["primary", undefined]);
});

test("with the Host away, a result against another's character offers no Apply", async () => {
  const { host, player, briefOf, strike } = await sparring("10 10 6 6 6 6 6");
  const card = await strike(player);
  expect(briefOf(player, card).steps).toMatchObject([{ action: "apply", style: "primary" }]);
  Object.defineProperty(player.game.users.get(host.userId), "active", { value: false });
  expect(briefOf(player, card).steps).toEqual([]);
});

test("the Host's automation applies nothing that a player could still change with Inspiration", async () => {
  const { host, player, done, strike } = await sparring("10 10 8 6 6 6 6");
  await done(host.game.settings.set("allies-of-majesty", "applyForMe", "always"));
  await done(host.token("Herald").actor.update({ "system.tokens": 1 }));
  const isApplied = ({ id }) => host.game.system.api.resultsOf(host.game.messages.get(id))[0].applied;
  expect(isApplied(await strike(player))).toBe(false);
  await done(host.token("Herald").actor.update({ "system.tokens": 0 }));
  expect(isApplied(await strike(player))).toBe(true);
});

test("in War a roll waits for its user for as long as a Feature can be switched on or off", async () => {
  const { host, player, done } = await sparring("6 6 6 6 6 6 6");
  const modifiers = [{ change: "boon", amounts: [1], switched: true }];
  const keen = { name: "Keen", type: "feature", system: { modifiers } };
  const [{ id: feature }] = await done(host.token("Herald").actor.createEmbeddedDocuments("Item", [keen]));
  const combatants = ["Herald", "Fallen"]
    .map(host.token)
    .map(({ id, parent }) => ({ tokenId: id, sceneId: parent.id }));
  await done((await done(host.window.Combat.implementation.create({ combatants }))).startCombat());
  const sloth = host.token("Fallen").actor.items.getName("Sloth");
  const card = await done(sloth.use({ amount: 2, targets: [host.token("Herald")] }));
  await done(
    player.click(player.game.messages.get(card.id), "switch", { row: "r0", revision: 0, side: "roller", feature }),
  );
  expect(card.system.rows.r0).toMatchObject({ switches: [{ feature }], natural: [] });
});

test("a Defensive Hit names the striker whom it Wears, as each viewer knows them", async () => {
  const { host, player, done, briefOf, pressFirst } = await sparring("2 2 6 6 6 6 6");
  const [fallen, herald] = ["Fallen", "Herald"].map(host.token);
  await done(fallen.update({ name: "Old Beggar" }));
  await done(herald.actor.update({ "system.tokens": 0 }));
  const card = await done(host.game.system.api.strike(fallen.actor, { target: herald }));
  const wears = [expect.stringMatching(/^Defensive Hit · Old Beggar: −\d+ Endurance$/)];
  expect([host, player].map((tab) => briefOf(tab, card).lines)).toEqual([wears, wears]);
  await pressFirst(host, card);
  expect(briefOf(player, card).lines).toEqual(wears);
});

test("the best move names the striker if it comes to a Defensive Hit, and names nobody for a Hit", async () => {
  const promised = async (faces) => {
    const { player, briefOf, strike } = await sparring(faces, 3);
    return briefOf(player, await strike(player)).steps[0].note;
  };
  expect(await promised("3 3 2 2 6 6 6")).toMatch(/^Defensive Hit · Herald: −\d+ Endurance$/);
  expect(await promised("8 6 6 6 6 6 6")).toMatch(/^1 Hit · −\d+ Endurance$/);
});

test("in a shared Turn the gold button leads on to a Minion who can still act, and only then ends it for all", async () => {
  const { host, done } = await openSeats();
  const { parent: scene, actorId } = host.token("Minion 1");
  const imps = ["Imp 1", "Imp 2", "Imp 3"].map((name) => ({ name, actorId }));
  const [first, second, third] = await done(scene.createEmbeddedDocuments("Token", imps));
  const combatants = [first, second, third].map(({ id }) => ({ tokenId: id, sceneId: scene.id }));
  const combat = await done(host.window.Combat.implementation.create({ combatants }));
  await done(combat.startCombat());
  // The simulated tab has no panel, and so none of its keys.
  for (const key of ["strike", "endTurn"]) host.game.keybindings.register("allies-of-majesty", key, { editable: [] });
  const viewFor = ({ actor }) => host.system.warView(combat, new Map([[`member ${actor.uuid}`, true]]));
  const spend = (imp) => done(host.system.TURN_ACTIONS.rest(imp.actor, { key: "7" }));
  const end = { label: "End Turn for all", isNext: false };

  expect(viewFor(first)).toMatchObject({ onward: { label: "On to Imp 2", isNext: false }, end });
  await spend(second);
  expect(viewFor(second)).toMatchObject({ onward: { key: third.actor.uuid, isNext: true }, end });
  // Going on would drop an action whose target is being chosen.
  Object.assign(host.window, { addEventListener() {}, removeEventListener() {} });
  host.system.beginChoosing({ actor: second.actor.uuid, action: "strike", key: "", takesSeveral: false, act() {} });
  expect(viewFor(second).onward.isNext).toBe(false);
  host.system.stopChoosing();
  await done(third.actor.update({ "system.attributes.spirit.wear": 99 }));
  expect(viewFor(second)).toMatchObject({ onward: { label: "On to Imp 1", isNext: true }, end });
  await spend(first);
  expect(viewFor(first)).toMatchObject({ onward: undefined, end: { ...end, isNext: true } });
});
