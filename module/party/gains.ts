/** What the dice have added to the Inspiration Pool that no Host has counted yet. */
import type { ReceiptId } from "../../src/character/receipt.ts";
import { poolGainOf } from "../../src/checks/pool.ts";
import { uncountedOf, withGains, type CardGain } from "../../src/missions/pools.ts";
import { fieldsOf } from "../../src/values.ts";
import { isCheck, modelIn } from "../checks/model.ts";
import { isLateCopy } from "../foundry/posted-once.ts";
import { Queue } from "../foundry/queue.ts";
import { Reminders } from "../foundry/reminders.ts";
import { isScratch } from "../foundry/scratch.ts";
import { diceLanded, hasDiceInTheAir } from "../ui/cards/throws.ts";
import { cardId, cardIndex } from "../world/cards/serials.ts";
import { POOLS } from "../world/pools.ts";
import { announceChange } from "../world/watching/changes.ts";

type Message = ChatMessage.Implementation;

/** The gains of cards that were deleted before they were counted, kept by whoever deleted them. */
export const KEPT_GAINS = new Reminders<Omit<CardGain, "key">>("poolGains", { byPlayersToo: true });

/** The cards that this tab has seen gain, by id. Each stays until it is counted, even if it is deleted. */
const heard = new Map<string, CardGain>();

const isUncounted = (card: CardGain): boolean => uncountedOf(POOLS.data, card) > 0;

/** A removed row counts too, as its dice were rolled. */
function gainOf(message: Message): CardGain | undefined {
  if (!isCheck(message) || isScratch(message) || isLateCopy(message)) return undefined;
  const gain = poolGainOf(modelIn(message));
  return gain ? { ...cardId(message), gain } : undefined;
}

const wholeOr0 = (value: unknown): number => (Number.isSafeInteger(value) ? Number(value) : 0);

const keptGains = (): CardGain[] =>
  KEPT_GAINS.all().map(({ key, contents }) => {
    const { posted, gain } = fieldsOf(contents);
    return { key, posted: wholeOr0(posted), gain: wholeOr0(gain) };
  });

/** The ids of the deleted cards whose gains need keeping no longer. */
export const spentReminders = (): string[] => keptGains().flatMap((card) => (isUncounted(card) ? [] : card.key));

function isInTheAir({ key }: ReceiptId): boolean {
  const message = game.messages.get(key);
  return message !== undefined && hasDiceInTheAir(message);
}

/** The cards with something to count. Dice that are still rolling on this screen are not given away. */
export function uncountedGains(): CardGain[] {
  for (const [id, card] of heard) if (!isUncounted(card)) heard.delete(id);
  return [...heard.values(), ...keptGains().filter(isUncounted)].filter((card) => !isInTheAir(card));
}

/** The Inspiration Pool as it stands once everything is counted. */
export const poolShown = (): number => withGains(POOLS.data, uncountedGains()).inspiration;

const UNROLLED = "unrolled";
const MOST_LOOKED_AT = 60;

const hasUnrolledRows = (message: Message): boolean =>
  isCheck(message) &&
  Object.values(modelIn(message).rows).some(({ checked, natural, removed }) => checked && !removed && !natural.length);

const unrolled = cardIndex((message) => (hasUnrolledRows(message) ? [UNROLLED] : []));

/** The cards that may still add to the Pool, in the order of posting. */
export function openCards(): ReceiptId[] {
  const cards = [
    ...unrolled.lastUnder(UNROLLED, MOST_LOOKED_AT).map(cardId),
    ...[...heard.values()].filter(isInTheAir),
  ];
  return [...new Map(cards.map((card) => [card.key, card])).values()].sort((a, b) => a.posted - b.posted);
}

/** Says whether the card has gained anything since it was last heard of. */
function hear(message: Message): boolean {
  const card = gainOf(message);
  if (!card || card.gain === heard.get(card.key)?.gain || !isUncounted(card)) return false;
  heard.set(card.key, card);
  return true;
}

async function follow(message: Message): Promise<void> {
  if (!game.ready || !hear(message)) return;
  while (hasDiceInTheAir(message)) await diceLanded(message);
  announceChange([POOLS.uuid]);
}

const keeping = new Queue();
const toKeep = new Map<string, CardGain>();
const RETRY_MS = 2000;
const MOST_RETRIES = 8;

/** Clearing the chat deletes many cards at once, whose gains are kept in one write. */
async function keepDeleted(): Promise<void> {
  const cards = [...toKeep.values()];
  const kept = cards.filter(isUncounted).map(({ key, posted, gain }) => [key, { posted, gain }] as const);
  if (kept.length) await KEPT_GAINS.addAll(Object.fromEntries(kept));
  for (const { key } of cards) toKeep.delete(key);
}

function keepSoon(retries = 0): void {
  const retry = (error: unknown): void => {
    console.warn(error);
    if (retries < MOST_RETRIES) keepSoon(retries + 1);
  };
  setTimeout(() => void keeping.run("", keepDeleted).catch(retry), retries ? RETRY_MS : 0);
}

export function registerGains(): void {
  Hooks.once("ready", () => game.messages.forEach(hear));
  Hooks.on("createChatMessage", (message) => void follow(message));
  Hooks.on("updateChatMessage", (message) => void follow(message));
  Hooks.on("deleteChatMessage", (message, _options, userId) => {
    const card = userId === game.user.id ? gainOf(message) : undefined;
    if (!card || !isUncounted(card)) return;
    toKeep.set(card.key, card);
    keepSoon();
  });
}
