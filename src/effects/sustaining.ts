/** All that can be done to what a character sustains. */
import { isSameList } from "../values.ts";
import { isOngoing, type Effect } from "../character/abilities/effect.ts";
import type { BasicAttribute } from "../character/attributes.ts";
import type { Character } from "../character/character.ts";
import type { ReceiptId } from "../character/receipt.ts";
import {
  findSustained,
  latestUseOn,
  sustainedBy,
  sustainedWithCard,
  type Sustained,
  type Use,
} from "../character/sustained.ts";

/** A hold keeps more uses than this only where one is the latest on some target. */
const KEPT_USES = 8;

/** What is the same for every use of an effect. */
type SustainedFacts = Omit<Sustained, "source" | "run" | "since" | "investment" | "uses" | "dropped">;

export const factsOf = (effect: Effect, id: string, attribute: BasicAttribute | "" = ""): SustainedFacts => ({
  id,
  kind: effect.kind,
  item: effect.id,
  name: effect.name,
  img: effect.img,
  tier: effect.tier,
  attribute,
  each: effect.allotment?.kind === "compounding" ? effect.allotment.each : 0,
  isVariable: effect.allotment?.kind === "variable",
  isImmediate: !isOngoing(effect),
});

const unstarted = (facts: SustainedFacts, { id: source }: Character): Sustained => ({
  ...facts,
  source,
  run: "",
  since: 0,
  investment: 0,
  uses: [],
  dropped: [],
});

/** A stopped Song is kept for its uses, which record who has heard it. A Spiritual Effect with no use is dropped. */
const isWorthKeeping = ({ kind, run, uses }: Sustained): boolean => uses.length > 0 || (kind === "song" && run !== "");

function withSustained(character: Character, changed: Sustained): Character {
  const others = character.sustained.filter(({ id }) => id !== changed.id);
  const at = character.sustained.findIndex(({ id }) => id === changed.id);
  const sustained = isWorthKeeping(changed) ? others.toSpliced(at < 0 ? others.length : at, 0, changed) : others;
  return { ...character, sustained };
}

/** A Song with no SPP is silent. Anything else goes on in the run that it has, or begins `newRun`. */
function invested(sustained: Sustained, investment: number, newRun: string): Sustained {
  const isSilent = sustained.kind === "song" && investment === 0;
  return isSilent
    ? { ...sustained, investment, run: "", since: 0 }
    : { ...sustained, investment, run: sustained.run || newRun };
}

/** Sets a Song's SPP or a Variable Allotment. No Undo of an earlier use then brings an older investment back. */
export function invest(character: Character, id: string, investment: number, newRun: string): Character {
  const song = character.effects.find((effect) => effect.id === id && effect.kind === "song");
  const sustained = findSustained(character, id) ?? (song && unstarted(factsOf(song, id), character));
  if (!sustained || sustained.investment === investment) return character;
  const uses = sustained.uses.map((use) => ({ ...use, before: null }));
  return withSustained(character, invested({ ...sustained, uses }, investment, newRun));
}

export function release(character: Character, isReleased: (sustained: Sustained) => boolean): Character {
  if (!character.sustained.some(isReleased)) return character;
  return { ...character, sustained: character.sustained.filter((it) => !isReleased(it)) };
}

export function dropTarget(character: Character, id: string, target: string): Character {
  const hold = findSustained(character, id);
  if (!hold || hold.dropped.includes(target)) return character;
  return withSustained(character, { ...hold, dropped: [...hold.dropped, target] });
}

/**
 * The uses that are still needed. A Song's listeners matter in its own Cycle, and that it was sung matters in the next.
 */
function usesKept({ kind, uses }: Sustained, latest: Use): Use[] {
  if (kind === "song") {
    const recent = uses.filter(({ war, cycle }) => war !== "" && war === latest.war && cycle >= latest.cycle - 1);
    return [...recent.map((use) => (use.cycle === latest.cycle ? use : { ...use, targets: use.resisted })), latest];
  }
  const all = [...uses, latest];
  const isLatestOnSomeone = (use: Use): boolean =>
    use.targets.some((target) => all.findLast(({ targets }) => targets.includes(target)) === use);
  return all.filter((use, at) => at >= all.length - KEPT_USES || isLatestOnSomeone(use));
}

/** A Song can be used outside a War, or in another, and then again in the same Cycle of the first. */
function usesInOtherWar({ kind, uses }: Sustained, latest: Use): Use[] {
  const others = kind === "song" ? uses.filter(({ war }) => war !== "" && war !== latest.war) : [];
  const last = others.at(-1);
  return others.filter(({ war, cycle }) => war === last?.war && cycle === last.cycle);
}

/** What an action does to what its character sustains. */
export interface Using extends Omit<Use, "key" | "posted" | "card" | "before" | "resisted" | "rejoined"> {
  /** Given when the use adds targets to the card of an earlier use. */
  card?: string;
  /** The id of what is used. */
  id: string;
  /**
   * The effect's facts, given when this use may be its first. Without them, a use of an effect that has since been
   * released is not recorded.
   */
  facts?: SustainedFacts;
  /** Left out when the investment stays as it is. */
  investment?: number;
}

/** Records a use. If the use begins a run, its key becomes the run's id. */
export function withUse(character: Character, receipt: ReceiptId, using: Using): Character {
  const { id, facts, investment, card = receipt.key, war, cycle, amount, targets, isRecheck, isSecret } = using;
  const earlier = findSustained(character, id);
  const sustained = earlier ?? (facts && unstarted(facts, character));
  if (!sustained) return character;
  const isChanged = investment !== undefined && (earlier !== undefined || sustained.kind === "song");
  const rejoined = sustained.dropped.filter((target) => targets.includes(target));
  const before = isChanged ? sustained.investment : null;
  const { key, posted } = receipt;
  const use: Use = {
    key,
    posted,
    card,
    war,
    cycle,
    amount,
    targets,
    isRecheck,
    isSecret,
    resisted: [],
    rejoined,
    before,
  };
  const dropped = sustained.dropped.filter((target) => !use.targets.includes(target));
  const used = { ...sustained, uses: [...usesInOtherWar(sustained, use), ...usesKept(sustained, use)], dropped };
  const running = investment === undefined ? used : invested(used, investment, receipt.key);
  return withSustained(character, { ...running, since: running.run ? running.since || receipt.posted : 0 });
}

export function findUse(character: Character, key: string): { sustained: Sustained; use: Use } | undefined {
  for (const sustained of sustainedBy(character)) {
    const use = sustained.uses.find((it) => it.key === key);
    if (use) return { sustained, use };
  }
  return undefined;
}

/** Those whom a use had put back, and no longer reaches, are off again. One whom a later use reaches is then that use's. */
function withoutRejoining(sustained: Sustained, at: number, targets: string[]): Sustained {
  const heirOf = (target: string): Use | undefined =>
    sustained.uses.slice(at + 1).find((later) => later.targets.includes(target));
  const uses = sustained.uses.map((use, nth) => {
    const kept = nth === at ? use.rejoined.filter((target) => !targets.includes(target)) : use.rejoined;
    return { ...use, rejoined: [...new Set([...kept, ...targets.filter((target) => heirOf(target) === use)])] };
  });
  const dropped = [...new Set([...sustained.dropped, ...targets.filter((target) => !heirOf(target))])];
  return { ...sustained, uses, dropped };
}

/** The character as if a use had never been made. Those whom only it reached are taken off. */
export function withoutUse(character: Character, key: string): Character {
  const found = findUse(character, key);
  if (!found) return character;
  const { use } = found;
  const { before } = use;
  const at = found.sustained.uses.indexOf(use);
  const sustained = withoutRejoining(found.sustained, at, use.rejoined);
  const heir = sustained.uses.slice(at + 1).find((later) => later.before !== null);
  const uses = sustained.uses
    .toSpliced(at, 1)
    .map((other) => (other === heir && before !== null ? { ...other, before } : other));
  const left = sustained.kind === "song" ? [] : use.targets.filter((it) => !latestUseOn({ ...sustained, uses }, it));
  const unused = { ...sustained, uses, dropped: [...new Set([...sustained.dropped, ...left])] };
  return withSustained(character, before === null || heir ? unused : invested(unused, before, key));
}

/** What a card says by now. */
export interface CardReport extends Pick<Use, "card" | "targets" | "resisted" | "isSecret"> {
  /** Those whose rows have been removed from the card. */
  removed: string[];
}

/** Anyone can be added to a Song's card for nothing. A Spiritual Effect's added target is a use of its own. */
function asReported({ kind }: Sustained, use: Use, { targets: onCard, removed, resisted, isSecret }: CardReport): Use {
  const targets = kind === "song" ? onCard : use.targets.filter((target) => !removed.includes(target));
  return { ...use, targets, resisted: resisted.filter((target) => targets.includes(target)), isSecret };
}

function withUseReported(sustained: Sustained, at: number, report: CardReport): Sustained {
  const use = sustained.uses[at];
  if (use?.card !== report.card) return sustained;
  if (sustained.kind === "song" && use.cycle !== sustained.uses.at(-1)?.cycle) return sustained;
  const reported = asReported(sustained, use, report);
  const isSame = isSameList(reported.targets, use.targets) && isSameList(reported.resisted, use.resisted);
  if (isSame && reported.isSecret === use.isSecret) return sustained;
  const gone = use.rejoined.filter((target) => !reported.targets.includes(target));
  return withoutRejoining({ ...sustained, uses: sustained.uses.with(at, reported) }, at, gone);
}

/** Brings a card's uses into line with it. The same object is returned if nothing changes. */
export function withCardReport(character: Character, report: CardReport): Character {
  const sustained = sustainedWithCard(character, report.card);
  const reported = sustained?.uses.reduce((now, _use, at) => withUseReported(now, at, report), sustained);
  return reported && reported !== sustained ? withSustained(character, reported) : character;
}
