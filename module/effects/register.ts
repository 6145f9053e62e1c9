import { registerCard } from "../ui/cards/message.ts";
import { registerDefeatedSingers } from "./defeated-singers.ts";
import { registerDrops } from "./drop.ts";
import { registerIcons, registerStatuses } from "./icons.ts";
import { OFFER_CARD, OFFER_KIND, OfferModel } from "./offer-card.ts";

export function registerEffects(): void {
  registerCard(OFFER_CARD, OfferModel, OFFER_KIND);
  registerStatuses();
  registerIcons();
  registerDrops();
  registerDefeatedSingers();
}
