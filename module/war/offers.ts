/** What a War offers its characters. */
import { fortitudeDue, startingInspiration } from "../../src/war/turn-start.ts";
import type { Turn } from "../../src/war/war.ts";
import { OfferModel, postOffer } from "../effects/offer-card.ts";
import { dataOf } from "../foundry/model.ts";
import { enqueue } from "../foundry/serving.ts";
import { updateSystem } from "../foundry/writes.ts";
import { cardIdFor } from "../ui/cards/message.ts";
import { characterOf } from "../world/characters.ts";
import type { Duty } from "../world/duty.ts";
import { partyFor } from "../world/parties.ts";
import { combatantsOf, warOf, warsInMyCare, type WarSystem } from "../world/wars.ts";

export async function offerFortitude(combat: Combat.Implementation, entry: Turn[]): Promise<void> {
  const combatants = combatantsOf(combat);
  const rows = entry.flatMap((turn) => {
    const token = combatants.get(turn.id)?.token;
    const character = characterOf(token?.actor);
    const amount = character ? fortitudeDue(character, turn) : 0;
    return token && amount ? { party: partyFor(token), amount } : [];
  });
  const key = [combat.id, "fortitude", entry[0]?.id, entry[0]?.cycle].join();
  await postOffer({ kind: "fortitude", reason: "", war: combat.id ?? "", rows }, key);
}

/** The player characters in a War whom it does not list as offered their Inspiration. */
function notYetOffered({ parent, offered }: WarSystem): OfferModel["rows"] {
  return [...combatantsOf(parent)].flatMap(([uuid, { actor, token }]) => {
    const character = characterOf(actor);
    if (!character?.hasInspiration || character.archon || offered.includes(uuid)) return [];
    const amount = startingInspiration(character.tier);
    return amount && actor?.hasPlayerOwner ? { party: partyFor(token ?? actor), amount } : [];
  });
}

/** A card may have been posted, and the War's list then not saved. */
function onOfferCards({ id }: Combat.Implementation): string[] {
  const ofFormat1 = cardIdFor(`${id} inspiration`);
  return game.messages.contents.flatMap((message) => {
    const offer = dataOf(message, OfferModel);
    const isThisWars = offer?.kind === "inspiration" && (offer.war === id || message.id === ofFormat1);
    return isThisWars ? offer.rows.map(({ party }) => party.actor) : [];
  });
}

/** Offers each player character their Inspiration once, however late they join. It must run in the War's own queue. */
export async function offerInspiration(combat: Combat.Implementation): Promise<void> {
  const war = warOf(combat);
  const due = war ? notYetOffered(war) : [];
  if (!war || !due.length) return;
  const reached = onOfferCards(combat);
  const rows = due.filter(({ party }) => !reached.includes(party.actor));
  const key = [combat.id, "inspiration", ...rows.map(({ party }) => party.actor).sort()].join(" ");
  await postOffer({ kind: "inspiration", reason: "", war: combat.id ?? "", rows }, key);
  await updateSystem(war, { offered: [...war.offered, ...due.map(({ party }) => party.actor)] });
}

export const dueInspirationOffers: Duty = () =>
  warsInMyCare()
    .filter((war) => war.log.length > 0 && notYetOffered(war).length > 0)
    .map(
      ({ parent }) =>
        () =>
          enqueue(parent, () => offerInspiration(parent)),
    );
