/** Spending Social and Maneuver Points, and undoing the latest step of advancement. */
import { latestStepFor, masteryStepId, type GrowthChange } from "../../src/changes/growth.ts";
import type { InteractionScore } from "../../src/character/attributes.ts";
import type { Advance } from "../../src/growth/history.ts";
import { highestMastery } from "../../src/growth/points.ts";
import { notify, Refusal, t } from "../foundry/text.ts";
import { featureOf, featuresOf, type FeatureModel } from "../items/feature.ts";
import { copyIdOf, knows, libraryFeatures } from "../items/library.ts";
import { pickItems } from "../items/picker/window.ts";
import { characterOf } from "../world/characters/model.ts";
import { writeOwedItems } from "./owed-items.ts";
import { advanceOf, CROSSING_MS, grow, growingOf } from "./stored.ts";

type Character = Actor.Implementation;

export const isManeuver = ({ kind }: FeatureModel): boolean => kind === "maneuver";

export function highestMasteryOf(actor: Character): number {
  const levels = featuresOf(actor)
    .filter(isManeuver)
    .map(({ mastery }) => mastery);
  return highestMastery(characterOf(actor)?.rank ?? 0, levels);
}

/** Two users can spend one point at once. The one whose purchase gives way is told so. */
async function buy(
  actor: Character,
  purchase: Extract<GrowthChange, { type: "buyScore" | "buyMastery" }>,
): Promise<void> {
  const stepsTaken = (): number => characterOf(actor)?.growth.history.length ?? 0;
  const before = stepsTaken();
  await grow(actor, purchase);
  const stopWatching = (): void => Hooks.off("updateActor", watcher);
  const look = (): void => {
    if (advanceOf(actor, purchase.id)) return;
    if (stepsTaken() > before) notify("warn", t("Growth.spentMeanwhile", { name: actor.name }));
    stopWatching();
  };
  const watcher = Hooks.on("updateActor", look);
  setTimeout(stopWatching, CROSSING_MS);
  look();
}

export const buyScore = (actor: Character, score: InteractionScore, level: number): Promise<void> =>
  buy(actor, { type: "buyScore", id: foundry.utils.randomID(), score, level });

async function buyMastery(
  actor: Character,
  maneuver: Pick<Advance, "item" | "name" | "level">,
  source = "",
): Promise<void> {
  const character = characterOf(actor);
  if (!character) return;
  const growing = growingOf(character);
  const isPaidFor = growing.owedItems.some(
    ({ item, from, to }) => item === maneuver.item && to === maneuver.level && to > from,
  );
  if (!isPaidFor) {
    if (growing.figures.maneuverPoints < maneuver.level) throw new Refusal("tooFewPoints");
    const id = masteryStepId(growing, maneuver.item, maneuver.level);
    const below = latestStepFor(growing, maneuver.item);
    const after = below?.level === maneuver.level - 1 ? below.id : undefined;
    await buy(actor, { type: "buyMastery", id, ...maneuver, source, after });
  }
  await writeOwedItems(actor, maneuver.item);
}

export async function raiseManeuver(actor: Character, item: string, level: number): Promise<void> {
  const maneuver = featureOf(actor.items.get(item));
  if (maneuver?.mastery !== level - 1 || level > highestMasteryOf(actor)) return;
  const isRefunded = characterOf(actor)?.growth.owedItems.some((owed) => owed.item === item && owed.to < level - 1);
  if (isRefunded) throw new Refusal("levelRefunded", { name: maneuver.parent.name });
  await buyMastery(actor, { item, name: maneuver.parent.name, level });
}

export async function pickManeuver(actor: Character): Promise<Item.Implementation | undefined> {
  const title = t("Picker.titleFor", { name: actor.name, action: t("Growth.learn") });
  const picked = await pickItems({ title, kinds: ["maneuver"], known: (item) => knows(actor, item), isSingle: true });
  return picked?.[0];
}

export async function learnManeuver(actor: Character, sourceUuid: string): Promise<void> {
  const source = (await libraryFeatures()).find(({ parent }) => parent.uuid === sourceUuid)?.parent;
  if (!source || knows(actor, source)) return;
  await buyMastery(actor, { item: copyIdOf(source), name: source.name, level: 1 }, source.uuid);
}

/** What the Host gave is the Host's to take back. */
export const mayUndo = ({ kind }: Advance): boolean => game.user.isGM || (kind !== "award" && kind !== "sprout");

export async function undoAdvance(actor: Character, id: string): Promise<void> {
  const latest = characterOf(actor)?.growth.history.at(-1);
  if (latest?.id !== id) return;
  if (!mayUndo(latest)) throw new Refusal("hostOnly");
  await grow(actor, { type: "undo", id });
  await writeOwedItems(actor);
}
