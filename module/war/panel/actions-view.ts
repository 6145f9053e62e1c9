/** The actions of a Turn, in their groups. */
import { maneuversOf } from "../../../src/character/abilities/granted.ts";
import { holdsOf } from "../../../src/character/sustained.ts";
import { mayDashWith } from "../../../src/play/moving.ts";
import { strikeAction, watchingFeatureOf } from "../../../src/play/setup.ts";
import { mayCatchOffGuard } from "../../../src/play/surprise.ts";
import { findActor } from "../../foundry/documents.ts";
import { iconPath } from "../../foundry/system.ts";
import { t } from "../../foundry/text.ts";
import { usesTextOf, whyNotManeuver, whyUsedUp } from "../../ui/wording/uses-left.ts";
import { keyTip } from "./keys.ts";
import { priced, sentences, type ActionButton, type OwnTurn } from "./own-turn.ts";
import { choosingView, enemiesView, withTarget } from "./targets-view.ts";

function maneuverButtons(acting: OwnTurn): ActionButton[] {
  const { character } = acting;
  const hasSeveralDashes = maneuversOf(character).filter(mayDashWith).length > 1;
  return maneuversOf(character).flatMap((maneuver) => {
    const { id: key, name } = maneuver;
    const img = findActor(character.id)?.items.get(key)?.img ?? iconPath("feature");
    const shared = {
      key,
      img,
      refused: whyNotManeuver(character, maneuver),
      ...priced(acting, strikeAction(maneuver)),
    };
    const striking = { ...shared, action: "maneuver", label: name, uses: usesTextOf(character, key), reaches: true };
    const label = t(hasSeveralDashes ? "Turn.dashNamed" : "Turn.dash", { name });
    const dashing = { ...shared, action: "dash", label, tip: t("Turn.dashTip", { name }) };
    return mayDashWith(maneuver) ? [striking, dashing] : [striking];
  });
}

function offGuardButtons({ character, occasion: { war, turn } }: OwnTurn): ActionButton[] {
  if (!turn || !mayCatchOffGuard(character, war, turn)) return [];
  return [
    { action: "offGuard", img: iconPath("exposed"), label: t("Surprise.offGuard"), tip: t("Surprise.offGuardTip") },
  ];
}

function watchButtons(acting: OwnTurn): ActionButton[] {
  const { character } = acting;
  const feature = watchingFeatureOf(character);
  if (!feature) return [];
  const { points } = priced(acting, { kind: "perception" });
  const tip = t("Watch.tip", { name: feature.name });
  const refused = whyUsedUp(character, feature);
  return [{ action: "watch", img: iconPath("mark"), label: t("Watch.title"), points, tip, refused }];
}

/** The buttons that use effects. Songs have none on a singer's first Turn, when they are chosen by giving them SPP. */
function effectButtons(acting: OwnTurn): ActionButton[] {
  const { character } = acting;
  const holds = holdsOf(character);
  return character.effects.flatMap((effect): ActionButton[] => {
    const { id, kind, name, img, tier, repeatCost } = effect;
    const use = { action: "use", key: id, img, label: name, reaches: true };
    const start = { ...use, uses: usesTextOf(character, id) };
    if (kind === "song")
      return acting.occasion.turn?.first !== false ? [] : [{ ...start, label: t("Turn.sing", { name }) }];
    if (!holds.some(({ item }) => item === id))
      return [{ ...start, refused: whyUsedUp(character, effect), ...priced(acting, { kind: "effect", tier }) }];
    // One that is for its user alone has no other target to add.
    if (repeatCost === null && effect.classes.includes("self")) return [];
    const label = t(repeatCost !== null ? "Turn.useAgain" : "Turn.addTarget", { name });
    return [{ ...use, label, ...priced(acting, { kind: "addedTarget", count: repeatCost ?? 1 }) }];
  });
}

const releaseButtons = ({ character }: OwnTurn): ActionButton[] =>
  holdsOf(character).map(({ id, name }) => ({
    action: "release",
    key: id,
    label: t("Sustain.releaseNamed", { name }),
  }));

const rollButtons = (acting: OwnTurn): ActionButton[] =>
  (["social", "perception"] as const).map((kind) => ({
    action: kind,
    label: t(`Turn.Action.${kind}`),
    ...priced(acting, { kind }),
  }));

export function actionsView(acting: OwnTurn): object {
  const strike = {
    action: "strike",
    img: iconPath("strike"),
    label: t("Strike.title"),
    drags: true,
    reaches: true,
    ...priced(acting, { kind: "strike" }),
  };
  const askStrike = { action: "askStrike", label: t("Strike.ask"), tip: t("Strike.askTip") };
  const maneuvers = [...offGuardButtons(acting), ...maneuverButtons(acting), ...watchButtons(acting)];
  const effects = effectButtons(acting);
  const choosing = choosingView(acting, [strike, askStrike, ...maneuvers, ...effects]);
  if (choosing) return { choosing };
  const aimed = (button: ActionButton): ActionButton => withTarget(acting, button);
  const aimedStrike = aimed(strike);
  const releases = releaseButtons(acting);
  return {
    strike: { ...aimedStrike, tip: sentences(aimedStrike.tip, keyTip("strike")) },
    enemies: enemiesView(acting),
    askStrike,
    maneuvers: maneuvers.map(aimed),
    effects: effects.map(aimed),
    releases,
    hasEffects: effects.length + releases.length > 0,
    rolls: rollButtons(acting),
  };
}
