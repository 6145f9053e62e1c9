import { owedSideOf, stateOf } from "../../src/character/acquiescence.ts";
import { ALLEGIANCES, MOTIVES, type Allegiance, type InteractionScore } from "../../src/character/attributes.ts";
import type { SheetDocument } from "../foundry/core-sheet.ts";
import { notify, t } from "../foundry/text.ts";
import { optionsOf } from "../ui/form/field.ts";
import type { FieldView } from "../ui/form/form.ts";
import { withShownNumbers } from "../ui/secrecy.ts";
import { SheetForm } from "../ui/sheet/sheet-form.ts";
import { action, sheetOf, type Contents } from "../ui/sheet/sheet.ts";
import { stateText } from "../ui/wording/acquiescence.ts";
import { attributeLabel } from "../ui/wording/describe.ts";
import type { StoredCharacter } from "../world/characters/model.ts";
import { acquiescenceInput, acquiescencePips } from "./acquiescence-view.ts";
import type { MajestyActor } from "./actor.ts";
import type { CharacterModel } from "./character.ts";
import type { Latest } from "./in-both-modes.ts";

type HumanActor = MajestyActor & SheetDocument & { system: CharacterModel };

function sideField(latest: Latest, form: SheetForm, owedTo: Allegiance): FieldView {
  const options = optionsOf(ALLEGIANCES, "Human.Side");
  return form.custom({ name: "owedTo", label: t("Human.owedTo"), value: owedTo, options }, (side) =>
    latest().change({ type: "setAcquiescence", total: latest().acquiescence.total, side }),
  );
}

/** A human's sheet is small enough for all of it to be typed in at any time. */
export class HumanSheet extends sheetOf<HumanActor>("ActorSheetV2", ["human"]) {
  static override DEFAULT_OPTIONS: object = {
    position: { width: 460, height: 560 },
    actions: {
      social: action(async (sheet: HumanSheet) =>
        (await sheet.enqueue(async () => sheet.document)).rollCheck("social"),
      ),
      setAcquiescence: action(({ document }: HumanSheet, { to }) =>
        document.system.change({ type: "setAcquiescence", total: Number(to) }),
      ),
    },
  };

  protected override async _onDropItem(_event: DragEvent, { name }: Item.Implementation): Promise<void> {
    notify("warn", t("Human.noItems", { name }));
  }

  contents(form: SheetForm): Contents {
    const latest = (): CharacterModel => this.document.system;
    const stored = form.storedIn<StoredCharacter>(latest());
    const shown = withShownNumbers(latest());
    const [state, owedTo] = [stateOf(shown.acquiescence), owedSideOf(shown)];
    const scoreField = (score: InteractionScore): FieldView =>
      stored(`interaction.${score}`, { label: attributeLabel(score) });
    return {
      subtitle: [game.i18n.localize("TYPES.Actor.human"), stateText(shown.acquiescence)].filter(Boolean).join(" · "),
      header: [],
      acquiescence: {
        field: acquiescenceInput(latest, form),
        side: owedTo && sideField(latest, form, owedTo),
        isUnholy: owedTo === "unholy",
        pips: acquiescencePips(shown.acquiescence),
        meaning: t(state ? `Status.Follows.${state}` : "Acquiescence.unmoved"),
      },
      motives: MOTIVES.map((motive) => ({
        label: t(`Social.Motive.${motive}`),
        skill: scoreField(`${motive}Skill`),
        composure: scoreField(`${motive}Composure`),
      })),
      qualities: stored("qualities", { label: t("Human.qualities"), placeholder: t("Human.qualitiesExample") }),
      prose: stored("notes", { label: t("Sheet.notes") }),
    };
  }
}
