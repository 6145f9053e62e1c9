/** A Mission carries a copy of each of its humans, so that the one Item is all that another table needs. */
import { SOCIAL_SCORES } from "../../src/character/attributes.ts";
import type { HumanCopy, Mission } from "../../src/missions/mission.ts";
import { picked } from "../../src/values.ts";
import { createMissing } from "../foundry/repeatable.ts";
import { createDocuments, updateSystem } from "../foundry/writes.ts";
import { inTurn } from "../ui/drafts/fields.ts";
import { characterOf, type CharacterSystem } from "../world/characters/model.ts";
import { doAll, forEachCharacter } from "../world/duty.ts";
import { WORLD_ITEMS } from "../world/watching/changes.ts";
import { missionOf, worldMissions, type MissionModel } from "./model.ts";

export function humanOf(actor: Actor.Implementation | undefined): CharacterSystem | undefined {
  const character = characterOf(actor);
  return character?.traits.isHuman ? character : undefined;
}

export const worldHuman = (id: string): CharacterSystem | undefined => humanOf(game.actors.get(id));

export const copyOfHuman = ({ parent, stored }: CharacterSystem): HumanCopy => ({
  id: parent.id ?? "",
  name: parent._source.name,
  img: parent._source.img ?? "",
  interaction: picked(stored.interaction, SOCIAL_SCORES),
  qualities: stored.qualities,
  notes: stored.notes,
});

const contentsOf = ({ name, img, interaction, qualities, notes }: HumanCopy): string =>
  JSON.stringify([name, img, SOCIAL_SCORES.map((score) => interaction[score]), qualities, notes]);

function upToDate(copy: HumanCopy): HumanCopy {
  const human = worldHuman(copy.id);
  return human ? copyOfHuman(human) : copy;
}

const isBehind = (copy: HumanCopy): boolean => contentsOf(copy) !== contentsOf(upToDate(copy));

const missionsBehind = ({ parent: { id } }: CharacterSystem): MissionModel[] =>
  worldMissions().filter(({ _source }) => _source.humans.some((copy) => copy.id === id && isBehind(copy)));

const updateCopies = (item: Item.Implementation): Promise<void> =>
  inTurn(item, async () => {
    const mission = missionOf(item);
    if (mission?._source.humans.some(isBehind))
      await updateSystem<Mission>(mission, { humans: mission._source.humans.map(upToDate) });
  });

const isWorldHuman = ({ traits, parent }: CharacterSystem): boolean => traits.isHuman && !parent.isToken;

/** The copies in the world's Missions follow their Actors. */
export const dueHumanCopies = forEachCharacter({
  dependsOn: (character) => (isWorldHuman(character) ? [WORLD_ITEMS] : []),
  isDue: (character) => game.user.isGM && isWorldHuman(character) && missionsBehind(character).length > 0,
  mend: (character) => doAll(missionsBehind(character).map((mission) => () => updateCopies(mission.parent))),
});

/** Makes the Actors that the world lacks, under their own ids, so that doing it again makes none twice. */
export const createHumans = (copies: HumanCopy[]): Promise<void> =>
  createMissing(
    copies.map(({ id, name, img, ...system }) => ({ _id: id, type: "human", name, ...(img && { img }), system })),
    (id) => game.actors.has(id),
    (missing) => createDocuments("Actor", missing, { keepId: true }),
  );
