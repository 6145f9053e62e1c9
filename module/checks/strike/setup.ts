/** Who Strikes whom, and with what. */
import type { Party } from "../../../src/checks/check.ts";
import { toClause } from "../../../src/effects/clause.ts";
import { selectedTokens, targetedTokens } from "../../foundry/documents.ts";
import { Refusal, t } from "../../foundry/text.ts";
import { updateSystem } from "../../foundry/writes.ts";
import type { Maneuver, WeaponSystem } from "../../world/arms.ts";
import type { CharacterSystem, StoredCharacter } from "../../world/characters.ts";
import { actorUuidOf, partyFor, type Subject } from "../../world/parties.ts";
import { charge, payAll, type Refund } from "../../world/spending.ts";
import { soleStandInFor, standInsFor } from "../../world/stand-ins.ts";
import { bareSetup, type Setup } from "../setup.ts";
import { charactersAmong } from "../targets.ts";

/** The one token that is given, or else targeted. */
export function defenderAgainst(actor: Actor.Implementation, given?: Subject): Party {
  const targets = given ? [given] : targetedTokens();
  const [target] = targets.length === 1 ? charactersAmong(targets) : [];
  const defender = target && partyFor(target);
  if (!defender || defender.actor === actor.uuid) throw new Refusal("oneDefender");
  return defender;
}

/** All the selected tokens, if the actor is one of them, and otherwise the actor alone. */
export function strikersWith(actor: Actor.Implementation, { actor: defender }: Party): Subject[] {
  const selected = selectedTokens().filter((token) => token.actor?.uuid !== defender);
  const standIns = standInsFor(actor);
  const isSelected = selected.some((token) => token.actor?.uuid === actor.uuid || standIns.includes(token));
  const strikers = charactersAmong(isSelected ? selected : [soleStandInFor(actor)]);
  if (strikers.some((striker) => actorUuidOf(striker) === defender)) throw new Refusal("oneDefender");
  return strikers;
}

/** What a Maneuver's modifiers cannot say heads its card. */
export const strikeSetup = (opponent: Party, maneuver?: Maneuver): Setup => ({
  ...bareSetup("strike", maneuver?.name ?? t("Strike.title"), "strike"),
  opponent,
  declared: { against: "endurance" },
  clauses: maneuver?.note ? [toClause({ kind: "note", text: maneuver.note })] : [],
  switches: maneuver ? [{ side: "roller", feature: maneuver.id }] : [],
  action: { kind: "strike", name: maneuver?.name, count: maneuver?.cost },
});

/** Takes up one of a character's own weapons, which in War costs an Action Point. */
export async function wield(character: CharacterSystem, weapon?: WeaponSystem): Promise<Refund | undefined> {
  const { id, name, actor } = weapon?.parent ?? {};
  const before = character.weaponInHand?.parent.id ?? "";
  if (!id || id === before || actor?.uuid !== character.parent.uuid || !actor.isOwner) return undefined;
  const takeUp = (inHand: string): Promise<void> => updateSystem<StoredCharacter>(character, { inHand });
  return payAll([() => charge(character, { kind: "weapon", name }), () => takeUp(id).then(() => () => takeUp(before))]);
}
