import { registerCard } from "../ui/cards/message.ts";
import { CASTS } from "../world/casts.ts";
import { registerDefeatedSingers } from "./defeated-singers.ts";
import { registerDrops } from "./drop.ts";
import { registerIcons, registerStatuses } from "./icons.ts";
import { OFFER_CARD, OFFER_CAST, OFFER_KIND, OfferModel } from "./offer-card.ts";

export function registerEffects(): void {
  registerCard(OFFER_CARD, OfferModel, OFFER_KIND);
  CASTS.set(OFFER_CARD, OFFER_CAST);
  registerStatuses();
  registerIcons();
  registerDrops();
  registerDefeatedSingers();
}
