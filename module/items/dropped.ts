import { fieldsOf } from "../../src/values.ts";

/** The UUID of the document that is dropped, if it is of the wanted kind. */
export function droppedUuid({ dataTransfer }: DragEvent, kind: "Item" | "Actor"): string | undefined {
  try {
    const { type, uuid } = fieldsOf(JSON.parse(dataTransfer?.getData("text/plain") ?? ""));
    return type === kind && typeof uuid === "string" ? uuid : undefined;
  } catch {
    // Plain text can be dragged too.
    return undefined;
  }
}
