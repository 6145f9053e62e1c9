/** One character's own Turn: its points, its actions, and what it has spent. */
import { currentValue } from "../../../src/character/current.ts";
import { hasStatus } from "../../../src/character/lasting.ts";
import { isCost } from "../../../src/character/ledger.ts";
import { sppRange } from "../../../src/effects/cost.ts";
import {
  cycleKey,
  pointsSetAside,
  priceOf,
  receiptsIn,
  roomToCarry,
  turnKey,
  type Action,
  type Occasion,
} from "../../../src/war/actions.ts";
import { POINTS_PER_TURN } from "../../../src/war/segments.ts";
import { nextTurnOf, type PlayedTurn } from "../../../src/war/war.ts";
import { effectOf, songOf } from "../../effects/effect-item.ts";
import { breachText, budgetsOf, songsOf } from "../../effects/songs.ts";
import { t } from "../../foundry/text.ts";
import { paidText, priceText } from "../../ui/price-wording.ts";
import { weaponsOf } from "../../world/arms.ts";
import { liveHolds, type CharacterSystem } from "../../world/characters.ts";
import { EXERTION_COSTS } from "../../world/spending.ts";
import { fightersOf } from "../fighters.ts";
import type { SeenOrder } from "../tracker/order.ts";
import { INSPIRED_KINDS, inspirationAtHand } from "./turn-actions.ts";

interface Acting {
  character: CharacterSystem;
  occasion: Occasion;
  turn: PlayedTurn;
  left: number;
}

interface ActionButton {
  action: string;
  key?: string;
  label: string;
  /** Its Action Points, on the button. */
  points?: string;
  /** Its whole price. */
  tip?: string;
  drags?: boolean;
  goesAway?: boolean;
}

const upTo = (count: number): number[] => Array.from({ length: Math.max(0, count) }, (_, at) => at + 1);

function priced({ character, occasion }: Acting, action: Action): Pick<ActionButton, "points" | "tip"> {
  const price = priceOf(character, action, occasion);
  return { points: price.points > 0 ? t("Turn.Price.points", { amount: price.points }) : "", tip: priceText(price) };
}

function strikeButtons(acting: Acting): ActionButton[] {
  const maneuvers = acting.character.maneuvers.map(({ id, name, cost }) => ({
    action: "maneuver",
    key: id,
    label: name,
    ...priced(acting, { kind: "strike", count: cost }),
  }));
  return [
    { action: "strike", label: t("Strike.title"), drags: true, ...priced(acting, { kind: "strike" }) },
    ...maneuvers,
    { action: "askStrike", label: t("Strike.ask"), tip: t("Strike.askTip") },
  ];
}

/** On a singer's first Turn its Songs are chosen by their SPP instead. */
function effectButtons(acting: Acting): ActionButton[] {
  const holds = liveHolds(acting.character);
  const items = acting.character.parent.items.contents.toSorted((a, b) => a.sort - b.sort);
  const uses = items.flatMap((item): ActionButton[] => {
    const tier = effectOf(item)?.tier;
    const use = { action: "use", key: item.id ?? "", label: item.name };
    if (tier === undefined) return [];
    if (songOf(item)) return acting.turn.first ? [] : [{ ...use, label: t("Turn.sing", { name: item.name }) }];
    if (!holds.some((hold) => hold.item === item.uuid))
      return [{ ...use, ...priced(acting, { kind: "effect", tier }) }];
    return [{ ...use, label: t("Turn.addTarget", { name: item.name }), ...priced(acting, { kind: "addedTarget" }) }];
  });
  const releases = holds.map(({ id, name }) => ({
    action: "release",
    goesAway: true,
    key: id,
    label: t("Sustain.releaseNamed", { name }),
  }));
  return [...uses, ...releases];
}

function songsView({ character, turn }: Acting): object | undefined {
  const songs = turn.first ? songsOf(character.parent) : [];
  if (!songs.length) return undefined;
  const { budgets, breaches } = budgetsOf(character);
  const [total] = budgets;
  const rows = songs.map(({ parent: { id, name }, tier }) => {
    const { spp } = character.singing(id);
    const { min, max } = sppRange(tier);
    const amounts = [...new Set([0, ...upTo(max).slice(min - 1), spp])].sort((a, b) => a - b);
    const options = amounts.map((value) => ({
      value,
      label: value ? t("Turn.spp", { spp: value }) : t("Turn.silent"),
      selected: value === spp,
    }));
    return { id, name, options, label: t("Sustain.sppIn", { name }) };
  });
  return { rows, total: t("Turn.sppUsed", { ...total }), warning: breaches.map(breachText).join(" ") };
}

function weaponView({ character }: Acting): object | undefined {
  const options = weaponsOf(character.parent).map((weapon) => ({
    value: weapon.parent.id,
    label: weapon.parent.name,
    selected: weapon === character.weaponInHand,
  }));
  return options.length > 1 ? { options } : options[0] && { only: options[0].label };
}

/** One click for any amount. A step can always be taken, as overspending only warns. */
function countersOf({ character, left }: Acting): object[] {
  const counter = (action: "move" | "rest", most: number): object => ({
    action,
    label: t(`Turn.${action}`),
    counts: upTo(Math.min(most, POINTS_PER_TURN)).map((count) => ({
      count,
      text: action === "move" ? t("Turn.inches", { count }) : count,
      label: t(`Turn.By.${action}`, { count }),
    })),
    none: t("Turn.rested"),
  });
  return [counter("move", Math.max(1, left)), counter("rest", Math.min(Math.max(1, left), character.exertion))];
}

function carryView({ character, occasion, turn, left }: Acting, order: SeenOrder): object {
  const next = nextTurnOf(order.war, fightersOf(order.combat), turn.id);
  const room = (next ? roomToCarry(next) : 0) - pointsSetAside(character, occasion.war, turn);
  const count = Math.min(left, room);
  if (count > 0) return { key: count, label: t("Turn.carry", { count }), tip: t("Turn.carryTip") };
  return { label: t("Turn.Deed.carry"), tip: t(left > 0 ? "Turn.carryFull" : "Turn.carryNone") };
}

/** Only the uses that would do something. */
function inspirationView({ character, occasion }: Acting): object | undefined {
  const held = inspirationAtHand(character);
  if (held < 1) return undefined;
  const { falter, points } = priceOf(character, { kind: "inspiredFalter" }, occasion);
  const isOfUse = {
    inspiredPoints: !hasStatus(character, "falterCycle"),
    inspiredFalter: falter + points < 0,
    inspiredExertion: character.exertion > 0,
  };
  const uses = INSPIRED_KINDS.filter((kind) => isOfUse[kind]).map((key) => ({
    action: "inspire",
    key,
    label: t(`Turn.Inspired.${key}`),
    tip: t("Turn.inspireTip"),
  }));
  return uses.length ? { label: t("Turn.inspiration", { count: held }), uses } : undefined;
}

function deedsView({ character, occasion: { war }, turn }: Acting): object[] {
  const receipts = [cycleKey(war, turn.cycle), turnKey(war, turn)].flatMap((key) => receiptsIn(character, key));
  return receipts.map((receipt) => {
    const { kind, name } = receipt.deed;
    const words = kind === "strike" && name ? name : t(`Turn.Deed.${kind}`, { name });
    const takeBack = isCost(receipt) && t("Turn.takeBackNamed", { name: words });
    return { key: receipt.key, words, price: paidText(receipt), takeBack };
  });
}

function pointsView({ character, turn, left }: Acting): object {
  const { points, carried, wasted } = turn;
  const remarks = [
    carried > 0 && t("Turn.carried", { count: carried }),
    wasted > 0 && t("Turn.wasted", { count: wasted }),
    (EXERTION_COSTS.get() || character.exertion > 0) &&
      t("Turn.exertion", { exertion: character.exertion, stamina: currentValue(character, "stamina") }),
  ];
  return {
    text: left < 0 ? t("Turn.over", { count: -left }) : t("Turn.left", { count: left }),
    isOver: left < 0,
    pips: upTo(Math.max(points + carried, left)).map((pip) => ({ isLeft: pip <= left })),
    remarks: remarks.filter(Boolean).join(" · "),
  };
}

export function turnView(order: SeenOrder, character: CharacterSystem, turn: PlayedTurn): object {
  const occasion = { war: order.combat.id ?? "", cycle: turn.cycle, turn, tires: EXERTION_COSTS.get() };
  const acting = { character, occasion, turn, left: order.pointsLeftIn(turn) };
  const rolls = (["social", "perception"] as const).map((kind) => ({
    action: kind,
    label: t(`Turn.Deed.${kind}`),
    ...priced(acting, { kind }),
  }));
  return {
    uuid: turn.id,
    points: pointsView(acting),
    songs: songsView(acting),
    weapon: weaponView(acting),
    actions: [...strikeButtons(acting), ...effectButtons(acting), ...rolls],
    inStance: hasStatus(character, "defensiveStance"),
    carry: carryView(acting, order),
    counters: countersOf(acting),
    inspiration: inspirationView(acting),
    deeds: deedsView(acting),
  };
}
