/** Falter is counted in Action Points, which exist only in War. So it belongs to a War, and goes with it. */
import type { Character, Ending, Lasting } from "../character/character.ts";
import { latestStep, turnsOfStep, type WarInPlay } from "../war/war.ts";
import { endingAfter } from "./endings.ts";

/** A second Falter:1 Cycle begins where the first ends. */
export function afterEarlierFalter(ending: Ending, lasting: Lasting[]): Ending {
  const earlier = lasting.filter((it) => it.status === "falterCycle" && it.ending.war === ending.war);
  const ends = earlier.flatMap((it) => (it.ending.on === "cycles" && it.ending.until) || []);
  const last = ends.toSorted((a, b) => a.cycle - b.cycle).at(-1);
  return last && ending.until ? { ...ending, until: { ...last, cycle: last.cycle + 1 } } : ending;
}

/** One Cycle from now. A War's opening Turn, if it was wasted already, counts as part of that Cycle. */
function wastedCycle(inPlay: WarInPlay, bearer: string): Ending {
  const ending = endingAfter(1, inPlay);
  const opening = latestStep(inPlay.war) === 1 ? turnsOfStep(inPlay.war, 1) : [];
  const isWasted = opening.some(({ id, points, wasted }) => id === bearer && wasted === points);
  if (!isWasted || !ending.until) return ending;
  return { ...ending, until: { ...ending.until, precedence: Number.MAX_SAFE_INTEGER } };
}

/** Gives Falter, and Falter:1 Cycle however it was set, to the War that the character is in, if it has left another too. */
export function withFalterInWar(character: Character, bearer: string, inPlay?: WarInPlay): Character {
  const falterIn = character.falter ? (inPlay?.id ?? character.falterIn) : "";
  const tied = falterIn === character.falterIn ? character : { ...character, falterIn };
  const isUncounted = ({ status, ending }: Lasting): boolean =>
    status === "falterCycle" && (ending.on !== "cycles" || ending.war !== inPlay?.id);
  if (!inPlay || !character.lasting.some(isUncounted)) return tied;
  const lasting = character.lasting.filter((it) => !isUncounted(it));
  for (const uncounted of character.lasting.filter(isUncounted)) {
    lasting.push({ ...uncounted, ending: afterEarlierFalter(wastedCycle(inPlay, bearer), lasting) });
  }
  return { ...tied, lasting };
}
