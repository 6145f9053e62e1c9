import { LiveElement } from "../../ui/live-element.ts";

/** A placeholder for the panel's document, as the panel shows no single document. */
export const PANEL = { id: "panel" };

/** An element of the panel, if the panel is open and has one. */
export const findInPanel = (selector: string): HTMLElement | undefined =>
  LiveElement.copiesOf(PANEL)[0]?.querySelector<HTMLElement>(selector) ?? undefined;
