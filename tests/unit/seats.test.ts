/** What a player is told of tokens, and what the Host's shortcuts leave to them. */
import { describe, expect, test } from "vitest";
import { openSeats } from "./support/seats.ts";

const textOf = ({ intro, fields }) => JSON.stringify([intro, fields]);

describe("a token that is hidden and renamed while a player targets it", () => {
  async function hiding() {
    const { host, player, done } = await openSeats();
    player.target([player.token("Fallen")]);
    const hide = () => done(host.token("Fallen").update({ hidden: true, name: "Secret" }));
    return { host, player, done, hide, herald: player.token("Herald").actor };
  }

  test.each(["attribute", "social", "perception"])("is not named by the dialog of the kind %s", async (kind) => {
    const { player, done, hide, herald } = await hiding();
    await hide();
    await done(herald.rollCheck(kind));
    expect(textOf(player.dialogs[0])).not.toContain("Secret");
  });

  test("cannot be struck by the player, though it can by the Host", async () => {
    const { host, player, done, hide, herald } = await hiding();
    await hide();
    await expect(done(herald.rollCheck("strike"))).rejects.toBeInstanceOf(player.system.Refusal);
    host.target([host.token("Secret")]);
    await done(host.token("Herald").actor.rollCheck("strike"));
    expect(textOf(host.dialogs[0])).toContain("Secret");
  });

  test("is not named by the odds of a dialog that was already open", async () => {
    const { player, done, hide, herald } = await hiding();
    await done(player.game.system.api.useEffect(player.game.items.getName("Sloth"), { source: herald }));
    const [{ preview }] = player.dialogs;
    expect(await done(preview())).toContain("Fallen");
    await hide();
    expect(await done(preview())).not.toContain("Secret");
  });
});

test("a refusal names a Host's Actor as its tokens do", async () => {
  const { host, done } = await openSeats();
  await done(host.game.actors.getName("Minion").update({ name: "Secret", "prototypeToken.name": "Beggar" }));
  const { parent: scene, actorId } = host.token("Minion 1");
  await done(scene.createEmbeddedDocuments("Token", [{ name: "Minion 3", actorId }]));
  const shout = host.game.actors.getName("Secret").items.getName("Shout");
  await expect(done(host.game.system.api.useEffect(shout))).rejects.toThrow("Beggar has tokens");

  await done(host.token("Fallen").delete());
  await done(host.game.actors.getName("Fallen").update({ "prototypeToken.name": "Pilgrim" }));
  const sloth = host.game.actors.getName("Fallen").items.getName("Sloth");
  await expect(done(sloth.system.use())).rejects.toThrow("Pilgrim has no token");
});

test("Play it out stops short of a result that a player could turn, until the Host has been told", async () => {
  const { host, done, clock } = await openSeats();
  const { api } = host.game.system;
  // A Near Pass, which one move would make worse.
  const faces = [9, 9, 6, 6, 6, 6, 6];
  const { below } = clock;
  let thrown = 0;
  clock.below = (size) => (size === 12 ? faces[thrown++ % faces.length] - 1 : below(size));
  const foe = host.token("Fallen");
  await done(foe.actor.update({ "system.attributes.passion": { natural: 50, wear: 0 } }));
  const jeer = host.token("Herald").actor.items.getName("Jeer");
  const card = await done(api.useEffect(jeer, { targets: [foe] }));
  const playOut = async () => {
    await done(host.click(card, "resolve"));
    return api.resultsOf(card);
  };
  expect(await playOut()).toMatchObject([{ decided: true, applied: false }]);
  expect(await playOut()).toMatchObject([{ applied: true }]);
});

test("a defender's switch against one striker is not carried to another who is added", async () => {
  const { host, done } = await openSeats();
  host.target([host.token("Herald")]);
  await done(host.token("Fallen").actor.rollCheck("strike"));
  const [{ setup }] = host.dialogs;
  const card = await done(host.system.startCheck(setup({ against: "endurance" }), [host.token("Fallen")]));
  const [[row, { revision }]] = Object.entries(card.system.rows);
  await done(host.click(card, "switch", { row, revision, side: "opposing", feature: "eye" }));
  await done(host.system.ADDING_TARGETS.ask(card, [host.token("Minion 1").uuid]));
  expect(Object.values(card.system.rows).map(({ switches }) => switches.length)).toEqual([1, 0]);
});
