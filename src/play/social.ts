/** What a Social roll needs beside its dice: its reach, a Situational Song, and the limits on approaching a human. */
import type { Approach, SocialTime } from "../character/approaches.ts";
import type { Character } from "../character/character.ts";
import { derive } from "../character/derive.ts";
import type { Party } from "../character/party.ts";
import { isHuman } from "../character/types.ts";
import type { Card, Check } from "../checks/check.ts";
import { bandOf } from "../checks/kinds/index.ts";
import { changedBy, receiptIdOf } from "../checks/progress.ts";
import { resultOf, stageOf } from "../checks/row.ts";
import { influencesUnseen } from "../checks/surroundings.ts";
import { budgetsOfSinger, isExceeded, nextSinging } from "../effects/budgets.ts";
import { usualInclusion } from "../war/included.ts";
import { pointReached, type War } from "../war/war.ts";
import { latestWarOf } from "../war/world.ts";
import type { Game } from "./game.ts";
import { warningsOf, type CharacterChange, type Notice, type Offer } from "./plan.ts";
import { MELEE_REACH, reachNotices, reachOfSong } from "./reach.ts";
import { RuleRefusal } from "./refusal.ts";
import { stands } from "./spent-by-rolls.ts";

export const socialTimeIn = ({ missionScene }: Game, war?: War): SocialTime => ({
  mission: missionScene?.mission ?? "",
  scene: missionScene?.number ?? 0,
  war: war?.id ?? "",
  point: (war && pointReached(war)) ?? null,
});

export function refuseIfPersuaded(roller: Character, { name }: Party): void {
  if (derive(roller).persuaded) throw new RuleRefusal("persuaded", { name });
}

/** An unseen human has to be in Melee. A Situational Song reaches as far as any Song, whoever it is for. */
function rangeNotices(game: Game, check: Check, party: Party, roller: Character): Notice[] {
  const { opponent, origin, declared } = check;
  if (!opponent || isHuman(roller)) return [];
  if (!declared.songSpp && !influencesUnseen(check, game.character(opponent.actor))) return [];
  const reach = declared.songSpp ? reachOfSong(roller) : MELEE_REACH;
  return reachNotices(game, party, [opponent], { name: origin.name, reach, includes: usualInclusion("social") });
}

/** A Situational Song counts in the Song budgets, beside what its singer sings already. */
function budgetNotices(game: Game, { declared: { songSpp } }: Check, roller: Character): Notice[] {
  if (!songSpp) return [];
  const { budgets } = budgetsOfSinger(roller, nextSinging(game, roller.id), songSpp);
  return warningsOf(roller.id, budgets.filter(isExceeded));
}

/** `roller` is the character before it has paid. */
export const socialNotices = (game: Game, check: Check, party: Party, roller: Character): Notice[] =>
  check.kind === "social" ? [...rangeNotices(game, check, party, roller), ...budgetNotices(game, check, roller)] : [];

/** Outside War nothing is charged automatically, so a Situational Song's Exertion is offered on a card instead. */
export function situationalOffer(game: Game, { declared, origin, mode }: Check, rollers: Party[]): Offer | undefined {
  // The offer would tell the roller's player of a secret roll.
  if (mode === "secret") return undefined;
  const amount = game.chargesExertion ? (declared.songSpp ?? 0) : 0;
  if (!amount) return undefined;
  const rows = rollers.flatMap((party) => (!latestWarOf(game, party.actor) ? { party, amount } : []));
  return rows.length ? { kind: "exertion", reason: origin.name, war: "", rows } : undefined;
}

function secretOf(game: Game, { mode }: Check, roller: Party): Approach["secret"] {
  if (mode === "public" && !roller.hidden) return "";
  return mode !== "secret" && game.isPlayers(roller.actor) ? "dice" : "all";
}

/** Tells a human of the rolls that a card has made at it. */
export function approachesReported(game: Game, card: Card): CharacterChange[] {
  const { id, check } = card;
  const { time, opponent } = check;
  if (!time || !opponent) return [];
  const approaches = Object.entries(check.rows).flatMap(([rowId, row]): Approach[] => {
    const side = row.terms.sway?.side;
    // A roll whose Acquiescence is kept has been made, even if its action is taken back.
    if (!side || !(stands(game, card, row) || changedBy(game, card, rowId).length)) return [];
    const closes = stageOf(row) === "decided" && bandOf(check.kind, resultOf(check, row).net) === "superbFailure";
    return [{ ...receiptIdOf(card, rowId), side, time, closes, secret: secretOf(game, check, row.roller) }];
  });
  return [{ character: opponent.actor, change: { type: "approached", card: id, approaches } }];
}
