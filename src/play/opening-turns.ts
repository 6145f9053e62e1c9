/** Starts the Turns of one entry of the tracker. */
import { isOver } from "../effects/due.ts";
import { settledIn } from "../effects/settling.ts";
import { fortitudeDue, hasNothingToSpend, pointsCarried, startTurn, wastedPoints } from "../effects/turn-start.ts";
import { readiedIn } from "../war/ready.ts";
import { begin, isHumansTurn, type StartedTurn, type Turn, type War } from "../war/war.ts";
import { isWarOver, withWar } from "../war/world.ts";
import { changingWithNews, figuresLacking, type Acted } from "./each-turn.ts";
import type { Game } from "./game.ts";
import { telling, type CharacterChange, type Offer, type Write } from "./plan.ts";
import { withStraysNoted } from "./straying.ts";

/** What comes of starting the Turns of one entry. */
interface Opening {
  turns: StartedTurn[];
  changes: CharacterChange[];
  fortitude: Offer["rows"];
  acted: Acted[];
}

/** Works out how the Turns of an entry start. */
function openTurns(game: Game, war: War, entry: Turn[]): Opening {
  const ahead = withWar(game, begin(war, entry));
  const opening: Opening = { turns: [], changes: [], fortitude: [], acted: [] };
  for (const turn of entry) {
    const { id, cycle, segment } = turn;
    const isIdle = turn.skipped || isHumansTurn(turn) || isWarOver(game, war.id, id);
    const character = isIdle ? undefined : settledIn(game, id);
    if (!character) {
      opening.turns.push(turn);
      continue;
    }
    const carried = pointsCarried(character, war, turn);
    const start = {
      type: "startTurn",
      war: war.id,
      turn: { cycle, segment },
      points: turn.points + carried,
      ended: character.lasting.filter((lasting) => isOver(ahead, lasting, id)).map((lasting) => lasting.id),
      readiedIn: readiedIn(character, war),
      posted: game.nextSerial(),
      chargesExertion: game.chargesExertion,
    } as const;
    const ready = startTurn(character, start);
    if (ready !== character) opening.changes.push({ character: id, change: start });
    opening.acted.push({ before: character, after: ready });

    const wasted = wastedPoints(ready, start);
    opening.turns.push({ ...turn, carried, wasted, passed: hasNothingToSpend(ready, turn, start.points - wasted) });
    const amount = fortitudeDue(ready, turn);
    const party = amount ? game.partyIn(war.id, id) : undefined;
    if (party) opening.fortitude.push({ party, amount });
  }
  return opening;
}

function offerOfFortitude(war: string, { turns: [first], fortitude: rows }: Opening): Write {
  const offer: Offer = { kind: "fortitude", reason: "", war, rows };
  return { type: "offer", offer, key: [war, offer.kind, first?.id, first?.cycle].join() };
}

/** The War with an entry begun, and the writes that bring that about. `ended` are the Turns before it. */
export function beginEntry(game: Game, war: War, entry: Turn[], ended: Turn[]): { war: War; writes: Write[] } {
  const opening = openTurns(game, war, entry);
  const begun = begin(withStraysNoted(game, war, entry), opening.turns);
  const writes = changingWithNews(game, war.id, opening.changes, opening.acted);
  if (opening.fortitude.length) writes.push(offerOfFortitude(war.id, opening));
  writes.push({ type: "saveWar", war: begun, events: { ended, begun: entry } });
  if (!game.isUnwatched) writes.push(...telling(opening.acted.flatMap(({ before }) => figuresLacking(before))));
  return { war: begun, writes };
}
