import { rowsOf, type Check } from "../../src/checks/check.ts";
import type { CheckKindName } from "../../src/checks/kinds/index.ts";
import { mayRetarget, mayStart, seesRow } from "../../src/checks/rights.ts";
import { isUsedOnRollers, mayTakePart, MOST_TARGETS } from "../../src/checks/targets.ts";
import { refuseCrowd } from "../../src/play/checking.ts";
import { investmentWith, payForJoining, refuseJoining, rowsToAdd } from "../../src/play/joining.ts";
import { keysOf } from "../../src/values.ts";
import { findToken, selectedTokens, targetedTokens } from "../foundry/documents.ts";
import { Service, writerOf } from "../foundry/serving.ts";
import { notify, Refusal } from "../foundry/text.ts";
import { characterOf } from "../world/characters/model.ts";
import { byTheRules, liveGame } from "../world/game.ts";
import {
  actorOf,
  actorUuidOf,
  isHidden,
  knows,
  namesOf,
  partyFor,
  seatOf,
  type Subject,
} from "../world/tokens/parties.ts";
import { cardOf, checkOf, findCheck, updateCheck } from "./model.ts";
import { makeChangesOf } from "./paying.ts";
import { documentOf } from "./subjects.ts";

/** The targets that can take part in a kind of check, each character once however many of its tokens were picked. */
export function charactersAmong(targets: Subject[], kind: CheckKindName = "resist"): Subject[] {
  const byActor = new Map<string, Subject>();
  const unfit = { notCharacter: [] as string[], human: [] as string[] };
  for (const given of targets) {
    const target = documentOf(given);
    const actor = actorOf(target);
    const character = characterOf(actor);
    const known = byActor.get(actor?.uuid ?? "");
    if (!actor || !character) unfit.notCharacter.push(actor ? namesOf([target]) : target.name);
    else if (!mayTakePart({ kind }, character.inPlay)) unfit.human.push(namesOf([target]));
    else if (!known || partyFor(known).hidden) byActor.set(actor.uuid, target);
  }
  const refusals = keysOf(unfit).flatMap((why) =>
    unfit[why].length ? new Refusal(why, { names: unfit[why].join(", ") }) : [],
  );
  if (!byActor.size) throw refusals[0] ?? new Refusal("noTargets");
  byTheRules(() => refuseCrowd(byActor.size));
  for (const { message } of refusals) notify("info", message);
  return [...byActor.values()];
}

/** The Hosts, and every player who sees a row. */
export function viewersOf(check: Check, authorId: string | null | undefined): User.Implementation[] {
  const rows = rowsOf(check).map(([, row]) => row);
  return game.users.filter(
    (user) => user.isGM || rows.some((row) => seesRow(check, row, seatOf(user, authorId), isHidden)),
  );
}

/** Everyone who sees a row is whispered to, as a player who must roll would never get a whisper to the Host. */
export function audienceOf(check: Check, authorId: string | null | undefined): string[] {
  const isForAll = check.mode === "public" && rowsOf(check).some(([, row]) => !isHidden(row.roller));
  return isForAll ? [] : viewersOf(check, authorId).map((user) => user.id ?? "");
}

export const ADDING_TARGETS = new Service<ChatMessage.Implementation, unknown[]>({
  topic: "targets",
  find: findCheck,
  writerOf,
  accepts: Array.isArray,
  async handle({ id, document: message, sender, body: uuids }) {
    // The request's id becomes part of each new row's, so a repeated request adds nothing.
    if (!/^\w+$/.test(id)) return { refused: "malformed" };
    const check = checkOf(message);
    const seat = seatOf(sender, message.author?.id);
    if (!mayRetarget(check, seat)) return { refused: "notYourCard" };
    const tokens = uuids
      .flatMap((uuid) => findToken(String(uuid)) ?? [])
      .filter((token) => knows({ of: "identity", party: partyFor(token) }, sender));
    if (!mayStart(check, tokens.map(partyFor), seat)) return { refused: "notYourCharacter" };
    const rows = rowsToAdd(liveGame, check, tokens.map(partyFor), id);
    const grown = { ...check, rows: { ...check.rows, ...rows } };
    if (rowsOf(grown).length > MOST_TARGETS) return { refused: "cardFull" };
    const hasRollers = Object.values(rows).some(({ checked }) => checked);
    if (isUsedOnRollers(check) && hasRollers && !check.attribute) return { refused: "noAttribute" };
    const whisper = message.whisper.length ? audienceOf(grown, message.author?.id) : [];
    if (Object.keys(rows).length)
      await updateCheck(message, { rows, investment: investmentWith(liveGame, check, rows) }, { whisper });
    return { value: null };
  },
});

/** Adds the selected tokens. An effect takes the targeted ones first. */
export async function addTargets(message: ChatMessage.Implementation): Promise<void> {
  const check = checkOf(message);
  const isNew = ({ actor }: TokenDocument.Implementation): boolean =>
    actor?.uuid !== check.opponent?.actor && rowsOf(check).every(([, row]) => row.roller.actor !== actor?.uuid);
  const targeted = isUsedOnRollers(check) ? targetedTokens().filter(isNew) : [];
  const picked = targeted.length ? targeted : selectedTokens().filter(isNew);
  if (!picked.length) throw new Refusal(isUsedOnRollers(check) ? "noNewTargets" : "noSelection");
  await addToCard(message, picked);
}

export async function addToCard(message: ChatMessage.Implementation, picked: Subject[]): Promise<void> {
  const check = checkOf(message);
  const tokens = charactersAmong(picked, check.kind);
  byTheRules(() => refuseCrowd(rowsOf(check).length + tokens.length));
  byTheRules(() => refuseJoining(liveGame, check, tokens.map(partyFor)));
  await ADDING_TARGETS.ask(
    message,
    tokens.map(({ uuid }) => uuid),
  );
  const added = rowsOf(checkOf(message))
    .map(([, { roller }]) => roller.actor)
    .filter((id) => tokens.some((token) => actorUuidOf(token) === id));
  if (added.length) await makeChangesOf(payForJoining(liveGame, cardOf(message), added));
}
