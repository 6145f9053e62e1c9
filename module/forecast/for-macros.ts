/** `forecast` in the public API. */
import { badArgument, requireArray } from "../../src/arguments.ts";
import { Forecast, type ForecastOptions } from "../../src/forecast/forecast.ts";
import type { LeftOut } from "../../src/forecast/left-out.ts";
import type { Figures } from "../../src/forecast/tally.ts";
import { groupBy } from "../../src/values.ts";
import { documentOf, isSubject } from "../checks/subjects.ts";
import { Refusal } from "../foundry/text.ts";
import { characterOf } from "../world/characters/model.ts";
import { byTheRules, liveGame } from "../world/game.ts";
import { actorOf, actorUuidOf, type Subject } from "../world/tokens/parties.ts";
import { encounterWith, lineupOf } from "./lineup.ts";
import { playOnThreads } from "./playing.ts";

function requireCharacter(given: Subject, at: number): Subject {
  const argument = `characters[${at}]`;
  if (!isSubject(given)) throw badArgument(argument, "an Actor or a token", given);
  const subject = documentOf(given);
  const actor = actorOf(subject);
  if (!actor || !characterOf(actor)) throw badArgument(argument, "an elohim, a Minion or a human", subject.name);
  if (actor.pack || !liveGame.character(actor.uuid))
    throw badArgument(argument, "a character that is in this world", subject.name);
  return subject;
}

/** Who fights for something that was given so many times, and how many there are of each. */
function meantBy(subject: Subject, times: number): { subjects: Subject[]; each: number } {
  if (subject instanceof foundry.documents.TokenDocument) return { subjects: [subject], each: 1 };
  if (subject.token) return { subjects: [subject.token], each: 1 };
  const tokens = subject.getActiveTokens(false, true);
  const isOneOfMany = tokens.length ? !tokens.some(({ actorLink }) => actorLink) : !subject.prototypeToken.actorLink;
  const count = isOneOfMany ? times : 1;
  if (tokens.length === count) return { subjects: tokens, each: 1 };
  return { subjects: tokens.length === 1 ? tokens : [subject], each: count };
}

/** Plays a War between these characters many times over. Nothing is written. */
export async function forecast(
  characters: Subject[],
  options?: ForecastOptions,
): Promise<Figures & { seed: number; leftOut: LeftOut; hasMap: boolean }> {
  if (!game.user.isGM) throw new Refusal("hostOnly");
  requireArray("characters", characters);
  const mentions = groupBy(Array.from(characters, requireCharacter), (subject) => subject);
  const meant = Array.from(mentions, ([subject, { length }]) => meantBy(subject, length));
  const lineup = lineupOf(meant.flatMap(({ subjects }) => subjects));
  const numbers = new Map(meant.flatMap(({ subjects, each }) => subjects.map((it) => [actorUuidOf(it), each])));
  const encounter = byTheRules(() => encounterWith(lineup, numbers));
  const played = byTheRules(() => new Forecast(encounter, options));
  await playOnThreads(played);
  const figures = played.figures();
  if (!figures) throw new Error("The forecast ended before its first War did.");
  return { ...figures, seed: played.premise.seed, leftOut: played.leftOut, hasMap: encounter.map !== null };
}
