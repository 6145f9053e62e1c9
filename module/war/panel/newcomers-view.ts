/** The War panel's one line about those who have come into a Song's range. */
import type { Newcomers } from "../../../src/play/newcomers.ts";
import { addNewcomers, newcomersSeen } from "../../actions/effects/newcomers.ts";
import { attempt, counted, listed, t } from "../../foundry/text.ts";
import { singersInView } from "../../map/song-rings.ts";
import type { ViewState } from "../../ui/live-element.ts";
import { partyNames } from "../../world/tokens/parties.ts";

type Offer = Newcomers & { singer: string };

/** An offer that was dismissed comes back with the Song's next singing, or when someone else comes into range. */
const dismissalsOf = ({ singer, song, card, parties }: Offer): string[] =>
  parties.map(({ actor }) => `dismissed ${singer} ${song.id} ${card} ${actor}`);

const offersIn = (view: ViewState): Offer[] =>
  singersInView()
    .filter(({ document }) => document.isOwner)
    .flatMap(({ document }) => newcomersSeen(document).map((found) => ({ ...found, singer: document.uuid })))
    .filter((offer) => !dismissalsOf(offer).every((key) => view.has(key)));

export function newcomersView(view: ViewState): object | undefined {
  const offers = offersIn(view);
  const [first] = offers;
  if (!first) return undefined;
  const everyone = new Map(offers.flatMap(({ parties }) => parties).map((party) => [party.actor, party]));
  const additions = offers.map(({ song, parties }) => t("Map.toSong", { names: partyNames(parties), song: song.name }));
  return {
    text: counted("Map.newcomers", offers.length, { names: partyNames([...everyone.values()]), song: first.song.name }),
    add: t(offers.length > 1 ? "Map.addAll" : "Map.add"),
    label: t("Map.addNamed", { additions: listed(additions) }),
  };
}

/** A Song that refuses its newcomers says why, and the others still take theirs. */
export async function addEveryNewcomer(view: ViewState): Promise<void> {
  for (const { singer, song } of offersIn(view)) await attempt(() => addNewcomers(singer, song.id));
}

export function dismissNewcomers(view: ViewState): void {
  for (const key of offersIn(view).flatMap(dismissalsOf)) view.set(key, true);
}
