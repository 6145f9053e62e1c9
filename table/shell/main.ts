import { button, byId, h, select } from "../common/dom.ts";
import { diceBox } from "./dice-box.ts";
import { guide } from "./guide.ts";
import { prefer, preference } from "./preferences.ts";
import { Table } from "./table.ts";

const table = new Table();
Object.assign(window, { practiceTable: table });

const VIEWS = {
  ...Object.fromEntries(table.seats.map(({ name }) => [name, name])),
  row: "Side by side",
  column: "Stacked",
};
const viewButtons = Object.entries(VIEWS).map(([view, label]) => button(label, () => visit(view), { value: view }));

function show(view: string): void {
  prefer("view", view);
  byId("seats").dataset.view = view;
  const alone = table.seats.some(({ name }) => name === view);
  for (const seat of table.seats) seat.element.hidden = alone && seat.name !== view;
  for (const control of viewButtons) control.ariaPressed = String(control.value === view);
}

async function visit(view: string): Promise<void> {
  show(view);
  const arriving = table.seats.filter(({ element, page }) => !element.hidden && !page);
  const connections = arriving.map((seat) => seat.connect());
  prefer("seats", table.seats.flatMap(({ name, page }) => (page ? name : [])).join());
  await Promise.all(connections);
}

function play(generation: string): void {
  prefer("generation", generation);
  location.reload();
}

function paint(theme: string): void {
  prefer("theme", theme);
  for (const seat of table.seats) seat.showTheme(theme);
}

function reset(): void {
  if (!confirm("Discard this world, and start again from the ready scene?")) return;
  table.server.storage.forget();
  location.reload();
}

/** This tab's copy of the world is out of date from now on, so nothing more is played here. */
function giveWay(): void {
  for (const seat of table.seats) seat.disconnect();
  const notice = h("p", { role: "alert" }, "The table has been opened in another tab, and your world is there.");
  const comeBack = button("Play here instead", () => location.reload());
  byId("controls").remove();
  byId("hint").remove();
  byId("seats").replaceWith(h("main", { id: "elsewhere" }, notice, comeBack));
}

const extras = [
  diceBox(table.server.dice),
  select("Foundry generation", { 13: "As v13", 14: "As v14" }, preference("generation"), play),
  select("Theme", { dark: "Dark", light: "Light" }, preference("theme"), paint),
  button("Reset", reset),
  h("p", {}, "A scoundrel, for the Resistance Roll of Blades in the Dark, is under Actors."),
];

byId("controls").append(
  h("div", { class: "views", role: "group", "aria-label": "Seats to show" }, ...viewButtons),
  h("details", {}, h("summary", {}, "More"), h("div", {}, ...extras)),
);
byId("hint").append(...guide(table.seat("Host"), () => visit("Host")));
show(preference("view"));
table.server.storage.addEventListener("replaced", giveWay, { once: true });
