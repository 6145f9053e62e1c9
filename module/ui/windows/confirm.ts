import { t } from "../../foundry/text.ts";
import { openWindow } from "./windows.ts";

/** Asks a yes-or-no question, and gives null if it is closed unanswered. It is plain text, as names in it are users' own. */
export function confirm(
  title: string,
  question: string,
  { yes = t("Dialog.yes"), no = t("Dialog.no") } = {},
): Promise<boolean | null> {
  return new Promise((resolve, reject) => {
    const dialog = new foundry.applications.api.DialogV2({
      window: { title },
      position: { width: 400 },
      content: `<p>${foundry.utils.escapeHTML(question).replaceAll("\n", "<br>")}</p>`,
      buttons: [
        { action: "yes", label: yes },
        { action: "no", label: no, default: true },
      ],
      submit: async (action) => resolve(action === "yes"),
    });
    dialog.addEventListener("close", () => resolve(null));
    openWindow(dialog).catch(reject);
  });
}
