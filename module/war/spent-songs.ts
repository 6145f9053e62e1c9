import { CHECK_CARD, modelIn } from "../checks/model.ts";
import { songOf } from "../effects/effect-item.ts";
import { findActor } from "../foundry/documents.ts";
import { latestCards } from "../ui/cards/kinds.ts";
import { characterOf, isInMyCare } from "../world/characters.ts";
import type { Duty } from "../world/duty.ts";
import { runOf } from "../world/schemas.ts";

/** An Immediate Song that has its card is spent, even if that write failed and its War then ended. */
export const dueSpentSongs: Duty = () =>
  latestCards(CHECK_CARD).flatMap((message) => {
    const { origin, ending, war, cycle } = modelIn(message);
    const singer = ending.run && ending.on !== "song" ? characterOf(findActor(origin.source)) : undefined;
    if (!singer || runOf(singer.singing(origin.effect)) !== ending.run || !isInMyCare(singer.parent)) return [];
    if (songOf(singer.parent.items.get(origin.effect))?.classes.includes("ongoing")) return [];
    return () => singer.setSinging(origin.effect, { spp: 0, war, cycle }, ending.run);
  });
