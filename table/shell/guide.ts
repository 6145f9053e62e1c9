/** Walks a newcomer through a first check on the Host's seat. It goes by what that seat shows, and knows no rules. */
import { button, h } from "../common/dom.ts";
import type { SeatFrame } from "./seat-frame.ts";

const LOOK_EVERY_MS = 400;

const SAMPLE_TOKEN = '.token[data-name="Sample Warrior"]';

const onCard = (action: string): string => `#chat .aom-card [data-action="${action}"]`;

/** The last one whose sign is on the page is shown. */
const STEPS = [
  { sign: "body", text: "Open the Items tab on the right, and drag Sloth onto Herald, the blue token." },
  { sign: ".aom-dialog", text: "Type 3 as the SPP invested, see how the odds change, and click Sing." },
  { sign: onCard("roll"), text: "Open the Chat tab, and click Roll 7d12 on the card." },
  {
    sign: onCard("confirm"),
    text: "The Song is stronger, so you may lower dice with the arrows. Or click Best move and confirm.",
  },
  { sign: onCard("apply"), text: "The card says what the dice come to. Click Apply." },
  { sign: onCard("undo"), text: "That is a whole check, and Undo takes it back. Now try the sample War." },
];

const IN_WAR = [
  { sign: "body", text: "Open the Combat tab on the right, and click Begin Combat." },
  {
    sign: "#chat .aom-summary",
    text: "Double-click the Warrior. With a full Honor bar, its sheet offers the next Rank.",
  },
  {
    sign: onCard("award"),
    text: "On the summary in the Chat tab, Recover characters and Award Honor. 200 in all is enough for a Rank.",
  },
  {
    sign: "#aom-panel .aom-own-turn",
    text: "Point at an enemy and press T, click Strike, and finish its card in the War panel. When one side is down, end the combat.",
  },
];

export function guide(seat: SeatFrame, showSeat: () => void): HTMLElement[] {
  const title = h("strong");
  const text = h("span", { role: "status" });

  function look(): void {
    const steps = seat.page?.document.querySelector(SAMPLE_TOKEN) ? IN_WAR : STEPS;
    const at = Math.max(
      0,
      steps.findLastIndex(({ sign }) => seat.page?.document.querySelector(sign)),
    );
    title.textContent = steps === STEPS ? `Your first check, step ${at + 1} of ${STEPS.length}.` : "The sample War.";
    if (text.textContent !== steps[at]?.text) text.textContent = steps[at]?.text ?? "";
  }

  async function enterWar(): Promise<void> {
    showSeat();
    const game =
      seat.page && (Reflect.get(seat.page, "game") as { system: { api: { addSampleWar(): Promise<void> } } });
    await game?.system.api.addSampleWar();
  }

  look();
  setInterval(look, LOOK_EVERY_MS);
  return [h("p", {}, title, " ", text), button("Play the sample War", enterWar)];
}
