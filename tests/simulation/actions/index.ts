/**
 * What people do. Each action has:
 * - `weight`: how often it is tried;
 * - `among`: what it could be taken on, in one tab. `strays(odds)` lets in what the action does not suit, unless it is favoured;
 * - `act`: the click itself;
 * - `shows`: a value that changes when it succeeds. Without this, success is a result from `act`;
 * - `about`: what a subject is of, mostly an Actor's UUID, for an action that three tabs may take on it at one instant;
 * - `serves`: a promise, a count or another action that has few cases without it. The action is favoured until there is one;
 * - `hostOnly`, for what Foundry lets only a GM do, and `doubles`, for what is sometimes clicked twice.
 */
import { ABILITY_ACTIONS } from "./abilities.ts";
import { ADVANCEMENT_ACTIONS } from "./advancement.ts";
import { CHECK_ACTIONS } from "./checks.ts";
import { CONSEQUENCE_ACTIONS } from "./consequences.ts";
import { DOCUMENT_ACTIONS } from "./documents.ts";
import { EFFECT_ACTIONS } from "./effects.ts";
import { IMPORT_ACTIONS } from "./imports.ts";
import { MAKING_ACTIONS } from "./making.ts";
import { MAP_ACTIONS } from "./map.ts";
import { MISSION_ACTIONS } from "./missions.ts";
import { OFFER_ACTIONS } from "./offers.ts";
import { PARTY_ACTIONS } from "./party.ts";
import { SHEET_ACTIONS } from "./sheets.ts";
import { SOCIAL_ACTIONS } from "./social.ts";
import { TURN_ACTIONS } from "./turns.ts";
import { WAR_ACTIONS } from "./wars.ts";

export const ACTIONS = {
  ...CHECK_ACTIONS,
  ...EFFECT_ACTIONS,
  ...ABILITY_ACTIONS,
  ...OFFER_ACTIONS,
  ...WAR_ACTIONS,
  ...TURN_ACTIONS,
  ...MAP_ACTIONS,
  ...CONSEQUENCE_ACTIONS,
  ...DOCUMENT_ACTIONS,
  ...SHEET_ACTIONS,
  ...MAKING_ACTIONS,
  ...ADVANCEMENT_ACTIONS,
  ...IMPORT_ACTIONS,
  ...SOCIAL_ACTIONS,
  ...PARTY_ACTIONS,
  ...MISSION_ACTIONS,
};
