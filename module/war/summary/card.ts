import { isDefeated } from "../../../src/character/current.ts";
import { marksMadeBy } from "../../../src/character/lasting.ts";
import { receiptFor } from "../../../src/character/receipt.ts";
import type { Sustained } from "../../../src/character/sustained.ts";
import type { Casualty } from "../../../src/war/war.ts";
import { releaseHold } from "../../actions/effects/holds.ts";
import { stopSong } from "../../actions/effects/songs.ts";
import { changesTold } from "../../checks/words.ts";
import { iconPath } from "../../foundry/system.ts";
import { counted, t } from "../../foundry/text.ts";
import { button, offered } from "../../ui/cards/buttons.ts";
import { latestCards, NOTHING_WAITS, type MessageKind } from "../../ui/cards/kinds.ts";
import { renderChat } from "../../ui/cards/templates.ts";
import type { Click } from "../../ui/live-element.ts";
import { maySeeNumbers, withKnownResults } from "../../ui/secrecy.ts";
import { cardId } from "../../world/cards/serials.ts";
import type { CharacterSystem } from "../../world/characters/model.ts";
import { asItNowLooks, characterFor, isUnseen, shownName } from "../../world/tokens/parties.ts";
import { askHonor, honorTold, yetToHonor } from "./honoring.ts";
import { SUMMARY_PARTIES, SummaryModel, summaryOf, type Summary } from "./model.ts";
import { keptUpBy } from "./posting.ts";
import { askRecovery, undoRecovery, yetToRecover } from "./recovering.ts";

type Message = ChatMessage.Implementation;
type Fighter = Summary["fighters"][number];

function fateText({ defeated, members, groupSize }: Casualty): string {
  if (groupSize === 1) return t("Status.defeated");
  return t(defeated ? "Summary.allFell" : "Summary.someFell", { members, groupSize });
}

const fallenIn = (message: Message): { name: string; img: string; gist: string }[] =>
  summaryOf(message)
    .casualties.filter(({ party }) => !isUnseen(party))
    .map((casualty) => ({ ...casualty.party, gist: fateText(casualty) }));

/** Whom a fighter still watches, as no rule ends a mark with its War. */
function markRows(character: CharacterSystem, { party, keptUp }: Fighter, at: number): object[] {
  const still = marksMadeBy(withKnownResults(character)).filter((mark) => keptUp.some(({ id }) => id === mark.id));
  return still.map(({ id, target }) => ({
    at,
    img: party.img,
    text: t("Summary.watches", { name: party.name, target: shownName(asItNowLooks(target)) }),
    end: character.parent.isOwner && { label: t("Sheet.drop"), key: id },
  }));
}

/** The rows that some function gives for each fighter who kept something up, and whose sheet this user may see. */
function keptRows(message: Message, rowsOf: typeof markRows): object[] {
  return summaryOf(message).fighters.flatMap((fighter, at) => {
    const { party, keptUp } = fighter;
    const character = keptUp.length && maySeeNumbers(party) && !isUnseen(party) ? characterFor(party) : undefined;
    return character ? rowsOf(character, fighter, at) : [];
  });
}

const stillKept = (character: CharacterSystem, { keptUp }: Fighter, kind: Sustained["kind"]): Sustained[] =>
  keptUpBy(character.inPlay).filter((it) => it.kind === kind && keptUp.some(({ id }) => id === it.run));

const holdRows = (character: CharacterSystem, fighter: Fighter, at: number): object[] =>
  stillKept(character, fighter, "spiritualEffect").map(({ id, name }) => ({
    at,
    img: fighter.party.img,
    text: t("Summary.holds", { name: fighter.party.name, effect: name }),
    end: character.parent.isOwner && { label: t("Sustain.release"), key: id },
  }));

/** What a Song imposed ends with the War. Its SPP stay, so it is sung again in the next one. */
const songRows = (character: CharacterSystem, fighter: Fighter, at: number): object[] =>
  stillKept(character, fighter, "song").map(({ id, name }) => ({
    at,
    img: fighter.party.img,
    text: t("Summary.song", { name: fighter.party.name, song: name }),
    remark: isDefeated(withKnownResults(character)) && t("Summary.silent"),
    end: character.parent.isOwner && { label: t("Sustain.stop"), key: id },
  }));

function recoveredIn(message: Message): object[] {
  return summaryOf(message).fighters.flatMap(({ party }, at) => {
    const character = maySeeNumbers(party) && !isUnseen(party) ? characterFor(party) : undefined;
    const receipt = character && receiptFor(character, cardId(message).key);
    if (!receipt) return [];
    const gist = changesTold(receipt).join(", ") || t("Summary.whole");
    return { at, ...party, gist, undo: game.user.isGM && button("undo", "quiet") };
  });
}

function honoredIn(message: Message): object[] {
  return summaryOf(message).fighters.flatMap(({ party }) => {
    const character = isUnseen(party) ? undefined : characterFor(party);
    const gist = character && honorTold(message, character);
    return gist ? { ...party, gist } : [];
  });
}

function draw(message: Message): Promise<string> {
  const held = [...keptRows(message, holdRows), ...keptRows(message, markRows)];
  const songs = keptRows(message, songRows);
  const isLatest = latestCards(message.type, 1)[0] === message;
  return renderChat("summary", {
    isAtRest: !isLatest && !held.length && !songs.length,
    img: iconPath("strike"),
    byline: counted("Summary.cycles", summaryOf(message).cycles),
    fallen: fallenIn(message),
    held,
    songs,
    recovered: recoveredIn(message),
    honored: honoredIn(message),
    steps: offered(
      game.user.isGM && yetToRecover(message).length > 0 && button("recover", "primary"),
      game.user.isGM && yetToHonor(message).length > 0 && button("award", "primary"),
    ),
  });
}

async function endKeptUp({ message, data }: Click): Promise<void> {
  const character = characterFor(summaryOf(message).fighters[Number(data.row)]?.party ?? null);
  if (!character) return;
  const { key = "" } = data;
  const song = character.parent.items.get(key);
  if (song) await stopSong(song);
  else if (marksMadeBy(character).some(({ id }) => id === key)) await character.change({ type: "end", lasting: key });
  else await releaseHold(character.parent, key);
}

export const SUMMARY_KIND: MessageKind = {
  draw,
  waiting: () => NOTHING_WAITS,
  logLines: (message) => fallenIn(message).map(({ name, gist }) => t("Log.row", { name, words: `${gist}.` })),
  isSound: ({ system }) => system instanceof SummaryModel,
  actions: {
    recover: ({ message }) => askRecovery(message),
    undo: ({ message, data }) => undoRecovery(message, Number(data.row)),
    award: ({ message }) => askHonor(message),
    end: endKeptUp,
  },
  concerns: (message, uuid) =>
    SUMMARY_PARTIES.partiesOn(message).some(({ actor, token }) => actor === uuid || token === uuid),
};
