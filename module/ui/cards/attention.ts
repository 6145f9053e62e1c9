/** Keeps track of the cards that wait for this user, and tells them of each, whichever tab of the sidebar they are on. */
import { isScratch } from "../../foundry/scratch.ts";
import { t } from "../../foundry/text.ts";
import { summon } from "../announce.ts";
import { LiveElement } from "../live-element.ts";
import { CardWindow } from "./card-window.ts";
import { DISMISSED, isDismissed, keepDismissed } from "./dismissed.ts";
import { follow, keepInView, stopFollowing } from "./following.ts";
import { kindOf, lastCardsOfAnyKind, MESSAGE_KINDS, NOTHING_WAITS, type Waiting } from "./kinds.ts";
import { popUpOf, tendPopUp } from "./pop-ups.ts";

type Message = ChatMessage.Implementation;

/** How far back a card is looked for when nothing has happened to it. Older ones have been left open on purpose. */
const RECENT_CARDS = 10;
/** How long a finished card stays on the list, for a user who cannot see it in the chat. */
const LINGER_MS = 4000;
/** For this long after a click on one card, another does not scroll it from under the pointer. */
const BUSY_MS = 3000;

const known = new WeakMap<Message, Waiting>();
const listed = new Set<Message>();
const changed = new Set<Message>();
/** Listeners, each told whether a step has just begun to wait for this user. */
const watchers: ((isCalled: boolean) => void)[] = [];
let busyWith: { message: Message } | undefined;

const waitsForMe = (message: Message): boolean => Boolean(known.get(message)?.steps.length);

/** A collapsed sidebar is moved off the screen, and a tab that is not open has no size. */
function isOnScreen(element?: HTMLElement): boolean {
  const box = element?.getBoundingClientRect();
  const screenWidth = element?.ownerDocument.documentElement.clientWidth ?? 0;
  return box !== undefined && box.width > 0 && box.left + box.width / 2 < screenWidth;
}

export const isChatOnScreen = (): boolean => isOnScreen(ui.chat?.element) || isOnScreen(ui.chat?.popout?.element);

export const watchWaiting = (watcher: (isCalled: boolean) => void): void => void watchers.push(watcher);

const tellWatchers = (isCalled = false): void => watchers.forEach((watcher) => watcher(isCalled));

/** The cards under way that this user takes part in, in the order in which they came. */
export const cardsUnderWay = (): { message: Message; waiting: Waiting }[] =>
  [...listed]
    .map((message) => ({ message, waiting: known.get(message) ?? NOTHING_WAITS }))
    .filter(({ message, waiting }) => !isDismissed(message, waiting.steps));

export async function dismiss(message: Message): Promise<void> {
  await keepDismissed(message, known.get(message)?.steps ?? []);
  tellWatchers();
}

/** Scrolls the chat to a card, or else opens it in a window. */
export async function showCard(message: Message): Promise<void> {
  const isInChat = (card: LiveElement): boolean => isOnScreen(card) && !popUpOf(card);
  const card = LiveElement.copiesOf(message).find(isInChat) ?? (await openInWindow(message));
  follow(message);
  card?.takeFocus();
}

async function openInWindow(message: Message): Promise<LiveElement | undefined> {
  const card = await CardWindow.open(message);
  if (card) attend(card, message);
  return card;
}

function followWhenFree(message: Message): void {
  const isBusy = busyWith && busyWith.message !== message && waitsForMe(busyWith.message);
  if (isBusy) setTimeout(() => waitsForMe(message) && followWhenFree(message), BUSY_MS / 4);
  else follow(message);
}

function unlistIfFinished(message: Message): void {
  if (!known.get(message)?.isUnderWay && listed.delete(message)) tellWatchers();
}

/** Updates a card's entry in the list, and says whether a new step waits for this user. */
function review(message: Message): boolean {
  const isThere = game.messages.has(message.id ?? "") && message.visible;
  const kind = isThere && !isScratch(message) ? kindOf(message) : undefined;
  const before = known.get(message) ?? NOTHING_WAITS;
  const now = kind?.waiting(message) ?? NOTHING_WAITS;
  known.set(message, now);
  for (const card of LiveElement.copiesOf(message)) card.classList.toggle("waits", waitsForMe(message));
  if (!isThere) void CardWindow.showing(message)?.close();

  if (now.isUnderWay) listed.add(message);
  else if (!kind || !now.lingers || isChatOnScreen()) listed.delete(message);
  else if (before.isUnderWay) setTimeout(() => unlistIfFinished(message), LINGER_MS);

  if (now.steps.every((step) => before.steps.includes(step)) || isDismissed(message, now.steps)) return false;
  summon(t("Waiting.call", { title: now.title }));
  for (const card of LiveElement.copiesOf(message)) popUpOf(card)?.remove();
  followWhenFree(message);
  return true;
}

/** A bulk action changes many actors in a burst, which should cost one look at each card. */
export function reviewSoon(...messages: Message[]): void {
  const isPlanned = changed.size > 0;
  for (const message of messages) changed.add(message);
  if (isPlanned || !changed.size) return;
  setTimeout(() => {
    const batch = [...changed];
    changed.clear();
    tellWatchers(batch.map(review).includes(true));
  });
}

function onLayout(card: LiveElement, message: Message): void {
  const popUp = popUpOf(card);
  // A card that waits for this user is in the War panel already, so its pop-up is removed.
  if (popUp) return waitsForMe(message) ? popUp.remove() : tendPopUp(popUp);
  // A window that has grown is put back on the screen.
  CardWindow.showing(message)?.setPosition();
  keepInView(card);
}

function onClick(message: Message, { target }: Event): void {
  const control = (target as Element).closest("[data-action]");
  if (!control) return;
  const click = { message };
  busyWith = click;
  setTimeout(() => {
    if (busyWith === click) busyWith = undefined;
  }, BUSY_MS);
  follow(message, control.closest<HTMLElement>("[data-row]")?.dataset.row);
}

/** Looks after one copy of a card, wherever core puts it. */
export function attend(card: LiveElement, message: Message): void {
  card.classList.toggle("waits", waitsForMe(message));
  card.addEventListener("click", (event) => onClick(message, event));
  new ResizeObserver(() => card.isConnected && onLayout(card, message)).observe(card);
}

export function registerAttention(): void {
  DISMISSED.register();
  const reviewRecent = (): void => reviewSoon(...listed, ...lastCardsOfAnyKind(RECENT_CARDS));
  Hooks.on("createChatMessage", (message) => {
    if (message.visible && !(busyWith && waitsForMe(busyWith.message))) stopFollowing();
    if (MESSAGE_KINDS.has(message.type)) reviewSoon(message);
  });
  Hooks.on("updateChatMessage", (message) => reviewSoon(message));
  Hooks.on("deleteChatMessage", (message) => reviewSoon(message));
  Hooks.on("updateActor", ({ uuid }, changes) => {
    if ("ownership" in changes) return reviewRecent();
    const cards = [...listed, ...lastCardsOfAnyKind(RECENT_CARDS)];
    reviewSoon(...cards.filter((message) => kindOf(message)?.concerns(message, uuid)));
  });
  for (const hook of ["ready", "userConnected", "deleteActor", "deleteToken", "deleteCombat"] as const)
    Hooks.on(hook, reviewRecent);
}
