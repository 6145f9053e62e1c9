/** Every elohim of the evening is of Rank 0, is no Messenger, and begins with no Honor and each score at 0. */
import { OPENING_POINTS } from "../cast.ts";
import { overlap } from "../requests.ts";
import { advancingIn, isLesson, scoreBoughtBy, stepsOf } from "../world.ts";

/** Honor stops 1 short of the Rank after next. */
const MOST_HONOR = 299;
/** The least value of each price from 1 Social Point up. */
const SOCIAL_PRICES_FROM = [1, 4, 8, 13, 19, 26, 34];

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const socialPrice = ({ level }) => SOCIAL_PRICES_FROM.filter((least) => level >= least).length;
const stepsOfKind = (actor, kind) => stepsOf(actor).filter((step) => step.kind === kind);
const wareOf = (step) => step.item || scoreBoughtBy(step);
const shareOf = ({ amount, members }) => Math.floor(amount / members.length);

/** Gives those of some requests that have ended well, each only the first time. */
function newlyDone() {
  const seen = new Set();
  return (requests) => requests.filter((it) => it.outcome === "done" && !seen.has(it) && seen.add(it));
}

/** An award is known by its reason, which the Host types anew for each. */
export function awardsArePaidOnce({ game, requests }, judge) {
  const fresh = newlyDone();
  const awardFor = (reason) => requests.of("award", "ending").find((it) => it.members && it.reason === reason);
  const isUndone = (uuid, reason) =>
    requests.of("undoAdvance").some((it) => it.uuid === uuid && it.ware === reason) ||
    requests.of("undoEnding").some((it) => it.reason === reason);
  /** By a character's UUID, the awards that it had at the last lull, or is known to have been given since. */
  const owed = new Map();
  return {
    quiet() {
      const given = fresh(requests.of("award")).filter(({ reason, isGivenUp }) => reason && !isGivenUp);
      for (const actor of advancingIn(game)) {
        const { uuid, system } = actor;
        const has = stepsOfKind(actor, "award").map(({ name }) => name);
        const added = given.map(({ reason }) => reason).filter((reason) => awardFor(reason).members.includes(uuid));
        const lost = [...(owed.get(uuid) ?? []), ...added].find(
          (reason) => !has.includes(reason) && !isUndone(uuid, reason),
        );
        const due = Math.min(MOST_HONOR, sum([...new Set(has)].map((reason) => shareOf(awardFor(reason)))));
        const isNews = added.length > 0 || has.join() !== (owed.get(uuid) ?? []).join();
        const isKept = !lost && system.growth.honor === due;
        const wrong = lost
          ? `lacks the award "${lost}"`
          : `has ${system.growth.honor} Honor for ${due}: ${has.join(" ")}`;
        if (isNews || !isKept) judge(isKept, `${uuid} ${wrong}`);
        owed.set(uuid, has);
      }
    },
  };
}

/** The Level of a score, or the Mastery Level of a Maneuver by its Item's id. */
const levelOf = ({ system, items }, ware) => system.interaction[ware] ?? items.get(ware)?.system.mastery ?? 0;

/** Each Level that a character has was paid for once, at its price, and nothing else was. */
function faultInAccounts(actor) {
  const { interaction, growth } = actor.system;
  const [social, maneuvers] = [stepsOfKind(actor, "social"), stepsOfKind(actor, "maneuver")];
  const lessons = actor.items.filter(isLesson).map(({ id }) => id);
  for (const ware of new Set([...Object.keys(interaction), ...lessons, ...maneuvers.map(wareOf)])) {
    const paid = [...social, ...maneuvers].filter((step) => wareOf(step) === ware).map(({ level }) => level);
    const held = Array.from({ length: levelOf(actor, ware) }, (_, below) => below + 1);
    if (paid.join() !== held.join()) return `has ${ware} at ${held.length}, and paid for the Levels [${paid.join()}]`;
  }
  if (growth.socialPoints !== OPENING_POINTS - sum(social.map(socialPrice)))
    return `has ${growth.socialPoints} Social Points`;
  const isRight = growth.maneuverPoints === OPENING_POINTS - sum(maneuvers.map(({ level }) => level));
  return !isRight && `has ${growth.maneuverPoints} Maneuver Points`;
}

export function purchasesCountOnce({ game, requests, clock }, judge) {
  let lastLull = 0;
  const fresh = newlyDone();
  const about = ({ uuid }, ...kinds) => requests.of(...kinds).filter((other) => !other.uuid || other.uuid === uuid);
  const isAtOrAfter = (other, request) => other.at >= request.at || overlap(other, request);

  function faultInPurchase(actor, request) {
    const { ware, level } = request;
    // An Undo whose Item could not be written is finished before the next lull.
    const isUnfinished = (undo) => undo.outcome !== "done" && undo.at > lastLull;
    const undoes = (undo) =>
      undo.ware === ware && undo.level <= level && (isAtOrAfter(undo, request) || isUnfinished(undo));
    // A Level whose Item could not be written costs nothing, whichever screen's write it was that failed.
    const spoils = (other) => other.outcome === "failed" && overlap(other, request);
    const mayLack = about(request, "undoAdvance").some(undoes) || about(request, "buy", "undoAdvance").some(spoils);
    return levelOf(actor, ware) < level && !mayLack && `lacks ${ware} at ${level}, which it bought`;
  }

  function faultInUndo(actor, request) {
    // Only the latest step can be undone, and a Maneuver that is bought again has the same step as before.
    const isOvertaken = (other) => overlap(other, request) || (other.ware === request.ware && other.at > request.at);
    const isAwardedAgain = (award) => award.reason === request.ware && isAtOrAfter(award, request);
    // A playing that is ended again has the same steps as before, and an unfinished ending gives what is missing.
    const isEndedAgain = (ending) => request.step.startsWith(ending.playing) && ending.at > lastLull;
    const mayStay =
      about(request, "buy", "award", "ending").some(isOvertaken) ||
      requests.of("award").some(isAwardedAgain) ||
      requests.of("ending").some(isEndedAgain);
    return (
      stepsOf(actor).some(({ id }) => id === request.step) &&
      !mayStay &&
      `kept the step ${request.step}, which it undid`
    );
  }

  return {
    quiet() {
      const done = fresh(requests.of("buy", "undoAdvance"));
      for (const actor of advancingIn(game)) {
        const inAccounts = faultInAccounts(actor);
        if (inAccounts) judge(false, `${actor.uuid} ${inAccounts}`);
        for (const request of done.filter(({ uuid }) => uuid === actor.uuid)) {
          const fault = (request.kind === "buy" ? faultInPurchase : faultInUndo)(actor, request);
          judge(!fault, `${actor.uuid} ${fault}`);
        }
      }
      lastLull = clock.now - 1;
    },
  };
}
