/** The character's weapon, Maneuvers, Songs, Spiritual Effects and Order abilities. */
import { pickKey, type Held, type Mastery } from "../../../src/builder/kit.ts";
import { tierOfRank } from "../../../src/character/tier.ts";
import { highestMastery } from "../../../src/growth/points.ts";
import { mayHave } from "../../../src/library/entry.ts";
import { OUTFIT_PARTS, type OutfitPart } from "../../../src/library/outfit.ts";
import { listed, t } from "../../foundry/text.ts";
import { describeEntry, type LibraryEntry } from "../../items/picker/entries.ts";
import { pickEntries } from "../../items/picker/window.ts";
import type { FieldView } from "../../ui/form/form.ts";
import type { SheetForm } from "../../ui/sheet/sheet-form.ts";
import type { Draft, DraftOutline } from "./draft.ts";
import { markOf } from "./suggestions.ts";

const heldIn = ({ kit }: DraftOutline, part: OutfitPart): Held<LibraryEntry>[] =>
  kit.filter((held) => held.part === part);

/** What the character has already stays, and so is no part of a choice. */
const uuidsIn = (outline: DraftOutline, part: OutfitPart): string[] =>
  heldIn(outline, part).flatMap(({ entry }) => (entry.isOwned ? [] : entry.uuid));

export function choose(draft: Draft, { start }: DraftOutline, part: OutfitPart, uuids: string[]): void {
  draft.picked[pickKey(part, start.orders)] = uuids;
}

export function leaveOut(draft: Draft, outline: DraftOutline, part: OutfitPart, uuid?: string): void {
  const others = uuidsIn(outline, part).filter((other) => other !== uuid);
  choose(draft, outline, part, others);
}

/** Opens the picker on what one part holds now. Undefined if it is closed. */
export async function askForPart(
  outline: DraftOutline,
  part: OutfitPart,
  library: LibraryEntry[],
): Promise<string[] | undefined> {
  const { side, rank } = outline.plan;
  const isSingle = part === "weapon";
  const inHand = heldIn(outline, "weapon")
    .slice(0, 1)
    .map(({ entry }) => entry.uuid);
  const entries = await pickEntries({
    title: t(`Builder.Part.${part}`),
    kinds: [part],
    filters: { side, mostTier: tierOfRank(rank) },
    among: library,
    chosen: isSingle ? inHand : uuidsIn(outline, part),
    // A weapon that the character has already can be chosen, to be the one in hand.
    known: (item) => !isSingle && item.actor !== null,
    isSingle,
  });
  return entries?.map(({ uuid }) => uuid);
}

/** Changing one Maneuver settles the others too, so that they do not move under the user's hand. */
function settleManeuvers(draft: Draft, outline: DraftOutline, changed: Record<string, number> = {}): void {
  const levels = outline.kit.flatMap(({ entry, mastery }) => (mastery ? [[entry.uuid, mastery.level] as const] : []));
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

function noticesFor({ plan, outgrown }: DraftOutline, part: OutfitPart, entries: LibraryEntry[]): string[] {
  const tier = tierOfRank(plan.rank);
  const namesOf = (some: LibraryEntry[]): { names: string } => ({ names: listed(some.map(({ name }) => name)) });
  const secrets = entries.filter(({ isSecret }) => isSecret);
  return [
    entries.some(({ effect }) => (effect?.tier ?? 0) > tier) && t("Builder.aboveTier", { tier }),
    secrets.length > 0 && t("Builder.secrets", namesOf(secrets)),
    part === "ability" && outgrown.length > 0 && t("Builder.outgrown", namesOf(outgrown)),
    part === "maneuver" && entries.some(({ isOwned }) => isOwned) && t("Builder.ownManeuvers"),
  ].filter((notice) => notice !== false);
}

function partView(draft: Draft, outline: DraftOutline, form: SheetForm, part: OutfitPart): object {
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
    notices: noticesFor(
      outline,
      part,
      held.map(({ entry }) => entry),
    ),
    rows: held.map(({ entry, mastery }, at) => {
      const [level, fromStart] = isPaidFor && mastery ? masteryFields(draft, outline, form, entry, mastery) : [];
      const { uuid, name, img, isOwned } = entry;
      const marks = [
        entry.isIncomplete && t("Incomplete.mark"),
        part === "weapon" && held.length > 1 && at === 0 && t("Weapon.inHand"),
        isOwned && t("Picker.known"),
      ];
      return {
        ...describeEntry(entry, tier, mastery?.level),
        uuid,
        name,
        img,
        level,
        fromStart,
        marks: marks.filter(Boolean).join(" · "),
        remove: !isOwned && t("Picker.remove", { name }),
      };
    }),
  };
}

export const itemsView = (draft: Draft, outline: DraftOutline, form: SheetForm): object[] =>
  OUTFIT_PARTS.filter((part) => mayHave(outline.start.orders, part)).map((part) =>
    partView(draft, outline, form, part),
  );
