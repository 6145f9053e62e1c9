/** One member's row on the party sheet. Its owner types in it, and everyone else reads it. */
import { WEARABLE_ATTRIBUTES, type WearableAttribute } from "../../src/character/attributes.ts";
import type { Character } from "../../src/character/character.ts";
import { CONDITIONS } from "../../src/character/conditions.ts";
import { derive } from "../../src/character/derive.ts";
import { scoreKey } from "../../src/character/scores.ts";
import { honorFor, honorOf, mayRankUp } from "../../src/growth/honor.ts";
import { LIMITS } from "../../src/limits.ts";
import { actionsInScene, sceneKey, type MissionScene } from "../../src/war/scenes.ts";
import { latestWarOf } from "../../src/war/world.ts";
import { wearOrRestore } from "../actors/quick-actions.ts";
import { Refusal, t } from "../foundry/text.ts";
import { updatePaths } from "../foundry/writes.ts";
import { growingOf } from "../growth/stored.ts";
import { grouped, honorWord, rankName } from "../growth/words.ts";
import { perform } from "../play/perform.ts";
import { maySeeNumbers, withKnownResults, withShownNumbers } from "../ui/secrecy.ts";
import type { SheetForm } from "../ui/sheet/sheet-form.ts";
import { acquiescenceText } from "../ui/wording/acquiescence.ts";
import { attributeLabel } from "../ui/wording/describe.ts";
import { characterOf, type CharacterSystem } from "../world/characters/model.ts";
import { shiftField } from "../world/characters/writing.ts";
import { liveGame } from "../world/game.ts";
import { partyFor } from "../world/tokens/parties.ts";
import { lastingView } from "./lasting-view.ts";

interface Row {
  actor: Actor.Implementation;
  name: string;
  /** The character with the numbers that this user is shown. */
  shown: Character;
  form: SheetForm;
}

/** The model as it is now, because an update may replace it between a render and a save. */
function latest({ actor }: Row): CharacterSystem {
  const character = characterOf(actor);
  if (!character) throw new Refusal("gone");
  return character;
}

const named = ({ actor, name }: Row, key: string, what: string): { name: string; label: string } => ({
  name: `${actor.id}.${key}`,
  label: t("Party.valueOf", { name, what }),
});

const percentOf = (value: number, max: number): number =>
  Math.round(100 * Math.min(1, Math.max(0, value / (max || 1))));

function meterView(row: Row, attribute: WearableAttribute): object {
  const { current, natural } = derive(row.shown);
  const [{ value }, max, score] = [current[attribute], natural[attribute], scoreKey(row.shown, attribute)];
  const field =
    row.actor.isOwner &&
    row.form.custom(
      { ...named(row, attribute, attributeLabel(attribute)), value, limit: LIMITS.current },
      (wanted) => latest(row).change({ type: "setCurrent", score, value: wanted }),
      (by) => wearOrRestore(latest(row), score, by),
    );
  return { field, value: String(value).replace("-", "−"), max, full: percentOf(value, max) };
}

function counterView(row: Row, counter: "exertion" | "tokens", label: string): object {
  const [value, { limit }] = [row.shown[counter], CONDITIONS[counter]];
  const field =
    row.actor.isOwner &&
    row.form.custom({ ...named(row, counter, label), value, limit }, (typed, by) =>
      by
        ? shiftField(row.actor, { path: counter, by, limit })
        : updatePaths(row.actor, { [`system.${counter}`]: typed }),
    );
  return { field, value };
}

function exertionView(row: Row): object {
  const { current, weary } = derive(row.shown);
  const max = current.stamina.value;
  const full = percentOf(row.shown.exertion, max);
  return { ...counterView(row, "exertion", attributeLabel("exertion")), max, full, isStrain: true, isOver: weary };
}

function honorView(member: CharacterSystem): object {
  const { figures } = growingOf(member);
  const [honor, from, next] = [honorOf(figures), honorFor(figures.rank), honorFor(figures.rank + 1)];
  const words = { word: honorWord(member), honor: grouped(honor), next: grouped(next) };
  const isLast = next === Infinity;
  return {
    rank: rankName(member, figures.rank),
    text: t(isLast ? "Growth.honorAlone" : "Party.honorOf", words),
    full: isLast ? 100 : percentOf(honor - from, next - from),
    due: mayRankUp(figures) && t("Party.rankDue", { next: figures.rank + 1 }),
  };
}

async function setActed({ actor: { uuid: character } }: Row, scene: MissionScene, hasActed: boolean): Promise<void> {
  await perform(hasActed ? { type: "actInScene", character } : { type: "takeBack", character, key: sceneKey(scene) });
}

/** The tick is for an action with no roll. Any other is taken back on its card. */
function actedView(row: Row): object | undefined {
  const scene = liveGame.missionScene;
  if (!scene || latestWarOf(liveGame, row.actor.uuid)) return undefined;
  const actions = actionsInScene(row.shown, scene);
  const mayTick = row.actor.isOwner && actions.every(({ key }) => key === sceneKey(scene));
  const field = { ...named(row, "acted", t("Party.acted")), value: actions.length > 0 };
  return { value: field.value, field: mayTick && row.form.custom(field, (isOn) => setActed(row, scene, isOn)) };
}

export function memberView(member: CharacterSystem, form: SheetForm): object {
  const actor = member.parent;
  const look = partyFor(actor);
  // A disguise holds here too.
  const { name, img } = actor.isOwner ? actor : look;
  const row = { actor, name, shown: withShownNumbers(member), form };
  const known = withKnownResults(member);
  const inspiration = t(member.archon ? "Sheet.obstruction" : "Sheet.inspiration");
  return {
    id: actor.id,
    uuid: actor.uuid,
    name,
    img: img ?? "",
    mayOpen: actor.testUserPermission(game.user, "LIMITED"),
    meters: [...WEARABLE_ATTRIBUTES.map((attribute) => meterView(row, attribute)), exertionView(row)],
    inspiration: { ...counterView(row, "tokens", inspiration), note: member.archon && inspiration },
    lasting: lastingView(known, maySeeNumbers(look)),
    acquiescence: known.acquiescence.total > 0 && acquiescenceText(known.acquiescence),
    honor: honorView(member),
    acted: actedView(row),
    remove: game.user.isGM && t("Party.remove", { name }),
  };
}
