import { expect, test, type Seat } from "./support/index.ts";
import { card, on, rollers } from "./support/play.ts";

const GRIDS = { gridless: 0, square: 1, hex: 2 };
const GROUND = null;

/** Drops an effect at a point of the scene, and expects a card for that token, or a warning and no card. */
async function expectDrop(seat: Seat, x: number, y: number, name: string | null) {
  const checks = seat.messages.filter({ hasText: "Resist with" });
  const [cards, warnings] = [await checks.count(), await seat.notifications("warn")];
  await seat.drag("Swinging Censer", { x, y });
  if (!name)
    await expect
      .poll(() => seat.notifications("warn"))
      .toEqual([...warnings, "Drop Swinging Censer on a token to use it."]);
  await expect(checks).toHaveCount(cards + (name ? 1 : 0));
  if (name) await rollers(seat).toEqual([name]);
}

const place = (host: Seat, name: string, data: object) => on(host, name, `token.update(${JSON.stringify(data)})`);
const useGrid = (host: Seat, type: number) =>
  host.evaluate(`canvas.scene.update({ grid: { type: ${type} } }).then(() => {})`);

test("a drop finds the token under it on any grid, and says so on empty ground", async ({ table }) => {
  const { host } = await table.open({ seats: ["Host"] });
  // Each card that is left waiting would bring the War panel back over the scene.
  await host.evaluate(`document.head.insertAdjacentHTML("beforeend", "<style>#aom-panel { display: none }</style>")`);
  await useGrid(host, GRIDS.square);
  await place(host, "Minion 1", { x: 400, y: 0, width: 3, height: 3 });
  await expectDrop(host, 690, 290, "Minion 1");
  await expectDrop(host, 710, 290, GROUND);

  await useGrid(host, GRIDS.gridless);
  await place(host, "Herald", { x: 137, y: 163 });
  await expectDrop(host, 227, 253, "Herald");
  await expectDrop(host, 127, 173, GROUND);

  // Neighbouring hexes' boxes overlap, so only the shape can tell whose corner a point is in.
  await useGrid(host, GRIDS.hex);
  await place(host, "Minion 2", { x: 800, y: 500 });
  await place(host, "Minion 3", { x: 850, y: 575, sort: 1 });
  const hexagon = "{ contains: (x, y) => Math.abs(x - 50) <= 50 && Math.abs(y - 50) <= 50 - Math.abs(x - 50) / 2 }";
  for (const name of ["Minion 2", "Minion 3"]) await on(host, name, `void (token.object.hitArea = ${hexagon})`);
  await expectDrop(host, 858, 582, "Minion 2");
  await expectDrop(host, 900, 590, "Minion 3");
  await expectDrop(host, 806, 506, GROUND);
});

test("a drop takes the top of a stack, whoever owns it, and passes through what the user cannot see", async ({
  table,
}) => {
  const { host, player1 } = await table.open();
  await place(host, "Minion 3", { x: 500, y: 0, width: 3, height: 3 });
  await expectDrop(player1, 650, 150, "Minion 1");
  // With no token selected, a player's drop comes from their own character, and never from the Host.
  await expect(card(player1)).toContainText("Minion 1 Resists Herald");
  await place(host, "Minion 3", { sort: 1 });
  await expectDrop(player1, 650, 150, "Minion 3");
  await place(host, "Minion 1", { elevation: 2 });
  await expectDrop(player1, 650, 150, "Minion 1");

  for (const name of ["Minion 1", "Minion 2"]) await place(host, name, { hidden: true });
  await expect(player1.token("Minion 2")).toHaveCount(0);
  await expectDrop(player1, 650, 150, "Minion 3");
  await expectDrop(player1, 650, 450, GROUND);
  await expectDrop(host, 650, 450, "Minion 2");
});
