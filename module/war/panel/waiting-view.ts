/** The one card that the War panel shows as waiting. */
import { templatePath } from "../../foundry/system.ts";
import { counted, listed, t } from "../../foundry/text.ts";
import { cardsUnderWay } from "../../ui/cards/attention.ts";
import { kindOf, type Brief } from "../../ui/cards/kinds.ts";
import { keyTip } from "./keys.ts";

const briefOf = (message: ChatMessage.Implementation): Brief | undefined => kindOf(message)?.brief?.(message);

const hasGold = (message: ChatMessage.Implementation): boolean =>
  briefOf(message)?.steps.some(({ style }) => style === "primary") ?? false;

/**
 * The oldest card that waits for this user, so that no button moves from under the pointer, or else the latest.
 * A card that was undone, or has no gold button yet, gives way to any other.
 */
export async function drawWaiting(): Promise<string> {
  const cards = cardsUnderWay();
  const mine = cards.filter(({ waiting }) => waiting.steps.length);
  const fresh = mine.filter(({ waiting }) => !waiting.isReopened);
  const shown = fresh.find(({ message }) => hasGold(message)) ?? fresh[0] ?? mine.at(-1) ?? cards.at(-1);
  const brief = shown && briefOf(shown.message);
  if (!shown || !brief) return "";
  const { title, awaited } = shown.waiting;
  const isMine = mine.length > 0;
  const names = listed(awaited);
  return foundry.applications.handlebars.renderTemplate(templatePath("waiting"), {
    id: shown.message.id,
    title,
    ...brief,
    isMine,
    key: keyTip("nextStep"),
    awaited: game.user.isGM && !isMine && awaited.length > 0 && t("Panel.awaited", { names }),
    more: mine.length > 1 && counted("Waiting.more", mine.length - 1),
    show: t("Waiting.showNamed", { title }),
    dismiss: t("Waiting.dismissNamed", { title }),
  });
}
