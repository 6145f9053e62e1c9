/** Posts a check's card, and charges those who act. Nobody stays charged for a card that was never posted. */
import { rowsOf, undeclared } from "../../src/checks/check.ts";
import { judge } from "../../src/checks/judge.ts";
import { mayStart } from "../../src/checks/rights.ts";
import type { CharacterChange, Posting } from "../../src/play/plan.ts";
import { animationFlags } from "../checks/animation.ts";
import { automatic } from "../checks/automation.ts";
import { captionOf } from "../checks/caption.ts";
import { LiveCheck } from "../checks/live-check.ts";
import { CHECK_CARD } from "../checks/model.ts";
import { mayPost } from "../checks/results.ts";
import { audienceOf } from "../checks/targets.ts";
import { requestsFor } from "../checks/tasks.ts";
import { isPosted } from "../foundry/posted-once.ts";
import { Refusal } from "../foundry/text.ts";
import { postOffer, withdrawOffer } from "../offers/card.ts";
import { postCard, type PostedCard } from "../ui/cards/message.ts";
import { makeChanges } from "../world/characters/making-changes.ts";
import { seatOf } from "../world/tokens/parties.ts";

async function post({ check, key, rollsAtOnce, item }: Posting): PostedCard {
  // The author's automatic rolls and moves are made before posting, which saves an update of the new card.
  const unposted = new LiveCheck({ id: null, timestamp: Infinity, author: game.user, system: null }, game.user, check);
  const requests = await requestsFor(unposted, automatic(unposted, rollsAtOnce));
  Object.assign(check.rows, judge(check, "", requests, unposted).changed);
  const whisper = audienceOf(check, game.user.id);
  const flags = animationFlags(check, item);
  return postCard({ type: CHECK_CARD, system: check, caption: captionOf(check), whisper, flags, key });
}

const refundsOf = (payments: CharacterChange[]): CharacterChange[] =>
  payments.flatMap(({ character, change }) =>
    change.type === "act" ? [{ character, change: { type: "undo", key: change.id.key } }] : [],
  );

/** Pays before posting, because a result that is applied at once needs its hold to exist. A failed post is refunded. */
async function payAndPost(posting: Posting): PostedCard {
  let offer: ChatMessage.Implementation | undefined;
  let card: ChatMessage.Implementation | undefined;
  try {
    await makeChanges(posting.payments);
    offer = posting.offer && (await postOffer(posting.offer));
    card = await post(posting);
    return card;
  } finally {
    if (!card) await makeChanges(refundsOf(posting.payments)).catch(console.warn);
    if (!card && offer) await withdrawOffer(offer).catch(console.warn);
  }
}

export async function postAndPay(planned: Posting): PostedCard {
  // The check is cloned because modules may change it, and it shares objects with the characters that it was read from.
  const posting = { ...planned, check: structuredClone(planned.check) };
  const { check, key, payments } = posting;
  const rollers = rowsOf(check).map(([, row]) => row.roller);
  if (!mayStart(check, rollers, seatOf(game.user))) throw new Refusal("notYourCharacter");
  const isToBePosted = !(key && isPosted(key)) && mayPost(check);
  // A module may have replaced `declared` with an object that lacks some fields.
  check.declared = { ...undeclared(), ...check.declared };
  if (!key) return isToBePosted ? payAndPost(posting) : undefined;

  // Another tab may post a card with a key, and a refund here would undo that tab's payment. So such a card is paid for
  // after it is posted.
  const card = isToBePosted ? await post(posting) : undefined;
  if (isPosted(key)) await makeChanges(payments);
  return card;
}
