import type { Probe } from "../trial.ts";
import { ensure } from "../verdicts.ts";
import { CHAT_PROBES } from "./chat.ts";
import { CHECK_PROBES } from "./check.ts";
import { DATA_PROBES } from "./data.ts";
import { MAP_PROBES } from "./map.ts";
import { MEMBER_PROBES } from "./members.ts";
import { PARTY_PROBES } from "./party.ts";
import { PREPARING_PROBES } from "./preparing.ts";
import { RENAMING_PROBES } from "./renaming.ts";
import { SCREEN_PROBES } from "./screen.ts";
import { SHEET_PROBES } from "./sheets.ts";
import { STORED_FIELD_PROBES } from "./stored-fields.ts";
import { TOKEN_PROBES } from "./tokens.ts";
import { USER_PROBES } from "./users.ts";
import { WAR_PROBES } from "./war.ts";

const cleanUp: Probe = async ({ toolkit }) => {
  const left = await toolkit.removeScratch();
  ensure(!left.length, `These scratch documents could not be deleted: ${left.join(", ")}.`);
  return "No scratch document is left.";
};

/** In the order in which they run. Reports and docs/contributing/foundry.md name them, so a name should not change. */
export const PROBES: Record<string, Probe> = {
  ...MEMBER_PROBES,
  ...DATA_PROBES,
  ...STORED_FIELD_PROBES,
  ...RENAMING_PROBES,
  ...TOKEN_PROBES,
  ...MAP_PROBES,
  ...SHEET_PROBES,
  ...SCREEN_PROBES,
  ...CHAT_PROBES,
  ...CHECK_PROBES,
  ...WAR_PROBES,
  ...PARTY_PROBES,
  ...PREPARING_PROBES,
  ...USER_PROBES,
  "clean-up": cleanUp,
};
