/** A whole check, played through the buttons of its card. */
import { press, sing, type Press } from "../hands.ts";
import { Player } from "../player.ts";
import { addTo, makeElohim, songData } from "../scratch.ts";
import type { Probe, Trial } from "../trial.ts";
import { read } from "../untyped.ts";
import { ensure, ensureSame, Skip } from "../verdicts.ts";

/** The dice are real, and now and then leave nothing to adjust or to apply. */
const MOST_CARDS = 4;
const WEAR = "system.attributes.endurance.wear";

/** The user who plays both sides, so that every step is theirs. */
interface Hands {
  sing(ids: { singer: string; target: string }): Promise<string>;
  press(button: Press): boolean | Promise<boolean>;
}

/** Says whether the dice allowed every step. */
async function playCard(trial: Trial, hands: Hands, card: string, target: Actor.Implementation): Promise<boolean> {
  const { api } = trial.toolkit;
  const message = await trial.until("the card to reach the Host", () => game.messages.get(card));
  const row = (): ReturnType<typeof api.resultsOf>[number] | undefined => api.resultsOf(message)[0];
  const revision = (): number => Number(read(message, `system.rows.${row()?.row}.revision`));
  const take = async (action: string, ...alternatives: string[]): Promise<void> => {
    const before = revision();
    const actions = [action, ...alternatives];
    await trial.until(`the card's ${action} button`, () => hands.press({ card, revision: revision(), actions }));
    await trial.until(`the card to save its ${action}`, () => revision() > before);
  };

  await take("roll");
  const natural = row()?.dice?.natural ?? [];
  ensureSame("The number of dice", natural.length, 7);
  const rulings = Object(read(message.toObject(), "system.rulings"));
  if (row()?.decided || api.readCheck({ natural, rulings }).locked.every(Boolean)) return false;
  await take("move");
  ensure(String(row()?.dice?.faces) !== String(natural), "An Adjustment moved no die.");
  await take("confirm", "confirmApply", "bestConfirm", "bestApply");
  ensure(row()?.decided, "Confirm did not decide the check.");

  const amount = row()?.effects[0]?.amount;
  if (!amount) return false;
  // The gold button has applied the result too, unless another user could still have answered it.
  await trial.until("the result to be applied", async () => {
    if (!row()?.applied) await hands.press({ card, revision: revision(), actions: ["apply"] });
    return row()?.applied;
  });
  ensureSame("The Wear after Apply", read(target, WEAR), amount);
  await take("undo");
  ensureSame("The Wear after Undo", read(target, WEAR), 0);
  return true;
}

async function playCheck(trial: Trial, hands: Hands, player?: Player): Promise<string> {
  const singer = await makeElohim(trial, { side: "unholy" }, player?.user);
  const target = await makeElohim(trial, {}, player?.user);
  const song = await addTo(singer, "Item", songData());
  await player?.receive(song);
  for (let cards = 0; cards < MOST_CARDS; cards++) {
    trial.ensureRunning();
    const card = await hands.sing({ singer: singer.id ?? "", target: target.id ?? "" });
    if (await playCard(trial, hands, card, target)) return "Posted, rolled, adjusted, confirmed, applied and undone.";
  }
  throw new Skip(`The dice gave no Failure to apply in ${MOST_CARDS} checks.`);
}

const hostsCheck: Probe = (trial) =>
  playCheck(trial, { sing: (ids) => sing(trial.toolkit, ids), press: (button) => press(trial.toolkit, button) });

const playersCheck: Probe = (trial) => {
  const player = new Player(trial);
  const hands: Hands = { sing: (ids) => player.ask("sing", ids), press: (button) => player.ask("press", button) };
  return playCheck(trial, hands, player);
};

export const CHECK_PROBES = { check: hostsCheck, "player-check": playersCheck };
