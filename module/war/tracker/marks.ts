/** The marks in a row of the War Scroll: a character's statuses, what lasts on it, and the Songs that it sings. */
import { stateOf } from "../../../src/character/acquiescence.ts";
import type { Character, Lasting } from "../../../src/character/character.ts";
import { hasIcon, INFLICTED } from "../../../src/character/conditions.ts";
import { derive } from "../../../src/character/derive.ts";
import { isGroup, membersOf } from "../../../src/character/scores.ts";
import { songsSungBy } from "../../../src/character/sustained.ts";
import { groupBy } from "../../../src/values.ts";
import { readiedIn, readyLeft } from "../../../src/war/ready.ts";
import type { War } from "../../../src/war/war.ts";
import { isOutOfTheFight } from "../../../src/war/world.ts";
import { publicName, publicSourceName, sourceNameOf } from "../../checks/names.ts";
import { pictureOf } from "../../../src/character/lasting-pictures.ts";
import { knownMarksOn } from "../../conditions/watchers.ts";
import { t } from "../../foundry/text.ts";
import { withKnownResults } from "../../ui/secrecy.ts";
import { acquiescenceText, stateText } from "../../ui/wording/acquiescence.ts";
import { conditionLabel, endingText, fromText } from "../../ui/wording/describe.ts";
import { lastingText } from "../../ui/wording/sentences.ts";
import type { CharacterSystem } from "../../world/characters/model.ts";
import { liveGame } from "../../world/game.ts";
import { asItNowLooks, shownName } from "../../world/tokens/parties.ts";

export interface Mark {
  /** The name of the icon that the token has for it. A mark with none is drawn as its sign. */
  icon?: string;
  sign?: string;
  count?: number;
  text: string;
  /** Where it comes from and when it ends, or else what it does. */
  detail?: string;
}

/** What keeps a clause takes a sentence to tell, so it goes by its effect's name. A mark never names its Feature. */
function lastingInBrief(lasting: Lasting, isKnown: boolean): string {
  const { kind, status, clause, origin, target } = lasting;
  if (target && (isKnown || publicName(target))) return t("Watch.watching", { name: shownName(asItNowLooks(target)) });
  if (kind === "mark" || (isKnown && !clause)) return lastingText(lasting);
  return (status && conditionLabel(status)) || origin.name;
}

function sourceAndEndOf(lasting: Lasting, isKnown: boolean): string {
  const { origin, kind } = lasting;
  if (kind === "mark") return t("Watch.until");
  const what = fromText(origin.name, isKnown ? sourceNameOf(origin) : publicSourceName(origin));
  return what ? t("Icon.until", { what, end: endingText(lasting) }) : endingText(lasting);
}

/** Marks that read the same are one mark, with all of their sources. */
function lastingMarks({ id, lasting }: Character, isKnown: boolean): Mark[] {
  const all: Mark[] = [
    ...lasting.map((it) => ({
      icon: pictureOf(it),
      text: lastingInBrief(it, isKnown),
      detail: sourceAndEndOf(it, isKnown),
    })),
    ...knownMarksOn(id).map(({ name }) => ({
      icon: "watched",
      text: t("Watch.by", { name }),
      detail: t("Watch.until"),
    })),
  ];
  if (!all.length) return all;
  return [...groupBy(all, ({ text }) => text)].flatMap(([text, alike]) =>
    text ? { icon: alike[0]?.icon, text, detail: [...new Set(alike.map(({ detail }) => detail))].join("; ") } : [],
  );
}

function counterMarks(character: Character, isKnown: boolean): Mark[] {
  return INFLICTED.filter((counter) => character[counter] > 0 && hasIcon(counter)).map((counter) => ({
    icon: counter,
    count: isKnown ? character[counter] : undefined,
    text: isKnown ? t(`Clause.Text.${counter}`, { amount: character[counter] }) : conditionLabel(counter),
    detail: counter === "falter" ? t("Scroll.falter") : undefined,
  }));
}

function acquiescenceMarks({ acquiescence }: Character, isKnown: boolean): Mark[] {
  const { total } = acquiescence;
  const icon = stateOf(acquiescence) || undefined;
  if (isKnown && total) return [{ icon, sign: "≈", count: total, text: acquiescenceText(acquiescence) }];
  return icon ? [{ icon, text: stateText(acquiescence) }] : [];
}

/** A user who may not see the sheet is shown only the Songs that were sung in public. */
function songMarks(singer: Character, isKnown: boolean): Mark[] {
  const sung = songsSungBy(singer);
  if (!sung.length || isOutOfTheFight(liveGame, singer)) return [];
  return sung.flatMap(({ item, investment: spp, uses }) => {
    const name = singer.effects.find(({ id }) => id === item)?.name ?? "";
    if (isKnown) return { sign: "♪", text: t("War.singsAt", { name, spp }) };
    return uses.some(({ isSecret }) => !isSecret) ? { sign: "♪", text: t("War.sings", { name }) } : [];
  });
}

function readyMarks(character: Character, war: War): Mark[] {
  const turn = readiedIn(character, war);
  const count = turn ? readyLeft(character, turn) : 0;
  return count > 0 ? [{ sign: "»", count, text: t("Turn.readyWith", { count }) }] : [];
}

/**
 * The marks that bear on the order of play come first. A user who may not see the sheet is shown only what the token's
 * icons show, and held points have no icon.
 */
export function marksOf(model: CharacterSystem, war: War, hasSkull: boolean, isKnown: boolean): Mark[] {
  const character = withKnownResults(model);
  const fights = !model.traits.isHuman;
  const marks: Mark[] = [];
  if ((fights && hasSkull) || model.derived.defeated) marks.push({ icon: "defeated", text: t("Status.defeated") });
  if (isGroup(character)) {
    const members = membersOf(character);
    marks.push({ sign: "×", count: members, text: t("Group.of", { members }) });
  }
  marks.push(...counterMarks(character, isKnown));
  if (fights && isKnown) marks.push(...readyMarks(model.inPlay, war));
  if (fights) marks.push(...songMarks(model.inPlay, isKnown));
  if (derive(character).weary)
    marks.push({ icon: "weary", text: t("Status.weary"), detail: t("Status.Follows.weary") });
  return [...marks, ...acquiescenceMarks(character, isKnown), ...lastingMarks(character, isKnown)];
}
