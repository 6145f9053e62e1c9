import type { Origin } from "../../src/character/character.ts";
import type { Party } from "../../src/character/party.ts";
import { partyOf, type Row, type Side } from "../../src/checks/check.ts";
import { isUsedOnRollers } from "../../src/checks/targets.ts";
import { findActor, findToken } from "../foundry/documents.ts";
import { t } from "../foundry/text.ts";
import { lastLookOf } from "../world/tokens/looks.ts";
import { asItNowLooks, asShown, isUnseen, partyFor } from "../world/tokens/parties.ts";
import type { LiveCheck } from "./live-check.ts";

export const nameOf = ({ user }: LiveCheck, party: Party | null): string =>
  party ? asShown(party, user).name : t("Card.theHost");

export const sideName = (live: LiveCheck, row: Row, side: Side): string => nameOf(live, partyOf(live.check, row, side));

/** How the token that an effect came from looks now, or last looked. Nothing once that is no longer known. */
function sourceOf({ source, sourceToken }: Origin): Party | undefined {
  const token = findToken(sourceToken);
  if (token) return partyFor(token);
  const actor = findActor(source);
  if (!sourceToken) return actor && partyFor(actor);
  const last = actor && lastLookOf(actor);
  return last?.token === sourceToken ? last : undefined;
}

/** Whom a lasting effect is from, as its source looks now, or else by the name that it landed with. */
export function sourceNameOf(origin: Origin): string {
  const source = sourceOf(origin);
  if (!source) return origin.sourceName;
  return isUnseen(source) ? "" : source.name;
}

/**
 * Whom a lasting effect is from, as everyone may know it; empty if that is a secret. It is the same on every client,
 * whichever scene is viewed there.
 */
export function publicSourceName(origin: Origin): string {
  if (origin.isSecret) return "";
  const source = origin.sourceToken ? sourceOf(origin) : undefined;
  if (!source) return origin.sourceName;
  return source.hidden ? "" : source.name;
}

/** The name of a character as everyone may know it; empty while it is hidden. */
export function publicName(party: Party): string {
  const { hidden, name } = asItNowLooks(party);
  return hidden ? "" : name;
}

/** Who rolls against whom, or who is reached by whose effect. */
export function partiesText(live: LiveCheck, { roller, checked }: Row): string {
  const { opponent } = live.check;
  const names = { roller: nameOf(live, roller), opponent: nameOf(live, opponent) };
  // One character can have two tokens, and different names must not be told to be the same character.
  if (!opponent || (opponent.actor === roller.actor && names.opponent === names.roller)) return names.roller;
  if (!checked) return t("Card.rollerFrom", names);
  return t(isUsedOnRollers(live.check) ? "Card.rollerResists" : "Card.rollerAgainst", names);
}
