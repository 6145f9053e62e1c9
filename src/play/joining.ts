/** Adds characters to a card that has been posted. */
import type { Effect } from "../character/abilities/effect.ts";
import type { Character } from "../character/character.ts";
import type { Party } from "../character/party.ts";
import { ACTION_KINDS } from "../character/receipt.ts";
import {
  allotmentOn,
  findSustained,
  hearersOf,
  sustainedWithCard,
  targetsOf,
  type Sustained,
} from "../character/sustained.ts";
import { rowsOf, type Card, type Check, type Row } from "../checks/check.ts";
import { rulesOf } from "../checks/kinds/index.ts";
import { isUsedOnRollers, rowsFor } from "../checks/targets.ts";
import type { Investment } from "../dice/factors.ts";
import { settledIn } from "../effects/settling.ts";
import { isOneOf } from "../values.ts";
import type { Action } from "../war/actions.ts";
import { usualInclusion } from "../war/included.ts";
import { isOutOfTheFight, type World } from "../war/world.ts";
import { afterPaying, billFor, isActionRecorded, paying } from "./acting.ts";
import { refuseOthersIfSelf } from "./aim.ts";
import { ifRecorded, refuseHumans } from "./checking.ts";
import { characterIn, type Game } from "./game.ts";
import { HOLDING } from "./holding.ts";
import { telling, warningsOf, type Notice, type Plan } from "./plan.ts";
import { reachNotices, reachOfEffect, reachOfStrike } from "./reach.ts";
import { RuleRefusal } from "./refusal.ts";
import { refuseIfPersuaded } from "./social.ts";
import { useOnCard } from "./using.ts";

/** The hold that a card is a use of, if it is still held. */
function holdBehind(world: World, { origin, cost, investment }: Check): Sustained | undefined {
  const source = investment.kind === "allotment" ? settledIn(world, origin.source) : undefined;
  return source && (sustainedWithCard(source, cost) ?? findSustained(source, origin.effect));
}

/** Only its singer knows who has heard a Song, so the Song of one who has gone reaches nobody else. */
const hasLostItsSinger = (world: World, { investment, origin }: Check): boolean =>
  investment.kind === "spp" && origin.source !== "" && !world.character(origin.source);

/** Leaves out the parties who have heard a card's Song in its Cycle. A card that is not a Song's leaves out nobody. */
function yetToHear(world: World, check: Check, parties: Party[]): Party[] {
  if (hasLostItsSinger(world, check)) return [];
  const singer = check.investment.kind === "spp" ? world.character(check.origin.source) : undefined;
  if (!singer) return parties;
  // A singer keeps only its latest Cycle's hearers, so an earlier Cycle's card takes no more.
  const uses = findSustained(singer, check.origin.effect)?.uses ?? [];
  if (uses.some(({ war, cycle }) => war === check.war && cycle > check.cycle)) return [];
  const heard = hearersOf(singer, check.origin.effect, check, check.cost);
  return parties.filter(({ actor }) => !heard.includes(actor));
}

/** The effect that a card is a use of, if its source still knows it. */
function effectBehind(world: World, check: Check): Effect | undefined {
  const item = holdBehind(world, check)?.item ?? check.origin.effect;
  const effects = isUsedOnRollers(check) ? world.character(check.origin.source)?.effects : undefined;
  return effects?.find(({ id }) => id === item);
}

/** Whether a card's effect is of the class Self, and is on its source already. */
export const isForSelfAlone = (world: World, check: Check): boolean =>
  rowsOf(check).length === 1 && effectBehind(world, check)?.classes.includes("self") === true;

/** Throws a RuleRefusal if a card's effect can reach none of the parties, or is no longer sustained. */
export function refuseJoining(world: World, check: Check, added: Party[]): void {
  const { origin, ending, investment } = check;
  const { name } = origin;
  const effect = effectBehind(world, check);
  refuseHumans(world, check, added);
  if (check.kind === "social") for (const party of added) refuseIfPersuaded(characterIn(world, party.actor), party);
  if (effect) refuseOthersIfSelf(effect, origin.source, added);
  if (hasLostItsSinger(world, check)) throw new RuleRefusal("singerGone", { name });
  if (!yetToHear(world, check, added).length) throw new RuleRefusal("heardAlready", { name });
  const source = ending.on === "sustained" ? world.character(origin.source) : undefined;
  if (!source) return;
  if (isOutOfTheFight(world, source)) throw new RuleRefusal("defeatedSustains", { name });
  if (investment.kind === "allotment" && !holdBehind(world, check)) throw new RuleRefusal("released", { name });
}

/** Rows for those who are added to a card. The same `batch` gives the same row ids. */
export function rowsToAdd(world: World, check: Check, added: Party[], batch: string): Record<string, Row> {
  // An effect's source switches a Feature on for all its targets. A defender chooses anew against each roller.
  const switches = rowsOf(check)[0]?.[1].switches.filter(({ side }) => side === "opposing" && isUsedOnRollers(check));
  return rowsFor(world, check, yetToHear(world, check, added), { batch, switches });
}

/** A Compounding Allotment on a card follows the targets that are added to it, or removed from it. */
export function investmentWith(world: World, check: Check, changed: Record<string, Row>): Investment {
  const rollersOf = (rows: Check["rows"]): string[] => rowsOf({ rows }).map(([, { roller }]) => roller.actor);
  const [before, after] = [rollersOf(check.rows), rollersOf({ ...check.rows, ...changed })];
  if (!check.eachTarget || before.length === after.length) return check.investment;
  const hold = holdBehind(world, check);
  if (!hold) {
    const value = Math.max(0, check.investment.value + (after.length - before.length) * check.eachTarget);
    return { ...check.investment, value };
  }
  const held = new Set([...targetsOf(hold), ...after.filter((id) => !before.includes(id))]);
  for (const id of before) if (!after.includes(id)) held.delete(id);
  return { ...check.investment, value: allotmentOn(hold, held.size) };
}

/** The targets that are added to a Spiritual Effect's card are a use of their own, which can be taken back alone. */
function payForTargets(game: Game, source: Character, check: Check, targets: string[]): Plan {
  const hold = holdBehind(game, check);
  // An effect with a price for each use costs the same however many it reaches.
  const isPricedByUse = source.effects.some(({ id, repeatCost }) => id === hold?.item && repeatCost !== null);
  const action: Action = { kind: "addedTarget", name: check.origin.name, count: isPricedByUse ? 0 : targets.length };
  const using = hold && { ...useOnCard(game, check, targets), id: hold.id, card: check.cost };
  const isRecorded = using !== undefined || isActionRecorded(game, source.id);
  const bill = billFor(game, source, isRecorded ? [{ action, key: game.newId(), using }] : []);
  const warnings = warningsOf(source.id, HOLDING.breaches(afterPaying(source, bill.payments)));
  return { writes: [...paying([bill]).writes, ...telling(warnings)] };
}

/** A roller pays for the same action as the first, without the Maneuver. */
function chargeJoining(game: Game, check: Check, added: string[]): Plan {
  const { kind, cost, investment, origin } = check;
  if (!cost) return paying([]);
  if (isOneOf(kind, ACTION_KINDS)) {
    const payers = added.flatMap((id) => settledIn(game, id) ?? []);
    return paying(
      payers.map((payer) =>
        billFor(game, payer, ifRecorded(game, payer, { action: { kind, spp: check.declared.songSpp }, key: cost })),
      ),
    );
  }
  const source = investment.kind === "allotment" ? settledIn(game, origin.source) : undefined;
  return source ? payForTargets(game, source, check, added) : paying([]);
}

/** Warns of added rows that are out of reach. What was thrown has reached its spot already. */
function joiningNotices(game: Game, check: Check, rows: Row[]): Notice[] {
  const { opponent, origin, area } = check;
  if (!opponent || area) return [];
  if (rulesOf(check).hasStrikeDice) {
    return rows.flatMap(({ roller, weapon }) => {
      const striker = settledIn(game, roller.actor);
      if (!striker) return [];
      const reach = reachOfStrike(game, striker, weapon);
      return reachNotices(game, roller, [opponent], {
        name: weapon?.name ?? origin.name,
        reach,
        includes: usualInclusion("strike"),
      });
    });
  }
  const [source, effect] = [settledIn(game, origin.source), effectBehind(game, check)];
  if (!source || !effect) return [];
  const includes = usualInclusion(effect.kind === "song" ? "song" : "addedTarget");
  const targets = rows.map(({ roller }) => roller);
  return reachNotices(game, opponent, targets, { name: effect.name, reach: reachOfEffect(source, effect), includes });
}

/** Charges for rows that have been added to a card. */
export function payForJoining(game: Game, { check }: Card, added: string[]): Plan {
  const rows = rowsOf(check).flatMap(([, row]) => (added.includes(row.roller.actor) ? row : []));
  return { writes: [...chargeJoining(game, check, added).writes, ...telling(joiningNotices(game, check, rows))] };
}
