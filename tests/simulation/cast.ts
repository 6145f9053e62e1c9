/** The world that an evening begins with. */
import { OWNERSHIP, ROLES } from "../../table/common/ownership.ts";
import { idOf } from "../../table/server/sample-world.ts";
import { IN_SIDEBAR, ON_SHEETS } from "./abilities.ts";

/** The pixels of a square, which is an inch. */
export const SQUARE = 100;
const named = (name) => ({ _id: idOf(name), name });

export const HOSTS = ["Host", "Second Host"].map(idOf);
export const PLAYERS = ["One", "Two", "Idler"].map(idOf);
export const USERS = [...HOSTS, ...PLAYERS];

const slowed = { kind: "penalty", attribute: "speed", base: 3, step: 1, floor: 3 };
const worn = { kind: "wear", attribute: "resolve", base: 4, step: 1 };
const faltering = { kind: "falter", base: 4, step: 1 };
const status = (name) => ({ kind: "status", status: name });

const effect = (type) => (name, timing, clauses, more) => ({
  ...named(name),
  type,
  ownership: { default: OWNERSHIP.OBSERVER },
  system: { classes: [timing, "resistible"], resistWith: "passion", range: 6, clauses, ...more },
});
const song = effect("song");
const spiritual = effect("spiritualEffect");

const SLOTH = song("Sloth", "ongoing", [slowed]);
const SLUMBER = song("Slumber", "ongoing", [worn, { ...status("falterCycle"), when: "superbFailure" }]);
const SHOUT = song("Shout", "immediate", [faltering, status("surprised")]);
const GODSPEED = song("Godspeed", "ongoing", [{ kind: "bonus", attribute: "guard", base: 2, audience: "allies" }], {
  classes: ["ongoing", "boosting"],
  affects: "allies",
});
const JEER = spiritual("Jeer", "immediate", [worn, faltering, slowed], { allotment: { kind: "fixed", base: 50 } });
/** The Allotment of the evening's one Compounding effect. */
export const COMPOUNDING = { kind: "compounding", base: 40, each: 10 };
const BIND = spiritual("Bind", "ongoing", [status("bound"), status("falterCycle")], { allotment: COMPOUNDING });
const BURDEN = spiritual("Burden", "ongoing", [worn, slowed], { allotment: { kind: "variable", base: 20, max: 80 } });

const SWORD = {
  ...named("Sword"),
  type: "weapon",
  system: {
    clauses: [
      { kind: "actionPoints", base: 1, timesATurn: 2, requires: { trigger: "twelve", leastNet: 1 } },
      { kind: "percent", base: 10, requires: { trigger: "passion", leastNet: 1 } },
    ],
  },
};
const BOW = {
  ...named("Bow"),
  type: "weapon",
  system: { wear: 50, clauses: [{ kind: "falter", base: 2, requires: { trigger: "twelve", leastHits: 1 } }] },
};
const AIM = {
  ...named("Aim"),
  type: "feature",
  system: { kind: "maneuver", cost: 4, modifiers: [{ change: "war", value: "precision", amounts: [3] }] },
};

const actor = (name, type, player, system, items = []) => ({
  ...named(name),
  type,
  system,
  items,
  ownership: { default: OWNERSHIP.OBSERVER, ...(player && { [idOf(player)]: OWNERSHIP.OWNER }) },
  prototypeToken: { name, actorLink: type !== "minion", sight: { enabled: true } },
});

/** A Restore that is typed has no receipt for an Undo to correct. This is more than an evening's typing Restores. */
const OLD_WEAR = 60;
/** Low enough that a few actions make anyone Weary. */
export const STAMINA = 6;

function elohim(clock, side, { fortitude = 0, speed }) {
  const score = (least) => ({ natural: least + clock.below(30) + OLD_WEAR, wear: OLD_WEAR });
  return {
    side,
    tokens: 3,
    attributes: {
      swiftness: { natural: 10 + clock.below(30) },
      endurance: score(50),
      resolve: score(50),
      passion: score(30),
    },
    war: { speed: { override: speed }, fortitude: { override: fortitude }, stamina: { override: STAMINA } },
  };
}

const token = (of, column, name = of.name) => ({
  ...of.prototypeToken,
  ...named(name),
  actorId: of._id,
  x: column * SQUARE,
  y: 0,
});

export function openingWorld(clock) {
  const herald = actor("Herald", "elohim", "One", elohim(clock, "holy", { speed: 9, fortitude: 2 }), [
    JEER,
    BIND,
    SWORD,
    BOW,
    AIM,
  ]);
  const psalmist = actor("Psalmist", "elohim", "Two", elohim(clock, "holy", { speed: 6 }), [SLOTH, SHOUT, GODSPEED]);
  const fallen = actor(
    "Fallen",
    "elohim",
    "",
    { ...elohim(clock, "unholy", { speed: 7 }), archon: clock.chance(0.5) },
    [SLOTH, SLUMBER, BURDEN],
  );
  const attributes = { body: { natural: 20 }, spirit: { natural: 12 } };
  const pack = { attributes, groupSize: 3, war: { speed: { override: 5 }, stamina: { override: STAMINA } } };
  const minion = actor("Minion", "minion", "", pack, [SHOUT, BURDEN]);
  const scoundrel = actor("Scoundrel", "scoundrel", "One", { ratings: { insight: 1, prowess: 2 }, load: "heavy" });
  const automated = ["roll", "adjust", "apply"].map((step) => [
    `allies-of-majesty.${step}ForMe@${idOf("Two")}`,
    "always",
  ]);
  return {
    settings: { "allies-of-majesty.resistanceRoll": true, ...Object.fromEntries(automated) },
    documents: {
      User: USERS.map((_id) => ({ _id, name: _id, role: HOSTS.includes(_id) ? ROLES.GAMEMASTER : ROLES.PLAYER })),
      Actor: [herald, psalmist, fallen, minion, scoundrel],
      Item: [SLOTH, SHOUT, JEER, BIND],
      Scene: [
        {
          ...named("Courtyard"),
          active: true,
          tokens: [token(herald, 2), token(psalmist, 0), token(fallen, 5), token(minion, 7, "Minion 1")],
        },
        { ...named("Gatehouse"), tokens: [token(minion, 3, "Minion 2")] },
      ],
      ChatMessage: [],
      Combat: [],
    },
  };
}

/** The character whom every player owns, so that three of them can write to it at once with no Host. */
export const SHARED = `Actor.${idOf("Ward")}`;
export const EVERYONE_OWNS = { default: OWNERSHIP.OWNER };
/** What each elohim has to spend, which is more than an evening's purchases come to. */
export const OPENING_POINTS = 200;

/** Each elohim's Seeds of Might, which are more than an evening's endings sprout, and what each adds. */
export const OPENING_SEEDS = 40;
export const SEED_WORTH = 2;

const MIRIAM = actor("Miriam", "human", "", {});
const MISSION = {
  ...named("The Well"),
  type: "mission",
  system: {
    humans: [{ id: MIRIAM._id, name: MIRIAM.name }],
    objectives: [
      { id: "miriam", kind: "social", isTold: true, human: MIRIAM._id, total: 3, opportunities: 4 },
      { id: "gate", kind: "plain", words: "Hold the gate" },
    ],
  },
};

/** It needs no check. */
const STAGGER = spiritual("Stagger", "immediate", [faltering], {
  classes: ["immediate"],
  allotment: { kind: "fixed", base: 10 },
});

export const GUST_INCHES = 3;
const GUST = spiritual("Gust", "immediate", [{ kind: "knockBack", base: GUST_INCHES }], {
  classes: ["immediate"],
  allotment: { kind: "fixed", base: 10 },
});

/** Each runs from north to south, right across the scene. */
const wallAt = (name, x, more) => ({ _id: idOf(name), c: [x, -100 * SQUARE, x, 100 * SQUARE], ...more });

const inLibrary = (item) => ({ ...item, ownership: { default: OWNERSHIP.OBSERVER } });
const lesson = (name) => ({
  ...AIM,
  ...named(name),
  system: { ...AIM.system, mastery: 1 },
  flags: { evening: { isLesson: true } },
});

/** Fortitude and recovery then Restore all of its Wear, so that an Undo finds less than its result dealt. */
function withoutOldWear(character) {
  character.flags = { evening: { isUnworn: true } };
  for (const score of Object.values(character.system.attributes).filter(({ wear }) => wear))
    Object.assign(score, { natural: score.natural - OLD_WEAR, wear: 0 });
}

/** The opening world, with what the builder, advancement, the abilities, a Mission and writers who cross need. */
export function eveningWorld(clock) {
  const world = openingWorld(clock);
  const { Actor, Item, Scene } = world.documents;
  const ward = actor("Ward", "elohim", "", elohim(clock, "holy", { speed: 5, fortitude: 1 }), [
    SWORD,
    BOW,
    AIM,
    JEER,
    BIND,
    BURDEN,
    SHOUT,
  ]);
  for (const player of PLAYERS) ward.ownership[player] = OWNERSHIP.OWNER;
  Actor.push(ward, structuredClone(MIRIAM));
  Item.push(MISSION);
  Scene[0].tokens.push(token(ward, 3), { ...token(MIRIAM, 2), y: SQUARE });
  Scene[0].walls = [wallAt("Wall", 812.5), wallAt("Door", 837.5, { door: 1 })];
  for (const { system } of Actor.filter(({ type }) => type === "elohim")) {
    system.growth = { socialPoints: OPENING_POINTS, maneuverPoints: OPENING_POINTS, seeds: { might: OPENING_SEEDS } };
    system.tokens = clock.pick([0, 2, 3, 5]);
  }
  for (const { name, items } of Actor) items.push(...(ON_SHEETS[name] ?? []));
  withoutOldWear(Actor[0]);
  Item.push(...[STAGGER, GUST, SWORD, BOW, ...IN_SIDEBAR, ...["Lunge", "Feint", "Sweep"].map(lesson)].map(inLibrary));
  return world;
}
