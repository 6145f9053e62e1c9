import { expect, type Browser } from "@playwright/test";
import { MOST_TARGETS } from "../../src/checks/targets.ts";
import { addCrowd, card, click, dice, use } from "../browser/support/play.ts";
import type { Seat } from "../browser/support/seat.ts";
import { median, ms, onFreshPage, repeat, type Line } from "./support.ts";

interface Named {
  name: string;
}
declare const canvas: { scene: { tokens: { contents: Named[] } } };
declare const ui: { chat: { updateMessage(message: object): Promise<void> } };
declare const game: {
  items: { contents: Named[] };
  system: { api: { useEffect(item: unknown, choices: object): Promise<{ delete(): Promise<void> }> } };
};

/** Not a Minion, so that nothing is rolled until it is asked for. */
const FOE = "Fallen Minstrel";
const ROUNDS = 7;
const STEPS = { post: "Post and draw", update: "Update by Roll all", redraw: "Redraw" };

export function resolveWrites(browser: Browser, targets: number): Promise<Line[]> {
  return onFreshPage(browser, async (host, table) => {
    const foes = await addCrowd(host, targets, FOE);
    // Nobody passes with this roll, so every actor changes. It has no 1, so the Inspiration Pool pays nobody.
    await table.dice(...foes.map(() => dice("11 11 9 7 5 3 2")));
    await use(host, "Impedance", foes, { from: "Psalmist", amount: 4 });
    const before = (await table.writes()).length;
    await click(card(host), "Play it out");
    await expect(card(host).locator(".aom-folded")).toBeVisible();

    const writes = (await table.writes()).slice(before).filter(({ type }) => type !== "ActiveEffect");
    const toCard = writes.filter(({ type }) => type === "ChatMessage").length;
    const others = writes.filter(({ type }) => type !== "ChatMessage");
    const actors = new Set(others.map(({ parent, data }) => `${parent}.${String(data[0]?._id)}`)).size;
    return [
      {
        measure: `Writes of Play it out, ${targets} targets`,
        figure: `${toCard} to the card, ${others.length} to ${actors} actors`,
        goal: "1 to each",
        met: toCard === 1 && others.length === targets && actors === targets,
      },
    ];
  });
}

/** Posts a card for the crowd, rolls it, redraws it and deletes it. Each step ends with the card laid out. */
const timeCard = (host: Seat) =>
  host.evaluate(async () => {
    const control = (action: string) => document.querySelector<HTMLElement>(`.aom-card [data-action=${action}]`);
    const until = (done: () => unknown) =>
      new Promise<void>((resolve) => {
        if (done()) return resolve();
        const observer = new MutationObserver(() => done() && resolve(observer.disconnect()));
        observer.observe(document.body, { childList: true, subtree: true });
      });
    const time = async (act: () => unknown, done: () => unknown) => {
      // Lets the step before finish what it has put off.
      await new Promise((resolve) => setTimeout(resolve, 300));
      const start = performance.now();
      await act();
      await until(done);
      document.body.getBoundingClientRect();
      return performance.now() - start;
    };

    const tokens = canvas.scene.tokens.contents;
    const song = game.items.contents.find(({ name }) => name === "Impedance");
    const source = tokens.find(({ name }) => name === "Psalmist");
    const targets = tokens.filter(({ name }) => name.startsWith("Foe "));
    let message!: { delete(): Promise<void> };
    const postCard = async () => (message = await game.system.api.useEffect(song, { amount: 4, source, targets }));
    const isRolled = () => control("confirmAll");

    const post = await time(postCard, () => control("rollAll"));
    const update = await time(() => control("rollAll")!.click(), isRolled);
    const redraw = await time(() => ui.chat.updateMessage(message), isRolled);
    await message.delete();
    await until(() => !isRolled());
    return { post, update, redraw };
  });

export async function cardTimes(browser: Browser): Promise<Line[]> {
  const roundsAt = (targets: number) =>
    onFreshPage(browser, async (host) => {
      await addCrowd(host, targets, FOE);
      // The first card loads the templates, which would flatter the ratio.
      await timeCard(host);
      return repeat(ROUNDS, () => timeCard(host));
    });
  const sizes = [await roundsAt(10), await roundsAt(100), await roundsAt(MOST_TARGETS)];
  return Object.entries(STEPS).flatMap(([step, words]) => {
    const times = sizes.map((rounds) => median(rounds.map((round) => round[step as keyof typeof STEPS])));
    const [ten, hundred, most] = times as [number, number, number];
    return [
      {
        measure: `${words}, 100 targets`,
        figure: `${ms(hundred)}, ${(hundred / ten).toFixed(1)}× as long`,
        baseline: `10 targets: ${ms(ten)}`,
        goal: "12× at most",
        met: hundred <= 12 * ten,
      },
      { measure: `${words}, ${MOST_TARGETS} targets`, figure: ms(most) },
    ];
  });
}
