/**
 * An ending is known by its reason, which is new for each. The record says only which of the Hosts' requests came first.
 * That Honor equals the awards, and Wear the recoveries, is for other promises to show.
 */
import { OPENING_SEEDS, SEED_WORTH } from "../cast.ts";
import { overlap } from "../requests.ts";
import { actorAt, advancingIn, stepsOf } from "../world.ts";

const isMission = (key) => key.endsWith(".mission");

/** How many awards, sproutings and recoveries a character has from one playing. */
function rewardsOf(actor, { playing, serial }) {
  const steps = stepsOf(actor).filter(({ id }) => id.startsWith(playing));
  const count = (kind) => steps.filter((step) => step.kind === kind).length;
  const recoveries = actor.system.receipts.filter(({ key, posted }) => key.startsWith(playing) && posted === serial);
  return [count("award"), count("sprout"), recoveries.length];
}

const isSince = (other, request) => other.at >= request.at || overlap(other, request);

/** Follows the record, and tells of each ending that is made or taken back, with the playing that it began or ended as. */
function following(requests, { ended, undone }) {
  let record = { playing: null, ending: null };
  return (key, { data }) => {
    if (!isMission(key)) return;
    const [before, { ending }] = [record, data];
    record = data;
    const request = ending && requests.of("ending").find(({ reason }) => reason === ending.name);
    if (request) request.serial = ending.posted;
    if (ending && ending.name !== before.ending?.name) ended(request, before.playing);
    if (ending?.stage === "undoing" && before.ending?.stage !== "undoing") undone(request, data.playing);
  };
}

export function endingsAwardOnce({ game, requests }, judge) {
  const made = new Set();
  const unjudged = new Set();
  const mights = new Map();

  function judgeMember(actor, ending) {
    const [awards, sprouts, recoveries] = rewardsOf(actor, ending);
    const isOwnUndo = (it) => it.uuid === actor.uuid && it.step.startsWith(ending.playing) && isSince(it, ending);
    // A member who advanced as an earlier ending was undone has kept that one's steps, in place of these.
    const hasKept = stepsOf(actor).some(
      ({ id, kind, name }) => kind === "award" && id.startsWith(ending.playing) && name !== ending.reason,
    );
    const hasSteps = awards === 1 && sprouts === Number(ending.sprouts);
    const mayDiffer = (hasKept || requests.of("undoAdvance").some(isOwnUndo)) && awards <= 1 && sprouts <= 1;
    judge(
      (hasSteps || mayDiffer) && recoveries === Number(ending.recovery !== null),
      `${actor.uuid} has ${awards} awards, ${sprouts} sproutings and ${recoveries} recoveries of "${ending.reason}"`,
    );
  }

  function judgeSeeds(actor) {
    const { growth, attributes } = actor.system;
    const sprouted = stepsOf(actor).filter(({ kind }) => kind === "sprout").length;
    const unsprouted = attributes.might.natural - sprouted * SEED_WORTH;
    if (!mights.has(actor.uuid)) mights.set(actor.uuid, unsprouted);
    if (growth.seeds.might !== OPENING_SEEDS - sprouted || unsprouted !== mights.get(actor.uuid))
      judge(
        false,
        `${actor.uuid} has ${growth.seeds.might} Seeds and ${attributes.might.natural} Might after ${sprouted}`,
      );
  }

  advancingIn(game).forEach(judgeSeeds);
  return {
    settingSaved: following(requests, {
      ended(request, playing) {
        judge(!made.has(request) && request.playing === playing?.id, `"${request.reason}" ended what was not in play`);
        made.add(request);
        unjudged.add(request);
      },
      undone: (request) => unjudged.delete(request),
    }),
    quiet() {
      advancingIn(game).forEach(judgeSeeds);
      for (const ending of unjudged)
        for (const actor of ending.members.flatMap((uuid) => actorAt(game, uuid) ?? [])) judgeMember(actor, ending);
      unjudged.clear();
    },
  };
}

export function endingsAreUndoneExactly({ game, requests }, judge) {
  /** By an ending, its playing as it stood. */
  const stood = new Map();
  const unjudged = new Set();

  function judgeMember(actor, ending) {
    const [awards, sprouts, recoveries] = rewardsOf(actor, ending);
    const undo = requests.of("undoEnding").find(({ reason }) => reason === ending.reason);
    const isAdvance = (it) => (it.uuid === actor.uuid || it.members?.includes(actor.uuid)) && isSince(it, undo);
    const mayKeep = requests.of("buy", "award").some(isAdvance);
    judge(!recoveries && (mayKeep || !(awards + sprouts)), `${actor.uuid} has kept some of "${ending.reason}"`);
  }

  return {
    settingSaved: following(requests, {
      ended(request, playing) {
        stood.set(request, JSON.stringify(playing));
        for (const earlier of unjudged) if (earlier.playing === request.playing) unjudged.delete(earlier);
      },
      undone(request, playing) {
        judge(stood.get(request) === JSON.stringify(playing), `"${request.reason}" came back changed`);
        unjudged.add(request);
      },
    }),
    quiet() {
      for (const ending of unjudged)
        for (const actor of ending.members.flatMap((uuid) => actorAt(game, uuid) ?? [])) judgeMember(actor, ending);
      unjudged.clear();
    },
  };
}
