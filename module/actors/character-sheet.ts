import { requireOneOf } from "../../src/arguments.ts";
import { INTERACTION_SCORES, type BasicAttribute } from "../../src/character/attributes.ts";
import { COUNTERS } from "../../src/character/conditions.ts";
import { isOneOf } from "../../src/values.ts";
import { changeAllotment, releaseHold, takeTargetOff } from "../actions/effects/holds.ts";
import { stopSong } from "../actions/effects/songs.ts";
import { resist } from "../actions/resist.ts";
import { strikeWith, strikeWithManeuver } from "../actions/strike-with-item.ts";
import { strike } from "../actions/strike.ts";
import { watchTarget } from "../actions/watch.ts";
import type { SheetDocument } from "../foundry/core-sheet.ts";
import { notify, t } from "../foundry/text.ts";
import { createDocuments, updateSystem } from "../foundry/writes.ts";
import { advancementView } from "../growth/advancement-view.ts";
import { askAward } from "../growth/awarding.ts";
import { mayBeMade } from "../growth/builder/finish.ts";
import { openBuilder } from "../growth/builder/window.ts";
import { buyScore, learnManeuver, pickManeuver, raiseManeuver, undoAdvance } from "../growth/buying.ts";
import { askRefit } from "../growth/enemy/refitting.ts";
import { openRankUp } from "../growth/rank-up.ts";
import { askSprouting } from "../growth/sprouting.ts";
import { FEATURE, type FeatureModel } from "../items/feature.ts";
import { giveCopy, knows, libraryFeatures } from "../items/library.ts";
import { EFFECT_TYPES, MISSION } from "../items/types.ts";
import { perform } from "../play/perform.ts";
import type { SheetForm } from "../ui/sheet/sheet-form.ts";
import { action, sheetOf, type Contents } from "../ui/sheet/sheet.ts";
import { dragShortcut } from "../ui/shortcut-drag.ts";
import { confirm } from "../ui/windows/confirm.ts";
import { openSheetOf, openSheetToName } from "../ui/windows/windows.ts";
import type { StoredCharacter } from "../world/characters/model.ts";
import { effectOf, ownCopyOf } from "../world/items/effects.ts";
import type { MajestyActor } from "./actor.ts";
import { ADDED_TYPES, askToAdd, isLearned, teach } from "./adding-items.ts";
import type { CharacterModel } from "./character.ts";
import { editView } from "./edit-view.ts";
import { featuresView } from "./features-view.ts";
import { grantedView } from "./granted-view.ts";
import { knownEffects } from "./known-effects.ts";
import { playView, subtitleOf } from "./play-view.ts";
import { askIncrease, askRestore } from "./quick-actions.ts";
import { replaceTypedBonus } from "./resist-bonus.ts";
import { weaponRows } from "./weapons-view.ts";

type CharacterActor = MajestyActor & SheetDocument & { system: CharacterModel };

const COMPACT = { width: 520, height: 560 };

/** An action on the character. The click may have come straight from a field that is still being saved. */
const actorAction = (run: (actor: CharacterActor, data: DOMStringMap) => unknown): unknown =>
  action(async (sheet: CharacterSheet, data) => run(await sheet.enqueue(async () => sheet.document), data));

/** An action on the Item whose row it is in. */
const itemAction = (run: (item: Item.Implementation) => unknown): unknown =>
  action(async (sheet: CharacterSheet, { item: id = "" }) => {
    const item = await sheet.enqueue(async () => sheet.document.items.get(id));
    return item && run(item);
  });

/** Core's sheet starts the drag of a `.draggable` row, and finds the Item that is dropped on it. */
export class CharacterSheet extends sheetOf<CharacterActor>(
  "ActorSheetV2",
  ["attributes", "effects", "features", "advancement"],
  ["play", "figures", "honor"],
) {
  static override DEFAULT_OPTIONS: object = {
    position: { width: 620, height: 720 },
    actions: {
      resist: actorAction((actor, { attribute }) =>
        resist({ attribute: attribute as BasicAttribute, targets: [actor] }),
      ),
      strike: actorAction((actor) => strike(actor)),
      askStrike: actorAction((actor) => actor.rollCheck("strike")),
      social: actorAction((actor) => actor.rollCheck("social")),
      perception: actorAction((actor) => actor.rollCheck("perception")),
      watch: actorAction(watchTarget),
      maneuver: actorAction((actor, { maneuver }) => strikeWithManeuver(actor, maneuver)),
      attributeCheck: actorAction((actor) => actor.rollCheck("attribute")),
      restore: actorAction(({ system }) => askRestore(system)),
      increase: actorAction(({ system }) => askIncrease(system)),
      setCounter: actorAction(({ system }, { counter, to }) =>
        updateSystem<StoredCharacter>(system, { [requireOneOf("counter", counter, COUNTERS)]: Number(to) }),
      ),
      build: actorAction(openBuilder),
      refit: actorAction(askRefit),
      rankUp: actorAction(openRankUp),
      award: actorAction(({ system }) => askAward({ party: [system] })),
      sprout: actorAction(askSprouting),
      improveScore: actorAction((actor, { score, level }) =>
        buyScore(actor, requireOneOf("score", score, INTERACTION_SCORES), Number(level)),
      ),
      raiseManeuver: action((sheet: CharacterSheet, { item = "", level }) =>
        sheet.enqueue(() => raiseManeuver(sheet.document, item, Number(level))),
      ),
      learnManeuver: action(async (sheet: CharacterSheet) => {
        const maneuver = await pickManeuver(sheet.document);
        if (maneuver) await sheet.enqueue(() => learnManeuver(sheet.document, maneuver.uuid));
      }),
      undoAdvance: action((sheet: CharacterSheet, { advance = "" }) =>
        sheet.enqueue(() => undoAdvance(sheet.document, advance)),
      ),
      release: actorAction((actor, { hold = "" }) => releaseHold(actor, hold)),
      takeOff: actorAction((actor, { hold = "", target = "" }) => takeTargetOff(actor, hold, target)),
      changeAllotment: actorAction((actor, { hold = "" }) => changeAllotment(actor, hold)),
      endLasting: action(({ document }: CharacterSheet, { lasting = "" }) =>
        document.system.change({ type: "end", lasting }),
      ),
      addItems: actorAction(({ system }, { type }) => askToAdd(system, requireOneOf("type", type, ADDED_TYPES))),
      createItem: action(({ document }: CharacterSheet, { type }) =>
        createEffect(document, requireOneOf("type", type, EFFECT_TYPES)),
      ),
      createFeature: action(({ document }: CharacterSheet) =>
        createItem(document, { type: FEATURE, name: t("Feature.create") }),
      ),
      addFeature: action((sheet: CharacterSheet, { feature = "" }) => sheet.enqueue(() => sheet.#addFeature(feature))),
      replaceBonus: actorAction(replaceTypedBonus),
      useItem: itemAction((item) => effectOf(item)?.use()),
      strikeWith: itemAction((item) => strikeWith(item, item.actor)),
      wield: actorAction(({ uuid }, { item = "" }) => perform({ type: "wield", character: uuid, weapon: item })),
      createWeapon: action(({ document }: CharacterSheet) =>
        createItem(document, { type: "weapon", name: t("Weapon.create") }),
      ),
      stopSong: itemAction(stopSong),
      openItem: itemAction(openSheetOf),
      deleteItem: itemAction(confirmDelete),
    },
  };

  #library: FeatureModel[] = [];
  #wasOpened = false;

  protected override async _prepareContext(options: object): Promise<object> {
    // If a compendium cannot be fetched, the sheet only lacks its suggested Features until the next render.
    if (this.isEditable) this.#library = (await libraryFeatures().catch(console.warn)) ?? [];
    return super._prepareContext(options);
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("dragstart", (event) => dragShortcut(event, this.document.uuid));
    this.element.dataset.reachOf = this.document.uuid;
    // The size is set only at the first opening, so that a size that the user chose stays.
    if (this.document.system.traits.isRankAndFile && !this.#wasOpened) this.setPosition(COMPACT);
    this.#wasOpened = true;
  }

  /** Core only sorts the sheet's own Items. Any other is learned once, through the library. */
  protected override async _onDropItem(event: DragEvent, item: Item.Implementation): Promise<unknown> {
    const actor = this.document;
    if (isOneOf(item.type, [MISSION])) return notify("warn", t("Refusal.isMission", { name: item.name }));
    if (item.actor?.uuid === actor.uuid) return super._onDropItem(event, item);
    // A copy on the sheet would reveal an Item that this user may not read.
    if (!item.testUserPermission(game.user, "OBSERVER"))
      return notify("warn", t("Sheet.nameOnly", { name: item.name }));
    return this.enqueue(async () => {
      const known = isLearned(actor, item) && ownCopyOf(item, actor);
      if (known) return notify("warn", t("Sheet.knownAlready", { actor: actor.name, name: known.name }));
      const [copy] = await teach(actor, [item]);
      if (!copy) return undefined;
      if (this.element?.isConnected) this.changeTab(effectOf(item) ? "effects" : "features", "primary");
      return copy;
    });
  }

  async #addFeature(uuid: string): Promise<void> {
    const source = this.#library.find(({ parent }) => parent.uuid === uuid)?.parent;
    if (source && !knows(this.document, source)) await giveCopy(this.document, source);
  }

  contents(form: SheetForm, isEditing: boolean): Contents {
    const latest = (): CharacterModel => this.document.system;
    const system = latest();
    return {
      subtitle: subtitleOf(system),
      header: [],
      isUnholy: system.side === "unholy",
      banner: system.derived.defeated ? t("Sheet.defeated") : "",
      ...(isEditing ? editView(latest, form) : { play: playView(latest, form) }),
      known: knownEffects(system, isEditing ? form : undefined),
      features: featuresView(system, this.#library),
      weapons: weaponRows(system),
      granted: grantedView(system),
      ...(system.traits.hasOrders
        ? { advancement: advancementView(system, isEditing ? form : undefined), isNew: mayBeMade(system.parent) }
        : { hiddenTabs: ["advancement"] }),
      prose: form.storedIn<StoredCharacter>(system)("notes", { label: t("Sheet.notes") }),
    };
  }
}

const createEffect = (actor: CharacterActor, type: (typeof EFFECT_TYPES)[number]): Promise<void> =>
  createItem(actor, { type, name: t(`Sheet.${type}.create`), system: { side: actor.system.side } });

async function createItem(actor: CharacterActor, data: { type: string; name: string; system?: object }): Promise<void> {
  const [created] = await createDocuments("Item", [data], { parent: actor, pack: actor.pack });
  await openSheetToName(created);
}

async function confirmDelete(item: Item.Implementation): Promise<void> {
  const question = t("Sheet.deleteQuestion", { name: item.name, actor: item.parent?.name ?? "" });
  const isSure = await confirm(t("Sheet.deleteNamed", { name: item.name }), question);
  if (isSure) await item.delete();
}
