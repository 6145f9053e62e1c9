/**
 * What people do. Each action has:
 * - `weight`: how often it is tried;
 * - `among`: what it could be taken on, in one tab;
 * - `act`: the click itself;
 * - `shows`: a value that changes when it succeeds. Without this, success is a result from `act`;
 * - `hostOnly`, for what Foundry lets only a GM do, and `doubles`, for what is sometimes clicked twice.
 */
import { CHECK_ACTIONS } from "./checks.ts";
import { CONSEQUENCE_ACTIONS } from "./consequences.ts";
import { DOCUMENT_ACTIONS } from "./documents.ts";
import { EFFECT_ACTIONS } from "./effects.ts";
import { OFFER_ACTIONS } from "./offers.ts";
import { TURN_ACTIONS } from "./turns.ts";
import { WAR_ACTIONS } from "./wars.ts";

export const ACTIONS = {
  ...CHECK_ACTIONS,
  ...EFFECT_ACTIONS,
  ...OFFER_ACTIONS,
  ...WAR_ACTIONS,
  ...TURN_ACTIONS,
  ...CONSEQUENCE_ACTIONS,
  ...DOCUMENT_ACTIONS,
};
