import { changePools, EMPTY_POOLS, type Pools, type PoolsChange } from "../../src/missions/pools.ts";
import { WorldRecord } from "./records.ts";

export const POOLS = new WorldRecord<Pools, PoolsChange>("pools", EMPTY_POOLS, changePools);
