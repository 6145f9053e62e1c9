/** Draws the War Scroll into the rows of core's list, so that its controls, and other modules', go on working. */
import type { ScrollCell, ScrollColumn } from "../../../src/war/scroll.ts";
import { t } from "../../foundry/text.ts";
import { warOf } from "../../world/game.ts";
import { cellsView, headingsView } from "./cells.ts";
import { showLook } from "./looks.ts";
import { isSeen, SeenOrder } from "./order.ts";
import { ScrollPart } from "./part.ts";
import { vitalsOf, vitalsView, type Vitals } from "./vitals.ts";

interface RowFacts {
  vitals: Vitals;
  cells: ScrollCell[];
}

interface RowParts {
  vitals: ScrollPart<Vitals>;
  cells: ScrollPart<ScrollCell[]>;
}

/** The parts of one copy of the tracker. Its rows are kept by their Combatants' ids. */
interface Parts {
  headings: ScrollPart<ScrollColumn[]>;
  rows: Map<string, RowParts>;
}

const UNSEEN: RowFacts = { vitals: { bars: [], marks: [] }, cells: [] };

/** The tracker and its pop-out show the same facts, which hold for as long as their order does: until the next change. */
const factsByOrder = new WeakMap<SeenOrder, Map<string | null, RowFacts>>();

function factsIn(order: SeenOrder): Map<string | null, RowFacts> {
  const facts = factsByOrder.get(order) ?? new Map<string | null, RowFacts>();
  if (facts.size) return facts;
  const { scroll } = order;
  for (const combatant of order.combat.combatants)
    if (isSeen(combatant))
      facts.set(combatant.id, { vitals: vitalsOf(combatant, order), cells: scroll.rowOf(combatant.actor?.uuid ?? "") });
  factsByOrder.set(order, facts);
  return facts;
}

const partsByTracker = new WeakMap<HTMLElement, Parts>();

function partsOf(tracker: HTMLElement): Parts {
  const parts = partsByTracker.get(tracker) ?? {
    headings: new ScrollPart("scroll-headings", t("Scroll.title"), headingsView),
    rows: new Map<string, RowParts>(),
  };
  partsByTracker.set(tracker, parts);
  return parts;
}

const newRowParts = (): RowParts => ({
  vitals: new ScrollPart("vitals", t("Scroll.vitals"), vitalsView),
  cells: new ScrollPart("scroll-cells", t("Scroll.turns"), cellsView),
});

/** The headings are an item of the list itself, so that they line up with its rows, with a scroll bar or without. */
function headingsItemIn(list: HTMLElement): Element {
  const present = list.querySelector(".aom-scroll-top");
  if (present) return present;
  const item = Object.assign(document.createElement("li"), { className: "aom-scroll-top" });
  list.prepend(item);
  return item;
}

export async function showScroll(combat: Combat.Implementation, tracker: HTMLElement): Promise<void> {
  const war = warOf(combat);
  const list = tracker.querySelector<HTMLElement>(".combat-tracker");
  const rows = tracker.querySelectorAll<HTMLElement>(".combatant[data-combatant-id]");
  if (!war || !rows.length) return;
  const order = SeenOrder.of(combat, war);
  const [facts, parts] = [factsIn(order), partsOf(tracker)];
  const { columns } = order.scroll;
  tracker.style.setProperty("--aom-columns", String(columns.length));
  const drawings = [list ? parts.headings.show(headingsItemIn(list), columns) : undefined];
  for (const row of rows) {
    const id = row.dataset.combatantId ?? "";
    const combatant = combat.combatants.get(id);
    if (!combatant) continue;
    showLook(combatant, row);
    const { vitals, cells } = facts.get(id) ?? UNSEEN;
    const own = parts.rows.get(id) ?? newRowParts();
    parts.rows.set(id, own);
    row.classList.add("aom-scroll-row");
    drawings.push(own.vitals.show(row.querySelector(".token-name") ?? row, vitals), own.cells.show(row, cells));
  }
  await Promise.all(drawings.filter((drawing) => drawing !== undefined));
}
