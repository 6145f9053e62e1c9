import type { Mission, Objective } from "../../src/missions/mission.ts";
import { isToldIn } from "../../src/missions/objectives.ts";
import { askHuman } from "../actors/make-human.ts";
import type { SheetDocument } from "../foundry/core-sheet.ts";
import { fetchDocument } from "../foundry/documents.ts";
import { iconPath } from "../foundry/system.ts";
import { attempt, counted, notify, t } from "../foundry/text.ts";
import { updateSystem } from "../foundry/writes.ts";
import { grouped } from "../growth/words.ts";
import { addRow } from "../items/add-menu.ts";
import { droppedUuid } from "../items/dropped.ts";
import { askForm } from "../ui/form/dialog.ts";
import type { SheetForm } from "../ui/sheet/sheet-form.ts";
import { action, sheetOf, type Contents } from "../ui/sheet/sheet.ts";
import { confirm } from "../ui/windows/confirm.ts";
import { openSheetOf } from "../ui/windows/windows.ts";
import { MISSION_PLAY, playingNow } from "../world/mission-scene.ts";
import { beginMission, worldMissionFor } from "./begin.ts";
import { undoEnding } from "./ending.ts";
import { copyOfHuman, createHumans, humanOf, worldHuman } from "./humans.ts";
import { markedSecret } from "./in-play-view.ts";
import { missionElement } from "./in-play.ts";
import type { MissionModel } from "./model.ts";
import { ObjectiveList } from "./objective-list.ts";
import { humanNameIn, wordsOf } from "./objectives.ts";

type MissionItem = SheetDocument & { system: MissionModel };

/** A Social Objective's human and numbers, as far as this user is told them. */
function detailsOf(mission: MissionModel, objective: Objective): string {
  if (objective.kind !== "social") return "";
  const { total, opportunities, isTotalTold, areOpportunitiesTold } = objective;
  const shown = (words: string, isTold: boolean): string =>
    isTold || game.user.isGM ? markedSecret(words, isTold) : "";
  return [
    objective.words && humanNameIn(mission, objective),
    shown(t("Mission.Objective.needs", { total }), isTotalTold),
    opportunities && shown(counted("Mission.Objective.opportunities", opportunities), areOpportunitiesTold),
  ]
    .filter(Boolean)
    .join(" · ");
}

/** Whatever permission a player has on the Item, they read only what has been told, and edit nothing. */
function playersContents(mission: MissionModel, form: SheetForm): Contents {
  const told = mission.identifiedObjectives.filter((objective) => isToldIn(mission.playing, objective));
  const lines = told.map((it) => [wordsOf(mission, it), detailsOf(mission, it)].filter(Boolean).join(" · "));
  return {
    editable: false,
    subtitle: game.i18n.localize("TYPES.Item.mission"),
    header: [],
    statBlock: { facts: [], lines: lines.length ? lines : [t("Mission.Objective.noneTold")] },
    prose: form.add({ name: "story", label: t("Mission.story"), value: "" }),
  };
}

const rowAction = (run: (list: ObjectiveList, key: number) => Promise<unknown>): unknown =>
  action((sheet: MissionSheet, { key }) => sheet.enqueue(() => run(sheet.objectives, Number(key))));

export class MissionSheet extends sheetOf<MissionItem>("ItemSheetV2", ["objectives", "humans"]) {
  static override DEFAULT_OPTIONS: object = {
    position: { width: 580, height: 600 },
    actions: {
      addObjective: action((sheet: MissionSheet) => addRow(sheet, sheet.objectives)),
      moveObjectiveUp: rowAction((list, key) => list.moveUp(key)),
      removeObjective: action((sheet: MissionSheet, { key }) => sheet.#removeObjective(Number(key))),
      begin: action((sheet: MissionSheet) => sheet.#begin()),
      undoEnding: action(undoEnding),
      makeHuman: action(async (sheet: MissionSheet) => sheet.#addHuman(await askHuman())),
      chooseHuman: action((sheet: MissionSheet) => sheet.#chooseHuman()),
      openHuman: action((sheet: MissionSheet, { human = "" }) => sheet.#openHuman(human)),
      removeHuman: action((sheet: MissionSheet, { human = "" }) => sheet.#removeHuman(human)),
    },
  };

  readonly objectives: ObjectiveList = new ObjectiveList(() => this.document.system);

  override isBlank(): boolean {
    const { story, objectives, humans } = this.document.system;
    return game.user.isGM && !story && !objectives.length && !humans.length;
  }

  contents(form: SheetForm, isEditing: boolean): Contents {
    const mission = this.document.system;
    if (!game.user.isGM) return playersContents(mission, form);
    const stored = form.storedIn<Mission>(mission);
    const honor = mission.honor ? t("Mission.honorOf", { honor: grouped(mission.honor) }) : "";
    return {
      subtitle: [game.i18n.localize("TYPES.Item.mission"), honor].filter(Boolean).join(" · "),
      header: [[stored("honor", { label: t("Mission.honor") })]],
      isInPlay: mission.playing !== undefined,
      mayUndoEnding: !playingNow() && game.items.get(MISSION_PLAY.data.ending?.playing.item ?? "") === mission.parent,
      objectiveRows: isEditing ? this.objectives.view(form) : [],
      prepared: mission.identifiedObjectives.map((objective) => ({
        words: wordsOf(mission, objective),
        details: detailsOf(mission, objective),
        isTold: objective.isTold,
      })),
      humanRows: mission.humans.map(({ id, name, img, qualities }) => ({
        id,
        name,
        qualities,
        img: img || iconPath("human"),
        isInWorld: game.actors.has(id),
      })),
      prose: stored("story", { label: t("Mission.story") }),
    };
  }

  protected override _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: object): void {
    super._replaceHTML(parts, content, options);
    content.querySelector("[data-holds-live]:empty")?.append(missionElement());
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("dragover", (event) => event.preventDefault());
    this.element.addEventListener("drop", (event) => {
      const uuid = droppedUuid(event, "Actor");
      // The story takes a dropped Actor as a link.
      if (!uuid || !game.user.isGM || (event.target as Element).closest("prose-mirror")) return;
      event.preventDefault();
      void attempt(async () => this.#addHuman(await fetchDocument(uuid)));
    });
  }

  /** A compendium's Mission is played from the world's copy, whose sheet has the controls. */
  async #begin(): Promise<void> {
    const item = await this.enqueue(async () => this.document.system.parent);
    await beginMission(item);
    const played = worldMissionFor(item);
    if (played?.playing && played.parent !== item) await openSheetOf(played.parent);
  }

  async #removeObjective(key: number): Promise<void> {
    const { words } =
      (await this.enqueue(async () => this.objectives.rows.find((row) => row.key === key)))?.entry ?? {};
    if (words && !(await confirm(t("Sheet.remove"), t("Mission.Objective.removeQuestion", { words })))) return;
    await this.enqueue(() => this.objectives.remove(key));
  }

  async #addHuman(actor: unknown): Promise<void> {
    if (!(actor instanceof foundry.documents.Actor)) return;
    const human = humanOf(actor);
    if (!this.isEditable) return notify("warn", t("Mission.Humans.locked"));
    if (!human) return notify("warn", t("Mission.Humans.notHuman", { name: actor.name }));
    await this.enqueue(async () => {
      const mission = this.document.system;
      const [copy, { humans }] = [copyOfHuman(human), mission._source];
      const at = humans.findIndex(({ id }) => id === copy.id);
      await updateSystem<Mission>(mission, { humans: at < 0 ? [...humans, copy] : humans.with(at, copy) });
      if (mission.playing) await createHumans([copy]);
    });
    if (this.element?.isConnected) this.changeTab("humans", "primary");
  }

  async #chooseHuman(): Promise<void> {
    const { humans } = this.document.system;
    const others = game.actors.filter((actor) => !!humanOf(actor) && !humans.some(({ id }) => id === actor.id));
    if (!others.length) return notify("info", t("Mission.Humans.noOthers"));
    const options = others.map(({ id, name }) => ({ value: id ?? "", label: name }));
    options.sort((a, b) => a.label.localeCompare(b.label));
    const answers = await askForm<{ human: string }>({
      title: t("Mission.Humans.choose"),
      submit: t("Mission.Humans.add"),
      fields: [{ name: "human", label: t("Mission.Field.human"), options }],
    });
    if (answers) await this.#addHuman(game.actors.get(answers.human));
  }

  async #openHuman(id: string): Promise<void> {
    await createHumans(this.document.system._source.humans.filter((copy) => copy.id === id));
    await openSheetOf(worldHuman(id)?.parent);
  }

  /** If the world has no such Actor, the Mission's copy is the only one. */
  async #removeHuman(id: string): Promise<void> {
    const name = this.document.system.humans.find((copy) => copy.id === id)?.name ?? "";
    if (!game.actors.has(id) && !(await confirm(t("Sheet.remove"), t("Mission.Humans.removeQuestion", { name }))))
      return;
    await this.enqueue(() => {
      const { humans, objectives } = this.document.system._source;
      return updateSystem<Mission>(this.document.system, {
        humans: humans.filter((copy) => copy.id !== id),
        objectives: objectives.map((it) => (it.human === id ? { ...it, human: "" } : it)),
      });
    });
  }
}
