/** The Host's award of Honor, shared among a party. It takes a write to each, so it can be made again until all have it. */
import { Reminders } from "../foundry/reminders.ts";
import { listed, notify, Refusal, t } from "../foundry/text.ts";
import { type CharacterSystem } from "../world/characters/model.ts";
import { doAll } from "../world/duty.ts";
import { askForAward, missedBy, shareOf, shareText, type Award } from "./award-dialog.ts";
import { advanceOf, grow } from "./stored.ts";
import { grouped, honorWord } from "./words.ts";

/** Unfinished awards by id, so that an interrupted one is finished and not repeated, even after a reload. */
const UNFINISHED = new Reminders<Award>("awards");

const missedText = (award: Award, party: CharacterSystem[]): string =>
  t("Growth.Award.missed", { names: listed(missedBy(award, party).map(({ parent }) => parent.name)) });

/** `told` is what would be said of this character alone. It is worded before the award changes its Honor. */
interface Share {
  character: CharacterSystem;
  told: string;
}

function tellOfShares(award: Award, given: Share[]): void {
  const [first, second] = given;
  if (!first) return;
  if (!second) return notify("info", first.told);
  const names = listed(given.map(({ character }) => character.parent.name));
  notify("info", t("Growth.Award.given", { names, share: grouped(shareOf(award)), honor: honorWord(first.character) }));
}

/** One notice tells of all who got the award, even if it missed others. */
async function give(award: Award, party: CharacterSystem[]): Promise<void> {
  const owed = missedBy(award, party).map((character) => ({ character, told: shareText(character, award) }));
  const step = { type: "award", id: award.id, honor: shareOf(award), reason: award.reason } as const;
  const hasGotIt = ({ character }: Share): boolean => Boolean(advanceOf(character.parent, award.id));
  try {
    await doAll(owed.map((share) => () => grow(share.character.parent, step)));
  } finally {
    tellOfShares(award, owed.filter(hasGotIt));
  }
}

/** Gives an award. If it replaces an unfinished one, that one's reminder is removed too. */
async function giveWithReminder(award: Award, party: CharacterSystem[], proposed: Award): Promise<void> {
  await UNFINISHED.add(award.id, award);
  if (proposed.id !== award.id) await UNFINISHED.remove(proposed.id);
  await give(award, party);
  if (!missedBy(award, party).length) await UNFINISHED.remove(award.id);
}

interface Awarding {
  party: CharacterSystem[];
  /** What is suggested for them all, and why. */
  suggested?: { amount: number; why: string };
  reason?: string;
  /** The award's id, if it comes from a card. The card then shows who has yet to get it. */
  id?: string;
}

/** The dialog comes back, filled in, for as long as the award misses someone. */
async function askUntilGiven({ party, suggested, reason = "", id }: Awarding): Promise<void> {
  const needsReminder = !id && party.length > 1;
  const reminded = needsReminder ? UNFINISHED.all().map(({ contents }) => contents) : [];
  const unfinished = reminded.find((award) => missedBy(award, party).length > 0);
  const members = party.map(({ parent }) => parent.uuid);
  const newId = (): string => id ?? foundry.utils.randomID();
  let proposed = unfinished ?? { id: newId(), amount: suggested?.amount ?? 0, reason, members };
  let intro = unfinished ? missedText(unfinished, party) : suggested?.why;
  for (;;) {
    const award = await askForAward({ party, proposed, intro, idIfChanged: newId() });
    if (!award) return;
    await (needsReminder ? giveWithReminder(award, party, proposed) : give(award, party)).catch(console.warn);
    if (!missedBy(award, party).length) return;
    proposed = award;
    intro = missedText(award, party);
    notify("warn", intro);
  }
}

/** The parties that have a dialog open, as a second dialog for the same party would give a second award. */
const asking = new Set<string>();

export async function askAward(awarding: Awarding): Promise<void> {
  if (!game.user.isGM) throw new Refusal("hostOnly");
  if (!awarding.party.length) throw new Refusal("noParty");
  const about = awarding.id ?? awarding.party.map(({ parent }) => parent.uuid).join();
  if (asking.has(about)) return;
  asking.add(about);
  await askUntilGiven(awarding).finally(() => asking.delete(about));
}
