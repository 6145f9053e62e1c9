import { describe, expect, test } from "vitest";
import { SOCIAL_SCORES } from "../../src/character/attributes.ts";
import { objectiveStates } from "../../src/missions/objectives.ts";
import { changeMissionPlay, NO_MISSION, sideOfParty } from "../../src/missions/playing.ts";
import { CalmTable } from "../simulation/calm-table.ts";
import { PLAYERS } from "../simulation/cast.ts";
import { compileAll } from "../simulation/compile.ts";
import { human } from "./support/builders.ts";
import { failWrite } from "./support/compendia.ts";

const MIRIAM = "Miriam0000000000";
const PERSUADE = {
  id: "persuade",
  words: "Persuade Miriam",
  kind: "social",
  isTold: true,
  human: MIRIAM,
  total: 3,
  isTotalTold: true,
  opportunities: 2,
  areOpportunitiesTold: true,
};
const GATE = { id: "gate", words: "Hold the gate", kind: "plain", isTold: false };

const BEGIN = { type: "begin", playing: "first", item: "item", side: "holy", replacing: "" };
const begun = changeMissionPlay(NO_MISSION, BEGIN);

describe("the record", () => {
  test("moves once for a repeated Next Scene, and never before Scene 1", () => {
    const next = { type: "turnScene", playing: "first", from: 1, by: 1 };
    expect([next, next].reduce(changeMissionPlay, begun).playing.scene).toBe(2);
    expect(changeMissionPlay(begun, { ...next, by: -1 })).toBe(begun);
    expect(changeMissionPlay(begun, { ...next, playing: "another" })).toBe(begun);
  });

  test("does not drop a playing that the Host had not seen", () => {
    expect(changeMissionPlay(begun, { ...BEGIN, playing: "second" })).toBe(begun);
  });

  test("has the party on the holy side unless most of it is not", () => {
    expect([[], ["holy", "unholy"], ["unholy"]].map(sideOfParty)).toEqual(["holy", "holy", "unholy"]);
  });
});

describe("an Objective", () => {
  const approach = (side, mission, secret = "") => ({ side, time: { mission }, secret });
  const statesFor = (isHost, objectives, mortal = {}, playing = begun.playing) =>
    objectiveStates(objectives, playing, { isHost, human: () => ({ ...human(), ...mortal }) });
  const owing = (total, owedTo) => ({ acquiescence: { total, owedTo, lingers: "" } });

  test("is met only by what is owed to the party's side", () => {
    const mortals = [owing(2, "holy"), owing(3, "holy"), owing(9, "unholy")];
    expect(mortals.map((mortal) => statesFor(true, [PERSUADE], mortal)[0].isMet)).toEqual([false, true, false]);
  });

  test("counts the party's approaches in this playing, and for a player only the known ones", () => {
    const approaches = [
      approach("holy", "first"),
      approach("holy", "first", "all"),
      approach("unholy", "first"),
      approach("holy", "earlier"),
    ];
    const left = (isHost) => statesFor(isHost, [PERSUADE], { approaches })[0].opportunities.left;
    expect([left(true), left(false)]).toEqual([0, 1]);
  });

  test("shows a player only what is told", () => {
    const quiet = { ...PERSUADE, isTotalTold: false, areOpportunitiesTold: false };
    expect(statesFor(false, [quiet, GATE])).toMatchObject([{ acquiescence: null, opportunities: null }]);
    const { playing } = changeMissionPlay(begun, { type: "tell", playing: "first", objective: "gate", isTold: true });
    expect(statesFor(false, [GATE], {}, playing)).toHaveLength(1);
  });
});

const code = await compileAll();
const each = (amount) => ({ might: amount, swiftness: 0, control: 0, endurance: 0, resolve: 0, passion: 0 });

describe("at the table", () => {
  async function prepared() {
    const table = new CalmTable(code);
    const host = await table.join();
    const humans = [{ id: MIRIAM, name: "Miriam", qualities: "Weary" }];
    const data = { type: "mission", name: "The Well", system: { humans, objectives: [PERSUADE, GATE] } };
    const item = await table.play(host.window.Item.implementation.create(data));
    return { table, host, item };
  }

  async function inPlay() {
    const { table, host, item } = await prepared();
    const actors = ["Herald", "Psalmist"].map((name) => host.game.actors.getName(name));
    const system = { growth: { seeds: { might: 2 }, socialPoints: 50 }, exertion: 5 };
    for (const actor of actors) await table.play(actor.update({ system }));
    await table.play(host.system.beginMission(item));
    await table.play(host.system.turnScene(1));
    const { id } = host.system.playingNow();
    const sprouting = { seeds: each(2), spiritSeeds: each(0), multipliers: each(3) };
    const members = actors.map(({ uuid }) => ({ actor: uuid, sprouting }));
    const recovery = { endurance: 0, resolve: 0, passion: 0, exertion: 2 };
    const end = () => host.system.endMission(id, { name: item.name, share: 40, members, recovery });
    const mights = actors.map((actor) => actor.system.attributes.might.natural);
    const figures = () =>
      actors.map(({ system: { growth, attributes, exertion } }, at) => [
        growth.honor,
        attributes.might.natural - mights[at],
        exertion,
      ]);
    return { table, host, item, actors, end, figures };
  }

  const [BEFORE, AFTER] = [
    [0, 0, 5],
    [40, 6, 3],
  ];

  test("Begin makes the humans once, after a failed write and a double click, and their copies follow them", async () => {
    const { table, host, item } = await prepared();
    failWrite(host, ({ type }) => type === "Actor");
    await expect(table.play(host.system.beginMission(item))).rejects.toThrow("Not saved");
    expect(host.system.playingNow()).toBeUndefined();
    await table.play(Promise.all([host.system.beginMission(item), host.system.beginMission(item)]));
    expect(host.game.actors.filter(({ type }) => type === "human").map(({ id }) => id)).toContain(MIRIAM);
    expect(host.system.playingNow()).toMatchObject({ item: item.id, scene: 1 });
    await table.play(host.game.actors.get(MIRIAM).update({ name: "Mary" }));
    expect(item.system.humans).toMatchObject([{ name: "Mary", qualities: "Weary" }]);
    expect(table.errors).toEqual([]);
  });

  test("an ending reaches everyone once though a write fails, is undone whole, and can be made again", async () => {
    const { table, host, actors, end, figures } = await inPlay();
    failWrite(host, ({ data }) => data[0]._id === actors[1].id);
    await table.play(Promise.all([end(), end()]));
    expect(figures()).toEqual([AFTER, AFTER]);
    expect(host.system.playingNow()).toBeUndefined();
    failWrite(host, ({ data }) => data[0]._id === actors[0].id);
    await table.play(host.system.undoEnding());
    expect(figures()).toEqual([BEFORE, BEFORE]);
    expect(host.system.playingNow().scene).toBe(2);
    await table.play(end());
    expect(figures()).toEqual([AFTER, AFTER]);
  });

  test("Undo changes nothing once a member has advanced, and names them", async () => {
    const { table, host, actors, end, figures } = await inPlay();
    await table.play(end());
    const player = await table.join(PLAYERS[0]);
    const herald = player.game.actors.get(actors[0].id);
    await table.play(player.system.buyScore(herald, SOCIAL_SCORES[0], herald.system.interaction[SOCIAL_SCORES[0]] + 1));
    expect(actors[0].system.growth.history.map(({ kind }) => kind)).toEqual(["award", "sprout", "social"]);
    await expect(table.play(host.system.undoEnding())).rejects.toThrow("Herald");
    expect(figures()).toEqual([AFTER, AFTER]);
    await expect(table.play(player.system.turnScene(1))).rejects.toThrow("Host");
  });

  test("a Mission that is deleted in play is over, and another can begin", async () => {
    const { table, host, item } = await inPlay();
    await table.play(item.delete());
    expect(host.system.playingNow()).toBeUndefined();
    const next = await table.play(host.window.Item.implementation.create({ type: "mission", name: "Next" }));
    await table.play(host.system.beginMission(next));
    expect(host.system.playingNow()).toMatchObject({ item: next.id, scene: 1 });
  });
});
