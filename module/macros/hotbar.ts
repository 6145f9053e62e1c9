import { BASIC_ATTRIBUTES, type BasicAttribute } from "../../src/character/attributes.ts";
import { isOneOf, isRecord } from "../../src/values.ts";
import { defaultSource } from "../actions/effects/source.ts";
import { useEffect } from "../actions/effects/use.ts";
import { resist } from "../actions/resist.ts";
import { isStruckWith, strikeWith } from "../actions/strike-with-item.ts";
import { strike } from "../actions/strike.ts";
import { fetchItem, findActor } from "../foundry/documents.ts";
import { ATTRIBUTE_DRAG, iconPath } from "../foundry/system.ts";
import { attempt, notify, Refusal, t } from "../foundry/text.ts";
import { MISSION } from "../items/types.ts";
import { isInSecondClick } from "../ui/keys.ts";
import { refuseUnlessReadable } from "../ui/secrecy.ts";
import { openSheetOf } from "../ui/windows/windows.ts";
import { attributeLabel } from "../ui/wording/describe.ts";
import { effectOf } from "../world/items/effects.ts";

/** What a hotbar macro stands for: an Item, or an actor's Strike or one of its Attributes. */
interface Shortcut {
  uuid: string;
  attribute?: BasicAttribute;
  strike?: true;
}

async function findItem(uuid: string): Promise<Item.Implementation> {
  const item = await fetchItem(uuid);
  if (!item) throw new Refusal("gone");
  return item;
}

function actorAt(uuid: string): Actor.Implementation {
  const actor = findActor(uuid);
  if (!actor) throw new Refusal("gone");
  return actor;
}

const isMission = ({ type }: Item.Implementation): boolean => isOneOf(type, [MISSION]);

async function openMission(mission: Item.Implementation): Promise<void> {
  refuseUnlessReadable(mission);
  await openSheetOf(mission);
}

/** Does what the sheet's button would. A Mission is not used, so its sheet opens. */
export const runShortcut = ({ uuid, attribute, strike: isStrike }: Shortcut): Promise<void> =>
  attempt(async () => {
    if (isInSecondClick()) return undefined;
    if (isStrike) return strike(actorAt(uuid));
    if (isOneOf(attribute, BASIC_ATTRIBUTES)) return resist({ attribute, targets: [actorAt(uuid)] });
    const item = await findItem(uuid);
    if (isMission(item)) return openMission(item);
    const effect = effectOf(item);
    const isOwn = item.actor?.isOwner && !item.pack;
    if (isStruckWith(item)) return strikeWith(item, isOwn ? item.actor : defaultSource());
    if (effect && isOwn) return effect.use();
    return useEffect(item, { source: defaultSource() });
  });

async function lookOf({ uuid, attribute, strike: isStrike }: Shortcut): Promise<{ name: string; img: string | null }> {
  const name = findActor(uuid)?.name ?? "";
  if (isStrike) return { name: t("Strike.macro", { name }), img: iconPath("strike") };
  if (attribute)
    return { name: t("Link.macro", { name, attribute: attributeLabel(attribute) }), img: iconPath("check") };
  const item = await findItem(uuid);
  if (!isMission(item) && !effectOf(item) && !isStruckWith(item)) throw new Refusal("notUsed", { name: item.name });
  return item;
}

async function assign(shortcut: Shortcut, slot: number): Promise<void> {
  const { name, img } = await lookOf(shortcut);
  const command = `game.system.api.runShortcut(${JSON.stringify(shortcut)});`;
  const existing = game.macros.find((macro) => macro.command === command && macro.isAuthor);
  const macro = existing ?? (await Macro.create({ name, img, command, type: "script" }));
  if (macro) await game.user.assignHotbarMacro(macro, slot);
}

function onDrop(hotbar: { locked: boolean }, data: unknown, slot: number | string): false | undefined {
  if (!isRecord(data) || typeof data.uuid !== "string" || !isOneOf(data.type, ["Item", ATTRIBUTE_DRAG]))
    return undefined;
  const shortcut: Shortcut = {
    uuid: data.uuid,
    attribute: isOneOf(data.attribute, BASIC_ATTRIBUTES) ? data.attribute : undefined,
    strike: data.strike === true || undefined,
  };
  // Core calls this before it looks at the lock.
  if (hotbar.locked) notify("warn", t("Refusal.hotbarLocked"));
  else void attempt(() => assign(shortcut, Number(slot)));
  return false;
}

export function registerHotbar(): void {
  Hooks.on("hotbarDrop", onDrop);
}
