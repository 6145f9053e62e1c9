import { WEARABLE_ATTRIBUTES } from "../../src/character/attributes.ts";
import type { Character } from "../../src/character/character.ts";
import type { Party } from "../../src/character/party.ts";
import { isTooOld, receiptFor } from "../../src/character/receipt.ts";
import { RETIRED_OFFERS, takingRetiredOffer } from "../../src/migration/wars.ts";
import type { Offer } from "../../src/play/plan.ts";
import { keysOf } from "../../src/values.ts";
import { isWarOver } from "../../src/war/world.ts";
import { connectedPlayers } from "../foundry/documents.ts";
import { choice, group, list, number, text } from "../foundry/fields.ts";
import { dataOf, modelOf } from "../foundry/model.ts";
import { Refusal, t } from "../foundry/text.ts";
import { updateSystem } from "../foundry/writes.ts";
import { button, type Button } from "../ui/cards/buttons.ts";
import type { Brief, Caption, MessageKind, Waiting } from "../ui/cards/kinds.ts";
import { captionData, postCard, registerCard } from "../ui/cards/message.ts";
import { renderChat } from "../ui/cards/templates.ts";
import type { Click } from "../ui/live-element.ts";
import { attributeLabel } from "../ui/wording/describe.ts";
import { PARTY_KEEPERS, type PartyKeeper } from "../world/cards/parties-on-cards.ts";
import { cardId, postedSchema, type Posted } from "../world/cards/serials.ts";
import { liveGame } from "../world/game.ts";
import { characterFor, isUnseen, partySchema, permits } from "../world/tokens/parties.ts";

const OFFER_CARD = "offer";

/** What each kind of offer can go to. Exertion is added, and Wear is removed. */
const CHOICES = {
  ...RETIRED_OFFERS,
  exertion: ["exertion"],
  fortitude: WEARABLE_ATTRIBUTES,
} as const;

type StoredOffer = Omit<Offer, "kind"> & { kind: keyof typeof CHOICES };

/** Something that a character's owner may take with one click. Whether they did is read from their receipts. */
class OfferModel extends modelOf<StoredOffer & Posted, ChatMessage.Implementation>(() => ({
  ...postedSchema(),
  kind: choice(keysOf(CHOICES)),
  reason: text(),
  war: text(),
  rows: list(group({ party: group(partySchema()), amount: number() })),
})) {}

const offerOf = (message: { system: unknown }): StoredOffer => message.system as OfferModel;

type Message = ChatMessage.Implementation;
type State = "open" | "taken" | "tooOld" | "warOver";
type SeenRow = StoredOffer["rows"][number] & { at: number; isOwn: boolean; state: State };

function stateOf(message: Message, character: Character, { actor }: Party): State {
  const { war } = offerOf(message);
  if (receiptFor(character, cardId(message).key)) return "taken";
  if (isTooOld(character, cardId(message))) return "tooOld";
  return isWarOver(liveGame, war, actor) ? "warOver" : "open";
}

/** The rows of this user's characters, and on a revealed card those of everyone in sight. */
function seenRows(message: Message): SeenRow[] {
  return offerOf(message).rows.flatMap((row, at) => {
    const character = characterFor(row.party);
    const isOwn = permits(game.user, row.party, "OWNER");
    if (!character || !(isOwn || (!message.whisper.length && !isUnseen(row.party)))) return [];
    const state = stateOf(message, character.inPlay, row.party);
    return { ...row, at, isOwn, state };
  });
}

const ownersOf = ({ rows }: StoredOffer): string[] =>
  game.users.filter((user) => rows.some(({ party }) => permits(user, party, "OWNER"))).map(({ id }) => id);

const titleOf = ({ kind }: StoredOffer): string => t(`Offer.${kind}.title`);
const textOf = ({ kind, reason, rows }: StoredOffer): string =>
  t(`Offer.${kind}.text`, { reason, amount: rows[0]?.amount ?? 0 });

const takesOf = ({ kind }: StoredOffer, amount: number): Button[] =>
  CHOICES[kind].map((to) => ({
    action: "take",
    side: to,
    label: t(`Offer.${kind}.take`, { amount, attribute: kind === "fortitude" ? attributeLabel(to) : "" }),
  }));

function draw(message: Message): Promise<string> {
  const offer = offerOf(message);
  const seen = seenRows(message);
  const rows = seen.map(({ at, party, amount, isOwn, state }) => ({
    at,
    ...party,
    gist: state !== "open" && t(`Offer.State.${state}`),
    takes: isOwn && state === "open" ? takesOf(offer, amount) : [],
    undo: isOwn && state === "taken" && button("undo", "quiet"),
  }));
  return renderChat("offer", {
    title: titleOf(offer),
    text: textOf(offer),
    rows,
    isAtRest: seen.every(({ state }) => state !== "open"),
  });
}

const playersOf = ({ party }: SeenRow): User.Implementation[] =>
  connectedPlayers().filter((player) => permits(player, party, "OWNER"));

const openRows = (message: Message): SeenRow[] =>
  seenRows(message).filter(({ isOwn, state }) => isOwn && state === "open");

/** A row waits for the Host only while none of its character's players is connected. */
const isMine = (row: SeenRow): boolean => !game.user.isGM || !playersOf(row).length;

function waiting(message: Message): Waiting {
  const open = openRows(message);
  return {
    title: titleOf(offerOf(message)),
    steps: open.filter(isMine).map(({ at }) => String(at)),
    isUnderWay: open.length > 0,
    awaited: [...new Set(open.flatMap(playersOf).map(({ name }) => name))],
  };
}

function brief(message: Message): Brief {
  const row = openRows(message).find(isMine);
  const takes = row ? takesOf(offerOf(message), row.amount) : [];
  return { subject: row?.party.name ?? "", lines: [], steps: takes.map((take) => ({ ...take, row: row?.at })) };
}

const logLines = (message: Message): string[] =>
  seenRows(message).map(({ party, state }) => t("Log.row", { name: party.name, words: t(`Offer.State.${state}`) }));

async function change({ message, data }: Click, isUndo: boolean): Promise<void> {
  const { kind, rows } = offerOf(message);
  const row = rows[Number(data.row)];
  const character = characterFor(row?.party ?? null);
  if (!row || !character) throw new Refusal("gone");
  const to = CHOICES[kind].find((tally) => tally === data.side) ?? CHOICES[kind][0];
  const id = cardId(message);
  if (isUndo) {
    await character.change({ type: "undo", key: id.key });
  } else if (stateOf(message, character.inPlay, row.party) === "open") {
    const by = kind === "fortitude" ? -row.amount : row.amount;
    await character.change(
      to === "tokens" ? takingRetiredOffer(id, row.amount) : { type: "takeOffer", id, tally: to, by },
    );
  }
}

function captionOf(offer: StoredOffer): Caption {
  const [first, second] = offer.rows;
  return { speaker: first && !second ? first.party : null, text: `${titleOf(offer)}. ${textOf(offer)}` };
}

const OFFER_KIND: MessageKind = {
  draw,
  waiting,
  brief,
  logLines,
  privacy: {
    audience: (message, mode) => (mode === "public" ? [] : ownersOf(offerOf(message))),
    seesAll: () => game.user.isGM,
  },
  isSound: ({ system }) => system instanceof OfferModel,
  actions: { take: (click) => change(click, false), undo: (click) => change(click, true) },
  concerns: (message, uuid) => offerOf(message).rows.some(({ party }) => party.actor === uuid || party.token === uuid),
};

const OFFER_PARTIES: PartyKeeper = {
  partiesOn: (message) => dataOf(message, OfferModel)?.rows.map(({ party }) => party) ?? [],
  async renew(message, renewed) {
    const card = dataOf(message, OfferModel);
    if (!card) return;
    const offer = card.toObject();
    const rows = offer.rows.map((row) => ({ ...row, party: renewed(row.party) }));
    await updateSystem<StoredOffer>(
      card,
      { rows },
      captionData(captionOf({ ...offer, rows }), message.author?.name ?? ""),
    );
  },
};

/** Whispers an offer to the Host and to the characters' owners. */
export async function postOffer(offer: StoredOffer, key?: string): ReturnType<typeof postCard> {
  if (!offer.rows.length) return undefined;
  return postCard({ type: OFFER_CARD, system: offer, caption: captionOf(offer), whisper: ownersOf(offer), key });
}

/** One that has been taken stays, so that it can be undone. */
export async function withdrawOffer(message: Message): Promise<void> {
  if (!seenRows(message).some(({ state }) => state === "taken")) await message.delete();
}

export function registerOffers(): void {
  registerCard(OFFER_CARD, OfferModel, OFFER_KIND);
  PARTY_KEEPERS.set(OFFER_CARD, OFFER_PARTIES);
}
