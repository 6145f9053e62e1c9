/** Posts a check: a Strike, a Resist Check or any other. */
import type { Maneuver } from "../character/abilities/feature.ts";
import { maneuversOf } from "../character/abilities/granted.ts";
import { figuresOfWeapon, weaponInHand } from "../character/abilities/weapon.ts";
import type { Character } from "../character/character.ts";
import { hasStatus } from "../character/conditions.ts";
import type { Party } from "../character/party.ts";
import { isHuman } from "../character/types.ts";
import { rowsOf, undeclared, type Check } from "../checks/check.ts";
import { rulesOf } from "../checks/kinds/index.ts";
import { isOn } from "../checks/modifiers.ts";
import { mayTakePart, MOST_TARGETS, rowsFor } from "../checks/targets.ts";
import { turnKey } from "../war/actions.ts";
import { inclusionOf, usualInclusion } from "../war/included.ts";
import { cycleReached, turnsInPlay } from "../war/war.ts";
import { findWar, latestWarOf, type World } from "../war/world.ts";
import { billFor, isActionRecorded, refusalOfUse, weaponChange, type Acting } from "./acting.ts";
import { characterIn, type Game } from "./game.ts";
import { telling, type CharacterChange, type Notice, type Plan } from "./plan.ts";
import { reachNotices, reachOfStrike, runNotices } from "./reach.ts";
import { RuleRefusal } from "./refusal.ts";
import type { Setup } from "./setup.ts";
import { refuseIfPersuaded, situationalOffer, socialNotices, socialTimeIn } from "./social.ts";

/** A check as it would be posted now, with a row for each roller. The odds in a dialog are read from one too. */
export function draftCheck(game: Game, setup: Setup, rollers: Party[]): Check {
  const { origin, switches, weapon } = setup;
  const ids = rollers.map(({ actor }) => actor);
  const war = findWar(game, setup.ending.war) ?? latestWarOf(game, setup.opponent?.actor ?? "", ...ids);
  // Someone who has left the War may still have the Turn that is in play.
  const turn = war && turnsInPlay(war).find(({ id }) => ids.includes(id) && war.combatants.has(id));
  const target = setup.opponent && game.character(setup.opponent.actor);
  const check: Check = {
    kind: setup.kind,
    origin: origin.effect ? origin : { ...origin, effect: game.newId() },
    opponent: setup.opponent,
    allegiance: setup.allegiance,
    resisted: setup.resisted,
    attribute: setup.attribute,
    investment: setup.investment,
    eachTarget: setup.eachTarget ?? 0,
    declared: Object.assign(undeclared(), setup.declared),
    tier: setup.tier,
    family: setup.family,
    clauses: setup.clauses,
    ending: setup.ending,
    isRecheck: setup.isRecheck ?? false,
    mode: setup.mode ?? game.mode,
    rulings: game.rulings,
    war: war?.id ?? "",
    cycle: war ? cycleReached(war) : 0,
    turn: turn ? turnKey(war.id, turn) : "",
    cost: "",
    rows: {},
  };
  if (setup.area) check.area = setup.area;
  if (target && isHuman(target)) check.time = socialTimeIn(game, war);
  const figures = weapon === undefined ? undefined : figuresOfWeapon(weapon);
  check.rows = rowsFor(game, check, rollers, { switches, weapon: figures, isUnwatched: game.isUnwatched });
  return check;
}

export function refuseCrowd(count: number): void {
  if (count > MOST_TARGETS) throw new RuleRefusal("tooMany", { count, most: MOST_TARGETS });
}

export const ifRecorded = (game: Game, character: Character, acting: Acting): Acting[] =>
  isActionRecorded(game, character.id) ? [acting] : [];

/** Throws a RuleRefusal if a human is among those whom a kind of check would pass by. */
export function refuseHumans(world: World, check: Pick<Check, "kind">, parties: Party[]): void {
  const human = parties.find(({ actor }) => {
    const character = world.character(actor);
    return character && !mayTakePart(check, character);
  });
  if (human) throw new RuleRefusal("human", { names: human.name });
}

/** The reason why a character cannot Strike with a Maneuver now, if it cannot. */
export function refusalOfManeuver(world: World, striker: Character, maneuver: Maneuver): RuleRefusal | undefined {
  const isBarred = maneuver.inStance === "barred" && hasStatus(striker, "defensiveStance");
  return isBarred ? new RuleRefusal("barredInStance", { name: maneuver.name }) : refusalOfUse(world, striker, maneuver);
}

/** The Maneuver that a roller Strikes with, if it Strikes with one. It throws a RuleRefusal if that cannot be used now. */
function usableManeuver(world: World, roller: Character, { switches = [] }: Setup): Maneuver | undefined {
  const maneuver = switches.length ? maneuversOf(roller).find(({ id }) => isOn(switches, "roller", id)) : undefined;
  const refusal = maneuver && refusalOfManeuver(world, roller, maneuver);
  if (refusal) throw refusal;
  return maneuver;
}

function strikeNotices(game: Game, setup: Setup, party: Party, striker: Character, maneuver?: Maneuver): Notice[] {
  const { opponent, weapon = weaponInHand(striker), origin } = setup;
  if (!rulesOf(setup).hasStrikeDice || !opponent) return [];
  const aimed = {
    name: maneuver?.name ?? weapon?.name ?? origin.name,
    reach: reachOfStrike(game, striker, weapon, maneuver),
    includes: maneuver ? inclusionOf(maneuver) : usualInclusion("strike"),
  };
  return [...reachNotices(game, party, [opponent], aimed), ...runNotices(game, party, striker, maneuver)];
}

/** A check that its rollers make, or that is asked of them. Each roller pays for its own action. */
export function postCheck(game: Game, setup: Setup, rollers: Party[], rollsAtOnce = false): Plan {
  const { action, weapon, item } = setup;
  refuseCrowd(rollers.length);
  refuseHumans(game, setup, setup.opponent ? [setup.opponent] : []);
  const draft = draftCheck(game, setup, rollers);
  const rows = rowsOf(draft);
  if (!rows.length) refuseHumans(game, setup, rollers);
  if (rollers.length && !rows.length) throw new RuleRefusal("gone");
  const check = { ...draft, cost: action && (draft.war || game.missionScene) ? game.newId() : "" };
  const payments: CharacterChange[] = [];
  const notices: Notice[] = [];
  let lacking: Maneuver | undefined;
  for (const [, { roller: party }] of rows) {
    const roller = characterIn(game, party.actor);
    if (check.kind === "social") refuseIfPersuaded(roller, party);
    const maneuver = usableManeuver(game, roller, setup);
    const own = action ? ifRecorded(game, roller, { action, key: check.cost, spends: maneuver?.id }) : [];
    const bill = billFor(game, roller, [...weaponChange(game, roller, weapon?.id), ...own]);
    payments.push(...bill.payments);
    if (game.isUnwatched) continue;
    notices.push(...strikeNotices(game, setup, party, roller, maneuver), ...socialNotices(game, check, party, roller));
    notices.push(...bill.notices);
    if (maneuver?.lacksModifier) lacking ??= maneuver;
  }
  // The rollers share their Maneuver, so one warning does for a crowd.
  if (lacking) notices.push({ of: "lacksModifier", ability: lacking.name });
  const offer = situationalOffer(game, check, rollers);
  return { writes: [{ type: "post", check, payments, offer, rollsAtOnce, item }, ...telling(notices)] };
}
