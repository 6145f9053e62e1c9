import { expect, test } from "./support/index.ts";
import { answer, begin, beginWar, card, click, close, dialog, dice, on, sheetOf, unfold } from "./support/play.ts";

/** Each would lose characters, or gain an element, if it were ever read as HTML or as a pattern. */
const odd = (word: string) => `<u>${word}</u> "A" &amp; 'B' {name} $&`;
const [SINGER, TARGET, SONG, HARM] = [odd("Singer"), odd("Target"), odd("Song"), odd("Harm")];

test("tags, quotes and ampersands in names stay text everywhere", async ({ table }) => {
  const { host } = await table.open({ seats: ["Host"] });
  const expectText = async (selector: string, ...texts: string[]) => {
    for (const text of texts) await expect(host.locator(selector).last()).toContainText(text);
    await expect(host.locator("u")).toHaveCount(0);
  };
  const rename = (name: string) => `update(${JSON.stringify({ name })})`;
  await host.evaluate(`game.items.get("Sloth00000000000").${rename(SONG)}.then(() => {})`);
  await on(host, "Fallen Minstrel", `actor.items.contents[0].${rename(SONG)}`);
  for (const [old, name] of [
    ["Fallen Minstrel", SINGER],
    ["Herald", TARGET],
  ] as const) {
    await on(host, old, `actor.${rename(name)}.then(() => token.${rename(name)})`);
  }

  await host.drag(SONG, { x: 150, y: 150 });
  expect(await host.notifications()).toEqual([`Drop ${SONG} on a token to use it.`]);
  await host.select(SINGER);
  await host.drag(SONG, TARGET);
  await expectText(".aom-dialog .window-title", SONG);
  await expectText(".aom-intro", `From ${SINGER}, on ${TARGET}.`);
  await expectText(".aom-preview", TARGET);
  await answer(host, { "SPP invested": 3 });
  await table.dice(dice("6 6 6 6 6 6 6"));
  for (const step of ["Roll 7d12", "Confirm and apply"]) await click(card(host), step);
  await expectText(".aom-card .aom-folded", TARGET);
  await unfold(card(host));
  await expectText(".aom-card", SONG, `${TARGET} Resists ${SINGER}`, `2 Adjustments for ${SINGER}`);
  await expect(card(host).getByRole("group", { name: TARGET, exact: true })).toBeVisible();
  await expectText("#aom-announcer", TARGET);
  await expect(host.icons(TARGET)).toHaveAttribute("alt", `${SONG}, from ${SINGER}, until ended by hand`);
  const target = await sheetOf(host, "actors", TARGET);
  await expect(target.locator(".aom-sheet-name h2")).toHaveText(TARGET);
  await expectText(".aom-sheet-row:has([data-action=endLasting])", SONG, SINGER);
  await close(target);

  await host.target(TARGET);
  await begin(host, SINGER, "askStrike");
  await expectText(".aom-dialog", SINGER, TARGET);
  await answer(host);
  await expectText(".chat-message", SINGER, `Against ${TARGET}`);

  const singer = await sheetOf(host, "actors", SINGER);
  await singer.getByRole("tab", { name: /Songs/ }).click();
  await click(singer, "Edit sheet");
  await click(singer, `Delete ${SONG}`);
  await expectText(".dialog", `Delete ${SONG}`, SINGER);
  await click(host.locator(".dialog"), "No");
  await close(singer);

  await host.select(SINGER, TARGET);
  await beginWar(host);
  await expectText("#combat-popout .aom-card", SINGER, TARGET);
  await click(await sheetOf(host, "actors", "Scoundrel"), "State a consequence");
  await answer(host, { Name: HARM, "Level, ticks or severity": 2 });
  await expectText(".chat-log .aom-card", `Level 2 Harm: ${HARM}`);
  for (const step of ["Mark Armor", "Rename the Harm"]) await click(host.messages.last(), step);
  await expect(dialog(host).getByLabel("Name")).toHaveValue(HARM);
});
