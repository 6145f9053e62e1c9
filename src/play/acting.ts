/** Charges an action to its character, wherever it was started. */
import { changeInPlay } from "../changes/play.ts";
import { grantedWeapon } from "../character/abilities/granted.ts";
import { usesLeft, type Limited } from "../character/abilities/uses.ts";
import { weaponInHand } from "../character/abilities/weapon.ts";
import type { Character } from "../character/character.ts";
import { isForcedInto, type Status } from "../character/conditions.ts";
import type { Using } from "../effects/sustaining.ts";
import { flatMapped } from "../values.ts";
import {
  actionRefusal,
  pointsLeft,
  priceOf,
  spendingKeyOf,
  wastedIn,
  whenOf,
  type Action,
  type Occasion,
} from "../war/actions.ts";
import { readiedIn, readyAtHand, readyKey } from "../war/ready.ts";
import { actionsInScene, sceneKey } from "../war/scenes.ts";
import { cycleReached, turnsInPlay, type PlayedTurn } from "../war/war.ts";
import { latestWarOf, type World } from "../war/world.ts";
import { characterIn, type Game } from "./game.ts";
import { changeOnly, changing, telling, type CharacterChange, type Notice, type Plan } from "./plan.ts";
import { RuleRefusal } from "./refusal.ts";

export interface OwnOccasion extends Occasion {
  turn?: PlayedTurn;
  /** The key of the Turn whose held points it has, in someone else's Turn. */
  readiedIn?: string;
}

/**
 * The War and the Turn in which a character acts now. Stepping the tracker back does not change which Turn is spent.
 */
function occasionIn(world: World, id: string, chargesExertion = false): OwnOccasion {
  const war = latestWarOf(world, id);
  if (!war) return { war: "", cycle: 0, chargesExertion: false };
  const turn = turnsInPlay(war).find((played) => played.id === id);
  const when = { war: war.id, cycle: cycleReached(war), turn, chargesExertion };
  const character = turn ? undefined : world.character(id);
  const held = character && readiedIn(character, war);
  return held ? { ...when, readiedIn: held, ready: readyKey(held) } : when;
}

export function occasionOf(game: Game, id: string): OwnOccasion {
  const occasion = occasionIn(game, id, game.chargesExertion);
  const scene = occasion.war ? undefined : game.missionScene;
  return scene ? { ...occasion, scene: sceneKey(scene) } : occasion;
}

/** An action leaves a receipt in War, where it is paid for, and in a Mission's Scene, where it tells who has acted. */
export const isActionRecorded = (game: Game, id: string): boolean =>
  latestWarOf(game, id) !== undefined || game.missionScene !== undefined;

/** The points that a character has left on an occasion; negative once they are overspent. */
export function pointsAtHand(character: Character, { war, turn, readiedIn: held }: OwnOccasion): number {
  if (turn) return pointsLeft(character, war, turn);
  return held ? readyAtHand(character, held) : 0;
}

export interface Acting {
  action: Action;
  /** The key of the action's receipt. */
  key: string;
  using?: Using;
  /** The id of the Maneuver or the effect whose limited uses it counts against. */
  spends?: string;
}

/** The cost of some actions: a change for each, and a warning if the character has too few Action Points. */
export interface Bill {
  payments: CharacterChange[];
  notices: Notice[];
}

/**
 * Prices a character's actions in order. Overspending gives a warning and never a refusal, as the table may allow it.
 */
export function billFor(game: Game, character: Character, actings: Acting[]): Bill {
  const { id } = character;
  const now = occasionOf(game, id);
  const { war, cycle, turn, ready, scene, chargesExertion } = now;
  const inTurn = turn && { cycle: turn.cycle, segment: turn.segment, wasted: wastedIn(character, war, turn) };
  const occasion: Occasion = { war, cycle, turn: inTurn, chargesExertion };
  if (ready) occasion.ready = ready;
  if (scene) occasion.scene = scene;
  const posted = game.nextSerial();
  const payments = actings.map(({ action, key, using, spends }): CharacterChange => ({
    character: id,
    change: { type: "act", id: { key, posted }, action, occasion, using, spends },
  }));

  const notices: Notice[] = [];
  if (war && !game.isUnwatched && actings.some(({ action }) => priceOf(character, action, occasion).points > 0)) {
    const left = pointsAtHand(afterPaying(character, payments), now);
    if (!spendingKeyOf(now)) notices.push({ of: "outOfTurn", character: id });
    else if (left < 0) notices.push({ of: "overspent", character: id, points: -left });
  }
  return { payments, notices };
}

export const afterPaying = (character: Character, payments: CharacterChange[]): Character =>
  payments.reduce((now, { change }) => changeInPlay(now, change), character);

export const paying = (bills: Bill[]): Plan => ({
  writes: [
    ...changing(flatMapped(bills, ({ payments }) => payments)),
    ...telling(flatMapped(bills, ({ notices }) => notices)),
  ],
});

/** An action that posts no card, such as a typed move or a Rest. */
export function actInTurn(game: Game, id: string, action: Action): Plan {
  const character = characterIn(game, id);
  const occasion = occasionOf(game, id);
  const mayAct = occasion.turn || (occasion.ready && action.kind === "move");
  const refusal = mayAct ? actionRefusal(character, action, occasion) : "notYourTurn";
  if (refusal) throw new RuleRefusal(refusal);
  return paying([billFor(game, character, [{ action, key: game.newId() }])]);
}

/** Notes that a character has done something in a Mission's Scene that needs no roll. */
export function actInScene(game: Game, id: string): Plan {
  const [character, scene] = [characterIn(game, id), game.missionScene];
  if (!scene || latestWarOf(game, id) || actionsInScene(character, scene).length) return { writes: [] };
  return paying([billFor(game, character, [{ action: { kind: "other" }, key: sceneKey(scene) }])]);
}

/** The action of taking up a weapon. There is none if it is in hand already, or is not the character's own. */
export function weaponChange(game: Game, character: Character, weaponId = ""): Acting[] {
  const weapon = character.weapons.find(({ id }) => id === weaponId);
  if (!weapon || weapon === weaponInHand(character)) return [];
  const granted = grantedWeapon(character);
  if (granted) throw new RuleRefusal("grantedWeapon", { name: granted.name });
  return [{ action: { kind: "weapon", name: weapon.name, item: weapon.id }, key: game.newId() }];
}

export function wield(game: Game, id: string, weapon: string): Plan {
  const character = characterIn(game, id);
  return paying([billFor(game, character, weaponChange(game, character, weapon))]);
}

export function toggleStatus(game: Game, id: string, status: Status, isOn: boolean): Plan {
  const character = characterIn(game, id);
  if (isForcedInto(character, status) && !isOn)
    throw new RuleRefusal("forcedStatus", { status: character.labels[status] });
  return changeOnly(id, { type: "status", status, isOn });
}

const USED_UP = { turn: "usedUpInTurn", cycle: "usedUpInCycle", war: "usedUpInWar" } as const;

/** The reason why a character cannot use an ability, if it has no use of it left. */
export function refusalOfUse(
  world: World,
  character: Character,
  ability: Limited & { name: string },
): RuleRefusal | undefined {
  const { uses, name } = ability;
  const isLeft = usesLeft(character, ability, whenOf(occasionIn(world, character.id))) > 0;
  return uses && !isLeft ? new RuleRefusal(USED_UP[uses.per], { name, count: uses.count }) : undefined;
}

export function refuseIfUsedUp(world: World, character: Character, ability: Limited & { name: string }): void {
  const refusal = refusalOfUse(world, character, ability);
  if (refusal) throw refusal;
}
