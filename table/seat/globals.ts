/** Everything of Foundry's that the system can see. docs/contributing/foundry.md gives the evidence for each member. */
import {
  deepClone,
  DELETION,
  expandObject,
  getProperty,
  isData,
  mapValues,
  randomID,
  setProperty,
  type Data,
} from "../common/objects.ts";
import { ActorSheetV2 } from "./applications/actor-sheet.ts";
import { ApplicationV2, instances } from "./applications/application.ts";
import { CombatTracker } from "./applications/combat-tracker.ts";
import { allowDetaching } from "./applications/detaching.ts";
import { DialogV2 } from "./applications/dialog.ts";
import { DocumentSheetV2, ItemSheetV2 } from "./applications/document-sheet.ts";
import { EnrichedContentElement } from "./applications/enrichers.ts";
import { FilePicker } from "./applications/file-picker.ts";
import { FormDataExtended } from "./applications/form-data.ts";
import { HandlebarsApplicationMixin } from "./applications/handlebars-mixin.ts";
import { DocumentSheetConfig } from "./applications/sheet-config.ts";
import { Handlebars, loadTemplates, renderTemplate } from "./applications/templates.ts";
import { ProseMirrorElement, TextEditor } from "./applications/text-editor.ts";
import { clipboard, copied } from "./core/clipboard.ts";
import { Collection } from "./core/collection.ts";
import { CONFIG, configureDocument } from "./core/config.ts";
import { BUILD, CONST, generation, VISIBILITY } from "./core/constants.ts";
import { Hooks } from "./core/hooks.ts";
import { escapeHTML } from "./core/html.ts";
import { i18n } from "./core/i18n.ts";
import { manifest } from "./core/manifest.ts";
import { audio, isVideo, played } from "./core/media.ts";
import { notifications, shown } from "./core/notifications.ts";
import { togglePause } from "./core/pause.ts";
import { keybindings, KeyboardManager } from "./core/keybindings.ts";
import { settings } from "./core/settings.ts";
import { socket } from "./core/socket.ts";
import { strict } from "./core/strict.ts";
import { actors, combats, items, macros, messages, packs, scenes, session, users } from "./core/world.ts";
import * as fields from "./data/fields.ts";
import { DataModel, TypeDataModel } from "./data/model.ts";
import { Roll } from "./dice/roll.ts";
import { ActiveEffect } from "./documents/active-effect.ts";
import { Actor } from "./documents/actor.ts";
import { ChatMessage } from "./documents/chat-message.ts";
import { Combat, Combatant } from "./documents/combat.ts";
import { Item } from "./documents/item.ts";
import { JournalEntry } from "./documents/journal.ts";
import { Macro } from "./documents/macro.ts";
import { Scene } from "./documents/scene.ts";
import { TokenDocument } from "./documents/token.ts";
import { User } from "./documents/user.ts";
import { fromUuid, fromUuidSync } from "./documents/uuid.ts";
import { WallDocument } from "./documents/wall.ts";
import { canvas } from "./ui/canvas.ts";
import { chat } from "./ui/chat-log.ts";
import { hotbar } from "./ui/hotbar.ts";
import { PIXI } from "./ui/pixi.ts";
import { floated } from "./ui/scrolling-text.ts";
import { sidebar } from "./ui/sidebar.ts";
import { TokenRuler } from "./ui/token-ruler.ts";
import { Token } from "./ui/token.ts";
import { tooltips } from "./ui/tooltip.ts";

const documents = {
  ActiveEffect,
  Actor,
  ChatMessage,
  Combat,
  Combatant,
  Item,
  JournalEntry,
  Macro,
  Scene,
  TokenDocument,
  User,
  WallDocument,
};

const namespace = (name: string, members: Data): Data =>
  strict(
    name,
    mapValues(members, (member, key) => (isData(member) ? namespace(`${name}.${key}`, member) : member)),
  );

const foundry = namespace("foundry", {
  abstract: { DataModel, TypeDataModel },
  canvas: { placeables: { Token, tokens: { TokenRuler } } },
  data: { fields: { ...fields } },
  dice: { Roll },
  documents,
  helpers: { interaction: { KeyboardManager }, media: { VideoHelper: { hasVideoExtension: isVideo } } },
  utils: { deepClone, escapeHTML, expandObject, fromUuid, fromUuidSync, getProperty, randomID, setProperty },
  applications: {
    instances,
    api: { ApplicationV2, DialogV2, DocumentSheetV2, HandlebarsApplicationMixin },
    apps: { DocumentSheetConfig, FilePicker },
    handlebars: { loadTemplates, renderTemplate },
    sheets: { ActorSheetV2, ItemSheetV2 },
    ux: { FormDataExtended, TextEditor },
  },
});

export const game = strict(
  "game",
  {
    ready: false,
    release: strict("game.release", { generation, build: BUILD }),
    world: strict("game.world", { id: "practice-table", title: "Practice Table" }),
    /** The table loads none. */
    modules: new Collection<Data>(),
    clipboard,
    system: strict("game.system", manifest, ["api"]),
    /** Null until the world has loaded, which is after the init hook. */
    get user(): User | null {
      return users.get(session.userId) ?? null;
    },
    get userId(): string {
      return session.userId;
    },
    get paused(): boolean {
      return session.paused;
    },
    togglePause,
    audio,
    i18n,
    settings,
    keybindings,
    tooltip: tooltips,
    socket,
    users,
    actors,
    items,
    scenes,
    messages,
    combats,
    macros,
    packs,
  },
  ["dice3d"],
);

export const ui = strict("ui", {
  notifications,
  chat,
  hotbar,
  sidebar,
  /** Made from `CONFIG.ui.combat`, once the system has had its say. */
  combat: undefined as CombatTracker | undefined,
});

export function installGlobals(): void {
  for (const Class of Object.values(documents))
    configureDocument(Class, Class === Actor ? { trackableAttributes: {} } : {});
  const movement = strict("CONFIG.Token.movement", { actions: { walk: { walls: "move" }, displace: { walls: null } } });
  configureDocument(TokenDocument, { objectClass: Token, rulerClass: TokenRuler, movement });
  CONFIG.Dice.rolls.push(Roll);
  settings.register("core", VISIBILITY.key, { type: String, default: VISIBILITY.modes[0] });
  settings.register("core", "noCanvas", { type: Boolean, default: false });
  settings.register("core", "prototypeTokenOverrides", { scope: "world", default: {} });
  customElements.define("prose-mirror", ProseMirrorElement);
  customElements.define("enriched-content", EnrichedContentElement);
  CONFIG.ui.combat = CombatTracker;
  if (generation === 14) allowDetaching();
  if (generation === 14) Object.assign(globalThis, { _del: DELETION });
  Object.assign(window, documents, { foundry, game, ui, canvas, CONFIG, CONST, Hooks, Handlebars, PIXI, Roll });
  // For browser tests only.
  Object.assign(window, { practiceSeat: { notifications: shown, sounds: played, copied, floated } });
}
