/** Begins a War with a Surprise Segment. */
import { hasBegun } from "../../src/war/war.ts";
import { selectedTokens } from "../foundry/documents.ts";
import { Refusal, t } from "../foundry/text.ts";
import { updateSystem } from "../foundry/writes.ts";
import { askForm } from "../ui/form/dialog.ts";
import type { Field, Values } from "../ui/form/field.ts";
import { fighterOf } from "../world/characters/model.ts";
import { warOf } from "../world/game.ts";
import { actorUuidOf } from "../world/tokens/parties.ts";
import { combatantsOf, warModelOf } from "../world/wars.ts";

/** The selected tokens are ticked to begin with, or else the holy side. */
function awareFields(combat: Combat.Implementation): (Field & { id: string })[] {
  const selected = selectedTokens().map(actorUuidOf);
  const fighters = [...combatantsOf(combat)].flatMap(([id, { token, actor }]) => {
    const character = fighterOf(actor);
    return character ? { id, label: token?.name ?? character.parent.name, isHoly: character.side === "holy" } : [];
  });
  const isAnySelected = fighters.some(({ id }) => selected.includes(id));
  return fighters.map(({ id, label, isHoly }, at) => ({
    id,
    name: `aware${at}`,
    label,
    value: isAnySelected ? selected.includes(id) : isHoly,
  }));
}

export async function beginWithSurprise(combat: Combat.Implementation): Promise<void> {
  const fields = awareFields(combat);
  if (!fields.length) throw new Refusal("noFighters");
  const awareIn = (ticks: Values): string[] => fields.filter(({ name }) => ticks[name] === true).map(({ id }) => id);
  const ticks = await askForm<Values>({
    title: t("Surprise.title"),
    intro: t("Surprise.intro"),
    submit: t("Surprise.submit"),
    fields,
    check: (typed) => ([0, fields.length].includes(awareIn(typed).length) ? t("Surprise.needsBoth") : undefined),
  });
  const [war, model] = [warOf(combat), warModelOf(combat)];
  if (!ticks || !war || !model) return;
  if (hasBegun(war)) throw new Refusal("begunAlready");
  await updateSystem(model, { aware: awareIn(ticks) });
  await combat.startCombat();
}
