/** How a character fares, as its row of the War Scroll shows it: bars under its name, and marks beside that. */
import { WEARABLE_ATTRIBUTES } from "../../../src/character/attributes.ts";
import type { Character } from "../../../src/character/character.ts";
import { derive } from "../../../src/character/derive.ts";
import { attributeIn, scoreKey } from "../../../src/character/scores.ts";
import { iconPath } from "../../foundry/system.ts";
import { t } from "../../foundry/text.ts";
import { isMemberShown, withShownNumbers } from "../../ui/secrecy.ts";
import { attributeLabel } from "../../ui/wording/describe.ts";
import { characterOf, type CharacterSystem } from "../../world/characters/model.ts";
import { isChosenMember } from "../../world/party.ts";
import { marksOf, type Mark } from "./marks.ts";
import type { SeenOrder } from "./order.ts";
import type { PartView } from "./part.ts";

/** More would crowd out the name. The last of them then stands for all the rest. */
const MOST_MARKS = 4;

interface Bar {
  key: ReturnType<typeof scoreKey>;
  value: number;
  max: number;
}

export interface Vitals {
  bars: Bar[];
  marks: Mark[];
}

/** A character is replaced when it changes, and few change at a step. */
const barsByCharacter = new WeakMap<Character, Bar[]>();

function barsOf(character: Character): Bar[] {
  const known = barsByCharacter.get(character);
  if (known) return known;
  const keys = new Set(WEARABLE_ATTRIBUTES.map((attribute) => scoreKey(character, attribute)));
  const { current, natural } = derive(character);
  const bars = Array.from(keys, (key) => {
    const attribute = attributeIn(key);
    return { key, value: current[attribute].value, max: natural[attribute] };
  });
  barsByCharacter.set(character, bars);
  return bars;
}

/**
 * The party sheet shows every player its members' Endurance, Resolve and Passion, so the Scroll does too. Only this
 * character is asked about, as listing the party goes through all of the world's Actors.
 */
const isShownAsAlly = (character: CharacterSystem): boolean => isChosenMember(character) && isMemberShown(character);

/** Call it only for a Combatant that this user sees. */
export function vitalsOf(combatant: Combatant.Implementation, order: SeenOrder): Vitals {
  const character = characterOf(combatant.actor);
  if (!character) return { bars: [], marks: [] };
  const isKnown = order.knowsNumbersOf(character.parent.uuid);
  const hasBars = !character.traits.isHuman && (isKnown || isShownAsAlly(character));
  return {
    bars: hasBars ? barsOf(withShownNumbers(character)) : [],
    marks: marksOf(character, order.war, combatant.defeated, isKnown),
  };
}

function barView({ key, value, max }: Bar): { value: string; full: number; tip: string } {
  const shown = String(value).replace("-", "−");
  const full = Math.round(100 * Math.min(1, Math.max(0, value) / (max || 1)));
  return { value: shown, full, tip: t("Scroll.bar", { name: attributeLabel(key), value: shown, max }) };
}

const markTip = ({ text, detail }: Mark): string =>
  detail ? t("Scroll.markWith", { text, detail: detail.replace(/\.$/, "") }) : t("Scroll.mark", { text });

export function vitalsView({ bars, marks }: Vitals): PartView {
  const barViews = bars.map(barView);
  const all = marks.map((mark) => ({ ...mark, img: mark.icon && iconPath(mark.icon), tip: markTip(mark) }));
  const rest = all.length > MOST_MARKS ? all.slice(MOST_MARKS - 1) : [];
  const more = { sign: "+", count: rest.length, tip: rest.map(({ tip }) => tip).join(" ") };
  return {
    bars: barViews,
    marks: rest.length ? [...all.slice(0, MOST_MARKS - 1), more] : all,
    tip: [...barViews, ...all].map(({ tip }) => tip).join(" "),
  };
}
