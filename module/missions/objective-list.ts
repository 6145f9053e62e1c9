/** A Mission's Objectives, as its sheet edits them. */
import { OBJECTIVE_KINDS, OBJECTIVE_LIMITS, type Mission, type Objective } from "../../src/missions/mission.ts";
import { isToldIn } from "../../src/missions/objectives.ts";
import { t } from "../foundry/text.ts";
import { updateSystem } from "../foundry/writes.ts";
import { KeyedList, type KeyedRow } from "../items/keyed-list.ts";
import { optionsOf, type Field } from "../ui/form/field.ts";
import type { FieldView } from "../ui/form/form.ts";
import type { SheetForm } from "../ui/sheet/sheet-form.ts";
import { tellObjective } from "./in-play.ts";
import type { MissionModel } from "./model.ts";

type Part = Exclude<keyof Objective, "id">;

export class ObjectiveList extends KeyedList<Objective> {
  readonly #latest: () => MissionModel;

  constructor(latest: () => MissionModel) {
    super();
    this.#latest = latest;
  }

  protected stored(): Objective[] {
    return this.#latest().identifiedObjectives;
  }

  protected write(objectives: Objective[]): Promise<unknown> {
    return updateSystem<Mission>(this.#latest(), { objectives });
  }

  /** One that is added in play begins secret, or players would read it as it is written. */
  protected fresh(): Objective {
    return {
      id: foundry.utils.randomID(),
      words: "",
      kind: "plain",
      isTold: !this.#latest().playing,
      human: "",
      total: OBJECTIVE_LIMITS.total.min,
      isTotalTold: true,
      opportunities: null,
      areOpportunitiesTold: true,
    };
  }

  /** With only one human there is nothing to choose. */
  protected mended(objective: Objective): Objective {
    const [only, another] = this.#latest().humans;
    return objective.kind === "social" && !objective.human && only && !another
      ? { ...objective, human: only.id }
      : objective;
  }

  view(form: SheetForm): object[] {
    return this.rows.map((row, at) => ({
      key: row.key,
      lines: this.#fieldsOf(row, at + 1, form),
      upLabel: at > 0 && t("Mission.Objective.moveUp", { number: at + 1 }),
      removeLabel: t("Mission.Objective.remove", { number: at + 1 }),
    }));
  }

  /** In play it shows what the players are told now, and changes that too. */
  #toldField(key: number, objective: Objective, field: Field, form: SheetForm): FieldView {
    return form.custom({ ...field, value: isToldIn(this.#latest().playing, objective) }, async (isTold) => {
      await this.edit(key, () => ({ isTold }));
      if (this.#latest().playing) await tellObjective(objective.id, isTold);
    });
  }

  #fieldsOf({ key, entry }: KeyedRow<Objective>, number: number, form: SheetForm): FieldView[][] {
    const named = (name: Part): Field => {
      const caption = t(`Mission.Field.${name}`);
      return {
        name: `objective-${key}-${name}`,
        caption,
        label: t("Mission.Objective.field", { number, field: caption }),
      };
    };
    const field = (name: Part, more: Partial<Field> = {}): FieldView =>
      form.custom({ ...named(name), ...more, value: entry[name] }, (value) =>
        this.edit(key, () => ({ [name]: value })),
      );
    const first = [
      field("words", { blank: "", placeholder: t("Mission.Objective.example") }),
      field("kind", { options: optionsOf(OBJECTIVE_KINDS, "Mission.Kind") }),
      this.#toldField(key, entry, named("isTold"), form),
    ];
    if (entry.kind === "plain") return [first];
    const humans = this.#latest().humans.map(({ id, name }) => ({ value: id, label: name }));
    const unchosen = { value: "", label: t(humans.length ? "Dialog.choose" : "Mission.Objective.addHumanFirst") };
    const isChosen = humans.some(({ value }) => value === entry.human);
    const { total, opportunities } = OBJECTIVE_LIMITS;
    return [
      first,
      [
        field("human", { blank: "", options: isChosen ? humans : [unchosen, ...humans] }),
        field("total", { limit: total }),
        field("isTotalTold"),
        field("opportunities", { limit: opportunities, blank: null, placeholder: t("Mission.Objective.any") }),
        ...(entry.opportunities === null ? [] : [field("areOpportunitiesTold")]),
      ],
    ];
  }
}
