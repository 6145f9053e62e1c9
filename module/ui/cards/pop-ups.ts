/** Core's pop-ups for new messages. One whose message is updated can turn invisible, or stay for good. */

/** A little longer than core's own, so that an untouched pop-up is left to core. */
const LIFETIME_MS = 6000;

const tended = new WeakSet<Element>();

export const popUpOf = (card: Element): HTMLElement | null => card.closest("#chat-notifications [data-message-id]");

export function tendPopUp(popUp: HTMLElement): void {
  if (tended.has(popUp)) return;
  tended.add(popUp);
  popUp.style.removeProperty("opacity");
  const expire = (): unknown => (popUp.matches(":hover") ? setTimeout(expire, LIFETIME_MS) : popUp.remove());
  setTimeout(expire, LIFETIME_MS);
}
