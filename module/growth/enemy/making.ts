/** Writes an enemy to the world. Each step is safe to do again, so a try that failed half way is finished by another. */
import { ORDERS } from "../../../src/character/attributes.ts";
import { tierOfRank } from "../../../src/character/tier.ts";
import { fieldsOf, recordOf } from "../../../src/values.ts";
import { createMissing } from "../../foundry/repeatable.ts";
import { counted, notify, Refusal, t } from "../../foundry/text.ts";
import { createDocuments } from "../../foundry/writes.ts";
import { copyIdOf, copyOf } from "../../items/library.ts";
import { openSheetOf } from "../../ui/windows/windows.ts";
import { characterOf } from "../../world/characters/model.ts";
import { storedAs } from "../stored.ts";
import { nameOf, type Draft, type Planned } from "./draft.ts";
import { addToWar, crowdingOn, joinsWar, placeEnemy } from "./placing.ts";

function itemsOf({ abilities, slots: { maneuver, ...others }, levels }: Planned): object[] {
  const mastered = maneuver.map(({ item }, at) => {
    const copy = copyOf(item);
    return { ...copy, system: { ...fieldsOf(fieldsOf(copy).system), mastery: levels[at] } };
  });
  return [...[...abilities, ...Object.values(others).flat()].map(({ item }) => copyOf(item)), ...mastered];
}

function systemOf({ growing, side, rank, tier, orders, archon, groupSize, scores, slots }: Planned): object {
  const [weapon] = slots.weapon;
  return {
    ...(growing && storedAs(growing)),
    side,
    rank,
    tierOverride: tier === tierOfRank(rank) ? null : tier,
    archon,
    groupSize,
    orders: recordOf(ORDERS, (order) => orders.includes(order)),
    attributes: Object.fromEntries(scores.map(({ key, natural }) => [key, { natural }])),
    inHand: weapon ? copyIdOf(weapon.item) : "",
  };
}

/** The Actor and its Items are one write. An enemy that gets no token shows its sheet instead. */
export async function makeEnemy(draft: Draft, enemy: Planned): Promise<void> {
  if (!game.user.isGM) throw new Refusal("hostOnly");
  const { scene } = canvas;
  await createMissing(
    [{ _id: draft.id, type: enemy.type, name: nameOf(draft), system: systemOf(enemy), items: itemsOf(enemy) }],
    (id) => game.actors.has(id),
    (missing) => createDocuments("Actor", missing, { keepId: true }),
  );
  const character = characterOf(game.actors.get(draft.id));
  if (!character) throw new Refusal("vetoed", { name: nameOf(draft) });
  if (!scene || !draft.isPlaced) return openSheetOf(character.parent);
  const tokens = await placeEnemy(character, scene, enemy.tokens, draft.isHidden);
  if (joinsWar(draft)) await addToWar(character.parent, tokens, scene);
  const words = { name: character.parent.name, scene: scene.name };
  const placed = counted("Enemy.placed", tokens.length, words);
  const crowding = crowdingOn(scene, tokens);
  if (crowding) notify("warn", `${placed} ${t(`Enemy.Crowded.${crowding}`)}`);
  else notify("info", placed);
}
