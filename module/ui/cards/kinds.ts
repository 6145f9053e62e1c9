import type { Party } from "../../../src/character/party.ts";
import type { Mode } from "../../../src/checks/check.ts";
import { isNewer } from "../../foundry/model.ts";
import { isLateCopy } from "../../foundry/posted-once.ts";
import { cardIndex, serialOf } from "../../world/cards/serials.ts";
import type { LiveView } from "../live-element.ts";
import type { Button } from "./buttons.ts";
import type { Throw } from "./throws.ts";

type Message = ChatMessage.Implementation;

/** What is stored beside a card, where any user or module may read it. */
export interface Caption {
  speaker: Party | null;
  text: string;
}

export interface Waiting {
  /** Names the card to whoever is called to it. */
  title: string;
  /** A key for each step that waits for this user. */
  steps: string[];
  /** Whether something that this user takes part in is still under way, though it may be another's move. */
  isUnderWay: boolean;
  /** The names of the connected players for whom it waits. */
  awaited: string[];
  /** True if it waits again after being undone or reopened, and so may have been left open on purpose. */
  isReopened?: boolean;
  /** Whether its result is worth a moment's reading once it is finished. */
  lingers?: boolean;
}

/** A card in a line or two, for the War panel. */
export interface Brief {
  /** Whom the card is about. */
  subject: string;
  lines: string[];
  /** This user's next steps, each with what its click would carry on the card. */
  steps: (Button & { row?: string | number; revision?: number })[];
}

/** Who sees a card whose dice can be secret. */
export interface Privacy {
  /** The users to whisper to under a mode; none for a card that everyone gets. */
  audience(message: Message, mode: Mode): string[];
  /** Whether this user sees all that revealing the card would show. */
  seesAll(message: Message): boolean;
}

/** One subtype of chat message. */
export interface MessageKind extends LiveView {
  isSound(message: Message): boolean;
  waiting(message: Message): Waiting;
  /** Left out by a kind that never waits. */
  brief?(message: Message): Brief;
  /** What the card adds to its caption in an exported log, as far as this user may see. */
  logLines(message: Message): string[];
  throws?(message: Message): Throw[];
  privacy?: Privacy;
}

export const NOTHING_WAITS: Waiting = { title: "", steps: [], isUnderWay: false, awaited: [] };

export const MESSAGE_KINDS = new Map<string, MessageKind>();

/** A message's kind. Undefined if it is not a card, is damaged, or comes from a newer version. */
export function kindOf(message: Message): MessageKind | undefined {
  const kind = MESSAGE_KINDS.get(message.type);
  return kind && !isNewer(message) && !isLateCopy(message) && kind.isSound(message) ? kind : undefined;
}

/** How many recent cards are checked. Older ones have been left open on purpose, or corrected by hand. */
const RECENT_CARD_COUNT = 100;

const ANY_KIND = "";
const CARDS = cardIndex(({ type }) => (MESSAGE_KINDS.has(type) ? [type, ANY_KIND] : []));

/** The cards of one subtype that can be read, from a serial on. */
export const cardsSince = (type: string, serial: number): Message[] => CARDS.under(type, serial).filter(kindOf);

/** The latest cards of one subtype that can be read. */
export const latestCards = (type: string, count = RECENT_CARD_COUNT): Message[] =>
  CARDS.lastUnder(type, count).filter(kindOf);

/** The serial of the oldest of the latest cards of one subtype. */
const startOfLatest = (type: string): number => CARDS.serialOfLast(type, RECENT_CARD_COUNT);

export const isAmongLatest = (type: string, message: Message): boolean =>
  message.type === type && serialOf(message) >= startOfLatest(type) && kindOf(message) !== undefined;

export const lastCardsOfAnyKind = (count: number): Message[] => CARDS.lastUnder(ANY_KIND, count);

/** The last message in this user's chat. */
export const latestMessage = (): Message | undefined => game.messages.contents.findLast(({ visible }) => visible);
