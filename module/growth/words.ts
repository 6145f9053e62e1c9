import type { Allegiance, Order } from "../../src/character/attributes.ts";
import { t } from "../foundry/text.ts";

type Sided = { side: Allegiance; traits: { isRankAndFile: boolean } };

/** The unholy say Power and Prestige for Rank and Honor, and a Minion has a Level. */
export const rankWord = ({ side, traits }: Sided): string => t(`Growth.Rank.${traits.isRankAndFile ? "minion" : side}`);

export const honorWord = ({ side }: Sided): string => t(`Growth.Honor.${side}`);

export const rankName = (character: Sided, rank: number): string => `${rankWord(character)} ${rank}`;

export const ordersText = (orders: readonly Order[]): string =>
  orders.map((order) => t(`Sheet.Order.${order}`)).join("-");

export const grouped = (amount: number): string => amount.toLocaleString(game.i18n.lang);
