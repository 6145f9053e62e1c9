/** The character's weapon, Maneuvers, Songs, Spiritual Effects and Order abilities. */
import { partsFor, pickKey, type Held, type KitPart, type Mastery } from "../../../src/builder/kit.ts";
import { tierOfRank } from "../../../src/character/tier.ts";
import { highestMastery } from "../../../src/growth/points.ts";
import { t } from "../../foundry/text.ts";
import { describeEntry, type LibraryEntry } from "../../items/picker/entries.ts";
import { pickItems, type Picking } from "../../items/picker/window.ts";
import type { FieldView } from "../../ui/form/form.ts";
import type { SheetForm } from "../../ui/sheet/sheet-form.ts";
import type { Draft, DraftOutline } from "./draft.ts";
import { markOf } from "./suggestions.ts";

const heldIn = ({ kit }: DraftOutline, part: KitPart): Held<LibraryEntry>[] => kit.filter((held) => held.part === part);

const uuidsIn = (outline: DraftOutline, part: KitPart): string[] =>
  heldIn(outline, part).map(({ entry }) => entry.uuid);

export function choose(draft: Draft, { start }: DraftOutline, part: KitPart, uuids: string[]): void {
  draft.picked[pickKey(part, start.orders)] = uuids;
}

export function leaveOut(draft: Draft, outline: DraftOutline, part: KitPart, uuid?: string): void {
  const others = uuidsIn(outline, part).filter((other) => other !== uuid);
  choose(draft, outline, part, others);
}

/** Opens the picker on what one part holds now. Undefined if it is closed. */
export async function askForPart(
  outline: DraftOutline,
  part: KitPart,
  known: Picking["known"],
): Promise<string[] | undefined> {
  const { side, rank } = outline.plan;
  const items = await pickItems({
    title: t(`Builder.Part.${part}`),
    kinds: [part],
    filters: { side, mostTier: tierOfRank(rank) },
    chosen: uuidsIn(outline, part),
    known,
    isSingle: part === "weapon",
  });
  return items?.map(({ uuid }) => uuid);
}

/** Changing one Maneuver settles the others too, so that they do not move under the user's hand. */
function settleManeuvers(draft: Draft, outline: DraftOutline, changed: Record<string, number> = {}): void {
  const levels = heldIn(outline, "maneuver").map(({ entry, mastery }) => [entry.uuid, mastery?.level ?? 1] as const);
  choose(draft, outline, "maneuver", uuidsIn(outline, "maneuver"));
  draft.levels = { ...Object.fromEntries(levels), ...changed };
}

function masteryFields(
  draft: Draft,
  outline: DraftOutline,
  form: SheetForm,
  { uuid, name }: LibraryEntry,
  mastery: Mastery,
): FieldView[] {
  const others = outline.kit.flatMap((held) => (held.entry.uuid === uuid ? [] : (held.mastery?.level ?? [])));
  const options = Array.from({ length: highestMastery(draft.rank, others) }, (_, below) => ({
    value: String(below + 1),
    label: t("Growth.level", { mastery: below + 1 }),
  }));
  const level = { name: `level.${uuid}`, label: t("Builder.levelOf", { name }), value: String(mastery.level), options };
  const fromStart = {
    name: `fromStart.${uuid}`,
    label: t("Builder.fromStartNamed", { name }),
    caption: t("Builder.fromStart"),
    value: mastery.isFromStart,
  };
  return [
    form.custom(level, (chosen) => settleManeuvers(draft, outline, { [uuid]: Number(chosen) })),
    form.custom(fromStart, (isOn) => {
      settleManeuvers(draft, outline);
      draft.fromStart = [...draft.fromStart.filter((other) => other !== uuid), ...(isOn ? [uuid] : [])];
    }),
  ];
}

function partView(draft: Draft, outline: DraftOutline, form: SheetForm, part: KitPart): object {
  const tier = tierOfRank(draft.rank);
  const heading = t(`Builder.Part.${part}`);
  const { maneuverPoints } = outline.points;
  const isPaidFor = part === "maneuver" && maneuverPoints.earned > 0;
  const held = heldIn(outline, part);
  return {
    part,
    heading,
    mark: markOf(draft, part),
    change: t("Builder.changeNamed", { part: heading }),
    spent: isPaidFor && t("Builder.spent", maneuverPoints),
    hint: part !== "weapon" && part !== "ability" && t(`Builder.HowMany.${part}`),
    notice: held.some(({ entry }) => (entry.effect?.tier ?? 0) > tier) && t("Builder.aboveTier", { tier }),
    rows: held.map(({ entry, mastery }) => {
      const [level, fromStart] = isPaidFor && mastery ? masteryFields(draft, outline, form, entry, mastery) : [];
      const { uuid, name, img } = entry;
      return {
        ...describeEntry(entry, tier, mastery?.level),
        uuid,
        name,
        img,
        level,
        fromStart,
        remove: t("Picker.remove", { name }),
      };
    }),
  };
}

export const itemsView = (draft: Draft, outline: DraftOutline, form: SheetForm): object[] =>
  partsFor(outline.start.orders).map((part) => partView(draft, outline, form, part));
