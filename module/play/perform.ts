/** The way that every command takes: the rules in src/play/ say what is to be written, and this writes it. */
import type { Write } from "../../src/play/plan.ts";
import { play, type Command } from "../../src/play/play.ts";
import type { War } from "../../src/war/war.ts";
import { postOffer } from "../offers/card.ts";
import { postNews } from "../offers/news.ts";
import type { PostedCard } from "../ui/cards/message.ts";
import { tell } from "../ui/wording/notices.ts";
import { makeChanges } from "../world/characters/making-changes.ts";
import { byTheRules, liveGame } from "../world/game.ts";
import { placeTokens } from "../world/tokens/placing.ts";
import { postAndPay } from "./posting.ts";
import { saveWar } from "./saving-war.ts";

async function makeWrite(write: Write, read: readonly War[]): Promise<ChatMessage.Implementation | void> {
  switch (write.type) {
    case "change":
      return makeChanges(write.changes).finally(() => write.news && postNews(write.news.lines, write.news.key));
    case "post":
      return postAndPay(write);
    case "offer":
      await postOffer(write.offer, write.key);
      return;
    case "saveWar":
      return saveWar(
        write.war,
        write.events,
        read.find(({ id }) => id === write.war.id),
      );
    case "place":
      return placeTokens(write.displacements);
    case "tell":
      return tell(write.notice);
  }
}

/**
 * Plays a command, and those that follow from it. It gives the card that was posted, if one was. Each write is safe to
 * make again, so it stops before any for which `mayGoOn` is false, and whoever takes over can play the command anew.
 */
export async function perform(command: Command, mayGoOn = (): boolean => true): PostedCard {
  let posted: ChatMessage.Implementation | undefined;
  const { wars } = liveGame;
  const { writes, next } = byTheRules(() => play(liveGame, command));
  for (const write of writes) {
    if (!mayGoOn()) return undefined;
    const card = await makeWrite(write, wars);
    // If a module stopped the card, nothing was paid, so the warnings that follow do not apply.
    if (write.type === "post" && !write.key && !card) return undefined;
    posted = card ?? posted;
  }
  return next ? perform(next, mayGoOn) : posted;
}
