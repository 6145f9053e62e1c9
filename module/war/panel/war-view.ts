/** The War panel's part about the War: whose Turn it is, and that Turn if this user plays it. */
import type { Character } from "../../../src/character/character.ts";
import { readiedIn } from "../../../src/war/ready.ts";
import {
  hasBegun,
  isHumansTurn,
  isSteppedBack,
  showsPause,
  turnsOfStep,
  type PlayedTurn,
} from "../../../src/war/war.ts";
import { inOrderOfBeginning, isOutOfTheFight } from "../../../src/war/world.ts";
import { connectedPlayers, selectedTokens } from "../../foundry/documents.ts";
import { isScratch } from "../../foundry/scratch.ts";
import { listed, t } from "../../foundry/text.ts";
import type { ViewState } from "../../ui/live-element.ts";
import { hasSteppedIn } from "../../world/acting-for.ts";
import { characterOf } from "../../world/characters/model.ts";
import { liveGame, warOf } from "../../world/game.ts";
import { endingOf, onwardFrom } from "../tracker/ending.ts";
import { SeenOrder, titleOf } from "../tracker/order.ts";
import { choiceUnderWay } from "./choosing.ts";
import { typesMovesIn } from "./counters-view.ts";
import { keyTip } from "./keys.ts";
import { readyView, turnView } from "./turn-view.ts";

/** The latest War in which this user has a character. For a Host, the War that the tracker shows. */
export function ownWar(): Combat.Implementation | undefined {
  const viewed = game.user.isGM ? ui.combat?.viewed : undefined;
  if (viewed && warOf(viewed)?.log.length && !isScratch(viewed)) return viewed;
  return liveGame.wars
    .filter(hasBegun)
    .sort(inOrderOfBeginning)
    .flatMap(({ id }) => game.combats.get(id) ?? [])
    .findLast(
      (combat) =>
        !isScratch(combat) && combat.combatants.some(({ actor }) => game.user.isGM || actor?.isOwner === true),
    );
}

/** The War that a Host could begin with a Surprise Segment. */
export function warToBegin(): Combat.Implementation | undefined {
  const viewed = game.user.isGM ? ui.combat?.viewed : undefined;
  const war = warOf(viewed);
  return viewed && war && !hasBegun(war) && war.combatants.size > 1 ? viewed : undefined;
}

export const MEMBER = "member ";
export const UNFOLDED = "unfolded";

/** Clicking a target on the map may select it, which must not change who is acting. */
function isChosen(id: string, view: ViewState): boolean {
  const choice = choiceUnderWay();
  return choice ? choice.actor === id : view.has(MEMBER + id);
}

/**
 * Which of the Minions who share a Turn is acting: the one chosen in the panel, or else a selected one, or else the
 * first.
 */
function actingAmong(own: PlayedTurn[], view: ViewState): PlayedTurn | undefined {
  const selected = selectedTokens().map(({ actor }) => actor?.uuid);
  return own.find(({ id }) => isChosen(id, view)) ?? own.find(({ id }) => selected.includes(id)) ?? own[0];
}

/** This user's characters who Stand Ready. The Host is spared those whose players are there. */
function standingReady({ war, combatants, now }: SeenOrder): { character: Character; name: string }[] {
  if (isSteppedBack(war)) return [];
  const holders = new Set(war.log.map(({ id }) => id));
  return [...holders].flatMap((id) => {
    const { actor, token } = combatants.get(id) ?? {};
    const character = actor?.isOwner ? characterOf(actor)?.inPlay : undefined;
    if (!actor || !character || !readiedIn(character, war) || now.some((turn) => turn.id === id)) return [];
    const isPlayers = game.user.isGM && connectedPlayers().some((player) => actor.testUserPermission(player, "OWNER"));
    return isPlayers || isOutOfTheFight(liveGame, character) ? [] : { character, name: token?.name ?? actor.name };
  });
}

export function warView(combat: Combat.Implementation, view: ViewState): object | undefined {
  const war = warOf(combat);
  if (!war) return undefined;
  const order = SeenOrder.of(combat, war);
  const { now } = order;
  const actorOf = ({ id }: PlayedTurn): Actor.Implementation | null | undefined => order.combatants.get(id)?.actor;
  const players = connectedPlayers().filter((player) =>
    now.some((turn) => actorOf(turn)?.testUserPermission(player, "OWNER")),
  );
  const isPlayers = game.user.isGM && players.length > 0 && !isSteppedBack(war) && !hasSteppedIn(war);
  const byName = (a: PlayedTurn, b: PlayedTurn): number =>
    order.nameOf([a]).localeCompare(order.nameOf([b]), game.i18n.lang, { numeric: true });
  const own = isPlayers ? [] : now.filter((turn) => actorOf(turn)?.isOwner && !isHumansTurn(turn)).sort(byName);
  const ready = standingReady(order);
  const holder = ready.find(({ character }) => isChosen(character.id, view)) ?? (own.length ? undefined : ready[0]);
  const acting = holder ? undefined : actingAmong(own, view);
  const character = acting && characterOf(actorOf(acting))?.inPlay;
  const canDrag = (id: string): boolean =>
    !view.has(typesMovesIn(war)) && canvas.ready && Boolean(order.tokenOf(id)?.object);
  const members = [
    ...own.map((turn) => ({
      key: turn.id,
      name: order.nameOf([turn]),
      left: t("Turn.Price.points", { amount: order.pointsLeftIn(turn) }),
      isActing: turn === acting,
    })),
    ...ready.map((it) => ({ key: it.character.id, name: it.name, left: t("Turn.isReady"), isActing: it === holder })),
  ];
  const end = endingOf(order);
  const onward = acting && onwardFrom(order, acting, own);
  return {
    title: titleOf(turnsOfStep(war, war.shown)[0]),
    step: war.shown,
    current: order.current,
    paused: showsPause(war),
    isHumansMoment: game.user.isGM && now.some(isHumansTurn) && !isSteppedBack(war),
    rewound: isSteppedBack(war),
    members: members.length > 1 ? members : [],
    turn: holder
      ? readyView(holder.character, holder.name, canDrag(holder.character.id))
      : character && turnView(order, character, acting, canDrag(acting.id)),
    isOthersTurn: !acting,
    awaited: isPlayers && t("Panel.awaited", { names: listed(players.map(({ name }) => name)) }),
    onward: onward && { ...onward, isNext: onward.isNext && !choiceUnderWay() },
    end: end && { ...end, isNext: end.isNext && !isPlayers && !choiceUnderWay(), tip: keyTip("endTurn") },
    isUnfolded: view.get(UNFOLDED) === true,
    notes: order.notes,
  };
}
