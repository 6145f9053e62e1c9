/** The bad evening's world on a calm network, with a Host and the player of Herald, for tests of the Foundry side. */
import { HOSTS, openingWorld, PLAYERS } from "../../simulation/cast.ts";
import { Clock } from "../../simulation/clock.ts";
import { compileAll } from "../../simulation/compile.ts";
import { Server } from "../../simulation/server.ts";
import { SharedValidation } from "../../simulation/shared-validation.ts";
import { Tab } from "../../simulation/tab.ts";

const compiled = await compileAll();
const ignore = () => {};

/** A template draws as its data. Each dialog is closed unanswered unless the tab has `answering` or `confirming`, and `dialogs` keeps what it would have shown. */
function seatFor(userId, site) {
  const dialogs = [];
  const standIns = {
    renderTemplate: async (_path, data) => JSON.stringify(data),
    cardsUnderWay: () => [],
    confirm: async (_title, question) => tab.confirming?.(question),
    async askForm(form) {
      const answers = Object.fromEntries(form.fields.map(({ name, value }) => [name, value]));
      dialogs.push({ ...form, preview: () => form.preview(answers) });
      return tab.answering?.(form) ?? null;
    },
  };
  const using = (run) => (globals) => run({ ...globals, standIns: { ...globals.standIns, ...standIns } });
  const tab = new Tab(userId, { ...site, code: { seat: using(compiled.seat), system: using(compiled.system) } });
  const token = (name) => tab.game.scenes.getName("Courtyard").tokens.getName(name);
  return Object.assign(tab, { dialogs, token });
}

export async function openSeats() {
  const clock = new Clock(1);
  const server = new Server(compiled, clock, openingWorld(clock), {
    emitted: ignore,
    saved: ignore,
    settingSaved: ignore,
    failed: ignore,
  });
  server.calm = true;
  const site = { clock, generation: 14, validation: new SharedValidation() };
  const [host, player] = [HOSTS[0], PLAYERS[0]].map((userId) => seatFor(userId, site));
  for (const tab of [host, player]) {
    server.connect(tab);
    void tab.start(console.error);
  }
  await clock.advance(1000);
  /** Lets time pass, as nothing is saved or answered without it. */
  async function done(work) {
    // Work that fails must not cut the time short, or the other tab would not yet have heard of its last writes.
    const [, passed] = await Promise.allSettled([work, clock.advance(10_000)]);
    if (passed.status === "rejected") throw passed.reason;
    return work;
  }
  return { host, player, done, clock };
}
