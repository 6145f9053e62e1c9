/** The award of Honor that a War's summary suggests. */
import { HONOR_FACTORS, honorForWar } from "../../../src/growth/honor.ts";
import { counted, t } from "../../foundry/text.ts";
import { askAward } from "../../growth/awarding.ts";
import { advanceOf } from "../../growth/stored.ts";
import { grouped, honorWord } from "../../growth/words.ts";
import type { CharacterSystem } from "../../world/characters/model.ts";
import { cardId } from "../../world/cards/serials.ts";
import { membersOnly } from "../../world/party.ts";
import { characterFor } from "../../world/tokens/parties.ts";
import { summaryOf } from "./model.ts";

type Message = ChatMessage.Implementation;

/** The party's members who fought, fallen or not. */
function partyOf(message: Message): CharacterSystem[] {
  const { fighters, casualties } = summaryOf(message);
  const characters = new Set([...fighters, ...casualties].flatMap(({ party }) => characterFor(party) ?? []));
  return membersOnly([...characters]);
}

/** A card awards each character once. */
export const yetToHonor = (message: Message): CharacterSystem[] =>
  partyOf(message).filter(({ parent }) => !advanceOf(parent, cardId(message).key));

export function honorTold(message: Message, character: CharacterSystem): string | undefined {
  const award = advanceOf(character.parent, cardId(message).key);
  return award && `+${grouped(award.level)} ${honorWord(character)}`;
}

export function askHonor(message: Message): Promise<void> {
  const { casualties, cycles } = summaryOf(message);
  const party = partyOf(message);
  const enemies = casualties.filter(({ side, worth }) => worth && party.some((member) => member.side !== side));
  const worths = enemies.map(({ party: { name }, worth }) => t("Growth.Award.worth", { name, worth })).join(", ");
  const unawarded = yetToHonor(message);
  const forAll = honorForWar(enemies.map(({ worth }) => worth));
  // Someone who was missed is offered what the others got, which need not be what was suggested.
  const given = Math.max(0, ...party.map(({ parent }) => advanceOf(parent, cardId(message).key)?.earned ?? 0));
  const amount = given ? given * unawarded.length : Math.floor((forAll * unawarded.length) / party.length);
  const why = enemies.length
    ? t("Growth.Award.suggested", { worths, factor: HONOR_FACTORS.war })
    : t("Growth.Award.noEnemies");
  const reason = counted("Growth.Award.forWar", cycles);
  return askAward({ party: unawarded, suggested: { amount, why }, reason, id: cardId(message).key });
}
