/** What a card's action cost those who took it. */
import { receiptFor, type Receipt } from "../../../src/character/receipt.ts";
import type { Check } from "../../../src/checks/check.ts";
import { actorsIn } from "../../../src/checks/targets.ts";
import { takeBackAction } from "../../../src/play/taking-back.ts";
import { t } from "../../foundry/text.ts";
import { button } from "../../ui/cards/buttons.ts";
import type { LiveView } from "../../ui/live-element.ts";
import { paidText } from "../../ui/wording/prices.ts";
import type { CharacterSystem } from "../../world/characters/model.ts";
import { byTheRules, liveGame } from "../../world/game.ts";
import { characterFor } from "../../world/tokens/parties.ts";
import { checkOf } from "../model.ts";
import { makeChangesOf } from "../paying.ts";

/** What this user's own characters paid for a card. */
const paymentsFor = (check: Check): { payer: CharacterSystem; receipt: Receipt }[] =>
  (check.cost ? actorsIn(check) : []).flatMap((party) => {
    const payer = characterFor(party);
    const receipt = payer?.parent.isOwner && receiptFor(payer.inPlay, check.cost);
    return receipt && (check.war || receipt.action?.scene) ? { payer, receipt } : [];
  });

export function costView(check: Check): object | undefined {
  const prices = [...new Set(paymentsFor(check).map(({ receipt }) => paidText(receipt)))];
  return prices.length
    ? { text: t("Card.cost", { price: prices.join("; ") }), refund: button("refund", "quiet") }
    : undefined;
}

export const COST_ACTIONS: LiveView["actions"] = {
  async refund({ message }) {
    for (const { payer, receipt } of paymentsFor(checkOf(message)))
      await makeChangesOf(byTheRules(() => takeBackAction(liveGame, payer.inPlay.id, receipt.key)));
  },
};
