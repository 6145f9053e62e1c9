import { segmentName } from "../../src/war/segments.ts";
import { forecastFalter } from "../../src/war/turn-start.ts";
import {
  entriesOf,
  latestStep,
  showsPause,
  turnsOfStep,
  turnsToCome,
  type PlayedTurn,
  type Turn,
  type War,
} from "../../src/war/war.ts";
import { templatePath } from "../foundry/system.ts";
import { counted, t } from "../foundry/text.ts";
import { updateSystem } from "../foundry/writes.ts";
import { LiveElement, type LiveView } from "../ui/live-element.ts";
import { mayStudy } from "../ui/secrecy.ts";
import { characterOf } from "../world/characters.ts";
import { partyFor } from "../world/parties.ts";
import { combatantsOf, warOf } from "../world/wars.ts";
import { fightersOf } from "./fighters.ts";
import { hasTurn, sendCommand } from "./writer.ts";

type Combatants = ReturnType<typeof combatantsOf>;
type Forecast = Turn & Pick<PlayedTurn, "wasted">;

/** In a great War, only so many Turns to come are listed, and after them a player's own. */
const MOST_AHEAD = 12;

const pointsText = ({ points, wasted }: Forecast): string =>
  t(wasted ? "War.pointsLess" : "War.points", { left: points - wasted, wasted });

function isSeen(combatants: Combatants, { id, skipped }: Turn): boolean {
  const { token, hidden } = combatants.get(id) ?? {};
  return Boolean(token && !skipped && (token.isOwner || !(hidden || token.hidden)));
}

/** Nothing for an entry with nobody in it whom this user may see. */
function entryView(combatants: Combatants, entry: Forecast[]): Record<string, unknown> | undefined {
  const members = entry.flatMap((turn) => {
    const token = combatants.get(turn.id)?.token;
    return token && isSeen(combatants, turn) ? { turn, party: partyFor(token) } : [];
  });
  const [first] = members;
  if (!first) return undefined;
  const told = members.filter(({ party }) => mayStudy(party)).map(({ turn, party }) => [party.name, pointsText(turn)]);
  const isEven = told.every(([, points]) => points === told[0]?.[1]);
  return {
    img: first.party.img,
    name:
      members.length > 1
        ? t("War.group", { name: first.party.name.replace(/\s*\(?\d+\)?$/, ""), count: members.length })
        : first.party.name,
    points: isEven ? told[0]?.[1] : "",
    members: isEven ? [] : told.map((parts) => parts.join(": ")),
  };
}

/** The Turns after the one shown: those begun before a step back, and then the rest of the Cycle. */
function entriesAhead(combat: Combat.Implementation, combatants: Combatants, war: War, cycle: number): Forecast[][] {
  const replayed = new Set(
    war.log.filter((turn) => turn.step > war.shown && turn.cycle === cycle).map(({ step }) => step),
  );
  const fighters = fightersOf(combat);
  const isLatest = cycle >= (war.log.at(-1)?.cycle ?? 0);
  const turns = isLatest ? turnsToCome(war, fighters, cycle) : [];
  const toCome = entriesOf(
    forecastFalter(turns, (id) => characterOf(combatants.get(id)?.actor)),
    fighters,
  );
  return [...Array.from(replayed, (step) => turnsOfStep(war, step)), ...toCome];
}

const titleOf = (turn?: Turn): string =>
  turn ? t("War.moment", { cycle: turn.cycle, segment: segmentName(turn.segment) }) : "";

function draw(combat: Combat.Implementation): Promise<string> {
  const war = warOf(combat);
  if (!war) return Promise.resolve("");
  const now = turnsOfStep(war, war.shown);
  const combatants = combatantsOf(combat);
  const segments = new Map<number, object[]>();
  const isOwn = ({ id }: Turn): boolean => !game.user.isGM && combatants.get(id)?.actor?.isOwner === true;
  const ahead = entriesAhead(combat, combatants, war, now[0]?.cycle ?? 1).filter((entry) =>
    entry.some((turn) => isSeen(combatants, turn)),
  );
  const listed = ahead.filter((entry, place) => place < MOST_AHEAD || entry.some(isOwn));
  for (const entry of listed) {
    const view = entryView(combatants, entry);
    const segment = entry[0]?.segment ?? 0;
    if (view) segments.set(segment, [...(segments.get(segment) ?? []), view]);
  }
  const ownPlace = ahead.findIndex((entry) => entry.some(isOwn));
  const paused = showsPause(war);
  const current = !paused && entryView(combatants, now);
  return foundry.applications.handlebars.renderTemplate(templatePath("tracker"), {
    current,
    paused,
    spent: current && t("War.spent", { spent: now[0]?.spent ?? 0 }),
    acts: now.length > 0 && hasTurn(combat, game.user),
    // A long list scrolls, and would hide it.
    ownTurn: ownPlace > 0 && counted("War.ownTurn", ownPlace),
    rewound: war.shown < latestStep(war),
    segments: Array.from(segments, ([rank, entries]) => ({
      name: t("War.segment", { segment: segmentName(rank) }),
      entries,
    })),
    more: ahead.length > listed.length && counted("War.more", ahead.length - listed.length),
    grouping:
      game.user.isGM &&
      combat.combatants.some(({ actor }) => characterOf(actor)?.isRankAndFile === true) &&
      t(war.minionsApart ? "War.together" : "War.apart"),
  });
}

/** Clicks can outrun the saves, so each counts on from the last one made here. */
let counting: { step: string; spent: number } | undefined;

async function spend(combat: Combat.Implementation, by: number): Promise<void> {
  const war = warOf(combat);
  const step = `${combat.id} ${war?.shown}`;
  const before = counting?.step === step ? counting.spent : war && turnsOfStep(war, war.shown)[0]?.spent;
  const count = { step, spent: Math.max(0, (before ?? 0) + by) };
  counting = count;
  try {
    await sendCommand(combat, "spend", count.spent);
  } finally {
    if (counting === count) counting = undefined;
  }
}

async function regroup(combat: Combat.Implementation): Promise<void> {
  const war = warOf(combat);
  if (war) await updateSystem(war, { minionsApart: !war.minionsApart });
}

const TRACKER: LiveView<Combat.Implementation> = {
  draw,
  actions: {
    spend: ({ message: combat, data }) => spend(combat, data.direction === "up" ? 1 : -1),
    endTurn: ({ message: combat }) => combat.nextTurn(),
    group: ({ message: combat }) => regroup(combat),
  },
  concerns: (combat, uuid) =>
    combat.combatants.some(({ actor, token }) => actor?.uuid === uuid || token?.uuid === uuid),
};

/** Core's list stays, to add, hide and remove combatants. The Turns of the Cycle go above it. */
export function showTurns({ viewed: combat }: { viewed: Combat.Implementation | null }, html: HTMLElement): void {
  html.querySelector(".aom-tracker")?.remove();
  const war = warOf(combat);
  if (!combat || !war) return;
  const title = html.querySelector(".encounter-title");
  if (title && war.log.length) title.textContent = titleOf(turnsOfStep(war, war.shown)[0]);
  const panel = new LiveElement();
  void panel.show(combat, TRACKER);
  panel.classList.add("aom-tracker");
  html.querySelector(".combat-tracker-header")?.after(panel);
}
