/** Core's list keeps the name and the picture that a token had when it joined, and lists one that was hidden since. */
import { iconPath } from "../../foundry/system.ts";
import { asShown, partyFor } from "../../world/tokens/parties.ts";
import { isSeen } from "./order.ts";

type Look = { name: string; img: string };

/** What each row shows, for as long as core keeps that row. */
const shownIn = new WeakMap<HTMLElement, Look>();

/** A name or a picture that the Host gave to the Combatant itself comes before its token's. */
function lookOf(combatant: Combatant.Implementation, token: TokenDocument.Implementation): Look {
  if (!isSeen(combatant)) return asShown({ ...partyFor(token), hidden: true });
  const { name, img } = combatant._source;
  return { name: name || token.name, img: img || (token.texture.src ?? "") };
}

/** A row is touched only where it is out of date, so that other modules' changes to it stay. */
export function showLook(combatant: Combatant.Implementation, row: HTMLElement): void {
  const { token } = combatant;
  if (!token) return;
  row.classList.toggle("aom-unseen", !isSeen(combatant));
  const before = shownIn.get(row) ?? { name: combatant.name, img: combatant.img ?? "" };
  const look = lookOf(combatant, token);
  shownIn.set(row, look);

  const label = row.querySelector(".token-name .name");
  const picture = row.querySelector<HTMLImageElement>("img.token-image");
  if (label && look.name !== before.name) label.textContent = look.name;
  // A long name is cut short in its row.
  label?.setAttribute("title", look.name);
  if (picture && look.name !== before.name) picture.alt = look.name;
  if (picture && look.img !== before.img) picture.src = stillPicture(look.img);
}

/** An image cannot show a video. */
const stillPicture = (src: string): string =>
  foundry.helpers.media.VideoHelper.hasVideoExtension(src) ? iconPath("elohim") : src;
