/** An ending is saved in the record first. The active Host's duty then gives it, or takes it back, until nothing is left to do. */
import { isSpent, receiptFor } from "../../src/character/receipt.ts";
import {
  hasAdvancedSince,
  recoveryIdOf,
  stepsOwed,
  stepsToUndo,
  type Ending,
  type Rewarded,
  type Rewards,
} from "../../src/missions/ending.ts";
import { isUnfinished, withEndingDone } from "../../src/missions/playing.ts";
import { findActor } from "../foundry/documents.ts";
import { enqueue } from "../foundry/serving.ts";
import { activeHost } from "../foundry/socket.ts";
import { listed, notify, Refusal, t } from "../foundry/text.ts";
import { grow, growingOf } from "../growth/stored.ts";
import { nextSerial } from "../world/cards/serials.ts";
import { characterOf, type CharacterSystem } from "../world/characters/model.ts";
import { afterEveryChange, doAll, type DueWrite } from "../world/duty.ts";
import { MISSION_PLAY, playingNow } from "../world/mission-scene.ts";

function characterFor({ actor }: Rewarded): CharacterSystem | undefined {
  const character = characterOf(findActor(actor));
  return character?.traits.hasOrders ? character : undefined;
}

/** The writes that a member still needs, in their order. One who has been deleted needs none. */
function writesFor(ending: Ending, member: Rewarded): DueWrite[] {
  const character = characterFor(member);
  if (!character) return [];
  const [id, amounts, isUndoing] = [recoveryIdOf(ending), ending.recovery, ending.stage === "undoing"];
  const steps = isUndoing ? stepsToUndo(growingOf(character), ending) : stepsOwed(growingOf(character), ending, member);
  const writes: DueWrite[] = steps.map((step) => () => grow(character.parent, step));
  const change: CharacterSystem["change"] = async (changes) => characterFor(member)?.change(changes) ?? false;
  if (isUndoing && receiptFor(character.inPlay, id.key)) writes.unshift(() => change({ type: "undo", key: id.key }));
  if (!isUndoing && amounts && !isSpent(character.inPlay, id))
    writes.push(() => change({ type: "recover", id, amounts }));
  return writes;
}

const namesOf = (members: Rewarded[]): string => listed(members.flatMap((it) => characterFor(it)?.parent.name ?? []));

/** The names of those whom an ending has yet to reach. */
export const namesAwaiting = (ending: Ending): string =>
  namesOf(ending.members.filter((member) => writesFor(ending, member).length));

const namesAdvancedSince = (ending: Ending): string =>
  namesOf(
    ending.members.filter((member) => {
      const character = characterFor(member);
      return character && hasAdvancedSince(growingOf(character), ending);
    }),
  );

/** It runs in the record's queue, so that an Undo waits for what is being given. */
async function writeEnding(): Promise<Ending | undefined> {
  const { ending } = MISSION_PLAY.data;
  if (!isUnfinished(ending)) return undefined;
  await doAll(
    ending.members.map((member) => async () => {
      for (const write of writesFor(ending, member)) await write();
    }),
  );
  // A module can veto a write without an error, and a member's own write can cross it. The next change tries again.
  return namesAwaiting(ending) ? undefined : ending;
}

async function carryOutEnding(): Promise<void> {
  const done = await enqueue(MISSION_PLAY, writeEnding);
  if (!done) return;
  await MISSION_PLAY.mend((now) => withEndingDone(now, done));
  // A player can advance in the moment between the Host's Undo and its writes.
  const names = done.stage === "undoing" && namesAdvancedSince(done);
  if (names) notify("warn", t("Mission.Ending.kept", { names }));
}

export const dueEnding = afterEveryChange(() =>
  isUnfinished(MISSION_PLAY.data.ending) && activeHost() === game.user.id ? [carryOutEnding] : [],
);

/** Ends a playing, given by its id. It refuses if that one is no longer in play. */
export async function endMission(playing: string, rewards: Omit<Rewards, "posted">): Promise<void> {
  if (playingNow()?.id !== playing) throw new Refusal("missionMovedOn");
  await MISSION_PLAY.change({ type: "end", playing, rewards: { ...rewards, posted: nextSerial() } });
  if (playingNow()?.id === playing) throw new Refusal("endingUnfinished");
}

/** Takes back the latest ending, and puts its Mission in play again. */
export async function undoEnding(): Promise<void> {
  const { ending, playing } = MISSION_PLAY.data;
  if (!ending || ending.stage === "undoing") return;
  if (playingNow()) throw new Refusal("missionMovedOn");
  const names = namesAdvancedSince(ending);
  if (names) throw new Refusal("advancedSinceEnding", { names });
  await MISSION_PLAY.change({ type: "undoEnding", playing: ending.playing.id, replacing: playing?.id ?? "" });
}
