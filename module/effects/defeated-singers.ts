import { isDefeated } from "../../src/character/current.ts";
import { onActorChange } from "../foundry/actor-changes.ts";
import { asHost } from "../foundry/socket.ts";
import { t } from "../foundry/text.ts";
import { confirm } from "../ui/confirm.ts";
import { characterOf, everyCharacter } from "../world/characters.ts";
import { stopSong } from "./songs-by-hand.ts";
import { songsOf } from "./songs.ts";

/** Every tab keeps this, so that the Host is asked once for each Defeat, whichever tab is active. */
const defeated = new Set<string>();

async function askToStop(actor: Actor.Implementation): Promise<void> {
  const going = songsOf(actor)
    .map(({ parent }) => parent)
    .filter(({ id }) => characterOf(actor)?.singing(id).spp);
  if (!going.length) return;
  const words = { name: actor.token?.name ?? actor.name, songs: going.map(({ name }) => name).join(", ") };
  const stops = await confirm(t("Sustain.defeatedTitle", words), t("Sustain.defeatedQuestion", words));
  if (stops) for (const song of going) await stopSong(song);
}

function watchForDefeat(actor: Actor.Implementation): void {
  const character = characterOf(actor);
  if (!character || !isDefeated(character)) defeated.delete(actor.uuid);
  else if (!defeated.has(actor.uuid)) {
    defeated.add(actor.uuid);
    asHost(() => askToStop(actor));
  }
}

export function registerDefeatedSingers(): void {
  Hooks.once("ready", () => {
    for (const character of everyCharacter()) if (isDefeated(character)) defeated.add(character.parent.uuid);
  });
  onActorChange(watchForDefeat);
}
