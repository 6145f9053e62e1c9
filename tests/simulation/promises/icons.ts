import assert from "node:assert/strict";
import { charactersIn, hasSkull, isDefeated } from "../world.ts";

function iconsDue(game, actor) {
  const { lasting, falter } = actor.system;
  const icons = lasting.map(({ kind, status, origin }) => status || `${kind} ${origin.name}`);
  if (falter) icons.push("falter");
  if (isDefeated(actor) || game.combats.some((combat) => hasSkull(combat, actor.uuid))) icons.push("defeated");
  return [...new Set(icons)];
}

const iconOf = ({ statuses: [status], name }) => (["penalty", "bonus"].includes(status) ? `${status} ${name}` : status);
const listed = (icons) => icons.toSorted((a, b) => a.localeCompare(b)).join(", ");

export const iconsAgree = ({ game }) => ({
  quiet() {
    for (const actor of charactersIn(game)) {
      const [shown, due] = [listed(actor.effects.map(iconOf)), listed(iconsDue(game, actor))];
      assert(shown === due, `${actor.uuid} shows [${shown}], and should show [${due}]`);
    }
  },
});
