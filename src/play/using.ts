/** The command that uses an effect. What differs between a Song and a Spiritual Effect is in their `UseRules`. */
import { isOngoing, type EffectKind } from "../character/abilities/effect.ts";
import type { Character } from "../character/character.ts";
import type { Party } from "../character/party.ts";
import type { Check } from "../checks/check.ts";
import type { Breach } from "../effects/budgets.ts";
import { allotmentFor } from "../effects/cost.ts";
import { settledIn } from "../effects/settling.ts";
import type { Using } from "../effects/sustaining.ts";
import { listedPrice, type Action } from "../war/actions.ts";
import { usualInclusion } from "../war/included.ts";
import { isOutOfTheFight, latestWarOf, type World } from "../war/world.ts";
import { afterPaying, billFor, isActionRecorded, refuseIfUsedUp } from "./acting.ts";
import { effectSetup, refuseOthersIfSelf, type EffectUse, type Quote } from "./aim.ts";
import { draftCheck, postCheck, refuseCrowd, refuseHumans } from "./checking.ts";
import type { Game } from "./game.ts";
import { HOLDING } from "./holding.ts";
import { telling, warningsOf, type Notice, type Offer, type Plan, type Posting } from "./plan.ts";
import { reachNotices, reachOfEffect } from "./reach.ts";
import { RuleRefusal } from "./refusal.ts";
import { isSecretUse } from "./reporting.ts";
import type { Setup } from "./setup.ts";
import { SINGING } from "./singing.ts";
import { throwNotices } from "./throwing.ts";

/** The part of a use that depends on the kind of effect, and on the state of its source. */
export interface SourcePart {
  /** The targets that the use reaches. */
  targets: Party[];
  /** The fields of the card's setup that differ from those of `effectSetup`. */
  setup: Partial<Setup>;
  action: Action;
  /** True if the use starts its effect, and so counts against a limit on its uses. */
  isStart?: boolean;
  /** What the source records of the use. Left out when nothing is recorded. */
  using?: Pick<Using, "id" | "facts" | "investment">;
  notices: Notice[];
}

export interface UseRules {
  /** Gives the choices that the rules fix. It throws a RuleRefusal for an impossible use, before any dialog opens. */
  quote(world: World, source: Character, use: Omit<EffectUse, "choices">): Quote;
  partOf(world: World, source: Character, use: EffectUse, key: string): SourcePart;
  /** The budgets that the source exceeds. `paid` is the source after it has paid for the use. */
  breaches(paid: Character, use: EffectUse, check: Check): Breach[];
}

const USE_RULES: Record<EffectKind, UseRules> = { song: SINGING, spiritualEffect: HOLDING };

export function quoteFor(world: World, use: Omit<EffectUse, "choices">): Quote {
  const { effect, targets } = use;
  const source = settledIn(world, use.source?.actor);
  if (!source) return { amount: (effect.allotment && allotmentFor(effect.allotment, targets.length)) ?? undefined };
  refuseOthersIfSelf(effect, source.id, targets);
  const isSustained = effect.kind === "song" || isOngoing(effect);
  if (isSustained && isOutOfTheFight(world, source)) throw new RuleRefusal("defeatedSustains", { name: effect.name });
  return USE_RULES[effect.kind].quote(world, source, use);
}

/** Outside War nothing is charged automatically, so a Spiritual Effect's Exertion is offered on a card instead. */
function exertionOffer(game: Game, source: Character, party: Party, action: Action): Offer | undefined {
  if (action.kind === "song" || !game.chargesExertion || latestWarOf(game, source.id)) return undefined;
  const { exertion: amount } = listedPrice(action, { character: source, earlier: [] });
  return amount ? { kind: "exertion", reason: action.name ?? "", war: "", rows: [{ party, amount }] } : undefined;
}

/** What a source records of a card that reaches some targets. */
export const useOnCard = (game: Game, check: Check, targets: string[]): Omit<Using, "id"> => ({
  war: check.war,
  cycle: check.cycle,
  amount: check.investment.value,
  targets,
  isRecheck: check.isRecheck,
  isSecret: isSecretUse(game, check),
});

/** The card of a use, and what its source pays under `key`. */
export function postingOf(
  game: Game,
  source: Character,
  use: EffectUse,
  part: SourcePart,
  key: string,
): { posting: Posting; notices: Notice[] } {
  const { targets, action } = part;
  refuseCrowd(targets.length);
  const draft = draftCheck(game, Object.assign(effectSetup(game, use, use.choices), part.setup), targets);
  const check = { ...draft, cost: key };
  const reached = targets.map(({ actor }) => actor);
  const using = part.using && Object.assign(useOnCard(game, check, reached), part.using);
  const spends = part.isStart ? use.effect.id : undefined;
  const isRecorded = using !== undefined || isActionRecorded(game, source.id);
  const { payments, notices } = billFor(game, source, isRecorded ? [{ action, key, using, spends }] : []);
  const offer = use.source ? exertionOffer(game, source, use.source, action) : undefined;
  const breaches = game.isUnwatched
    ? []
    : USE_RULES[use.effect.kind].breaches(afterPaying(source, payments), use, check);
  const warnings = warningsOf(source.id, breaches);
  return { posting: { check, payments, offer, item: use.item }, notices: [...part.notices, ...notices, ...warnings] };
}

function rangeNotices(
  game: Game,
  character: Character,
  { effect, source, spot }: EffectUse,
  { targets, action }: SourcePart,
): Notice[] {
  if (!source || game.isUnwatched) return [];
  if (spot) return throwNotices(game, effect, source, spot);
  const includes = action.includes ?? usualInclusion(action.kind);
  return reachNotices(game, source, targets, { name: effect.name, reach: reachOfEffect(character, effect), includes });
}

export function useOnTargets(game: Game, use: EffectUse): Plan {
  refuseHumans(game, { kind: "resist" }, use.source ? [use.source, ...use.targets] : use.targets);
  const source = settledIn(game, use.source?.actor);
  if (!source) return postCheck(game, { ...effectSetup(game, use, use.choices), item: use.item }, use.targets);
  quoteFor(game, use);
  const key = game.newId();
  const part = USE_RULES[use.effect.kind].partOf(game, source, use, key);
  if (part.isStart) refuseIfUsedUp(game, source, use.effect);
  const { posting, notices } = postingOf(game, source, use, part, key);
  return { writes: [{ type: "post", ...posting }, ...telling([...rangeNotices(game, source, use, part), ...notices])] };
}
