import assert from "node:assert/strict";
import { charactersIn } from "../world.ts";

function iconsDue(witness, actor) {
  const { lasting, falter, groupSize, fallen } = actor.system;
  const icons = lasting.map(({ kind, status, origin }) => status || `${kind} ${origin.name}`);
  if (groupSize > 1) icons.push(`group Group of ${groupSize - fallen.length}`);
  if (falter) icons.push("falter");
  if (witness.countsAsDefeated(actor)) icons.push("defeated");
  return [...new Set(icons)];
}

const iconOf = ({ statuses: [status], name }) =>
  ["penalty", "bonus", "group"].includes(status) ? `${status} ${name}` : status;
const listed = (icons) => icons.toSorted((a, b) => a.localeCompare(b)).join(", ");

export const iconsAgree = (witness) => ({
  quiet() {
    for (const actor of charactersIn(witness.game)) {
      const [shown, due] = [listed(actor.effects.map(iconOf)), listed(iconsDue(witness, actor))];
      assert(shown === due, `${actor.uuid} shows [${shown}], and should show [${due}]`);
    }
  },
});
