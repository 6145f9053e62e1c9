/** Shows the fight in core's own list, so that its controls, and other modules', stay where they are. */
import { WEARABLE_ATTRIBUTES } from "../../../src/character/attributes.ts";
import type { Character, Lasting } from "../../../src/character/character.ts";
import { hasIcon, INFLICTED } from "../../../src/character/conditions.ts";
import { derive } from "../../../src/character/derive.ts";
import { attributeIn, isGroup, membersOf, scoreKey } from "../../../src/character/scores.ts";
import { songsSungBy } from "../../../src/character/sustained.ts";
import { groupBy } from "../../../src/values.ts";
import { readiedIn, readyLeft } from "../../../src/war/ready.ts";
import { segmentName } from "../../../src/war/segments.ts";
import { isSurpriseTurn, type War } from "../../../src/war/war.ts";
import { isOutOfTheFight } from "../../../src/war/world.ts";
import { publicName, publicSourceName, sourceNameOf } from "../../checks/names.ts";
import { knownMarksOn } from "../../conditions/watchers.ts";
import { templatePath } from "../../foundry/system.ts";
import { t } from "../../foundry/text.ts";
import { maySeeNumbers, withKnownResults, withShownNumbers } from "../../ui/secrecy.ts";
import { acquiescenceText, stateText } from "../../ui/wording/acquiescence.ts";
import { attributeLabel, conditionLabel, endingText, fromText } from "../../ui/wording/describe.ts";
import { lastingText } from "../../ui/wording/sentences.ts";
import { characterOf, type CharacterSystem } from "../../world/characters/model.ts";
import { liveGame, warOf } from "../../world/game.ts";
import { asItNowLooks, partyFor, shownName } from "../../world/tokens/parties.ts";
import { showLook } from "./looks.ts";
import { isSeen, pointsText, SeenOrder, type TurnAhead } from "./order.ts";

/** What keeps a clause takes a sentence to tell, so it goes by its effect's name. A mark never names its Feature. */
function lastingInBrief(lasting: Lasting, isKnown: boolean): string {
  const { kind, status, clause, origin, target } = lasting;
  if (target && (isKnown || publicName(target))) return t("Watch.watching", { name: shownName(asItNowLooks(target)) });
  if (kind === "mark" || (isKnown && !clause)) return lastingText(lasting);
  return (status && conditionLabel(status)) || origin.name;
}

/** The source and the end of something that lasts. */
function lastingTip(lasting: Lasting, isKnown: boolean): string {
  const { origin, kind } = lasting;
  if (kind === "mark") return t("Watch.until");
  const what = fromText(origin.name, isKnown ? sourceNameOf(origin) : publicSourceName(origin));
  return what ? t("Icon.until", { what, end: endingText(lasting) }) : endingText(lasting);
}

function barsOf(character: Character): object[] {
  const keys = new Set(WEARABLE_ATTRIBUTES.map((attribute) => scoreKey(character, attribute)));
  const { current, natural } = derive(character);
  return Array.from(keys, (key) => {
    const attribute = attributeIn(key);
    const [{ value }, max] = [current[attribute], natural[attribute]];
    const full = Math.round(100 * Math.min(1, Math.max(0, value) / (max || 1)));
    return { key, label: attributeLabel(key), value: String(value).replace("-", "−"), max, full };
  });
}

/** A user who may not see the sheet is shown only the statuses that the token's icons show. */
function statusesOf(model: CharacterSystem, hasSkull: boolean, isKnown: boolean): object[] {
  const character = withKnownResults(model);
  const counters = INFLICTED.filter((counter) => character[counter] > 0 && hasIcon(counter));
  const statuses = [
    (hasSkull || model.derived.defeated) && t("Status.defeated"),
    isGroup(character) && t("Group.of", { members: membersOf(character) }),
    derive(character).weary && t("Status.weary"),
    isKnown && character.acquiescence.total
      ? acquiescenceText(character.acquiescence)
      : stateText(character.acquiescence),
    ...counters.map((counter) =>
      isKnown ? t(`Clause.Text.${counter}`, { amount: character[counter] }) : conditionLabel(counter),
    ),
  ];
  const all = [
    ...statuses.map((text) => ({ text: text || "", tip: "" })),
    ...character.lasting.map((it) => ({ text: lastingInBrief(it, isKnown), tip: lastingTip(it, isKnown) })),
    ...knownMarksOn(character.id).map(({ name }) => ({ text: t("Watch.by", { name }), tip: t("Watch.until") })),
  ];
  return [...groupBy(all, ({ text }) => text)].flatMap(([text, alike]) =>
    text ? { text, tip: [...new Set(alike.map(({ tip }) => tip))].filter(Boolean).join("; ") } : [],
  );
}

/** A user who may not see the sheet is shown only the Songs that were sung in public. */
function songsOf(singer: Character, isKnown: boolean): string[] {
  const sung = songsSungBy(singer);
  return (sung.length && !isOutOfTheFight(liveGame, singer) ? sung : []).flatMap(({ item, investment: spp, uses }) => {
    const name = singer.effects.find(({ id }) => id === item)?.name ?? "";
    if (isKnown) return t("War.singsAt", { name, spp });
    return uses.some(({ isSecret }) => !isSecret) ? t("War.sings", { name }) : [];
  });
}

/** Held points have no icon on the token, so only those who may see the sheet are told of them. */
function readinessOf(character: Character, war: War): object[] {
  const turn = readiedIn(character, war);
  const count = turn ? readyLeft(character, turn) : 0;
  return count > 0 ? [{ text: t("Turn.readyWith", { count }), tip: "" }] : [];
}

function vitalsOf(combatant: Combatant.Implementation, war: War, ahead: TurnAhead[]): Record<string, unknown> {
  const character = characterOf(combatant.actor);
  const { token } = combatant;
  if (!character || !token || !isSeen(combatant)) return {};
  const isKnown = maySeeNumbers(partyFor(token));
  if (character.traits.isHuman)
    return { statuses: statusesOf(character, false, isKnown), turns: ahead.map(() => t("Human.turn")) };
  return {
    bars: isKnown ? barsOf(withShownNumbers(character)) : [],
    statuses: [
      ...statusesOf(character, combatant.defeated, isKnown),
      ...(isKnown ? readinessOf(character.inPlay, war) : []),
    ],
    songs: songsOf(character.inPlay, isKnown),
    turns: ahead.map(({ segment, points, wasted }) =>
      t(isKnown ? "War.turnIn" : "War.segment", {
        segment: isSurpriseTurn({ segment }) ? t("Surprise.segment") : segmentName(segment),
        points: pointsText(points - wasted, wasted),
      }),
    ),
  };
}

/** The tracker and its pop-out show the same vitals, which hold for as long as their order does: until the next change. */
const vitalsByOrder = new WeakMap<SeenOrder, Map<Combatant.Implementation, Record<string, unknown>>>();

function vitalsIn(order: SeenOrder): Map<Combatant.Implementation, Record<string, unknown>> {
  const known = vitalsByOrder.get(order);
  if (known) return known;
  const ahead = groupBy(order.ahead.flat(), ({ id }) => id);
  const vitals = new Map(
    order.combat.combatants.map((it) => [it, vitalsOf(it, order.war, ahead.get(it.actor?.uuid ?? "") ?? [])] as const),
  );
  vitalsByOrder.set(order, vitals);
  return vitals;
}

/** A cache of the vitals, as core redraws every row at each step and most rows have not changed. */
const drawn = new WeakMap<HTMLElement, Map<string, { facts: string; element: HTMLElement }>>();

export async function showVitals(combat: Combat.Implementation, tracker: HTMLElement): Promise<void> {
  const war = warOf(combat);
  if (!war) return;
  const order = SeenOrder.of(combat, war);
  const rows = drawn.get(tracker) ?? new Map<string, { facts: string; element: HTMLElement }>();
  drawn.set(tracker, rows);
  const drawings = Array.from(tracker.querySelectorAll<HTMLElement>(".combatant[data-combatant-id]"), async (row) => {
    const id = row.dataset.combatantId ?? "";
    const combatant = combat.combatants.get(id);
    if (!combatant) return;
    showLook(combatant, row);
    const vitals = vitalsIn(order).get(combatant) ?? {};
    const shown = rows.get(id) ?? {
      facts: "",
      element: Object.assign(document.createElement("div"), { className: "aom aom-vitals" }),
    };
    rows.set(id, shown);
    if (!row.contains(shown.element)) (row.querySelector(".token-name") ?? row).append(shown.element);
    const facts = JSON.stringify(vitals);
    if (facts === shown.facts) return;
    shown.facts = facts;
    const html = await foundry.applications.handlebars.renderTemplate(templatePath("vitals"), vitals);
    if (facts === shown.facts) shown.element.innerHTML = html;
  });
  await Promise.all(drawings);
}
