import { t, type KeyUnder, type Words } from "../../foundry/text.ts";

export interface Button {
  action: string;
  label: string;
  style?: "primary" | "quiet";
  /** What pressing it would come to, shown small under its label. */
  note?: string;
  /** True if the button may be clicked again before the last click has been saved. */
  repeats?: boolean;
  /** The side of a check that it acts for. */
  side?: string;
}

export const button = (action: KeyUnder<"Action">, style?: Button["style"], words?: Words): Button => ({
  action,
  label: t(`Action.${action}`, words),
  style,
});

export const offered = (...buttons: (Button | false)[]): Button[] => buttons.filter((offer) => offer !== false);

export const withoutGold = (offer: Button): Button =>
  offer.style === "primary" ? { ...offer, style: undefined } : offer;

/** A card has one gold button. The first to ask for it keeps its gold. */
export class Gold {
  #isTaken = false;

  share(buttons: Button[]): Button[] {
    if (this.#isTaken) return buttons.map(withoutGold);
    this.#isTaken = buttons.some(({ style }) => style === "primary");
    return buttons;
  }
}
