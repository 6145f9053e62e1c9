import { BASIC_ATTRIBUTES, type BasicAttribute } from "../../src/character/attributes.ts";
import { isOneOf, isRecord } from "../../src/values.ts";
import { resist } from "../checks/resist.ts";
import { effectOf } from "../effects/effect-item.ts";
import { sourceAtHand, useEffect } from "../effects/use.ts";
import { fetchItem, findActor } from "../foundry/documents.ts";
import { ATTRIBUTE_DRAG, iconPath } from "../foundry/system.ts";
import { attempt, notify, Refusal, t } from "../foundry/text.ts";
import { attributeLabel } from "../ui/describe.ts";
import { isInSecondClick } from "../ui/keys.ts";

/** What a hotbar macro stands for: an Item, or one Attribute of an actor. */
interface Shortcut {
  uuid: string;
  attribute?: BasicAttribute;
}

async function findItem(uuid: string): Promise<Item.Implementation> {
  const item = await fetchItem(uuid);
  if (!item) throw new Refusal("gone");
  return item;
}

/** Does what the sheet's button would. */
export const runShortcut = ({ uuid, attribute }: Shortcut): Promise<void> =>
  attempt(async () => {
    if (isInSecondClick()) return undefined;
    if (isOneOf(attribute, BASIC_ATTRIBUTES)) {
      const actor = findActor(uuid);
      if (!actor) throw new Refusal("gone");
      return resist({ attribute, targets: [actor] });
    }
    const item = await findItem(uuid);
    const effect = effectOf(item);
    if (effect && item.actor?.isOwner && !item.pack) return effect.use();
    return useEffect(item, { source: sourceAtHand() });
  });

async function assign(shortcut: Shortcut, slot: number): Promise<void> {
  const { uuid, attribute } = shortcut;
  const words = { name: findActor(uuid)?.name ?? "", attribute: attribute ? attributeLabel(attribute) : "" };
  const { name, img } = attribute ? { name: t("Link.macro", words), img: iconPath("check") } : await findItem(uuid);
  const command = `game.system.api.runShortcut(${JSON.stringify(shortcut)});`;
  const existing = game.macros.find((macro) => macro.command === command && macro.isAuthor);
  const macro = existing ?? (await Macro.create({ name, img, command, type: "script" }));
  if (macro) await game.user.assignHotbarMacro(macro, slot);
}

function onDrop(hotbar: { locked: boolean }, data: unknown, slot: number | string): false | undefined {
  if (!isRecord(data) || typeof data.uuid !== "string" || !isOneOf(data.type, ["Item", ATTRIBUTE_DRAG]))
    return undefined;
  const shortcut = {
    uuid: data.uuid,
    attribute: isOneOf(data.attribute, BASIC_ATTRIBUTES) ? data.attribute : undefined,
  };
  // Core calls this before it looks at the lock.
  if (hotbar.locked) notify("warn", t("Refusal.hotbarLocked"));
  else void attempt(() => assign(shortcut, Number(slot)));
  return false;
}

export function registerHotbar(): void {
  Hooks.on("hotbarDrop", onDrop);
}
