/** Members of Foundry that need no document to be tried. */
import type { Probe } from "../trial.ts";
import { read } from "../untyped.ts";
import { ensure, ensureSame, Skip } from "../verdicts.ts";

function ensureMethod(owner: unknown, ownerName: string, path: string): void {
  ensure(typeof read(owner, path) === "function", `${ownerName}.${path} is not a function.`);
}

function needV14(): void {
  if (game.release.generation < 14) throw new Skip("Only v14 has this.");
}

const statuses: Probe = () => {
  // A list on v13, and keyed by id on v14.
  const ids = Object.values(CONFIG.statusEffects).map(({ id }) => id);
  for (const special of ["BLIND", "INVISIBLE", "DEFEATED"] as const) {
    ensure(ids.includes(CONFIG.specialStatusEffects[special]), `CONFIG.statusEffects lacks the ${special} status.`);
  }
  return "Blind, Invisible and Defeated are among the statuses.";
};

const gameReady: Probe = () => {
  ensureSame("game.ready", game.ready, true);
  return "The game says that it is ready.";
};

const pluralForms: Probe = () => {
  const found = ["other", "never"].map((form) => game.i18n.has(`AOM.Summary.cycles.${form}`, game.i18n.lang !== "en"));
  ensureSame("Whether a plural that exists and one that does not are found", found, [true, false]);
  return "The language says which plurals it has.";
};

const hotbarLock: Probe = () => {
  ensureSame("The type of ui.hotbar.locked", typeof ui.hotbar.locked, "boolean");
  return "The hotbar says whether it is locked.";
};

const diceSound: Probe = () => {
  ensure(CONFIG.sounds.dice, "CONFIG.sounds.dice is not set.");
  ensureMethod(game.audio, "game.audio", "play");
  // It has no value until the user's first click or key.
  ensure("interface" in game.audio, "game.audio.interface is missing.");
  return "There is a dice sound, and a way to play it.";
};

/** The system rebuilds a Roll only for Dice So Nice, so the probe stands in for that module for one call. */
const rebuiltRoll: Probe = ({ toolkit }) => {
  const faces = [12, 1, 7, 7, 3, 10, 5];
  const roller = { actor: "", token: "", name: "", img: "", hidden: false, friendly: false };
  const installed = Object.getOwnPropertyDescriptor(game, "dice3d");
  let shown: unknown;
  const standIn = { showForRoll: async (roll: unknown) => (shown = roll) };
  Object.defineProperty(game, "dice3d", { value: standIn, configurable: true });
  try {
    toolkit.presentThrows({}, [{ key: "", roller, roll: "ResistRoll", sides: 12, faces, known: "faces" }]);
  } finally {
    if (installed) Object.defineProperty(game, "dice3d", installed);
    else Reflect.deleteProperty(game, "dice3d");
  }
  ensure(shown instanceof toolkit.api.ResistRoll, "No ResistRoll could be rebuilt from given faces.");
  ensureSame("The faces of a rebuilt Roll", shown.natural, faces);
  return "A Roll rebuilt from given faces has them.";
};

const videoArt: Probe = () => {
  const { VideoHelper } = foundry.helpers.media;
  const found = ["token.webm", "token.webp"].map((path) => VideoHelper.hasVideoExtension(path));
  ensureSame("Whether a .webm and a .webp are videos", found, [true, false]);
  return "A video is told from an image.";
};

const childWindows: Probe = () => {
  needV14();
  ensureMethod(foundry.applications.api.ApplicationV2, "ApplicationV2", "prototype.renderChild");
  return "A window can open another beside itself.";
};

const effectRegistry: Probe = () => {
  needV14();
  ensureMethod(foundry.documents.ActiveEffect, "ActiveEffect", "registry.refresh");
  return "Core's effects can be told that a Turn has passed.";
};

const journalFormat: Probe = async () => {
  const pack = game.packs.get(`${game.system.id}.guide`);
  const [first] = pack?.index.contents ?? [];
  const entry: unknown = first && (await pack?.getDocument(first._id));
  ensure(entry instanceof foundry.documents.JournalEntry, "How to Play could not be loaded.");
  const [page] = entry.pages;
  ensureSame("The format of a page", page?.text.format, CONST.JOURNAL_ENTRY_PAGE_FORMATS.HTML);
  ensure(page?.text.content?.includes("</"), "A page of How to Play has lost its HTML.");
  return "How to Play loads as HTML.";
};

export const MEMBER_PROBES = {
  statuses,
  "game-ready": gameReady,
  "plural-forms": pluralForms,
  "hotbar-lock": hotbarLock,
  "dice-sound": diceSound,
  "rebuilt-roll": rebuiltRoll,
  "video-art": videoArt,
  "child-windows": childWindows,
  "effect-registry": effectRegistry,
  "journal-format": journalFormat,
};
