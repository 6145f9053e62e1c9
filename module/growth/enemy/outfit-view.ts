/** What the enemy fights with, a row for each part, with what that takes of its budgets. */
import { tierOfRank } from "../../../src/character/tier.ts";
import { isExceeded } from "../../../src/effects/budgets.ts";
import { SLOTS, type Slot } from "../../../src/enemy/draft.ts";
import { mayHave } from "../../../src/library/entry.ts";
import { budgetsOfSongs, budgetsOfSpiritualEffects, priceOfLevels } from "../../../src/library/outfit.ts";
import { keysOf } from "../../../src/values.ts";
import { t } from "../../foundry/text.ts";
import { describeEntry, type LibraryEntry } from "../../items/picker/entries.ts";
import { pickItems } from "../../items/picker/window.ts";
import { nameOf, type Draft, type Planned } from "./draft.ts";

function budgetsOf(enemy: Planned, slot: Slot): object[] {
  const budgets = [
    ...(slot === "song" ? budgetsOfSongs(enemy.slots.song, enemy) : []),
    ...(slot === "spiritualEffect" ? budgetsOfSpiritualEffects(enemy.slots.spiritualEffect, enemy) : []),
  ].map(({ kind, used, most }) => ({ label: t(`Sustain.Budget.${kind}`), used, most }));
  if (slot === "maneuver")
    budgets.push({ label: t("Growth.maneuverPoints"), used: priceOfLevels(enemy.levels), most: enemy.maneuverPoints });
  return budgets.map((budget) => ({
    label: budget.label,
    text: t(isExceeded(budget) ? "Enemy.over" : "Sustain.of", budget),
    isOver: isExceeded(budget),
  }));
}

function itemView(entry: LibraryEntry, { tier, slots, levels }: Planned): object {
  const mastery = levels[slots.maneuver.indexOf(entry)];
  const marks = [mastery && t("Growth.level", { mastery }), entry.isIncomplete && t("Incomplete.mark")];
  const { details, summary } = describeEntry(entry, tier, mastery);
  return {
    name: entry.name,
    img: entry.img,
    marks: marks.filter(Boolean).join(" · "),
    tip: `${details}\n${summary}`,
  };
}

export const outfitView = (draft: Draft, enemy: Planned): object[] =>
  keysOf(SLOTS)
    .filter((slot) => SLOTS[slot].some((kind) => mayHave(enemy.orders, kind)))
    .map((slot) => {
      const title = t(`Enemy.Slot.${slot}`);
      const entries = slot === "features" ? [...enemy.abilities, ...enemy.slots.features] : enemy.slots[slot];
      return {
        slot,
        title,
        items: entries.map((entry) => itemView(entry, enemy)),
        budgets: budgetsOf(enemy, slot),
        change: t("Enemy.changeNamed", { title }),
        reset: slot !== "features" && draft.picks[slot] && t("Enemy.resetNamed", { title }),
      };
    });

/** The UUIDs of the Host's new choice, or undefined if the picker was closed. */
export async function pickFor(draft: Draft, { side, rank, slots }: Planned, slot: Slot): Promise<string[] | undefined> {
  const items = await pickItems({
    title: t("Picker.titleFor", { name: nameOf(draft), action: t(`Enemy.Slot.${slot}`) }),
    kinds: SLOTS[slot],
    filters: { side, mostTier: tierOfRank(rank) },
    chosen: slots[slot].map(({ uuid }) => uuid),
    isSingle: slot === "weapon",
  });
  return items?.map(({ uuid }) => uuid);
}
