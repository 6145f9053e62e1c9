/** The Host's duties to the Inspiration Pool: to count what the dice have added, and to pay it out. */
import type { Character } from "../../src/character/character.ts";
import { isSpent } from "../../src/character/receipt.ts";
import {
  payeesOf,
  shareOf,
  withGains,
  withoutPaid,
  withPayout,
  type Payout,
  type Pools,
} from "../../src/missions/pools.ts";
import { findActor } from "../foundry/documents.ts";
import { activeHost } from "../foundry/socket.ts";
import { notify, t } from "../foundry/text.ts";
import { nextSerial } from "../world/cards/serials.ts";
import { characterOf, type CharacterSystem } from "../world/characters/model.ts";
import { doAll, type DueWrite } from "../world/duty.ts";
import { INSPIRATION_POOL } from "../world/game.ts";
import { partyMembers } from "../world/party.ts";
import { POOLS } from "../world/pools.ts";
import { onChange } from "../world/watching/changes.ts";
import { KEPT_GAINS, openCards, spentReminders, uncountedGains } from "./gains.ts";

const isMine = (): boolean => activeHost() === game.user.id && !POOLS.isNewer;

const paidParty = (): Character[] => (INSPIRATION_POOL.get() ? partyMembers().map(({ inPlay }) => inPlay) : []);

/** The gains, the fall and what is owed for it are one write. */
function counted(before: Pools): Pools {
  const pools = withGains(before, uncountedGains(), openCards());
  return withPayout(pools, paidParty, () => ({ key: `pool ${foundry.utils.randomID()}`, posted: nextSerial() }));
}

export function dueCounting(): DueWrite[] {
  const isDue = isMine() && (uncountedGains().length > 0 || payeesOf(POOLS.data, paidParty).length > 0);
  return isDue ? [() => POOLS.mend(counted)] : [];
}

/** A member who has been deleted since is owed nothing. */
const unpaidOf = (payout: Payout): CharacterSystem[] =>
  payout.members.flatMap((uuid) => characterOf(findActor(uuid)) ?? []).filter((it) => !isSpent(it.inPlay, payout));

async function pay(payout: Payout): Promise<void> {
  await doAll(unpaidOf(payout).map((member) => () => member.change(shareOf(payout))));
  await POOLS.mend((pools) => withoutPaid(pools, ({ key }) => key === payout.key && !unpaidOf(payout).length));
}

export function duePayouts(): DueWrite[] {
  if (!isMine()) return [];
  const spent = spentReminders();
  const forgetting = spent.length ? [() => KEPT_GAINS.remove(...spent)] : [];
  return [...POOLS.data.owed.map((payout) => () => pay(payout)), ...forgetting];
}

/** Each client tells its own user of a payout, as it first sees that in the record. */
export function announcePayouts(): void {
  const told = new Set(POOLS.data.owed.map(({ key }) => key));
  onChange((changed) => {
    for (const { key, amount } of changed.includes(POOLS.uuid) ? POOLS.data.owed : []) {
      if (!told.has(key)) notify("info", t("Party.paid", { amount }));
      told.add(key);
    }
  });
}
