/** The two Pools, as the party sheet and the War panel show them. */
import { LIMITS } from "../../src/limits.ts";
import { PAYS_AT, type PoolName } from "../../src/missions/pools.ts";
import { activeHost } from "../foundry/socket.ts";
import { t } from "../foundry/text.ts";
import type { SheetForm } from "../ui/sheet/sheet-form.ts";
import { INSPIRATION_POOL } from "../world/game.ts";
import { POOLS } from "../world/pools.ts";
import { poolShown } from "./gains.ts";

function poolView(form: SheetForm, pool: PoolName, value: number): object {
  const label = t(`Party.Pool.${pool}`);
  const field =
    game.user.isGM &&
    form.custom(
      { name: `pool.${pool}`, label, value, limit: LIMITS.amount },
      (amount) => POOLS.change({ type: "set", pool, amount }),
      (amount) => POOLS.change({ type: "shift", pool, amount }),
    );
  return { pool, label, value, field, tip: t(`Party.Tip.${pool}`, { paysAt: PAYS_AT }) };
}

function inspirationView(form: SheetForm): object {
  const value = poolShown();
  const isWaiting = !activeHost() && (value >= PAYS_AT || POOLS.data.owed.length > 0);
  return {
    ...poolView(form, "inspiration", value),
    pips: Array.from({ length: PAYS_AT }, (_, below) => ({ isFull: below < value })),
    note: isWaiting ? t("Party.waitsForHost") : t("Party.paysAt", { paysAt: PAYS_AT }),
  };
}

export const poolsView = (form: SheetForm): object[] => [
  ...(INSPIRATION_POOL.get() ? [inspirationView(form)] : []),
  poolView(form, "obstruction", POOLS.data.obstruction),
];

/** Empty if the Pool is turned off. */
export const poolInBrief = (): string =>
  INSPIRATION_POOL.get() ? t("Party.inBrief", { value: poolShown(), paysAt: PAYS_AT }) : "";
