import { fieldsOf } from "../../src/values.ts";
import { notify, t } from "../foundry/text.ts";
import { FEATURE } from "./feature.ts";

/** A Feature is had, and never used, so it has no business on a token or the hotbar. */
function refuseFeature(_place: unknown, data: unknown): false | undefined {
  const { uuid } = fieldsOf(data);
  if (typeof uuid !== "string" || fieldsOf(data).type !== "Item") return undefined;
  const { type, name } = fieldsOf(foundry.utils.fromUuidSync(uuid, { strict: false }));
  if (type !== FEATURE) return undefined;
  notify("warn", t("Feature.notUsed", { name: String(name) }));
  return false;
}

/** Before the hotbar's own listener, which would make a macro of it. */
export function registerFeatureDrops(): void {
  Hooks.on("dropCanvasData", refuseFeature);
  Hooks.on("hotbarDrop", refuseFeature);
}
