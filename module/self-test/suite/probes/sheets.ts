import { SCRATCH_NAME } from "../marking.ts";
import { addTo, songData } from "../scratch.ts";
import type { Probe, Trial } from "../trial.ts";
import { read, update } from "../untyped.ts";
import { ensure, ensureSame } from "../verdicts.ts";

type Sheet = foundry.applications.api.ApplicationV2.Any;
type Control = HTMLInputElement | HTMLSelectElement;
type Typed = string | number | boolean;

/** A module may have made its own sheet the default. */
const withSheet = (sheetClass: string): { flags: object } => ({
  flags: { core: { sheetClass: `${game.system.id}.${sheetClass}` } },
});

const close = (sheet: Sheet): Promise<unknown> => sheet.close({ animate: false });

async function open(trial: Trial, { sheet }: { sheet: unknown }): Promise<Sheet> {
  ensure(sheet instanceof foundry.applications.api.ApplicationV2, "The document has no sheet.");
  trial.ensureRunning();
  await sheet.render({ force: true });
  trial.afterwards(() => close(sheet));
  ensure(sheet.rendered, "The sheet did not open.");
  const isEditing = (): boolean => sheet.element.querySelector('[name="name"]') !== null;
  if (!isEditing()) sheet.element.querySelector<HTMLElement>("[data-action=switchMode]")?.click();
  await trial.until("the sheet to open for editing", isEditing);
  return sheet;
}

function controlIn(sheet: Sheet, name: string): Control {
  const control = sheet.element.querySelector<Control>(`[name="${name}"]`);
  ensure(control && !control.disabled, `The sheet has no usable field for ${name}.`);
  return control;
}

const isCheckbox = (control: Control): control is HTMLInputElement & { type: "checkbox" } =>
  control.type === "checkbox";

const shownIn = (control: Control): string => (isCheckbox(control) ? String(control.checked) : control.value);

function enter(control: Control, value: Typed): void {
  if (isCheckbox(control)) return control.click();
  control.value = String(value);
  for (const type of ["input", "change"]) control.dispatchEvent(new Event(type, { bubbles: true }));
}

/** `edits` are keyed by a field's name, which is also where its value is stored. */
function editing(kind: "Actor" | "Item", type: string, sheetClass: string, edits: Record<string, Typed>): Probe {
  const entries = Object.entries({ name: `${SCRATCH_NAME}, renamed`, ...edits });
  return async (trial) => {
    const document = await trial.create(kind, { type, ...withSheet(sheetClass) });
    const sheet = await open(trial, document);
    for (const [name, value] of entries) {
      enter(controlIn(sheet, name), value);
      await trial.until(`${name} to be saved`, () => read(document._source, name) === value);
    }
    await close(sheet);
    const reopened = await open(trial, document);
    for (const [name, value] of entries) {
      ensureSame(`${name} on the reopened sheet`, shownIn(controlIn(reopened, name)), String(value));
    }
    return `${entries.length} fields were edited, saved and shown again.`;
  };
}

function drag(type: "dragstart" | "dragend" | "drop", element: Element, dataTransfer: DataTransfer): void {
  element.dispatchEvent(new DragEvent(type, { dataTransfer, bubbles: true, cancelable: true }));
}

const sheetPatching: Probe = async (trial) => {
  const actor = await trial.create("Actor", { type: "elohim", ...withSheet("CharacterSheet") });
  const sheet = await open(trial, actor);
  const field = controlIn(sheet, "name");
  const song = await addTo(actor, "Item", songData());
  await update(actor, { name: `${SCRATCH_NAME}, renamed` });
  // Renders take turns, so core has bound its handlers when this one ends.
  await sheet.render();
  ensure(field.isConnected && field.value === actor.name, "A redraw did not keep a field and bring it up to date.");

  const row = sheet.element.querySelector(`[data-item-id="${song.id}"]`);
  ensure(row, "A new Song has no row on the sheet.");
  const dragged = new DataTransfer();
  drag("dragstart", row, dragged);
  trial.afterwards(() => drag("dragend", row, dragged));
  await trial.until("a dragged row to carry its Song", () => dragged.getData("text/plain").includes(song.uuid));

  const dropped = new DataTransfer();
  const another = await trial.create("Item", { ...songData(), name: `${SCRATCH_NAME}, dropped` });
  dropped.setData("text/plain", JSON.stringify(another.toDragData()));
  drag("drop", row, dropped);
  await trial.until("a dropped Song to be learned", () => actor.items.some(({ name }) => name === another.name));
  return "A redraw keeps the sheet's fields, and dragging and dropping still work.";
};

const itemDrop: Probe = async (trial) => {
  const song = await trial.create("Item", { ...songData(), ...withSheet("EffectSheet") });
  const weapon = await trial.create("Item", { type: "weapon", name: `${SCRATCH_NAME}, dropped` });
  const button = (await open(trial, song)).element.querySelector("[data-action=addClause]");
  ensure(button, "The sheet has no list of clauses.");
  const dropped = new DataTransfer();
  dropped.setData("text/plain", JSON.stringify(weapon.toDragData()));
  drag("drop", button, dropped);
  await trial.until("a dropped weapon to be granted", () => JSON.stringify(song._source.system).includes(weapon.name));
  return "An Item that is dropped on an Item's sheet reaches the system.";
};

const sheetWords: Probe = async (trial) => {
  const notes = "Keeps the gate.";
  const system = { notes: `<p>${notes}</p>` };
  const actor = await trial.create("Actor", { type: "elohim", system, ...withSheet("CharacterSheet") });
  const sheet = await open(trial, actor);
  sheet.element.querySelector<HTMLElement>("[data-action=editProse]")?.click();
  const editor = (): Control | null => sheet.element.querySelector<Control>("prose-mirror");
  await trial.until("the editor to open with the Notes", () => editor()?.value.includes(notes) === true);

  const name = controlIn(sheet, "name");
  name.value = `${SCRATCH_NAME}, left unsaved`;
  name.dispatchEvent(new Event("input", { bubbles: true }));
  await close(sheet);
  await trial.until("a name to be saved as its sheet closes", () => actor.name === name.value);
  return "The editor opens with its text, and a closing sheet saves what was typed.";
};

const updateOptions: Probe = async (trial) => {
  const actor = await trial.create("Actor", { type: "elohim", system: { notes: "<p>Before</p>" } });
  let heard: unknown;
  const hook = Hooks.on("updateActor", ({ uuid }, _changes, options) => {
    if (uuid === actor.uuid) heard ??= read(options, "aomWrittenOver.0.over");
  });
  trial.afterwards(() => Hooks.off("updateActor", hook));
  await update(actor, { "system.notes": "<p>After</p>" });
  ensureSame("What the update said it was written over", heard, "<p>Before</p>");
  return "What a hook adds to an update's options comes back with the update.";
};

export const SHEET_PROBES = {
  "sheet-elohim": editing("Actor", "elohim", "CharacterSheet", {
    "system.attributes.passion.natural": 26,
    "system.side": "unholy",
    "system.archon": true,
  }),
  "sheet-minion": editing("Actor", "minion", "CharacterSheet", { "system.rank": 2, "system.side": "holy" }),
  "sheet-human": editing("Actor", "human", "HumanSheet", { "system.qualities": "Open" }),
  "sheet-scoundrel": editing("Actor", "scoundrel", "ScoundrelSheet", {
    "system.ratings.prowess": 3,
    "system.armor": true,
  }),
  "sheet-song": editing("Item", "song", "EffectSheet", { "system.tier": 2, "system.resistWith": "control" }),
  "sheet-effect": editing("Item", "spiritualEffect", "EffectSheet", {
    "system.range": 4.5,
    "system.allotment.kind": "variable",
  }),
  "sheet-patching": sheetPatching,
  "item-drop": itemDrop,
  "sheet-words": sheetWords,
  "update-options": updateOptions,
};
