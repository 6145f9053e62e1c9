/** A table may have typed a Resist bonus for an ability that has since come as a Feature. */
import { isStandingResistBonus } from "../../src/character/abilities/feature.ts";
import type { Modifier } from "../../src/character/modifiers.ts";
import { attempt, listed, signed, t } from "../foundry/text.ts";
import { updateSystem } from "../foundry/writes.ts";
import { confirm } from "../ui/windows/confirm.ts";
import { fighterOf, type CharacterSystem, type StoredCharacter } from "../world/characters/model.ts";

/** The Features' modifiers that the typed bonus may stand for. */
const alongsideTyped = ({ _source: { resistBonus }, inPlay }: CharacterSystem): Modifier[] =>
  inPlay.features
    .flatMap(({ modifiers }) => modifiers)
    .filter((modifier) => isStandingResistBonus(modifier) && modifier.amount * resistBonus > 0);

/** The warning that a typed Resist bonus and a Feature's both count; empty unless they do. */
export function countedTwiceText(character: CharacterSystem): string {
  const features = alongsideTyped(character).map(({ name, amount }) => `${name} (${signed(amount)})`);
  const words = { typed: signed(character._source.resistBonus), features: listed(features) };
  return features.length ? t("Feature.countedTwice", words) : "";
}

/** The Features' bonus takes the place of the typed one. */
export async function replaceTypedBonus(actor: Actor.Implementation): Promise<void> {
  const character = fighterOf(actor);
  if (character && alongsideTyped(character).length) await updateSystem<StoredCharacter>(character, { resistBonus: 0 });
}

/** The UUIDs of the Actors who are being asked about, as the builder gives several Features at once. */
const asking = new Set<string>();

async function offerToReplace({ id, actor }: Item.Implementation): Promise<void> {
  const character = fighterOf(actor);
  if (!actor || !character || asking.has(actor.uuid)) return;
  if (!alongsideTyped(character).some(({ source }) => source === id)) return;
  asking.add(actor.uuid);
  const isWanted = await confirm(t("Feature.Replace.title", { name: actor.name }), countedTwiceText(character), {
    yes: t("Feature.Replace.yes"),
    no: t("Feature.Replace.no"),
  }).finally(() => asking.delete(actor.uuid));
  if (isWanted) await replaceTypedBonus(actor);
}

/** Whoever gives the Feature is asked, however it is given. */
export function registerResistBonus(): void {
  Hooks.on("createItem", (item, _options, userId) => {
    if (userId === game.user.id) void attempt(() => offerToReplace(item));
  });
}
