/** Walks a newcomer through a first check and the samples. It reads the world as a macro would, and knows no rules. */
import { button, h } from "../common/dom.ts";
import { guidanceFor, isFinished, type Guidance, type RowResult, type Situation } from "./guidance.ts";
import type { SeatFrame } from "./seat-frame.ts";

const LOOK_EVERY_MS = 400;

interface Message {
  type: string;
}

/** The part of a seat's `game` that the guide uses. */
interface Game {
  ready: boolean;
  messages: { contents: Message[] };
  combats: { contents: { started: boolean }[] };
  scenes: { contents: { active: boolean; tokens: { contents: { name: string }[] } }[] };
  users: { contents: { name: string; active: boolean }[] };
  items: { has(id: string): boolean };
  settings: { get(system: string, key: string): { data?: { playing?: { item: string; scene: number } | null } } };
  system: { api: { resultsOf(message: Message): RowResult[]; addSampleWar(): Promise<void> } };
}

/** A long chat would slow every look, and a first check is among its latest cards. */
const MOST_CHECKS = 5;

function gameOf({ page }: SeatFrame): Game | undefined {
  const game = page && (Reflect.get(page, "game") as Game | undefined);
  return game?.ready ? game : undefined;
}

function sampleWarIn({ scenes, combats }: Game): Situation["sampleWar"] {
  const tokens = scenes.contents.find(({ active }) => active)?.tokens.contents;
  if (!tokens?.some(({ name }) => name.startsWith("Sample "))) return undefined;
  if (!combats.contents.length) return "over";
  return combats.contents.some(({ started }) => started) ? "begun" : "ready";
}

/** The API refuses a card that is damaged, or a second copy of one, and the guide then passes it by. */
function resultsIn({ system }: Game, message: Message): RowResult[][] {
  try {
    return [system.api.resultsOf(message)];
  } catch {
    return [];
  }
}

/** A check that has been played to its end. From then on the guide asks the system nothing, as that would count in its benchmark. */
let played: { message: Message; rows: RowResult[] } | undefined;

function checksIn(game: Game): RowResult[][] {
  const messages = game.messages.contents.filter(({ type }) => type === "check");
  if (played && messages.includes(played.message)) return [played.rows];
  const checks = messages
    .slice(-MOST_CHECKS)
    .flatMap((message) => resultsIn(game, message).map((rows) => ({ message, rows })));
  played = checks.findLast(({ rows }) => isFinished(rows));
  return checks.map(({ rows }) => rows);
}

function situationAt(seat: SeatFrame, game: Game): Situation {
  const playing = game.settings.get("allies-of-majesty", "mission").data?.playing;
  const sampleWar = sampleWarIn(game);
  return {
    checks: sampleWar ? [] : checksIn(game),
    isAsking: Boolean(seat.page?.document.querySelector(".aom-dialog")),
    isHostHidden: Boolean(seat.element.hidden),
    hasPlayer: game.users.contents.some(({ name, active }) => active && name === "Player 1"),
    sampleWar,
    missionScene: playing && game.items.has(playing.item) ? playing.scene : undefined,
  };
}

/** Nothing while the Host's seat is loading. */
function guidanceAt(host: SeatFrame): Guidance | undefined {
  const elsewhere = "Click Host, at the top of the page.";
  if (!host.page)
    return { title: "The guide needs the Host.", text: host.element.hidden ? elsewhere : "Click Connect." };
  const game = gameOf(host);
  return game && guidanceFor(situationAt(host, game));
}

export function guide(host: SeatFrame, showHost: () => Promise<unknown>): HTMLElement[] {
  const title = h("strong");
  const text = h("span", { role: "status" });

  function look(): void {
    const guidance = guidanceAt(host);
    if (!guidance) return;
    // A screen reader would speak the same words again if they were set again.
    if (title.textContent !== guidance.title) title.textContent = guidance.title;
    if (text.textContent !== guidance.text) text.textContent = guidance.text;
  }

  async function enterWar(): Promise<void> {
    await showHost();
    await gameOf(host)?.system.api.addSampleWar();
  }

  setInterval(look, LOOK_EVERY_MS);
  return [h("p", {}, title, " ", text), button("Play the sample War", enterWar)];
}
