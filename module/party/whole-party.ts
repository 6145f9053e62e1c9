/** What the Host does to the whole party at once. */
import { receiptFor } from "../../src/character/receipt.ts";
import { requestCheckOf } from "../actions/request.ts";
import { Refusal, t } from "../foundry/text.ts";
import { askAward } from "../growth/awarding.ts";
import type { PostedCard } from "../ui/cards/message.ts";
import { askToRecover } from "../war/summary/recovering.ts";
import { nextSerial } from "../world/cards/serials.ts";
import type { CharacterSystem } from "../world/characters/model.ts";
import { doAll } from "../world/duty.ts";
import { partyMembers } from "../world/party.ts";
import { partyFor } from "../world/tokens/parties.ts";

const RECOVERY = "party recovery ";

function membersForHost(): CharacterSystem[] {
  if (!game.user.isGM) throw new Refusal("hostOnly");
  const members = partyMembers();
  if (!members.length) throw new Refusal("noParty");
  return members;
}

export const askPartyForCheck = async (): PostedCard => requestCheckOf(membersForHost().map(({ parent }) => parent));

export const awardParty = async (): Promise<void> => askAward({ party: membersForHost() });

export async function recoverParty(): Promise<void> {
  const parties = membersForHost().map(({ parent }) => ({ ...partyFor(parent), name: parent.name }));
  const key = RECOVERY + foundry.utils.randomID();
  await askToRecover(t("Party.recoverTitle"), parties, () => ({ key, posted: nextSerial() }));
}

/** The key of the party's recovery, until something else happens to one of its members. */
export function latestRecovery(members: CharacterSystem[]): string | undefined {
  const latest = members.flatMap(({ inPlay }) => inPlay.receipts.at(-1) ?? []).sort((a, b) => b.posted - a.posted)[0];
  return latest?.key.startsWith(RECOVERY) ? latest.key : undefined;
}

export async function undoPartyRecovery(key: string): Promise<void> {
  const recovered = membersForHost().filter(({ inPlay }) => receiptFor(inPlay, key));
  await doAll(recovered.map((member) => () => member.change({ type: "undo", key })));
}
