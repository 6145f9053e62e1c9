/** The card that tells what has acted by itself in a Turn. Its lines are read from the characters' receipts. */
import { KNOWN_TO, type Character } from "../../src/character/character.ts";
import { isTooOld, receiptFor } from "../../src/character/receipt.ts";
import type { TurnNews } from "../../src/play/plan.ts";
import { isWarOver } from "../../src/war/world.ts";
import { choice, group, list, text } from "../foundry/fields.ts";
import { dataOf, modelOf } from "../foundry/model.ts";
import { Refusal, t } from "../foundry/text.ts";
import { updateSystem } from "../foundry/writes.ts";
import { NOTHING_WAITS, type MessageKind } from "../ui/cards/kinds.ts";
import { postCard, registerCard } from "../ui/cards/message.ts";
import { renderChat } from "../ui/cards/templates.ts";
import type { Click } from "../ui/live-element.ts";
import { maySeeNumbers } from "../ui/secrecy.ts";
import { PARTY_KEEPERS, type PartyKeeper } from "../world/cards/parties-on-cards.ts";
import { postedSchema, serialOf, type Posted } from "../world/cards/serials.ts";
import { liveGame } from "../world/game.ts";
import { characterFor, knows, partySchema, permits, shownName } from "../world/tokens/parties.ts";
import { actedText } from "./acted.ts";

const NEWS_CARD = "news";

type Message = ChatMessage.Implementation;
type NewsRow = TurnNews["rows"][number];

class NewsModel extends modelOf<TurnNews & Posted, Message>(() => ({
  ...postedSchema(),
  war: text(),
  rows: list(group<NewsRow>({ party: group(partySchema()), key: text(), name: text(), knownTo: choice(KNOWN_TO) })),
})) {}

const rowsOn = (message: Message): NewsRow[] => dataOf(message, NewsModel)?.rows ?? [];

/** What has come of a result that is secret from its bearer is kept from that character's owner too. */
const isOwnNews = ({ party, knownTo }: NewsRow, user: User.Implementation = game.user): boolean =>
  permits(user, party, "OWNER") && knows({ of: "trace", party, knownTo }, user);

const readersOf = (rows: NewsRow[]): string[] =>
  game.users.filter((user) => user.isGM || rows.some((row) => isOwnNews(row, user))).map(({ id }) => id);

/** A revealed card also shows the rows of those whose numbers this user may see. */
function isRowSeen({ whisper }: Message, row: NewsRow): boolean {
  const { party, knownTo } = row;
  return isOwnNews(row) || (!whisper.length && maySeeNumbers(party) && knows({ of: "trace", party, knownTo }));
}

interface NewsLine {
  at: number;
  key: string;
  bearer: string;
  words: string;
  /** The label of its Undo; empty if this user cannot undo it. */
  undo: string;
}

function outcomeOfRow(message: Message, character: Character, key: string): string {
  const receipt = receiptFor(character, key);
  if (receipt) return actedText(character, receipt) || t("News.over");
  // The receipts were filed just before their card was posted.
  return t(isTooOld(character, { key, posted: serialOf(message) - 1 }) ? "News.tooOld" : "News.undone");
}

const linesOf = (message: Message): NewsLine[] =>
  rowsOn(message).flatMap((row, at) => {
    const { party, key, name } = row;
    const character = characterFor(party)?.inPlay;
    if (!(character ? isRowSeen(message, row) : game.user.isGM)) return [];
    const words = t("News.line", { name, words: character ? outcomeOfRow(message, character, key) : t("Gist.gone") });
    const canUndo = character && isOwnNews(row) && receiptFor(character, key);
    const bearer = shownName(party);
    return { at, key, bearer, words, undo: canUndo ? t("News.undoNamed", { name, bearer }) : "" };
  });

async function undoRow({ message, data }: Click): Promise<void> {
  const row = rowsOn(message)[Number(data.row)];
  const character = row && isOwnNews(row) && characterFor(row.party);
  if (!character) throw new Refusal("gone");
  const isOver = isWarOver(liveGame, dataOf(message, NewsModel)?.war ?? "", row.party.actor);
  await character.change({ type: "undo", key: row.key, isWarOver: isOver });
}

const NEWS_KIND: MessageKind = {
  draw: (message) => renderChat("news", { lines: linesOf(message) }),
  waiting: () => NOTHING_WAITS,
  logLines: (message) => linesOf(message).map(({ bearer, words }) => t("Log.row", { name: bearer, words })),
  privacy: {
    audience: (message, mode) => (mode === "public" ? [] : readersOf(rowsOn(message))),
    seesAll: () => game.user.isGM,
  },
  isSound: ({ system }) => system instanceof NewsModel,
  actions: { undo: undoRow },
  concerns: (message, uuid) => rowsOn(message).some(({ party }) => party.actor === uuid || party.token === uuid),
  // A line changes only as its receipt comes or goes, and module/checks/applied-hook.ts then redraws it.
  isFinishedFor: () => true,
  tokenOf: (message, at) => rowsOn(message)[Number(at)]?.party.token,
};

const NEWS_PARTIES: PartyKeeper = {
  partiesOn: (message) => rowsOn(message).map(({ party }) => party),
  async renew(message, renewed) {
    const card = dataOf(message, NewsModel);
    if (!card) return;
    const rows = card.toObject().rows.map((row) => ({ ...row, party: renewed(row.party) }));
    await updateSystem<TurnNews>(card, { rows });
  },
};

function hasActed({ party, key }: NewsRow): boolean {
  const character = characterFor(party)?.inPlay;
  return character !== undefined && receiptFor(character, key) !== undefined;
}

/**
 * Whispers the news to the Host and to the owners who may know it. The caption names nobody, as any of them can read it.
 * A character whose write failed is left out, to be told of when the Turn is tried again.
 */
export async function postNews(news: TurnNews, key: string): Promise<void> {
  const rows = news.rows.filter(hasActed);
  if (!rows.length) return;
  const caption = { speaker: null, text: t("News.caption") };
  await postCard({ type: NEWS_CARD, system: { ...news, rows }, caption, whisper: readersOf(rows), key });
}

export function registerNews(): void {
  registerCard(NEWS_CARD, NewsModel, NEWS_KIND);
  PARTY_KEEPERS.set(NEWS_CARD, NEWS_PARTIES);
}
