import { COMMAND_LIMITS, readResistCommand } from "../../src/parse/resist-command.ts";
import { resist, type Resisting } from "../actions/resist.ts";
import { typedInChat } from "../foundry/generation.ts";
import { registerEnricher } from "../foundry/registries.ts";
import { attempt, numberProblemText, Refusal, t } from "../foundry/text.ts";
import { attributeLabel } from "../ui/wording/describe.ts";
import { isSecondClick, keepKeys } from "../ui/keys.ts";

/** Throws, in words, for text that is not understood. */
function checkFrom(text: string): Resisting {
  const command = readResistCommand(text, game.i18n.lang);
  if ("text" in command) throw new Refusal(`command.${command.problem}`, { text: command.text });
  if ("kind" in command) {
    throw new Refusal("command.number", {
      why: numberProblemText(command.problem, t(`Dialog.${command.kind}`), COMMAND_LIMITS[command.kind]),
    });
  }
  const { attribute, investment, boon } = command;
  return { attribute, boon, ...(investment && { [investment.kind]: investment.value }) };
}

function labelOf(text: string): string {
  const command = readResistCommand(text, game.i18n.lang);
  if ("problem" in command) return `/resist ${text}`;
  const label = t("Card.resistWith", { attribute: attributeLabel(command.attribute) });
  const { investment, boon } = command;
  const terms = [
    investment && t(`Link.${investment.kind}`, { value: investment.value }),
    boon && t(boon > 0 ? "Link.boon" : "Link.bane", { value: Math.abs(boon) }),
  ].filter(Boolean);
  return terms.length ? `${label} (${terms.join(", ")})` : label;
}

/** A link that is written wrongly is still a link, and says what is wrong when it is clicked. */
async function enrich([, command = "", label]: RegExpMatchArray): Promise<HTMLElement> {
  const link = Object.assign(document.createElement("a"), { className: "aom-link", role: "button", tabIndex: 0 });
  link.dataset.command = command.trim();
  link.textContent = label ?? labelOf(command.trim());
  return link;
}

function activate(element: HTMLElement): void {
  const link = element.querySelector<HTMLElement>(".aom-link");
  if (!link) return;
  // Assigned, not added: this runs again whenever the text is put back on the page.
  link.onclick = (event) => {
    if (!isSecondClick(event)) void attempt(() => resist(checkFrom(link.dataset.command ?? "")));
  };
  link.onkeydown = (event) => (event.key === "Enter" ? link.click() : keepKeys(event));
}

function onChatMessage(_log: unknown, message: string): false | undefined {
  const command = /^\/resist(\s[^]*)?$/i.exec(typedInChat(message));
  if (!command) return undefined;
  void attempt(() => resist(checkFrom(command[1] ?? "")));
  return false;
}

export function registerLinks(): void {
  const pattern = /\[\[\/resist(\s[^\]]{0,200})?]](?:{([^}]{1,200})})?/gi;
  registerEnricher({ id: "aom-resist", pattern, enricher: enrich, onRender: activate });
  Hooks.on("chatMessage", onChatMessage);
}
