/** What a card does to the characters on it. */
import { ENDING_WITH_WAR, statusRulesOf } from "../character/conditions.ts";
import { findSustained } from "../character/sustained.ts";
import { rowsOf, type Card, type Check, type Row } from "../checks/check.ts";
import { impactsOf, unskipped, type EditedImpact, type ImpactsOn } from "../checks/impacts.ts";
import { isForced } from "../checks/kinds/attribute.ts";
import { countsOfEffect } from "../checks/kinds/resist.ts";
import { worthOfRoll } from "../checks/kinds/social.ts";
import { latenessOf } from "../checks/lateness.ts";
import { changedBy, progressOf, receiptIdOf } from "../checks/progress.ts";
import { rollOf } from "../checks/row.ts";
import { traceKnownTo } from "../checks/secret-results.ts";
import { isUsedOnRollers } from "../checks/targets.ts";
import type { Application } from "../effects/apply.ts";
import { endingAfter } from "../effects/endings.ts";
import { isSameSpot, type Displacement } from "../map/geometry.ts";
import { readiedIn } from "../war/ready.ts";
import { isWarOver, latestWarOf, type World } from "../war/world.ts";
import type { CharacterChange, Notice } from "./plan.ts";
import { displacementWith, inchesPushed, pushOf } from "./pushing.ts";

const namedRows = ({ check }: Card, rowIds: readonly string[]): [string, Row][] =>
  rowsOf(check).filter(([rowId]) => rowIds.includes(rowId));

/** How often in one Turn these lines may give Action Points; null for any number. */
const mostGains = (lines: EditedImpact[]): number | null =>
  lines.find(({ clause }) => clause.kind === "actionPoints")?.clause.timesATurn ?? null;

/** The source of a result. What a roll does comes from its roller, at that character's Tier. */
function sourceOf(world: World, check: Check, row: Row): Pick<Application, "origin" | "tier" | "spp" | "other"> {
  const { origin, tier, opponent } = check;
  if (isForced(check)) return { origin };
  if (isUsedOnRollers(check)) {
    const shown = check.mode === "public" ? origin : { ...origin, isSecret: true };
    return { origin: shown, tier, spp: countsOfEffect(check, row).spp };
  }
  const { actor: source, name, token: sourceToken, hidden } = row.roller;
  const marking = row.terms.riders?.find(({ clause }) => clause.kind === "mark");
  return {
    origin: { ...origin, name: marking?.name ?? origin.name, source, sourceToken, sourceName: hidden ? "" : name },
    tier: world.character(source)?.tier,
    other: (marking && opponent) ?? undefined,
  };
}

/** The key of the Turn whose held points a result's Falter would take. */
function heldAgainstFalter(world: World, { recipient: { actor }, lines }: ImpactsOn): string | undefined {
  const character = lines.some(({ clause }) => clause.kind === "falter") ? world.character(actor) : undefined;
  const war = character && latestWarOf(world, actor);
  return character && war && readiedIn(character, war);
}

function applicationOf(
  world: World,
  card: Card,
  rowId: string,
  row: Row,
  due: ImpactsOn,
  displacement?: Displacement,
): Application {
  const { check } = card;
  const lines = unskipped(due);
  const lastsOneCycle = lines.some(({ clause }) => statusRulesOf(clause)?.ends === "afterOneCycle");
  const war = lastsOneCycle ? latestWarOf(world, due.recipient.actor) : undefined;
  const inflictsForWar = lines.some(({ clause }) => ENDING_WITH_WAR.some((counter) => counter === clause.kind));
  const gainsPoints = lines.some(({ clause }) => clause.kind === "actionPoints");
  const source = lines.some(({ clause }) => clause.grant?.weapon) ? world.character(check.origin.source) : undefined;
  const { ending, isWarOver: hasWarEnded, isOvertaken } = latenessOf(world, card, row, due.recipient);
  const { sway } = row.terms;
  const knownTo = traceKnownTo(check, row, due.recipient);
  const { key, posted } = receiptIdOf(card, rowId);
  const { origin, tier, spp, other } = sourceOf(world, check, row);
  // An application travels in its character's journal, so whatever is at its default is left out.
  return {
    key,
    posted,
    ending,
    isWarOver: hasWarEnded || undefined,
    isOvertaken: isOvertaken || undefined,
    origin,
    tier,
    spp,
    other,
    displacement,
    since: source && findSustained(source, check.origin.effect)?.since,
    knownTo: knownTo === "everyone" ? undefined : knownTo,
    oneCycle: war && endingAfter(1, war),
    countersIn: inflictsForWar ? latestWarOf(world, due.recipient.actor)?.id : undefined,
    gains: gainsPoints ? { turn: check.turn, most: mostGains(lines) } : undefined,
    readiedIn: gainsPoints ? undefined : heldAgainstFalter(world, due),
    social: sway && { side: sway.side, forMoved: worthOfRoll(check, row, rollOf(check, row)).parts.moved },
    impacts: lines.map(({ clause, amount }) => ({ clause, amount })),
  };
}

/** What applying some rows of a card, or undoing them, comes to. */
export interface ResultPlan {
  changes: CharacterChange[];
  /** The tokens that move, each with the change that moves it. */
  moves: { cause: CharacterChange; displacement: Displacement }[];
  notices: Notice[];
}

export const displacementsOf = (moves: ResultPlan["moves"]): Displacement[] =>
  moves.map(({ displacement }) => displacement);

/** A row that is ready to be applied, with what it does. */
export interface ReadyRow {
  rowId: string;
  row: Row;
  impacts: ImpactsOn[];
}

/** A push that has no direction is asked to be made by hand. */
export function planApplying(world: World, card: Card, ready: ReadyRow[]): ResultPlan {
  const plan: ResultPlan = { changes: [], moves: [], notices: [] };
  for (const { rowId, row, impacts } of ready) {
    for (const due of impacts) {
      const inches = inchesPushed(row, due);
      const push = inches
        ? pushOf(world, card.check, row, due.recipient, inches, displacementsOf(plan.moves))
        : undefined;
      if (inches && !push) plan.notices.push({ of: "notMoved", party: due.recipient, inches });
      const displacement = push && !isSameSpot(push.from, push.to) ? push : undefined;
      const application = applicationOf(world, card, rowId, row, due, displacement);
      const cause: CharacterChange = { character: due.recipient.actor, change: { type: "apply", application } };
      plan.changes.push(cause);
      if (displacement) plan.moves.push({ cause, displacement });
    }
  }
  return plan;
}

export const changesToUndo = (world: World, card: Card, rowIds: readonly string[]): CharacterChange[] =>
  rowIds.flatMap((rowId) =>
    changedBy(world, card, rowId).map(({ actor }) => ({
      character: actor,
      change: { type: "undo", key: receiptIdOf(card, rowId).key, isWarOver: isWarOver(world, card.check.war, actor) },
    })),
  );

function planUndoing(world: World, card: Card, rowIds: readonly string[]): ResultPlan {
  const changes = changesToUndo(world, card, rowIds);
  const moves = changes.flatMap((cause) => {
    const displacement = displacementWith(world, cause);
    return displacement ? { cause, displacement } : [];
  });
  return { changes, moves, notices: [] };
}

/** A row that is not ready to be applied is left out. */
export function planResults(world: World, verb: "apply" | "undo", card: Card, rowIds: readonly string[]): ResultPlan {
  if (verb === "undo") return planUndoing(world, card, rowIds);
  const ready = namedRows(card, rowIds)
    .filter(([rowId, row]) => progressOf(world, card, rowId, row) === "apply")
    .map(([rowId, row]) => ({ rowId, row, impacts: impactsOf(card.check, row) }));
  return planApplying(world, card, ready);
}
