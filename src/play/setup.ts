/** A check before it has rows. */
import type { Feature, Maneuver } from "../character/abilities/feature.ts";
import { allFeaturesOf } from "../character/abilities/granted.ts";
import type { Weapon } from "../character/abilities/weapon.ts";
import { BY_HAND, type Character, type Origin } from "../character/character.ts";
import { ownOrigin } from "../character/lasting.ts";
import type { Party } from "../character/party.ts";
import type { Check, Declared, Switch } from "../checks/check.ts";
import type { CheckKindName } from "../checks/kinds/index.ts";
import { toClause } from "../effects/clause.ts";
import type { Action } from "../war/actions.ts";
import { inclusionOf } from "../war/included.ts";

type Given =
  | "kind"
  | "origin"
  | "opponent"
  | "allegiance"
  | "resisted"
  | "attribute"
  | "investment"
  | "tier"
  | "family"
  | "clauses"
  | "ending";

/** `draftCheck` copies each of these to the check by name. */
export interface Setup extends Pick<Check, Given>, Partial<Pick<Check, "mode" | "isRecheck" | "eachTarget" | "area">> {
  declared?: Partial<Declared>;
  /** The Features that are switched on in every row. */
  switches?: Switch[];
  /** What every roller Strikes with, if not the weapon in hand. A roller who owns it takes it up. */
  weapon?: Weapon | null;
  /** The action that the check counts as, which sets what it costs the rollers in War. */
  action?: Action;
  /** The UUID of the Item that is used. */
  item?: string;
}

/** The name and the picture that head a card. */
type Heading = Pick<Origin, "name" | "img">;

/** A check with no Item behind it. It gets an origin of its own when it is drafted, so it replaces nothing that lasts. */
export const plainSetup = (kind: CheckKindName, { name, img }: Heading): Setup => ({
  kind,
  origin: { ...ownOrigin("", name), img },
  opponent: null,
  allegiance: "unholy",
  resisted: true,
  attribute: "",
  investment: { kind: "factor", value: 0 },
  tier: 0,
  family: "",
  clauses: [],
  ending: { ...BY_HAND },
});

/** What a Strike counts as in a Turn. A dash is its Maneuver's action with no Strike. */
export const strikeAction = (maneuver?: Maneuver): Action => ({
  kind: "strike",
  name: maneuver?.name,
  count: maneuver?.cost,
  ignoresStance: maneuver?.inStance === "costsTheSame",
  includes: maneuver && inclusionOf(maneuver),
});

/** The setup of a Strike. A Maneuver gives the card its name, and its note is shown at the top of the card. */
export const strikeSetup = (heading: Heading, defender: Party, maneuver?: Maneuver): Setup => ({
  ...plainSetup("strike", { ...heading, name: maneuver?.name ?? heading.name }),
  opponent: defender,
  declared: { against: "endurance" },
  clauses: maneuver?.note ? [toClause({ kind: "note", text: maneuver.note })] : [],
  switches: maneuver ? [{ side: "roller", feature: maneuver.id }] : [],
  action: strikeAction(maneuver),
});

/** The Feature by which a character can watch a target, if it has one. */
export const watchingFeatureOf = (character: Character): Feature | undefined =>
  allFeaturesOf(character).find(({ clauses }) => clauses.some(({ kind }) => kind === "mark"));

/** To watch a target is to make a plain Perception roll at it, which marks it on a Pass. */
export const watchSetup = (heading: Heading, target: Party): Setup => ({
  ...plainSetup("perception", heading),
  opponent: target,
  action: { kind: "perception", name: heading.name },
});
