import type { GlossaryName } from "../../src/language/glossary-keys.ts";
import { clickOnBox } from "../../src/stress/changes.ts";
import {
  ARMOR_BOXES,
  HARM_LEVELS,
  HARM_SLOTS,
  isOutOfPlay,
  isRetired,
  LOADS,
  RATINGS,
  STRESS_BOXES,
  TRAUMA_BOXES,
  type HarmSlot,
  type Rating,
  type Scoundrel,
} from "../../src/stress/scoundrel.ts";
import { keysOf } from "../../src/values.ts";
import type { SheetDocument } from "../foundry/core-sheet.ts";
import { counted, t } from "../foundry/text.ts";
import { askForm } from "../ui/form/dialog.ts";
import { optionsOf } from "../ui/form/field.ts";
import type { FieldView } from "../ui/form/form.ts";
import { SheetForm } from "../ui/sheet/sheet-form.ts";
import { action, sheetOf, type Contents } from "../ui/sheet/sheet.ts";
import type { ScoundrelData, ScoundrelModel } from "./models.ts";
import { rollResistance, stateConsequence } from "./posting.ts";
import { STRESS_ENABLED } from "./setting.ts";

const TRACKS = { stress: STRESS_BOXES, trauma: TRAUMA_BOXES };

async function askLoad(scoundrel: ScoundrelModel): Promise<void> {
  const answers = await askForm<Pick<Scoundrel, "load">>({
    title: t("Stress.chooseLoad"),
    intro: t("Stress.loadRestores"),
    submit: t("Dialog.save"),
    glossary: "scoundrel",
    fields: [
      {
        name: "load",
        label: t("Stress.load"),
        value: scoundrel.load || "normal",
        options: optionsOf(LOADS, "Stress.Load"),
      },
    ],
  });
  if (answers) await scoundrel.change(() => ({ type: "load", load: answers.load }));
}

/** The click may have come straight from a field that is still being saved. */
const onScoundrel = (run: (scoundrel: ScoundrelModel, data: DOMStringMap) => unknown): unknown =>
  action(async (sheet: ScoundrelSheet, data) => run(await sheet.enqueue(async () => sheet.document.system), data));

export class ScoundrelSheet extends sheetOf<SheetDocument & { system: ScoundrelModel }>("ActorSheetV2", ["scoundrel"]) {
  static override DEFAULT_OPTIONS: object = {
    position: { width: 520, height: 600 },
    actions: {
      resist: onScoundrel((scoundrel, { rating }) => rollResistance(scoundrel, rating as Rating)),
      mark: onScoundrel((scoundrel, { track, box }) =>
        scoundrel.change((now) => clickOnBox(now, track as keyof typeof TRACKS, Number(box), foundry.utils.randomID())),
      ),
      load: onScoundrel(askLoad),
      state: onScoundrel(stateConsequence),
    },
  };

  override get glossary(): GlossaryName {
    return "scoundrel";
  }

  override isBlank(): boolean {
    return !RATINGS.some((rating) => this.document.system.ratings[rating]);
  }

  contents(form: SheetForm): Contents {
    const { stored } = this.document.system;
    const { isGM } = game.user;
    const field = form.storedIn<ScoundrelData>(this.document.system);
    const flag = (name: "armor" | "heavy" | "dead", isLocked: boolean): FieldView =>
      field(name, { label: t(`Stress.${name}`), disabled: isLocked });
    const harmField = (slot: HarmSlot, label: string): FieldView =>
      form.custom({ name: `system.harm.${slot}`, label, value: stored.harm[slot], blank: "" }, (words) => {
        const over = this.document.system.stored.harm[slot];
        return this.document.system.change(() => ({ type: "harm", slot, over, words }));
      });
    const fate = stored.dead ? "dead" : isRetired(stored) && "retired";
    return {
      subtitle: stored.load ? t("Stress.carries", { load: t(`Stress.Load.${stored.load}`) }) : t("Stress.noLoad"),
      header: [isGM ? [flag("dead", false)] : []],
      // A player may mark armor, but only a new Load or the GM clears it. Heavy Armor is never marked without Armor.
      armor: ARMOR_BOXES.map((box) =>
        flag(
          box,
          (stored[box] && !isGM) || (box === "heavy" ? !stored.armor && !stored.heavy : stored.heavy && stored.armor),
        ),
      ),
      canRoll: this.isEditable && !isOutOfPlay(stored),
      banner: STRESS_ENABLED.get() ? (fate ? t(`Stress.${fate}`) : "") : t("Stress.off"),
      prose: field("notes", { label: t("Sheet.notes") }),
      isGM,
      ratings: RATINGS.map((rating) => ({
        rating,
        dice: counted("Stress.dice", this.document.system.ratings[rating]),
        roll: t("Stress.resistWith", { rating: t(`Stress.${rating}`) }),
        field: field(`ratings.${rating}`, { label: t(`Stress.${rating}`) }),
      })),
      tracks: keysOf(TRACKS).map((track) => ({
        track,
        label: t(`Stress.${track}`),
        boxes: Array.from({ length: TRACKS[track] }, (_, below) => ({
          box: below + 1,
          marked: below < stored[track],
        })),
      })),
      harm: [3, 2, 1].map((level) => ({
        level,
        slots: HARM_SLOTS.filter((slot) => HARM_LEVELS[slot] === level).map((slot, nth) =>
          harmField(slot, t("Stress.slot", { level, nth: nth + 1 })),
        ),
      })),
    };
  }
}
