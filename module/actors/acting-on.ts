/** Everything that is acting on a character, as its sheet lists it. */
import { lastingInForce } from "../../src/character/abilities/granted.ts";
import { stateOf } from "../../src/character/acquiescence.ts";
import type { Character, Lasting } from "../../src/character/character.ts";
import { CONDITION_NAMES, hasIcon } from "../../src/character/conditions.ts";
import { currentValue } from "../../src/character/current.ts";
import { derive } from "../../src/character/derive.ts";
import { conditionPicture, pictureOf } from "../../src/character/lasting-pictures.ts";
import type { Modifier } from "../../src/character/modifiers.ts";
import type { Party } from "../../src/character/party.ts";
import { isUnconditional } from "../../src/character/requirements.ts";
import { isSwitched } from "../../src/checks/modifiers.ts";
import { levelsOfEffect } from "../../src/effects/amount.ts";
import { foreseen } from "../../src/effects/foreseeing.ts";
import { groupBy, isOneOf } from "../../src/values.ts";
import { sourceNameOf } from "../checks/names.ts";
import { isIcon } from "../foundry/actor-changes.ts";
import { iconPath } from "../foundry/system.ts";
import { signed, t } from "../foundry/text.ts";
import { heldText } from "../items/modifier-wording.ts";
import { withKnownResults, withShownNumbers } from "../ui/secrecy.ts";
import { attributeLabel, endingText, fromText } from "../ui/wording/describe.ts";
import { clauseText, lastingText } from "../ui/wording/sentences.ts";
import { usesTextOf } from "../ui/wording/uses-left.ts";
import type { CharacterSystem } from "../world/characters/model.ts";
import { asItNowLooks, shownName } from "../world/tokens/parties.ts";
import { watchedRows } from "./watched-view.ts";

interface Acting {
  id: string | null;
  icon: string | null;
  text: string;
  detail: string;
  /** The label of the button that ends it. Left out for what cannot be ended on the sheet. */
  endLabel?: string;
  /** The words on that button, if they are not "End". */
  endText?: string;
}

/** The effect behind something that lasts, and whom that is from. */
export const sourceText = ({ origin }: Lasting): string => fromText(origin.name, sourceNameOf(origin));

/** A mark names its target as that token looks now, and only to those who may know who it is. */
function markRow(lasting: Lasting, target: Party): Acting {
  const text = t("Watch.watching", { name: shownName(asItNowLooks(target)) });
  const detail = `${lasting.origin.name} · ${t("Watch.until")}`;
  const endLabel = t("Sheet.dropNamed", { name: text });
  return { id: lasting.id, icon: iconPath("mark"), text, detail, endLabel, endText: t("Sheet.drop") };
}

/** What waits to act is given with its bearer's present Levels of Effect worked in. */
function lastingTextFor(bearer: Character, lasting: Lasting): string {
  const { kind, clause, spp = 0, tier = 0 } = lasting;
  if (kind !== "acting" || !clause) return lastingText(lasting);
  const level = spp ? levelsOfEffect(spp, currentValue(bearer, "spp"), tier) : 0;
  return clauseText(foreseen(clause, { spp, level }));
}

function lastingRow(bearer: Character, lasting: Lasting): Acting {
  if (lasting.target) return markRow(lasting, lasting.target);
  const text = lastingTextFor(bearer, lasting);
  const isIdle = (lasting.kind === "grant" || lasting.kind === "acting") && !lastingInForce(bearer).includes(lasting);
  return {
    id: lasting.id,
    icon: iconPath(pictureOf(lasting)),
    text,
    detail: [sourceText(lasting), endingText(lasting), isIdle && t("Sheet.idle")].filter(Boolean).join(" · "),
    endLabel: t("Sheet.endNamed", { name: text }),
  };
}

/** Other modules' ActiveEffects. They have no End button, as the module that made them ends them. */
const modulesEffects = (actor: Actor.Implementation): Acting[] =>
  [...actor.allApplicableEffects()]
    .filter((effect) => effect.active && !isIcon(effect))
    .map(({ id, name, img }) => ({ id, icon: img, text: name, detail: t("Sheet.fromElsewhere") }));

const modifierDetail = (modifier: Modifier): string =>
  modifier.value && isUnconditional(modifier.requires ?? {})
    ? t("Sheet.changeTo", { amount: signed(modifier.amount), attribute: attributeLabel(modifier.value) })
    : heldText(modifier);

/** A Group's size, the weapon in hand, and the conditions that change anything. Weary is listed even if it does not. */
function innateRows(character: Character): Acting[] {
  const { modifiers, weary: isWeary } = derive(character);
  const innate = modifiers.filter(({ from }) => from === "group" || from === "weapon" || from === "condition");
  const rows = Array.from(
    groupBy(innate, ({ source }) => source),
    ([source, own]) => ({
      id: `innate-${source}`,
      icon: iconPath(
        isOneOf(source, CONDITION_NAMES) && hasIcon(source) ? conditionPicture(character, source) : "bonus",
      ),
      text: own[0]?.name ?? "",
      detail: own.map(modifierDetail).join(", "),
    }),
  );
  if (!isWeary || innate.some(({ source }) => source === "weary")) return rows;
  return [
    ...rows,
    { id: "innate-weary", icon: iconPath("weary"), text: character.labels.weary, detail: t("Status.Follows.weary") },
  ];
}

function swayRows({ acquiescence }: Character): Acting[] {
  const state = stateOf(acquiescence);
  if (!state) return [];
  return [{ id: "sway", icon: iconPath(state), text: t(`Status.${state}`), detail: t(`Status.Follows.${state}`) }];
}

/** The Features that hold with no switch. */
function featureRows({ parent, inPlay }: CharacterSystem): Acting[] {
  return inPlay.features.flatMap(({ id, name, modifiers, clauses, cost }) => {
    const standing = modifiers.filter((modifier) => !isSwitched(modifier)).map(heldText);
    const detail = [...standing, ...(cost === null ? clauses.map((clause) => clauseText(clause)) : [])].join(" · ");
    const uses = usesTextOf(inPlay, id);
    const row = { id: `feature-${id}`, icon: parent.items.get(id)?.img ?? null, text: name };
    return detail ? { ...row, detail: uses ? `${detail} · ${uses}` : detail } : [];
  });
}

function typedBonusRows({ resistBonus }: CharacterSystem): Acting[] {
  const text = t("Sheet.resistBonusOf", { amount: signed(resistBonus) });
  return resistBonus ? [{ id: "resist-bonus", icon: iconPath("check"), text, detail: t("Sheet.typedHere") }] : [];
}

export function actingOn(model: CharacterSystem): Acting[] {
  const known = withKnownResults(model);
  return [
    ...known.lasting.map((lasting) => lastingRow(known, lasting)),
    ...watchedRows(known.id),
    ...modulesEffects(model.parent),
    ...swayRows(withShownNumbers(model)),
    ...innateRows(known),
    ...featureRows(model),
    ...typedBonusRows(model),
  ];
}
