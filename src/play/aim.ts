/** A Song or a Spiritual Effect, aimed by its source at some targets. */
import { isResisted, type Effect } from "../character/abilities/effect.ts";
import type { BasicAttribute } from "../character/attributes.ts";
import type { Party } from "../character/party.ts";
import { isHuman } from "../character/types.ts";
import type { Mode, Switch } from "../checks/check.ts";
import { eachOnce, treatmentOf } from "../checks/targets.ts";
import { endingAfter } from "../effects/endings.ts";
import { affectsSide } from "../effects/range.ts";
import { factsOf } from "../effects/sustaining.ts";
import type { Piece } from "../map/board.ts";
import type { Spot } from "../map/geometry.ts";
import type { War } from "../war/war.ts";
import { isOutOfTheFight, latestWarOf, type World } from "../war/world.ts";
import type { Game } from "./game.ts";
import { RuleRefusal } from "./refusal.ts";
import type { Setup } from "./setup.ts";

/** What the user chose for one use of an effect. */
export interface Choices {
  /** The SPP or the Allotment. */
  amount: number;
  attribute: BasicAttribute | "";
  mode?: Mode;
  /** The Boon of those who Resist; negative for Bane. */
  boon?: number;
  switches?: Switch[];
}

export interface Aim {
  effect: Effect;
  /** Null when the Host uses the effect with no character. */
  source: Party | null;
  targets: Party[];
  /** Where an effect with a radius is thrown. Left out if its targets were chosen by hand. */
  spot?: Spot;
}

export interface EffectUse extends Aim {
  choices: Choices;
  /** The UUID of the Item, for other modules. */
  item?: string;
  /**
   * Allows a use with no new targets. Those in range may be hidden, so a refusal would reveal that nobody is hiding
   * there.
   */
  mayReachNobody?: boolean;
}

export const investmentKindOf = ({ kind }: Pick<Effect, "kind">): "spp" | "allotment" =>
  kind === "song" ? "spp" : "allotment";

/** Throws a RuleRefusal if an effect of the class Self is aimed at anyone but its source. */
export function refuseOthersIfSelf({ name, classes }: Effect, source: string, targets: Party[]): void {
  if (classes.includes("self") && targets.some(({ actor }) => actor !== source))
    throw new RuleRefusal("onlyOnSelf", { name });
}

/** The War that the source or the targets of a use are in. */
export function warOfUse(world: World, { effect, source, targets }: Aim): War | undefined {
  const user = source?.actor ?? "";
  // A Song keeps to its singer's Cycles unless all its hearers have gone on to a later War.
  const own = effect.kind === "song" ? latestWarOf(world, user) : undefined;
  const isHeardThere = own && targets.some(({ actor }) => latestWarOf(world, user, actor) === own);
  return isHeardThere ? own : latestWarOf(world, user, ...targets.map(({ actor }) => actor));
}

/** The setup of an effect's card. With nobody to sustain it, what it imposes lasts the effect's own Cycles. */
export function effectSetup(world: World, aim: Aim, { amount, attribute, mode, boon = 0, switches }: Choices): Setup {
  const { effect, source } = aim;
  return {
    kind: "resist",
    origin: {
      effect: effect.id,
      name: effect.name,
      img: effect.img,
      source: source?.actor ?? "",
      sourceName: source && !source.hidden ? source.name : "",
      sourceToken: source?.token ?? "",
    },
    opponent: source,
    allegiance: world.character(source?.actor ?? "")?.side ?? effect.side,
    resisted: isResisted(effect.classes),
    attribute,
    investment: { kind: investmentKindOf(effect), value: amount },
    eachTarget: factsOf(effect, "").each,
    tier: effect.tier,
    family: effect.family,
    clauses: effect.clauses,
    ending: endingAfter(effect.cycles, warOfUse(world, aim)),
    declared: { boon },
    switches,
    mode,
    ...(aim.spot && { area: { ...aim.spot, fullWithin: effect.fullWithin ?? null } }),
  };
}

/** The targets that would roll against an effect. */
export function rollersAmong(world: World, { effect, source, targets }: Aim): Party[] {
  const allegiance = world.character(source?.actor ?? "")?.side ?? effect.side;
  const facts = { clauses: effect.clauses, allegiance, resisted: isResisted(effect.classes) };
  return targets.filter(({ actor }) => {
    const target = world.character(actor);
    return target && treatmentOf(facts, target.side).checked;
  });
}

/** The choices that the rules already fix for a use, so that the dialog need not ask for them. */
export interface Quote extends Partial<Pick<Choices, "amount" | "attribute">> {
  /** The amount to offer, when it has to be asked for. */
  suggested?: number;
}

/** Those of some pieces whom an effect is for. Humans and Defeated enemies are left out. */
export function affectedAmong(game: Game, { affects }: Effect, source: Party, pieces: Piece[]): Party[] {
  const side = game.character(source.actor)?.side;
  const affected = pieces.filter(({ actor }) => {
    const character = game.character(actor);
    if (!side || !character || isHuman(character) || !affectsSide(affects, side, character.side)) return false;
    return character.side === side || !isOutOfTheFight(game, character);
  });
  return eachOnce(affected.map((piece) => game.partyAt(piece)));
}
