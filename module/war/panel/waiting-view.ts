/** The War panel's list of the cards that wait. */
import { templatePath } from "../../foundry/system.ts";
import { listed, t } from "../../foundry/text.ts";
import { cardsUnderWay } from "../../ui/cards/attention.ts";
import { kindOf } from "../../ui/cards/kinds.ts";

/** The waiting cards keep their order, so that no button moves from under the pointer. */
const waitingView = (): object[] =>
  cardsUnderWay().flatMap(({ message, waiting: { title, steps, awaited } }) => {
    const brief = kindOf(message)?.brief?.(message);
    if (!brief) return [];
    return {
      id: message.id,
      title,
      ...brief,
      isMine: steps.length > 0,
      awaited: game.user.isGM && awaited.length > 0 && t("Panel.awaited", { names: listed(awaited) }),
      show: t("Panel.showNamed", { title }),
      dismiss: t("Panel.dismissNamed", { title }),
    };
  });

export async function drawWaiting(): Promise<string> {
  const waiting = waitingView();
  return waiting.length ? foundry.applications.handlebars.renderTemplate(templatePath("waiting"), { waiting }) : "";
}
