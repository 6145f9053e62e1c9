/** What a character gets, and loses, as a War or a Turn begins. */
import { WEARABLE_ATTRIBUTES } from "../character/attributes.ts";
import type { Character } from "../character/character.ts";
import { currentValue, isDefeated } from "../character/current.ts";
import { hasStatus } from "../character/lasting.ts";
import { once, receiptFor, type ReceiptId } from "../character/ledger.ts";
import { scoreOf } from "../character/scores.ts";
import { pointsSetAside, roomToCarry } from "./actions.ts";
import { isAfter, type Turn, type WarInPlay } from "./war.ts";

const INSPIRATION_BY_TIER = [3, 4, 5, 7];
const OBSTRUCTION_A_TIER = 3;

export const startingInspiration = (tier: number): number => INSPIRATION_BY_TIER[tier - 1] ?? 0;

export const startingObstruction = (tier: number): number => OBSTRUCTION_A_TIER * tier;

/** What Fortitude could Restore at a Turn's start. The Defeated recover by the hour, not by the Cycle. */
export function fortitudeDue(character: Character, { first }: Pick<Turn, "first">): number {
  const isWorn = WEARABLE_ATTRIBUTES.some((attribute) => scoreOf(character, attribute).wear > 0);
  return first && isWorn && !isDefeated(character) ? currentValue(character, "fortitude") : 0;
}

/** Falter wastes the next Action Points, one for one. It is not served during a Cycle that is wasted anyway. */
function faltering(
  { falter, lasting }: Pick<Character, "falter" | "lasting">,
  points: number,
): { wasted: number; served: number } {
  if (hasStatus({ lasting }, "falterCycle")) return { wasted: points, served: 0 };
  const served = Math.min(falter, points);
  return { wasted: served, served };
}

export function serveFalter(character: Character, id: ReceiptId, points: number): Character {
  const { served } = faltering(character, points);
  return served ? once(character, id, (entry) => entry.shift("falter", -served)) : character;
}

/** The change that starts a War with its Inspiration. What was spent since the offer stays spent. */
export function inspirationDue({ tokens, receipts }: Character, amount: number, offer: ReceiptId): number {
  const since = receipts.filter(({ posted }) => posted > offer.posted).flatMap(({ changes }) => changes);
  const spent = since.reduce((sum, { to, by }) => (to === "tokens" && by < 0 ? sum - by : sum), 0);
  return amount - spent - tokens;
}

/** The points of a Turn that went to waste, once its Falter has been served. */
export function wastedPoints(character: Character, key: string, points: number): number {
  if (hasStatus(character, "falterCycle")) return points;
  return Math.abs(receiptFor(character, key)?.changes[0]?.by ?? 0);
}

/** What its character set aside in the Turn before, as far as this one has room for it. */
export function pointsCarried(character: Character, { id, war }: Pick<WarInPlay, "id" | "war">, turn: Turn): number {
  const before = war.log.findLast((played) => played.id === turn.id && !played.skipped);
  return before ? Math.min(pointsSetAside(character, id, before), roomToCarry(turn)) : 0;
}

/** With no points left, Inspiration could still buy some, and a singer's first Turn is when its Songs are chosen. */
export function hasNothingToSpend(
  character: Character & { archon: boolean },
  { left, choosesSongs }: { left: number; choosesSongs: boolean },
): boolean {
  const couldInspire = character.tokens > 0 && !character.archon && !hasStatus(character, "falterCycle");
  return left <= 0 && !couldInspire && !choosesSongs;
}

/** The points that the Falter now held would waste of each Turn to come. */
export function forecastFalter(
  turns: Turn[],
  characterOf: (id: string) => Pick<Character, "falter" | "lasting"> | undefined,
): (Turn & { wasted: number })[] {
  const servedSoFar = new Map<string, number>();
  return turns.map((turn) => {
    const { falter = 0, lasting = [] } = characterOf(turn.id) ?? {};
    const before = servedSoFar.get(turn.id) ?? 0;
    const byThen = lasting.filter(
      ({ ending }) => !(ending.on === "cycles" && ending.until && isAfter(turn, ending.until)),
    );
    const { wasted, served } = faltering({ falter: falter - before, lasting: byThen }, turn.points);
    servedSoFar.set(turn.id, before + served);
    return { ...turn, wasted };
  });
}
