import type manifest from "../../module.json";
import type { CharacterType } from "../../src/character/types.ts";
import type { Subtype } from "../foundry/registries.ts";
import type { NamedType } from "../foundry/text.ts";
import { ScoundrelModel } from "../stress/models.ts";
import { ScoundrelSheet } from "../stress/sheet.ts";
import { CharacterSheet } from "./character-sheet.ts";
import { characterModelOf } from "./character.ts";
import { HumanSheet } from "./human-sheet.ts";

/** Every type in the manifest has an entry here and a name in the language file, or this does not compile. */
export const ACTOR_TYPES: Record<keyof typeof manifest.documentTypes.Actor, Subtype> = {
  elohim: { icon: "elohim", model: characterModelOf("elohim"), sheet: CharacterSheet },
  minion: { icon: "minion", model: characterModelOf("minion"), sheet: CharacterSheet },
  human: { icon: "human", model: characterModelOf("human"), sheet: HumanSheet },
  scoundrel: { icon: "scoundrel", model: ScoundrelModel, sheet: ScoundrelSheet },
} satisfies Record<NamedType<"Actor"> | CharacterType, Subtype>;
