import { ATTRIBUTE_DRAG } from "../foundry/system.ts";

/** Lets an Attribute's button, or the Strike button, be dragged to the hotbar. */
export function dragShortcut({ target, dataTransfer }: DragEvent, uuid: string): void {
  const { attribute, action } = (target as Partial<HTMLElement>).dataset ?? {};
  if (!attribute && action !== "strike") return;
  const shortcut = attribute ? { attribute } : { strike: true };
  dataTransfer?.setData("text/plain", JSON.stringify({ type: ATTRIBUTE_DRAG, uuid, ...shortcut }));
}
