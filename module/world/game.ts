/** The world's documents, as the rules in src/ read them. Nothing here is a copy, so it is right at any time. */
import type { Character } from "../../src/character/character.ts";
import type { Game } from "../../src/play/game.ts";
import { RuleRefusal } from "../../src/play/refusal.ts";
import type { War } from "../../src/war/war.ts";
import { findWar } from "../../src/war/world.ts";
import { findActor, findToken } from "../foundry/documents.ts";
import { chosenMode } from "../foundry/generation.ts";
import { isNewer } from "../foundry/model.ts";
import { switchSetting, worldRulings } from "../foundry/settings.ts";
import { Refusal } from "../foundry/text.ts";
import { pieceOfToken, registerBoards } from "./board.ts";
import { nextSerial } from "./cards/serials.ts";
import { characterOf } from "./characters/model.ts";
import { MISSION_PLAY, sceneInPlay } from "./mission-scene.ts";
import { MEMBERSHIP } from "./party.ts";
import { readWar } from "./reading-war.ts";
import { isHiddenOrDisguised } from "./tokens/looks.ts";
import { afterMoves, hasMoved, mayBeMoving } from "./tokens/moved.ts";
import { partyFor } from "./tokens/parties.ts";
import { combatantOf } from "./wars.ts";
import { announceChange, onChange } from "./watching/changes.ts";
import { COMBATS } from "./watching/collections.ts";

export const EXERTION_COSTS = switchSetting("exertionCosts", { scope: "world" }, true);
const INFLUENCE = switchSetting("influence", { scope: "world" }, true);
export const INSPIRATION_POOL = switchSetting(
  "inspirationPool",
  { scope: "world", onChange: () => announceChange([]) },
  true,
);

/** Foundry sets aside a document that fails its schema. It is not gone: a repair would bring it back. */
function isSetAside(uuid: string): boolean {
  const ids = uuid.split(".");
  const collections = [game.actors, game.scenes, game.scenes.get(ids[1] ?? "")?.tokens];
  return collections.some((collection) => ids.some((id) => collection?.invalidDocumentIds.has(id)));
}

/** A token that has moved to another scene cannot be read until all that names it has followed it there. */
function isActorUnreadable(uuid: string): boolean {
  const actor = findActor(uuid);
  if (!actor) return isSetAside(uuid) || hasMoved(uuid);
  const sources = characterOf(actor)?.stored.sustained.map(({ source }) => source) ?? [];
  return isNewer(actor) || mayBeMoving(actor) || afterMoves(sources) !== sources;
}

function isWarUnreadable(id: string): boolean {
  const combat = game.combats.get(id);
  return combat ? isNewer(combat) : game.combats.invalidDocumentIds.has(id);
}

/** A token that has just moved has heard what it heard, and is held as it was, before its source's record follows it. */
function characterNow(id: string): Character | undefined {
  const character = characterOf(findActor(id))?.inPlay;
  if (!character?.sustained.length) return character;
  const sustained = afterMoves(character.sustained);
  return sustained === character.sustained ? character : { ...character, sustained };
}

let wars: War[] | undefined;

export const liveGame: Game = {
  character: characterNow,
  isUnreadable: (id) => id !== "" && (id.includes(".") ? isActorUnreadable(id) : isWarUnreadable(id)),
  get wars() {
    return (wars ??= game.combats.contents.flatMap((combat) => readWar(combat) ?? []));
  },
  get rulings() {
    return worldRulings();
  },
  get chargesExertion() {
    return EXERTION_COSTS.get();
  },
  get countsInfluence() {
    return INFLUENCE.get();
  },
  isDisguised(party) {
    const actor = findActor(party.actor);
    return actor !== undefined && isHiddenOrDisguised({ ...party, hidden: false }, actor);
  },
  get fillsPool() {
    return INSPIRATION_POOL.get();
  },
  get missionScene() {
    return sceneInPlay();
  },
  get mode() {
    return chosenMode();
  },
  isPlayers: (id) => findActor(id)?.hasPlayerOwner ?? false,
  partyIn(war, id) {
    const combat = game.combats.get(war);
    const combatant = combat && combatantOf(combat, id);
    const subject = combatant?.token ?? combatant?.actor;
    return subject ? partyFor(subject) : undefined;
  },
  pieceOf: (token) => pieceOfToken(findToken(token)),
  partyAt({ token, actor }) {
    const subject = findToken(token) ?? findActor(actor);
    if (!subject) throw new RuleRefusal("gone");
    return partyFor(subject);
  },
  nextSerial,
  newId: () => foundry.utils.randomID(),
};

/** The War that a Combat holds. */
export const warOf = (combat: Combat.Implementation | null | undefined): War | undefined =>
  combat ? findWar(liveGame, combat.id ?? "") : undefined;

/** Runs a rule, and rethrows a RuleRefusal as a Refusal in the user's language. */
export function byTheRules<Answer>(ask: () => Answer): Answer {
  try {
    return ask();
  } catch (error) {
    throw error instanceof RuleRefusal ? new Refusal(error.reason, error.words) : error;
  }
}

export function registerGame(): void {
  EXERTION_COSTS.register();
  INFLUENCE.register();
  INSPIRATION_POOL.register();
  MEMBERSHIP.register();
  MISSION_PLAY.register();
  registerBoards();
  Hooks.once("ready", () => void (wars = undefined));
  onChange((changed) => {
    if (changed.some(COMBATS.includes)) wars = undefined;
  });
}
