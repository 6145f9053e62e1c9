import { requireOneOf } from "../../src/arguments.ts";
import type { BasicAttribute } from "../../src/character/attributes.ts";
import { endLasting } from "../../src/character/lasting.ts";
import { askAttributeCheck, askStrike } from "../checks/ask.ts";
import { resist } from "../checks/resist.ts";
import { wield } from "../checks/strike/setup.ts";
import { strike } from "../checks/strike/strike.ts";
import { strikeWith } from "../checks/strike/with-item.ts";
import { effectOf } from "../effects/effect-item.ts";
import { changeAllotment, release } from "../effects/holds.ts";
import { stopSong } from "../effects/songs-by-hand.ts";
import type { SheetDocument } from "../foundry/core-sheet.ts";
import { t } from "../foundry/text.ts";
import { createDocuments } from "../foundry/writes.ts";
import { FEATURE, type FeatureModel } from "../items/feature.ts";
import { EFFECT_TYPES } from "../items/types.ts";
import { confirm } from "../ui/confirm.ts";
import { SheetForm } from "../ui/sheet/sheet-form.ts";
import { action, sheetOf, type Contents } from "../ui/sheet/sheet.ts";
import { dragShortcut } from "../ui/shortcut-drag.ts";
import { openWindow } from "../ui/windows.ts";
import { weaponOf } from "../world/arms.ts";
import type { MajestyActor } from "./actor.ts";
import { characterView } from "./character-view.ts";
import { CharacterModel } from "./character.ts";
import { featuresView } from "./features-view.ts";
import { knownEffects } from "./known-effects.ts";
import { shippedFeatures, takeOffer } from "./order-features.ts";
import { askIncrease, askRestore } from "./quick-actions.ts";
import { weaponRows } from "./weapons-view.ts";

type Character = MajestyActor & SheetDocument & { system: CharacterModel };

/** An action on the character. The click may have come straight from a field that is still being saved. */
const actorAction = (run: (actor: Character, data: DOMStringMap) => unknown): unknown =>
  action(async (sheet: CharacterSheet, data) => run(await sheet.enqueue(async () => sheet.document), data));

/** An action on the Item whose row it is in. */
const itemAction = (run: (item: Item.Implementation) => unknown): unknown =>
  action(async (sheet: CharacterSheet, { item: id = "" }) => {
    const item = await sheet.enqueue(async () => sheet.document.items.get(id));
    return item && run(item);
  });

/** Core's sheet starts the drag of a `.draggable` row, and teaches an Item that is dropped on it. */
export class CharacterSheet extends sheetOf<Character>("ActorSheetV2", ["attributes", "effects", "features"]) {
  static override DEFAULT_OPTIONS: object = {
    position: { width: 620, height: 680 },
    actions: {
      resist: actorAction((actor, { attribute }) =>
        resist({ attribute: attribute as BasicAttribute, targets: [actor] }),
      ),
      strike: actorAction((actor) => strike(actor)),
      askStrike: actorAction((actor) => askStrike(actor)),
      social: actorAction((actor) => actor.rollCheck("social")),
      perception: actorAction((actor) => actor.rollCheck("perception")),
      attributeCheck: actorAction((actor) => askAttributeCheck(actor)),
      restore: actorAction(({ system }) => askRestore(system)),
      increase: actorAction(({ system }) => askIncrease(system)),
      release: actorAction((actor, { hold = "" }) => release(actor, hold)),
      changeAllotment: actorAction((actor, { hold = "" }) => changeAllotment(actor, hold)),
      endLasting: action(({ document }: CharacterSheet, { lasting }) =>
        document.system.change((character) => endLasting(character, ({ id }) => id === lasting)),
      ),
      createItem: action(({ document }: CharacterSheet, { type }) =>
        createEffect(document, requireOneOf("type", type, EFFECT_TYPES)),
      ),
      createFeature: action(({ document }: CharacterSheet) =>
        createItem(document, { type: FEATURE, name: t("Feature.create") }),
      ),
      addFeature: action((sheet: CharacterSheet, { feature = "" }) =>
        sheet.enqueue(() => takeOffer(sheet.document.system, feature)),
      ),
      useItem: itemAction((item) => effectOf(item)?.use()),
      strikeWith: itemAction((item) => strikeWith(item, item.actor)),
      wield: actorAction(({ system, items }, { item = "" }) => wield(system, weaponOf(items.get(item)))),
      createWeapon: action(({ document }: CharacterSheet) =>
        createItem(document, { type: "weapon", name: t("Weapon.create") }),
      ),
      stopSong: itemAction(stopSong),
      openItem: itemAction(open),
      deleteItem: itemAction(confirmDelete),
    },
  };

  #shipped: FeatureModel[] = [];

  protected override async _prepareContext(options: object): Promise<object> {
    if (this.isEditable) this.#shipped = await shippedFeatures();
    return super._prepareContext(options);
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("dragstart", (event) => dragShortcut(event, this.document.uuid));
  }

  contents(form: SheetForm): Contents {
    const { system } = this.document;
    const tabs = {
      known: knownEffects(system, form),
      features: featuresView(system, this.#shipped),
      weapons: weaponRows(system),
    };
    return { ...characterView(() => this.document.system, form), ...tabs };
  }
}

function open(item?: Item.Implementation): unknown {
  return item?.sheet instanceof foundry.applications.api.ApplicationV2 && openWindow(item.sheet);
}

const createEffect = (actor: Character, type: (typeof EFFECT_TYPES)[number]): Promise<void> =>
  createItem(actor, { type, name: t(`Sheet.${type}.create`), system: { side: actor.system.side } });

async function createItem(actor: Character, data: { type: string; name: string; system?: object }): Promise<void> {
  const [created] = await createDocuments("Item", [data], { parent: actor, pack: actor.pack });
  await open(created);
}

async function confirmDelete(item: Item.Implementation): Promise<void> {
  const question = t("Sheet.deleteQuestion", { name: item.name, actor: item.parent?.name ?? "" });
  const isSure = await confirm(t("Sheet.deleteNamed", { name: item.name }), question);
  if (isSure) await item.delete();
}
