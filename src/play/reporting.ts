/** What a card tells the characters on it, so that no rule has to read the card. */
import { changeInPlay } from "../changes/play.ts";
import { inspirationCharged } from "../character/inspiration.ts";
import { rowsOf, type Card, type Check, type Row } from "../checks/check.ts";
import { inspirationSpent, isInspirationStep } from "../checks/inspiration.ts";
import { changedBy } from "../checks/progress.ts";
import { isRolled, resultOf, stageOf } from "../checks/row.ts";
import { doesLast } from "../effects/clause.ts";
import { mapSome } from "../values.ts";
import type { World } from "../war/world.ts";
import type { Game } from "./game.ts";
import type { CharacterChange } from "./plan.ts";
import { changesToUndo } from "./results.ts";
import { approachesReported } from "./social.ts";
import { spentByRolls } from "./spent-by-rolls.ts";

const hasFullyResisted = (check: Check, row: Row): boolean =>
  isRolled(row) && stageOf(row) === "decided" && resultOf(check, row).outcome === "pass";

/**
 * Whether a full Pass has to be recorded: it frees a target from a hold, and overtakes an earlier card. Neither applies
 * to a Song that is renewed in War.
 */
function doesPassMatter({ ending, clauses, investment }: Check): boolean {
  if (investment.kind === "allotment") return true;
  return !(ending.on === "sustained" && ending.war) && clauses.some(doesLast);
}

/** The Host sees all dice, so only a player's Spiritual Effect can be secret from its own holder. */
export function isSecretUse(game: Game, { mode, investment, origin }: Check): boolean {
  if (mode === "public") return false;
  return investment.kind !== "allotment" || (mode !== "self" && game.isPlayers(origin.source));
}

/** Tells an effect's source who is on its card, and who has been freed. One who is still under it is freed on Apply. */
export function reportToSource(game: Game, card: Card): CharacterChange[] {
  const { check } = card;
  if (!check.cost || !check.origin.source) return [];
  const isFreed = ([rowId, row]: [string, Row]): boolean =>
    hasFullyResisted(check, row) && (!row.terms.replaces || changedBy(game, card, rowId).length > 0);
  const idsOf = (rows: [string, Row][]): string[] => rows.map(([, { roller }]) => roller.actor);
  const rows = rowsOf(check);
  const targets = idsOf(rows);
  const report = {
    card: check.cost,
    targets,
    removed: Object.values(check.rows)
      .map(({ roller }) => roller.actor)
      .filter((id) => !targets.includes(id)),
    resisted: doesPassMatter(check) ? idsOf(rows.filter(isFreed)) : [],
    isSecret: isSecretUse(game, check),
  };
  return [{ character: check.origin.source, change: { type: "cardReport", report } }];
}

/** Takes from each character the Inspiration that the card says it has spent, and gives back any other. */
function inspirationCharges(world: World, { id, posted, check }: Card): CharacterChange[] {
  const rows = Object.values(check.rows);
  const isAnySpent = rows.some(({ steps }) => steps.some(isInspirationStep));
  const parties = rows.map(({ roller }) => roller);
  return mapSome(check.opponent ? [check.opponent, ...parties] : parties, ({ actor }): CharacterChange | undefined => {
    const character = world.character(actor);
    if (!character || !(isAnySpent || inspirationCharged(character, id))) return undefined;
    const spent = inspirationSpent(check, actor);
    return { character: actor, change: { type: "spendInspiration", card: { key: id, posted }, spent } };
  });
}

/**
 * The changes that copy a card's facts to its characters, where they are still missing. After that no rule needs the
 * card, and it can be deleted.
 */
export function changesReported(game: Game, card: Card): CharacterChange[] {
  // A row can be applied on one screen as it is removed on another, and nobody could then undo it.
  const removed = Object.entries(card.check.rows).flatMap(([rowId, row]) => (row.removed ? rowId : []));
  const changes = [
    ...inspirationCharges(game, card),
    ...spentByRolls(game, card),
    ...reportToSource(game, card),
    ...approachesReported(game, card),
    ...changesToUndo(game, card, removed),
  ];
  return changes.filter(({ character: id, change }) => {
    const character = game.character(id);
    return character !== undefined && changeInPlay(character, change) !== character;
  });
}
