/** One character's own Turn: its points, its actions, and what it has spent. */
import { grantedWeapon } from "../../../src/character/abilities/granted.ts";
import { weaponInHand } from "../../../src/character/abilities/weapon.ts";
import type { Character } from "../../../src/character/character.ts";
import { hasStatus, hasStatusThat, isForcedInto } from "../../../src/character/conditions.ts";
import { currentValue } from "../../../src/character/current.ts";
import { sppIn } from "../../../src/character/sustained.ts";
import { budgetsOfSinger, nextSinging } from "../../../src/effects/budgets.ts";
import { sppRange } from "../../../src/effects/cost.ts";
import { occasionOf, pointsAtHand } from "../../../src/play/acting.ts";
import { Lookout } from "../../../src/play/targeting.ts";
import { actionRefusal, pointsSetAside, priceOf, roomToCarry, wastedIn } from "../../../src/war/actions.ts";
import { isSteppedBack, nextTurnOf, type PlayedTurn } from "../../../src/war/war.ts";
import { lookoutOf } from "../../actions/targets.ts";
import { findActor } from "../../foundry/documents.ts";
import { iconPath } from "../../foundry/system.ts";
import { t } from "../../foundry/text.ts";
import { breachText, conditionLabel } from "../../ui/wording/describe.ts";
import { sppWorthTexts } from "../../ui/wording/spp.ts";
import { EXERTION_COSTS, liveGame } from "../../world/game.ts";
import type { SeenOrder } from "../tracker/order.ts";
import { actionsView } from "./actions-view.ts";
import { countersOf } from "./counters-view.ts";
import { upTo, type OwnTurn } from "./own-turn.ts";
import { spentView, turnNotes } from "./spent-view.ts";
import { INSPIRED_KINDS } from "./turn-actions.ts";

function songsView({ character }: OwnTurn, turn: PlayedTurn): object | undefined {
  const songs = turn.first ? character.effects.filter(({ kind }) => kind === "song") : [];
  if (!songs.length) return undefined;
  const { budgets, breaches } = budgetsOfSinger(character, nextSinging(liveGame, character.id));
  const [total] = budgets;
  const rows = songs.map((song) => {
    const { id, name, img, tier } = song;
    const spp = sppIn(character, id);
    const { min, max } = sppRange(tier);
    const amounts = [...new Set([0, ...upTo(max).slice(min - 1), spp])].sort((a, b) => a - b);
    const options = amounts.map((value) => ({
      value,
      label: value ? t("Turn.spp", { spp: value }) : t("Turn.silent"),
      selected: value === spp,
    }));
    const worth = spp ? sppWorthTexts(song, spp, character).join(" · ") : "";
    return { id, name, img, options, worth, label: t("Sustain.sppIn", { name }) };
  });
  return { rows, total: t("Turn.sppUsed", { ...total }), warning: breaches.map(breachText).join(" ") };
}

function weaponView({ character }: OwnTurn): object | undefined {
  const granted = grantedWeapon(character);
  if (granted) return { only: t("Turn.granted", { name: granted.name }) };
  const options = character.weapons.map((weapon) => ({
    value: weapon.id,
    label: weapon.name,
    selected: weapon === weaponInHand(character),
  }));
  return options.length > 1 ? { options } : options[0] && { only: options[0].label };
}

function carryView({ character, occasion, left }: OwnTurn, turn: PlayedTurn, order: SeenOrder): object {
  const next = nextTurnOf(order.war, order.fighters, turn.id);
  const room = (next ? roomToCarry(next) : 0) - pointsSetAside(character, occasion.war, turn);
  const count = Math.min(left, room);
  if (count > 0) return { key: count, label: t("Turn.carry", { count }), tip: t("Turn.carryTip") };
  return { label: t("Turn.Action.carry"), tip: t(left > 0 ? "Turn.carryFull" : "Turn.carryNone") };
}

function readyButton({ left }: OwnTurn): object {
  if (left > 0) return { key: left, label: t("Turn.ready", { count: left }), tip: t("Turn.readyTip") };
  return { label: t("Turn.Action.ready"), tip: t("Turn.readyNone") };
}

/** Offers only those uses of Inspiration that would do something. They come out of the fold once no points are left. */
function inspirationView({ character, occasion, left }: OwnTurn): object | undefined {
  const { falter, points } = priceOf(character, { kind: "inspiredFalter" }, occasion);
  const isOfUse = {
    inspiredPoints: !hasStatusThat(character, "wastesTurns"),
    inspiredFalter: falter + points < 0,
    inspiredExertion: character.exertion > 0,
  };
  const uses = INSPIRED_KINDS.filter((kind) => isOfUse[kind] && !actionRefusal(character, { kind }, occasion)).map(
    (key) => ({
      action: "inspire",
      key,
      label: t(`Turn.Inspired.${key}`),
      tip: t("Turn.inspireTip"),
    }),
  );
  return uses.length
    ? { label: t("Turn.inspiration", { count: character.tokens }), uses, isDue: left <= 0 }
    : undefined;
}

/** The Full Stance can be entered only at a Cycle's first Turn, and shows for as long as it lasts. */
function stanceViews(character: Character, { first }: PlayedTurn): object[] {
  const isForced = isForcedInto(character, "defensiveStance");
  const stance = (status: "defensiveStance" | "fullStance", tip: string): object => ({
    action: "stance",
    key: status,
    img: iconPath(status),
    label: conditionLabel(status),
    isOn: hasStatus(character, status),
    isForced: isForced && status === "defensiveStance",
    tip,
  });
  const plain = stance("defensiveStance", t(isForced ? "Turn.stanceForced" : "Turn.stanceTip"));
  return first || hasStatus(character, "fullStance") ? [plain, stance("fullStance", t("Turn.fullStanceTip"))] : [plain];
}

function pointsView({ character, occasion, left }: OwnTurn, turn: PlayedTurn): object {
  const { points, carried } = turn;
  const wasted = wastedIn(character, occasion.war, turn);
  const tiring = { exertion: character.exertion, stamina: currentValue(character, "stamina") };
  const tires = EXERTION_COSTS.get() || character.exertion > 0;
  const remarks = [
    carried > 0 && t("Turn.carried", { count: carried }),
    wasted > 0 && t("Turn.wasted", { count: wasted }),
    tires && t("Turn.exertion", tiring),
  ];
  return {
    text: left < 0 ? t("Turn.over", { count: -left }) : t("Turn.left", { count: left }),
    isOver: left < 0,
    pips: upTo(Math.max(points + carried, left)).map((pip) => ({ isLeft: pip <= left })),
    remarks: remarks.filter(Boolean).join(" · "),
    tip: tires ? t("Turn.exertionTip", tiring) : "",
  };
}

function lookoutFor({ id }: Character): Lookout | undefined {
  const actor = findActor(id);
  return actor && lookoutOf(actor);
}

export function turnView(order: SeenOrder, character: Character, turn: PlayedTurn, canDrag: boolean): object {
  const occasion = { war: order.war.id, cycle: turn.cycle, turn, chargesExertion: EXERTION_COSTS.get() };
  const acting = { character, occasion, left: order.pointsLeftIn(turn) };
  const points = pointsView(acting, turn);
  // A Turn that was stepped back to can only be looked at.
  if (isSteppedBack(order.war)) return { uuid: turn.id, points, spent: spentView(acting, false) };
  return {
    uuid: turn.id,
    points,
    songs: songsView(acting, turn),
    weapon: weaponView(acting),
    ...actionsView({ ...acting, lookout: lookoutFor(character) }),
    stances: stanceViews(character, turn),
    saving: [
      { action: "carry", ...carryView(acting, turn, order) },
      { action: "ready", ...readyButton(acting) },
    ],
    ...countersOf(acting, canDrag),
    inspiration: inspirationView(acting),
    spent: [...turnNotes(character), ...spentView(acting, true)],
  };
}

/** What a character can do in someone else's Turn, with the points that it holds. */
export function readyView(character: Character, name: string, canDrag: boolean): object {
  const occasion = occasionOf(liveGame, character.id);
  const left = pointsAtHand(character, occasion);
  const acting = { character, occasion, left };
  return {
    uuid: character.id,
    points: {
      text: left < 0 ? t("Turn.over", { count: -left }) : t("Turn.held", { count: left }),
      isOver: left < 0,
      pips: upTo(left).map(() => ({ isLeft: true })),
      remarks: t("Turn.standsReady", { name }),
    },
    ...actionsView({ ...acting, lookout: lookoutFor(character) }),
    ...countersOf(acting, canDrag),
    spent: spentView(acting, true),
  };
}
