/** For each probe of the self-test, a way for the table to misbehave, and what the probe must then say. */
import type { Table } from "./table.ts";

export interface Sabotage {
  /** Code for the Host's seat, the player's seat or the server's page. It can use what `TOOLS` defines. */
  host?: string;
  player?: string;
  server?: string;
  says: RegExp;
}

/** `hurry` makes a probe's patience run out at once. It is called at the moment of misbehaving, and no sooner. */
const TOOLS = `
  const mends = (window.mends ??= []);
  const set = (owner, key, value) => {
    const own = Object.getOwnPropertyDescriptor(owner, key);
    Object.defineProperty(owner, key, { value, configurable: true, writable: true, enumerable: own?.enumerable });
    mends.unshift(() => (own ? Object.defineProperty(owner, key, own) : delete owner[key]));
  };
  const wrap = (owner, key, instead) => {
    const original = owner[key];
    set(owner, key, function (...args) { return instead.call(this, original.bind(this), ...args); });
  };
  const hurry = () => { let hours = 0; wrap(performance, "now", (now) => now() + 3.6e6 * ++hours); };
  const mute = (hook, then) => {
    for (const way of ["call", "callAll"]) wrap(Hooks, way, (call, name, ...args) => (name === hook ? (then?.(), true) : call(name, ...args)));
  };
  const beforeWrite = (change) => wrap(practiceTable.server, "write", (write, user, request) => write(change(request, user) ?? user, request));
  const asGM = (user) => ({ ...user, role: 4 });
`;

export async function sabotage(table: Table, { host, player, server }: Omit<Sabotage, "says">) {
  const places = [
    [table.host, host],
    [table.player1, player],
    [table.page, server],
  ] as const;
  const struck = places.filter(([, code]) => code);
  for (const [place, code] of struck) await place.evaluate(`{${TOOLS};${code};undefined}`);
  return async () => {
    for (const [place] of struck) await place.evaluate("mends.splice(0).forEach((mend) => mend())");
  };
}

/** Saves everything but one field of a sheet. */
const losing = (kind: "Actor" | "Item", field: string): Sabotage => ({
  host: `wrap(CONFIG.${kind}.documentClass.prototype, "update", (update, changes, options) =>
    "${field}" in changes ? hurry() : update(changes, options))`,
  says: new RegExp(`in vain for ${field} to be saved`),
});

export const SABOTAGES: Record<string, Sabotage> = {
  statuses: {
    host: `set(CONFIG, "statusEffects", CONFIG.statusEffects.filter(({ id }) => id !== "blind"))`,
    says: /lacks the BLIND status/,
  },
  "item-updates": {
    host: `wrap(CONFIG.Item.documentClass.prototype, "_preUpdate", (prepare, changes, ...rest) => prepare({ ...changes }, ...rest))`,
    says: /did not keep its source/,
  },
  "token-pictures": { host: `mute("preUpdateToken")`, says: /kept the portrait of its side/ },
  "token-names": { host: `mute("updateActor", hurry)`, says: /in vain for the token to take its Actor's name/ },
  "game-ready": { host: `set(game, "ready", undefined)`, says: /expected true, found nothing/ },
  "plural-forms": { host: `set(game.i18n, "has", () => true)`, says: /found \[true,true\]/ },
  "hotbar-lock": { host: `set(ui.hotbar, "locked", undefined)`, says: /found "undefined"/ },
  "dice-sound": { host: `set(CONFIG.sounds, "dice", "")`, says: /sounds.dice is not set/ },
  "rebuilt-roll": {
    host: `wrap(Roll, "fromData", (rebuild, saved) => rebuild({ ...saved, terms: [{ results: [] }] }))`,
    says: /faces of a rebuilt Roll.*found \[\]/,
  },
  "video-art": {
    host: `set(foundry.helpers.media.VideoHelper, "hasVideoExtension", () => false)`,
    says: /found \[false,false\]/,
  },
  "child-windows": {
    host: `set(foundry.applications.api.ApplicationV2.prototype, "renderChild", undefined)`,
    says: /renderChild is not a function/,
  },
  "effect-registry": { host: `set(ActiveEffect, "registry", {})`, says: /registry.refresh is not a function/ },
  "journal-format": { host: `set(CONST, "JOURNAL_ENTRY_PAGE_FORMATS", { HTML: 2 })`, says: /expected 2, found 1/ },

  fields: {
    host: `set(foundry.data.fields.StringField.prototype, "cast", String)`,
    says: /spaces around it/,
  },
  "optional-fields": {
    server: `beforeWrite(({ data }) => data[0].system?.receipts?.forEach((receipt) => (receipt.follows ??= "")))`,
    says: /stored unasked: expected \[\], found \["follows"\]/,
  },
  "sparse-fields": {
    server: `beforeWrite(({ data }) => data[0].system?.clauses?.forEach((clause) => (clause.terms ??= [])))`,
    says: /stored unasked at creation: expected \[\], found \["terms"\]/,
  },
  "migrate-data": {
    host: `set(CONFIG.Item.dataModels.weapon, "migrateData", (source) => source)`,
    says: /clauses of an earlier weapon in the world: expected \["falter","percent"\]/,
  },
  "item-preparation": {
    host: `wrap(CONFIG.Actor.documentClass.prototype, "createEmbeddedDocuments", async function (create, ...args) {
      const { inPlay } = this.system;
      const created = await create(...args);
      set(this.system, "inPlay", inPlay);
      return created;
    })`,
    says: /an Actor, once it is created: expected 21, found null/,
  },
  "world-item-id": {
    server: `beforeWrite(({ action, type, options }) => void (action + type === "createItem" && (options.keepId = false)))`,
    says: /lost its chosen id/,
  },
  "world-actor-id": {
    server: `beforeWrite(({ action, type, options }) => void (action + type === "createActor" && (options.keepId = false)))`,
    says: /Actor lost its chosen id/,
  },
  "invalid-update": {
    host: `wrap(Actor.prototype, "update", async function (update, changes) {
      this.updateSource(changes, { dryRun: true });
      return update(changes);
    })`,
    says: /found "rejected"/,
  },
  "document-hooks": { host: `mute("deleteToken")`, says: /document: deleteToken\.$/ },
  "key-removal": {
    server: `beforeWrite(({ data }) => void delete data[0].system?.journals?.play?.entries?.["-=first"])`,
    says: /keys left on an Actor/,
  },
  "before-deletion": {
    host: `wrap(CONFIG.Combat.documentClass.prototype, "delete", function (remove) { delete this._preDelete; return remove(); })`,
    says: /did not wait/,
  },
  "effect-ids": {
    server: `const used = new Set();
      beforeWrite(({ action, type, parent, data, options }) => {
        if (type !== "ActiveEffect" || !parent.includes("Token")) return;
        if (action === "create" && used.has(data[0]._id)) options.keepId = false;
        used.add(data[0]._id);
      })`,
    says: /unlinked token lost its chosen id the second time/,
  },

  "prototype-token": {
    server: `beforeWrite(({ type, data }) => void (type === "Actor" && delete data[0].prototypeToken?.sight))`,
    says: /sight.enabled: expected true, found false/,
  },
  "human-token": {
    server: `beforeWrite(({ type, data }) => void (type === "Actor" && delete data[0].prototypeToken?.bar1))`,
    says: /bar1.attribute: expected null/,
  },
  "scene-light": { host: `mute("preCreateScene")`, says: /global light: expected true, found false/ },
  "token-bars": {
    host: `wrap(TokenDocument.prototype, "getBarAttribute", function (get, ...bar) {
      return { ...get(...bar), value: this.actor.system.endurance.value };
    })`,
    says: /found \[7.5,12\]/,
  },
  "token-delta": {
    server: `beforeWrite(({ type, data }) => void (type === "Token" && (data[0].delta = { system: { rank: 1 } })))`,
    says: /stores its base Actor's data as its own/,
  },
  "delta-nulls": {
    server: `beforeWrite(({ type, data }) => void (type === "Token" && delete data[0].delta?.system.holds))`,
    says: /null over its Actor's list: expected null, found \[\]/,
  },
  "defeated-icon": {
    server: `beforeWrite(({ type, data }) => void (type === "ActiveEffect" && delete data[0].flags))`,
    says: /does not cover/,
  },
  "dependent-tokens": {
    host: `wrap(Actor.prototype, "getDependentTokens", (list) => list().filter(({ object }) => object))`,
    says: /does not list its tokens/,
  },
  "token-shape": {
    host: `for (const token of canvas.tokens.placeables)
      set(token, "hitArea", { contains: (x, y) => Math.abs(x) <= token.w / 2 && Math.abs(y) <= token.h / 2 })`,
    says: /reaches beyond/,
  },

  walls: {
    server: `beforeWrite(({ action, type, data }) => void (action + type === "createWall" && (data[0].sound = 0)))`,
    says: /new door stops sound, and is open: expected \[true,false\], found \[false,false\]/,
  },
  "scene-edges": {
    host: `wrap(Scene.prototype, "getDimensions", () => ({ sceneRect: { x: 0, y: 0, width: 0, height: 0 } }))`,
    says: /found \[0,0,0,0\]/,
  },
  "token-size": { host: `mute("preCreateToken")`, says: /found \[2,400,400\]/ },
  "forced-move": {
    host: `wrap(TokenDocument.prototype, "move", (move, to, options) => move({ ...to, x: 700, y: 600 }, options))`,
    says: /found \[700,600,1.5\]/,
  },
  glide: { host: `set(CONFIG.Token.movement.actions.aomGlide, "walls", "move")`, says: /with a wall in its way/ },
  "bent-move": {
    host: `wrap(TokenDocument.prototype, "move", async (move, [first, second], options) => (await move(first, options), move(second)))`,
    says: /found \["dragging","api"\]/,
  },
  "undone-move": {
    host: `wrap(TokenDocument.prototype, "_preUpdate", (prepare, changes, options, user) =>
      prepare(changes, Object.assign(options, { isUndo: false }), user))`,
    says: /method of an undo.*found \["api"\]/,
  },
  "map-hooks": {
    host: `mute("drawToken", () => Hooks.once("canvasReady", hurry))`,
    says: /scene was drawn: drawToken\.$/,
  },
  "ring-layer": {
    host: `wrap(canvas.primary, "removeChildren", (remove) => remove().filter(({ children: [ring] }) => ring.geometry.graphicsData[0]?.shape.radius !== 200))`,
    says: /drops a ring without destroying it/,
  },
  "third-bar": {
    host: `set(CONFIG.Token.objectClass.prototype, "drawBars", function () { if (this.actor?.system.attributes?.passion?.wear === 3) hurry(); })`,
    says: /in vain for the third bar/,
  },
  "floating-number": {
    host: `set(CONFIG.Token.objectClass.prototype, "center", { x: 0, y: 0 })`,
    says: /number starts: expected \[550,550\], found \[0,0\]/,
  },
  "ruler-label": {
    host: `wrap(foundry.canvas.placeables.tokens.TokenRuler.prototype, "_getWaypointLabelContext", (get, ...args) => ({ ...get(...args), units: undefined }))`,
    says: /found \["string",null,4\]/,
  },

  "sheet-elohim": losing("Actor", "system.attributes.passion.natural"),
  "sheet-minion": losing("Actor", "system.rank"),
  "sheet-human": losing("Actor", "system.qualities"),
  "sheet-scoundrel": losing("Actor", "system.armor"),
  "sheet-song": losing("Item", "system.resistWith"),
  "sheet-effect": losing("Item", "system.range"),
  "sheet-patching": {
    host: `set(foundry.applications.sheets.ActorSheetV2.prototype, "_onDragStart", hurry)`,
    says: /a dragged row to carry its Song/,
  },
  "item-drop": {
    host: `wrap(Element.prototype, "dispatchEvent", (send, event) => (event.type === "drop" ? hurry() : send(event)))`,
    says: /a dropped weapon to be granted/,
  },
  "sheet-words": {
    host: `wrap(customElements.get("prose-mirror").prototype, "getAttribute", (get, name) => (name === "value" ? hurry() : get(name)))`,
    says: /the editor to open with the Notes/,
  },
  "update-options": {
    host: `wrap(Hooks, "call", (call, hook, ...args) => hook === "preUpdateActor" ? call(hook, ...args.with(2, {})) : call(hook, ...args))`,
    says: /written over/,
  },

  pause: { host: `set(game, "togglePause", () => {})`, says: /expected true, found false/ },
  "sidebar-edge": { host: `mute("collapseSidebar", hurry)`, says: /in vain for the collapseSidebar hook/ },
  keys: { host: `set(KeyboardEvent.prototype, "repeat", false)`, says: /held down acts again/ },
  targeting: { host: `mute("targetToken")`, says: /targetToken hook/ },
  "tracker-list": {
    host: `wrap(window, "getComputedStyle", (get, element) => get(element.matches(".combat-tracker") ? document.head : element))`,
    says: /list is not what scrolls/,
  },
  "unviewed-combat": {
    host: `set(ui.combat, "_onRender", (context, { renderData }) => renderData?.find(() => false)._id)`,
    says: /tracker throws/,
  },
  "window-height": {
    host: `const style = Object.assign(document.createElement("style"), { textContent: ".window-content { display: block }" });
      document.head.append(style);
      mends.unshift(() => style.remove())`,
    says: /overflows its window/,
  },

  "chat-log": {
    host: `wrap(window, "getComputedStyle", (get, element) => (element.matches(".chat-scroll") ? get(element.firstChild) : get(element)))`,
    says: /Nothing in ui.chat.element scrolls/,
  },
  "posting-order": {
    server: `wrap(MessagePort.prototype, "postMessage", (post, text) => post(text.replaceAll(/"createdTime":\\d+/g, '"createdTime":1')))`,
    says: /does not tell which was saved first/,
  },
  "roll-content": {
    server: `beforeWrite(({ type, data }) => void (type === "ChatMessage" && data?.[0]?.rolls?.length && (data[0].content = "1")))`,
    says: /does not show its own content/,
  },
  "keyed-rows": {
    host: `wrap(Hooks, "callAll", (call, hook, message, changes, ...rest) =>
      call(hook, message, hook === "updateChatMessage" ? message.toObject() : changes, ...rest))`,
    says: /rows that the hook named/,
  },
  "card-export": {
    host: `set(CONFIG.ChatMessage.documentClass.prototype, "export", ChatMessage.prototype.export)`,
    says: /leaves out its row/,
  },
  "card-reveal": { host: `mute("preUpdateChatMessage", hurry)`, says: /revealed card to become public/ },

  check: {
    server: `beforeWrite(({ action, type, data }) => void (action + type === "updateActor" && delete data[0].system.attributes))`,
    says: /Wear after Apply: expected 3, found 0/,
  },
  "player-check": {
    server: `beforeWrite(({ type }, user) => {
      if (type === "ChatMessage" && user.role < 4) throw new Error("Players may not post.");
    })`,
    says: /On the player's client: Players may not post/,
  },

  "combat-data": {
    server: `beforeWrite(({ type, data }) => void (type === "Combat" && delete data[0].system))`,
    says: /expected true, found false/,
  },
  "combatant-look": {
    server: `beforeWrite(({ type, data }) => void (type === "Combatant" && data[0]?.tokenId && (data[0].name = "Copied")))`,
    says: /found \["Copied",""\]/,
  },
  skull: {
    host: `set(ui.combat, "_onToggleDefeatedStatus", async (combatant) => {
      await combatant.actor.toggleStatusEffect("defeated", { active: true });
      await combatant.update({ defeated: true });
    })`,
    says: /found \[{"marked":false,"active":true}\]/,
  },
  "turn-events": {
    host: `set(CONFIG.Combat.documentClass.prototype, "_manageTurnEvents", Combat.prototype._manageTurnEvents)`,
    says: /found \["start 0","start 0"\]/,
  },
  "turn-change": {
    host: `set(CONFIG.Combat.documentClass.prototype, "_manageTurnEvents", async function () {
      Hooks.callAll("combatTurnChange", this, this.previous, this.current);
    })`,
    says: /expected \[1,1\], found \[0,/,
  },
  "outside-turn": {
    host: `set(CONFIG.Combat.documentClass.prototype, "_preUpdate", Combat.prototype._preUpdate)`,
    says: /expected 0, found 2/,
  },

  "world-setting": {
    host: `wrap(game.settings, "set", async () => {})`,
    says: /onChange had not seen the new value/,
  },
  "actor-drag": { host: `set(Actor.prototype, "toDragData", () => ({}))`, says: /no type and UUID/ },
  "deleting-user": { host: `mute("deleteChatMessage")`, says: /did not name who deleted it/ },

  "socket-sender": {
    server: `wrap(MessagePort.prototype, "postMessage", (post, text) => post(text.replace(/"sender":"Host0+"/, '"sender":"Player2000000000"')))`,
    says: /hostOnly/,
  },
  "other-tabs": {
    host: `wrap(game.socket, "emit", (emit, channel, message) => (message.selfTestCall ? hurry() : emit(channel, message)))`,
    says: /other tab to hear the socket/,
  },
  "user-flags": {
    server: `beforeWrite(({ type }, user) => {
      if (type === "User" && user.role < 4) throw new Error("Players may not save flags.");
    })`,
    says: /Players may not save flags/,
  },
  whispers: { host: `set(ChatMessage.prototype, "visible", true)`, says: /sees a whisper that leaves them out/ },
  "pack-ownership": {
    host: `for (const pack of game.packs) set(pack, "ownership", { PLAYER: 2 })`,
    says: /expected "OBSERVER", found 2/,
  },
  "forecast-thread": {
    host: `wrap(Worker.prototype, "postMessage", function () { this.dispatchEvent(new Event("error")); })`,
    says: /would not start a Web Worker/,
  },
  packs: {
    player: `set(game.packs.get("allies-of-majesty.characters"), "visible", false)`,
    says: /cannot read allies-of-majesty.characters\.$/,
  },
  "refused-update": {
    player: `wrap(Actor.prototype, "update", (update, changes) => update(changes).catch(() => undefined))`,
    says: /did not reject/,
  },
  "player-limits": {
    server: `beforeWrite((request, user) => asGM(user))`,
    says: /could create an Actor, create an Item, create a token, change ownership/,
  },

  "clean-up": {
    host: `set(game.items, Symbol.iterator, function* () {
      yield { documentName: "Item", flags: { "allies-of-majesty": { scratch: true } }, delete: async () => {} };
    })`,
    says: /could not be deleted: Item/,
  },
};
