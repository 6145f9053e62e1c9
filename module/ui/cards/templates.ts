import { templatePath } from "../../foundry/system.ts";

const PARTIALS = [
  "row",
  "die",
  "button",
  "odds",
  "phrase",
  "terms",
  "name",
  "gist",
  "band",
  "working",
  "clauses",
  "card-details",
  "details-button",
];
let partialsLoaded: Promise<unknown> | undefined;

/** Waits for the partials, as the chat log can be drawn before a load begun at start-up has finished. */
export async function renderChat(template: string, context: Record<string, unknown>): Promise<string> {
  const { loadTemplates, renderTemplate } = foundry.applications.handlebars;
  partialsLoaded ??= loadTemplates(
    Object.fromEntries(PARTIALS.map((name) => [`aom-${name}`, templatePath(`chat/${name}`)])),
  );
  await partialsLoaded;
  return renderTemplate(templatePath(`chat/${template}`), context);
}
