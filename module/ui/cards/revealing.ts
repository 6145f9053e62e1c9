/** Core's Reveal to Everyone and Make Private change only whom a message is whispered to. A card's mode has to follow. */
import { fieldsOf } from "../../../src/values.ts";
import { notify, t } from "../../foundry/text.ts";
import { kindOf } from "./kinds.ts";

function followWhisper(message: ChatMessage.Implementation, changes: Record<string, unknown>): boolean {
  const privacy = kindOf(message)?.privacy;
  if (!privacy || !Array.isArray(changes.whisper)) return true;
  const isRevealed = changes.whisper.length === 0;
  if (isRevealed === (message.whisper.length === 0)) return true;
  // The system's own changes of audience come with the rows, or the roller, that cause them.
  if (["rows", "roller"].some((cause) => cause in fieldsOf(changes.system))) return true;

  if (isRevealed && !privacy.seesAll(message)) {
    notify("warn", t("Refusal.hostReveals"));
    return false;
  }
  const mode = isRevealed ? "public" : "gm";
  const whisper = privacy.audience(message, mode);
  if (isRevealed && whisper.length) {
    notify("warn", t("Refusal.allHidden"));
    return false;
  }
  Object.assign(changes, { whisper, system: { ...fieldsOf(changes.system), mode } });
  return true;
}

export function registerRevealing(): void {
  Hooks.on("preUpdateChatMessage", (message, changes) => followWhisper(message, fieldsOf(changes)));
}
