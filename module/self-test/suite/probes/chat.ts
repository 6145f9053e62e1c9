import { SCRATCH_NAME } from "../marking.ts";
import { cardInLog, makeElohim, postResist } from "../scratch.ts";
import type { Probe } from "../trial.ts";
import { read, update } from "../untyped.ts";
import { ensure, ensureSame } from "../verdicts.ts";

const scrolls = (element: Element): boolean => /auto|scroll/.test(getComputedStyle(element).overflowY);

const chatLog: Probe = async (trial) => {
  const card = cardInLog((await postResist(trial, [await makeElohim(trial)])).id);
  const around = [ui.chat.element, ...ui.chat.element.querySelectorAll("*")].filter(
    (element) => element !== card && element.contains(card),
  );
  ensure(around.some(scrolls), "Nothing in ui.chat.element scrolls the log.");
  ensure(document.getElementById("chat-notifications"), "There is no #chat-notifications.");
  return "The log is in a scrolling element, and pop-ups have their place.";
};

const keyedRows: Probe = async (trial) => {
  const message = await postResist(trial, [await makeElohim(trial), await makeElohim(trial)]);
  const [changed, other] = trial.toolkit.api.resultsOf(message).map(({ row }) => row);
  ensure(changed && other, "The card lacks a row.");
  const before = JSON.stringify(read(message, `system.rows.${other}`));
  let named: string[] = [];
  trial.on("updateChatMessage", ({ id }: ChatMessage.Implementation, changes: object) => {
    if (id === message.id) named = Object.keys(read(changes, "system.rows") ?? {});
  });
  await update(message, { system: { rows: { [changed]: { revision: 7 } } } });
  ensureSame("The row that was updated", read(message, `system.rows.${changed}.revision`), 7);
  ensure(JSON.stringify(read(message, `system.rows.${other}`)) === before, "Updating one row changed another.");
  ensureSame("The rows that the hook named", named, [changed]);
  return "Updating one row leaves the other, and the hook names that row.";
};

const cardExport: Probe = async (trial) => {
  const name = `${SCRATCH_NAME}, exported`;
  const named = await trial.create("Actor", { type: "elohim", name });
  // With a second row, the name cannot come from the card's speaker.
  const message = await postResist(trial, [await makeElohim(trial), named]);
  ensure(message.export().includes(name), "An exported card leaves out its row.");
  return "An exported card tells its rows.";
};

const cardReveal: Probe = async (trial) => {
  const message = await postResist(trial, [await makeElohim(trial)]);
  ensure(message.whisper.length, "A private card is whispered to nobody.");
  await update(message, { whisper: [], blind: false });
  await trial.until("a revealed card to become public", () => read(message, "system.mode") === "public");
  return "Revealing a private card makes it public.";
};

/** The second claims an earlier time, as a message that was held up does. */
const postingOrder: Probe = async (trial) => {
  const post = async (timestamp: number): Promise<number> => {
    const message = await trial.create("ChatMessage", { content: SCRATCH_NAME, whisper: [game.user.id], timestamp });
    await trial.until("the message to show in the chat log", () => cardInLog(message.id));
    return Number(read(message, "_stats.createdTime"));
  };
  const first = await post(Date.now());
  const second = await post(Date.now() - 60_000);
  ensure(first < second, "A message's createdTime does not tell which was saved first.");
  return "Messages are stamped in the order in which they are saved.";
};

const rollContent: Probe = async (trial) => {
  const roll = await new foundry.dice.Roll("1d6").evaluate({ allowInteractive: false });
  const content = `<p>${SCRATCH_NAME}</p>`;
  const message = await trial.create("ChatMessage", { content, rolls: [roll], whisper: [game.user.id] });
  const shown = await trial.until("the message to show in the chat log", () => cardInLog(message.id));
  ensure(shown.textContent.includes(SCRATCH_NAME), "A Roll's message does not show its own content.");
  return "A Roll's message shows its own content.";
};

export const CHAT_PROBES = {
  "chat-log": chatLog,
  "posting-order": postingOrder,
  "roll-content": rollContent,
  "keyed-rows": keyedRows,
  "card-export": cardExport,
  "card-reveal": cardReveal,
};
