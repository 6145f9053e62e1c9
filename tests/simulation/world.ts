/** Plain look-ups in one tab's `game`. None of them asks the system what is due. */
import { digestOf } from "../../src/storage/digest.ts";
import { SQUARE } from "./cast.ts";

export const isCharacter = (actor) => actor?.type === "elohim" || actor?.type === "minion";

export const isHuman = (actor) => actor?.type === "human";

export const tokensIn = (game) => game.scenes.contents.flatMap(({ tokens }) => tokens.contents);

export const actorsIn = (game) => [
  ...game.actors,
  ...tokensIn(game).flatMap(({ actorLink, actor }) => (actorLink ? [] : (actor ?? []))),
];

export const charactersIn = (game) => actorsIn(game).filter(isCharacter);

export const actorAt = (game, uuid) => actorsIn(game).find((actor) => actor.uuid === uuid);

/** The copies of a card that two tabs posted have ids that begin alike. */
export const stemOf = (id) => id.slice(0, 12);

/** Without late copies, which nobody is shown. */
export function cardsIn(game, type) {
  const stems = new Set();
  return game.messages.filter(
    (card) => card.type === type && !stems.has(stemOf(card.id)) && stems.add(stemOf(card.id)),
  );
}

export const songsOf = (actor) => actor.items.filter(({ type }) => type === "song");

export const isOngoing = (item) => item.system.classes.includes("ongoing");

export const sppIn = ({ id, actor }) => actor.system.sustained.find((song) => song.id === id)?.investment ?? 0;

/** The Allotments that count against a character's Resolve. A copy of a character stores its original's, and has none. */
export const allotmentsOf = ({ uuid, system }) =>
  system.sustained.filter(({ kind, source }) => kind === "spiritualEffect" && source === uuid);

export const holdsOf = (actor) => allotmentsOf(actor).filter(({ isImmediate }) => !isImmediate);

/** Until one is taken up, a character holds its first weapon. One that is granted is left out. */
export function weaponInHand({ items, system }) {
  const weapons = items.filter(({ type }) => type === "weapon").sort((a, b) => a.sort - b.sort);
  return weapons.find(({ id }) => id === system.inHand) ?? weapons[0];
}

export const grantsOfWeapons = ({ system }) => system.lasting.filter(({ clause }) => clause?.grant?.weapon);

export const hasGrantedWeapon = (actor) => grantsOfWeapons(actor).length > 0;

export const marksOf = ({ system }) => system.lasting.filter(({ kind }) => kind === "mark").map(({ id }) => id);

/** The Turn in play, and the one that the tracker has been stepped back to. */
export const turnsAtHand = ({ system: { log, shown } }) =>
  log.filter(({ step }) => step === shown || step === log.at(-1).step);

export const hasTurnIn = (game, { uuid }) => game.combats.some((war) => turnsAtHand(war).some(({ id }) => id === uuid));

/** Wear stops when an Attribute is down to this. */
export const LOWEST = -40;

export const isDefeated = ({ system }) =>
  [system.endurance, system.resolve, system.passion].some(({ value }) => value <= 0);

export const combatantsFor = (combat, uuid) => combat.combatants.filter(({ actor }) => actor?.uuid === uuid);

export const hasSkull = (combat, uuid) => combatantsFor(combat, uuid).some(({ defeated }) => defeated);

export const isEffect = ({ type }) => type === "song" || type === "spiritualEffect";

/** A character who is there to be made by the builder, and whom every other action leaves alone. */
export const isNovice = ({ flags }) => Boolean(flags.evening?.isNovice);

/** A Maneuver of the library's, or a character's copy of one. */
export const isLesson = ({ flags }) => Boolean(flags.evening?.isLesson);

export const advancingIn = (game) => game.actors.filter((actor) => actor.type === "elohim" && !isNovice(actor));

export const stepsOf = ({ system }) => system.growth.history;

/** The Interaction score that a step of advancement bought. */
export const scoreBoughtBy = ({ changes }) =>
  changes.find(({ to }) => to.startsWith("interaction."))?.to.replace("interaction.", "");

export const notesOf = ({ _source }) => _source.system.notes;

export const hasChosenStance = ({ system }) => system.lasting.some(({ id }) => id === "defensiveStance");

export const hasFullStance = ({ system }) => system.lasting.some(({ id }) => id === "fullStance");

export const isInStance = ({ lasting }) =>
  lasting.some(({ status }) => status === "defensiveStance" || status === "fullStance");

export const hasFirstTurnIn = (game, { uuid }) =>
  game.combats.some(({ system: { log } }) =>
    log.some(({ id, first, step }) => id === uuid && first && step === log.at(-1).step),
  );

/** Whether a receipt is the Rest that held points come to. Nobody can choose to Rest out of Turn. */
export const isRestOfHeld = ({ action }) => action?.kind === "rest" && action.turn.endsWith(" ready");

/** In inches. Nobody in the evening leaves the ground. */
export const centreOf = ({ x, y, width, height }) => ({ x: x / SQUARE + width / 2, y: y / SQUARE + height / 2 });

export const inchesApart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

export const toQuarter = (inches) => Math.round(inches * 4) / 4;

/** The latest Turn of a character's that has begun in a War and `counts`, in words. */
export function latestTurnOf({ id: war, system }, uuid, counts) {
  const turn = system.log.findLast((it) => it.id === uuid && counts(it));
  return [war, turn?.step].join();
}

/** An unlinked token follows its base Actor, whose UUID ends the token's own. */
export const isOrFollows = (uuid, other) => uuid.endsWith(other);

export const effectsIn = (game) =>
  [...game.items, ...actorsIn(game).flatMap(({ items }) => items.contents)].filter(isEffect);

/** What an effect's Item stores, apart from its record of its last import. */
export function figuresOf({ _source }) {
  const { imported: _, ...figures } = _source.system;
  return figures;
}

/** The name of the row that an Item was imported from. */
export const rowNameOf = ({ _source }) => _source.system.imported?.name;

/** The unsaved words in a browser's storage. */
export const draftsIn = (storage) =>
  [...storage].flatMap(([key, text]) => (key.includes(".drafts.") ? JSON.parse(text) : []));

/** An unlinked token to which nothing has been done in play. */
export const followsItsBase = ({ isToken, uuid, _source }) =>
  isToken && !Object.values(_source.system.journals.play?.entries ?? {}).some(({ actor }) => actor === digestOf(uuid));

/** Whether a change that `Audit` has found is the one by which a token stops following its base Actor. */
export const isFirstOwnWrite = ({ actor: { isToken, uuid }, before }) =>
  followsItsBase({ isToken, uuid, _source: { system: before } });

/** Whether a receipt is a member's share of the Inspiration Pool. */
export const isPayout = ({ key }) => key.startsWith("pool ");
