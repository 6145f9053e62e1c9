/** The dialog for a Social roll on a character, on the roller, or on someone with no sheet, whose Composure is typed. */
import { openApproaches, type Approach, type SocialTime } from "../../../src/character/approaches.ts";
import { MOTIVES, type Allegiance, type Motive } from "../../../src/character/attributes.ts";
import type { Character } from "../../../src/character/character.ts";
import type { Party } from "../../../src/character/party.ts";
import { isHuman } from "../../../src/character/types.ts";
import { RELATIONS, type Declared } from "../../../src/checks/check.ts";
import { budgetsOfSinger, isExceeded, nextSinging, SITUATIONAL_COMPLEXITY } from "../../../src/effects/budgets.ts";
import { areaLevelOf } from "../../../src/effects/presence.ts";
import { LIMITS } from "../../../src/limits.ts";
import { refuseIfPersuaded, socialTimeIn } from "../../../src/play/social.ts";
import { limitBroken } from "../../../src/war/humans.ts";
import { latestWarOf } from "../../../src/war/world.ts";
import { findActor } from "../../foundry/documents.ts";
import { t } from "../../foundry/text.ts";
import { optionsOf, type Field, type Values } from "../../ui/form/field.ts";
import { characterOf, fighterOf } from "../../world/characters/model.ts";
import { byTheRules, liveGame } from "../../world/game.ts";
import {
  actorOf,
  characterFor,
  namesOf,
  partyFor,
  permits,
  shownName,
  type Subject,
} from "../../world/tokens/parties.ts";
import { countField } from "../fields.ts";
import { setupWithoutItem } from "../setup.ts";
import { againstTarget } from "./opponent.ts";
import type { CheckDialog } from "./wording.ts";

type Answers = {
  motive: Motive;
  relation?: Declared["relation"];
  composure?: number | null;
  isOnHuman?: boolean;
  song?: string;
  bonus: number | null;
};

/** The warning for a roll at a human that breaks a limit. A player is told only of what the players may know. */
export function limitText(human: Party, earlier: Approach[], side: Allegiance, time: SocialTime): string {
  const limit = limitBroken(game.user.isGM ? earlier : openApproaches(earlier), side, time);
  const words = { name: shownName(human), side: t(`Social.Side.${side}`) };
  return limit ? t(`Social.Limit.${limit}.${time.war ? "war" : "scene"}`, words) : "";
}

const fightersAmong = (rollers: Subject[]): Character[] =>
  rollers.flatMap((roller) => fighterOf(actorOf(roller))?.inPlay ?? []);

function limitAhead(human: Party, rollers: Subject[]): string {
  const [roller] = fightersAmong(rollers);
  if (!roller) return "";
  const time = socialTimeIn(liveGame, latestWarOf(liveGame, roller.id));
  return limitText(human, characterFor(human)?.inPlay.approaches ?? [], roller.side, time);
}

const isOnAnother = ({ relation }: Values): boolean => relation !== "self";

const hasAreaInfluence = (rollers: Subject[]): boolean =>
  rollers.map(partyFor).some(({ actor, token }) => {
    const side = fighterOf(findActor(actor))?.side;
    return side && areaLevelOf(liveGame, side, latestWarOf(liveGame, actor), liveGame.pieceOf(token));
  });

/** Of someone with no sheet, it is asked only while Area Influence would make a difference. */
function fieldsWithoutSheet(rollers: Subject[]): Field[] {
  const composure = { ...countField("composure", t("Social.composure"), LIMITS.score), when: isOnAnother };
  const onHuman = { name: "isOnHuman", label: t("Social.onHuman"), hint: t("Social.onHumanHint"), value: true };
  return hasAreaInfluence(rollers) ? [composure, { ...onHuman, when: isOnAnother }] : [composure];
}

const unseenField = (): Field => ({
  name: "isOnHuman",
  label: t("Social.unseen"),
  hint: t("Social.unseenHint"),
  value: true,
  when: isOnAnother,
});

const isOverBudget = (singer: Character, spp: number): boolean =>
  budgetsOfSinger(singer, nextSinging(liveGame, singer.id), spp).budgets.some(isExceeded);

function songField(singers: Character[]): Field {
  const songs = SITUATIONAL_COMPLEXITY.map((complexity, below) => {
    const spp = below + 1;
    const isOver = singers.some((singer) => isOverBudget(singer, spp));
    return { value: String(spp), label: t(isOver ? "Social.Song.over" : "Social.Song.some", { spp, complexity }) };
  });
  const options = [{ value: "0", label: t("Social.Song.none") }, ...songs];
  return { name: "song", label: t("Social.Song.label"), hint: t("Social.Song.hint"), value: "0", options };
}

/** One who is disguised as a friend is taken for one, as the dialog would otherwise give it away. */
function isAllyOf(rollers: Character[], party: Party | null, target?: Character): boolean {
  if (!party || !target || isHuman(target) || !rollers.length) return false;
  if (liveGame.isDisguised(party) && !permits(game.user, party, "OWNER")) return party.friendly;
  return rollers.every(({ side }) => side === target.side);
}

/** An ally is welcome unless its roller says otherwise. A human's Composure applies even to what it welcomes. */
function relationField(name: string, isAlly: boolean, target?: Character): Field {
  const relations = RELATIONS.filter((relation) => relation !== "welcome" || !target || !isHuman(target));
  const options = relations.map((value) => ({ value, label: t(`Social.Relation.${value}`, { name }) }));
  return { name: "relation", label: t("Social.target"), value: isAlly ? "welcome" : "other", options };
}

function dialogAgainst(target: Party | null, rollers: Subject[], maySing: boolean): CheckDialog<Answers> {
  const name = target?.name ?? t("Social.someone");
  const [fighters, character] = [fightersAmong(rollers), characterFor(target)?.inPlay];
  const isAtHuman = target && character && isHuman(character) && fighters.length > 0;
  const intro = t(target ? "Social.intro" : "Social.introAlone", { names: namesOf(rollers), name });
  return {
    rollers,
    title: t("Social.title"),
    intro,
    warning: isAtHuman ? limitAhead(target, rollers) : "",
    submit: t("Dialog.post"),
    canBeSecret: true,
    fields: [
      { name: "motive", label: t("Social.motive"), value: "excite", options: optionsOf(MOTIVES, "Social.Motive") },
      relationField(name, isAllyOf(fighters, target, character), character),
      ...(target ? [] : fieldsWithoutSheet(rollers)),
      ...(isAtHuman ? [unseenField()] : []),
      ...(maySing ? [songField(fighters)] : []),
      countField("bonus", t("Social.bonus")),
    ],
    setup({ motive, relation = "other", composure, bonus, isOnHuman, song }) {
      const songSpp = Number(song ?? 0) || undefined;
      return {
        ...setupWithoutItem("social", t(`Social.Motive.${motive}`)),
        action: { kind: "social", spp: songSpp },
        opponent: relation === "self" ? null : target,
        declared: { motive, relation, composure: composure ?? 0, bonus: bonus ?? 0, isOnHuman, songSpp },
      };
    },
  };
}

export const socialDialog = (rollers: Subject[], maySing = false): CheckDialog =>
  againstTarget(rollers, (target) => dialogAgainst(target, rollers, maySing), { takesHumans: true }) ??
  dialogAgainst(null, rollers, maySing);

/** Only a roller's own player chooses a Situational Song, as it costs Exertion. */
export function ownSocialDialog(actor: Actor.Implementation): CheckDialog {
  const roller = characterOf(actor)?.inPlay;
  if (roller) byTheRules(() => refuseIfPersuaded(roller, partyFor(actor)));
  return socialDialog([actor], fighterOf(actor) !== undefined);
}
