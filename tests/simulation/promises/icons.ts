import { STAMINA } from "../cast.ts";
import { actorAt, charactersIn, tokensIn } from "../world.ts";

const STATUS_LABEL = /^(Weakened|Surprised|Exposed|Bound|Entangled|Defensive Stance|Falter:1 Cycle): /;

/** Falter is served in the order in which it was gained, so what is left is the latest. Secret dice leave no icon. */
function isFalterOpen(falter, receipts) {
  const points = receipts.flatMap(({ changes, knownTo }) =>
    changes.filter(({ to, by }) => to === "falter" && by > 0).flatMap(({ by }) => Array(by).fill(knownTo)),
  );
  return falter > points.length || (falter > 0 && points.slice(-falter).includes("everyone"));
}

const tokenAt = (game, uuid) => tokensIn(game).find((token) => token.uuid === uuid);

/** A source goes by its token's present name, or else by how it was last known. One that is a secret has no name. */
function nameOfSource(game, { source, sourceToken, sourceName, isSecret }) {
  const lastLook = actorAt(game, source)?.flags["allies-of-majesty"]?.lastLook;
  const isItsOwn = lastLook?.actor === source && lastLook?.token === sourceToken;
  const look = sourceToken ? (tokenAt(game, sourceToken) ?? (isItsOwn ? lastLook : undefined)) : undefined;
  return isSecret || look?.hidden ? "" : (look?.name ?? sourceName);
}

const openOn = ({ system }) => system.lasting.filter(({ knownTo }) => knownTo === "everyone");

/** The names of those who are known to watch a character. */
const watchersOf = (game, { uuid }) =>
  charactersIn(game).flatMap((watcher) =>
    openOn(watcher)
      .filter(({ origin, target }) => target?.actor === uuid && origin.source === watcher.uuid)
      .flatMap(({ origin }) => nameOfSource(game, origin) || []),
  );

/** For each thing that a token has to tell, its icon's status and the words that come before its end. */
function causesDue(game, actor) {
  const causes = openOn(actor).flatMap(({ kind, status, origin, target }) => {
    if (kind === "mark") {
      const { hidden, name } = tokenAt(game, target.token) ?? target;
      return `mark ${hidden ? "Watching" : `Watching ${name}`}`;
    }
    const source = nameOfSource(game, origin);
    return origin.name ? `${status || kind} ${origin.name}${source ? `, from ${source}` : ""}` : [];
  });
  return [...causes, ...watchersOf(game, actor).map((name) => `watched Watched by ${name}`)];
}

const causesShown = ({ statuses: [status], name }) =>
  [...name.replace(STATUS_LABEL, "").matchAll(/(?:^|; )(.+?), until [^;]+/g)].map(([, cause]) => `${status} ${cause}`);

const SWAY_STATES = ["moved", "swayed", "persuaded"];

/** One who was Persuaded stays so until the total falls to 3, and is then Swayed until 0. */
function swayStateOf({ receipts, acquiescence: { total } }) {
  const totals = receipts.flatMap(({ sway }) => sway?.after.total ?? []);
  const since = totals.slice(totals.lastIndexOf(0) + 1);
  const persuadedAt = since.findLastIndex((it) => it >= 12);
  if (persuadedAt >= 0) return since.slice(persuadedAt).every((it) => it > 3) ? "persuaded" : "swayed";
  return total >= 7 ? "swayed" : total >= 3 && "moved";
}

/** How open each of the rows behind a character's Acquiescence is. */
const opennessOf = ({ system }) =>
  system.receipts.filter(({ sway }) => sway).map(({ knownTo }) => knownTo === "everyone");

function iconsDue(witness, actor) {
  const { falter, exertion, groupSize, fallen, receipts } = actor.system;
  const icons = openOn(actor).map(({ kind, status }) => status || kind);
  if (icons.includes("fullStance")) icons.push("defensiveStance");
  if (watchersOf(witness.game, actor).length) icons.push("watched");
  if (groupSize > 1) icons.push(`group Group of ${groupSize - fallen.length}`);
  if (isFalterOpen(falter, receipts)) icons.push("falter");
  if (exertion > STAMINA) icons.push("weary");
  if (opennessOf(actor).includes(true) && swayStateOf(actor.system)) icons.push(swayStateOf(actor.system));
  if (witness.countsAsDefeated(actor)) icons.push("defeated");
  return [...icons, ...causesDue(witness.game, actor)];
}

const iconOf = (icon) => {
  const [status] = icon.statuses;
  return [status === "group" ? `${status} ${icon.name}` : status, ...causesShown(icon)];
};
const listed = (icons) => [...new Set(icons)].toSorted((a, b) => a.localeCompare(b)).join(" | ");

export const iconsAgree = (witness, judge) => ({
  quiet() {
    for (const actor of charactersIn(witness.game)) {
      // A state that came of both open and secret rolls is not judged.
      const isJudged = (icon) => new Set(opennessOf(actor)).size < 2 || !SWAY_STATES.includes(icon);
      const icons = [actor.effects.contents.flatMap(iconOf), iconsDue(witness, actor)];
      const [shown, due] = icons.map((all) => listed(all.filter(isJudged)));
      if (shown || due) judge(shown === due, `${actor.uuid} shows [${shown}], and should show [${due}]`);
    }
  },
});
