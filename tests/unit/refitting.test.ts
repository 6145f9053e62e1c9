/** Giving an existing enemy the Attributes that are suggested for its Power or Level. */
import { expect, test } from "vitest";
import { openSeats } from "./support/seats.ts";

const storedOn = (actor) => actor.toObject().system;

/** The Fallen as a Warrior of Power 5, whose Might was typed. */
async function withWarrior() {
  const seats = await openSeats();
  const { actor } = seats.host.token("Fallen");
  const system = { rank: 5, orders: { warrior: true }, attributes: { might: { natural: 500 } } };
  await seats.done(actor.update({ system }));
  return { ...seats, actor };
}

test.each([
  ["Power", { rank: 20 }],
  ["Might", { attributes: { might: { natural: 400 } } }],
  ["side", { side: "holy" }],
])("nothing is replaced if the %s changes while the question is open", async (_what, system) => {
  const { host, done, actor } = await withWarrior();
  let typed;
  host.confirming = async () => {
    await actor.update({ system });
    typed = storedOn(actor);
    return true;
  };
  await expect(done(host.system.askRefit(actor))).rejects.toThrow(/the sheet of Fallen changed while/);
  expect(storedOn(actor)).toEqual(typed);
});

test("Wear that lands while the question is open stays, and an earlier award can still be undone", async () => {
  const { host, done, actor } = await withWarrior();
  const { honor } = actor.system.growth;
  host.answering = () => ({ amount: 10, reason: "" });
  await done(host.system.askAward({ party: [actor.system] }));
  const [award] = actor.system.growth.history;
  let shown;
  host.confirming = async (question) => {
    shown = Number(/Might: from 500 to (\d+)/.exec(question)[1]);
    await actor.update({ "system.attributes.endurance.wear": 7 });
    return true;
  };
  await done(host.system.askRefit(actor));
  const refitted = { might: { natural: shown }, endurance: { wear: 7 } };
  expect(storedOn(actor).attributes).toMatchObject(refitted);
  expect(actor.system.growth.history).toEqual([award]);

  await done(host.system.undoAdvance(actor, award.id));
  expect(actor.system.growth).toMatchObject({ honor, history: [] });
  expect(storedOn(actor).attributes).toMatchObject(refitted);
});

test("an unlinked Group is refitted alone, and keeps its members", async () => {
  const { host, done } = await openSeats();
  const { actor, baseActor } = host.token("Minion 1");
  const before = storedOn(baseActor);
  let shown;
  host.confirming = (question) => (shown = Number(/from 20 to (\d+)/.exec(question)[1]));
  await done(host.system.askRefit(actor));
  expect(storedOn(actor)).toMatchObject({ groupSize: 3, attributes: { body: { natural: shown } } });
  expect(storedOn(baseActor)).toEqual(before);
});
