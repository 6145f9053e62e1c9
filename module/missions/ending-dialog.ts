/** The one window in which the Host ends a Mission: its Honor, the Seeds that sprout, and recovery. */
import { allAt, summed } from "../../src/growth/orders.ts";
import type { Sprouting } from "../../src/growth/seeds.ts";
import { LIMITS } from "../../src/limits.ts";
import { latestWarOf } from "../../src/war/world.ts";
import { countField } from "../checks/fields.ts";
import { Refusal, t } from "../foundry/text.ts";
import { shareOf, shareText, type Award } from "../growth/award-dialog.ts";
import { askFigures, figuresFor, hasStandIn, standInText } from "../growth/order-figures.ts";
import { growthText, seedFields, sproutingIn, tooHighText } from "../growth/sprouting.ts";
import { growingOf } from "../growth/stored.ts";
import { askForm } from "../ui/form/dialog.ts";
import { optionsOf, type Field, type Values } from "../ui/form/field.ts";
import { previewOf } from "../ui/form/preview.ts";
import { recoveryFields, recoveryIn } from "../war/summary/recovering.ts";
import type { CharacterSystem } from "../world/characters/model.ts";
import { liveGame } from "../world/game.ts";
import { partyMembers } from "../world/party.ts";
import { endMission } from "./ending.ts";
import { missionInPlay, type MissionModel } from "./model.ts";

/** A member, and the name that its fields begin with. */
interface Member {
  character: CharacterSystem;
  name: string;
  key: string;
}

const multipliersOf = ({ character }: Member): Sprouting["multipliers"] | null =>
  figuresFor(growingOf(character).orders).multipliers ?? null;

const holdsUnknownSeeds = (member: Member): boolean =>
  !multipliersOf(member) && summed(member.character.growth.seeds) > 0;

const seedsWait = (member: Member, { unknown }: Values): boolean => unknown === "wait" && holdsUnknownSeeds(member);

const countsOf = (member: Member): Field[] =>
  seedFields(growingOf(member.character), multipliersOf(member), `${member.key}-`);

function seedFieldsOf(member: Member): Field[] {
  const counts = countsOf(member);
  if (!counts.length) return [];
  const name = `${member.key}-sprouts`;
  const options = optionsOf(["none", "all", "some"], "Mission.Ending.Sprouts");
  const label = t("Mission.Ending.seedsOf", { name: member.name });
  return [
    { name, label, value: "none", options, when: ({ sprouts }) => sprouts === "each" },
    ...counts.map((field) => ({
      ...field,
      value: null,
      placeholder: "0",
      when: (values: Values) => values[name] === "some",
    })),
  ];
}

/** The choice of what becomes of Seeds whose multipliers are not known, if any member holds such Seeds. */
function unknownMultipliersField(members: Member[]): Field[] {
  if (!members.some(holdsUnknownSeeds)) return [];
  const options = optionsOf(["ask", "wait"], "Mission.Ending.Unknown");
  const when = ({ sprouts }: Values): boolean => sprouts !== "none";
  return [{ name: "unknown", label: t("Mission.Ending.unknown"), value: "ask", options, when }];
}

function fieldsFor({ honor }: MissionModel, members: Member[]): Field[] {
  if (!members.length) return [];
  const seeds = members.flatMap(seedFieldsOf);
  const options = optionsOf(["none", "all", "each"], "Mission.Ending.Sprouts");
  return [
    {
      ...countField("honor", t("Growth.Award.amountInAll"), LIMITS.honor),
      value: honor || null,
      hint: t("Growth.Award.shared"),
    },
    ...members.map(({ key, name }) => ({ name: key, label: name, value: true })),
    ...(seeds.length ? [{ name: "sprouts", label: t("Mission.Ending.seeds"), value: "none", options }] : []),
    ...unknownMultipliersField(members),
    ...seeds,
    {
      name: "recovers",
      heading: t("Mission.Ending.recovery"),
      label: t("Mission.Ending.recover"),
      hint: t("Mission.Ending.recoverHint"),
      value: false,
    },
    ...recoveryFields(({ recovers }) => recovers === true),
  ];
}

function sproutingOf(member: Member, values: Values): Sprouting | null {
  const which = values.sprouts === "each" ? values[`${member.key}-sprouts`] : values[member.key] && values.sprouts;
  if (which !== "all" && which !== "some") return null;
  const counts =
    which === "all" ? Object.fromEntries(countsOf(member).map(({ name, value }) => [name, value])) : values;
  const sprouting = sproutingIn(counts, multipliersOf(member) ?? allAt(0), `${member.key}-`);
  // Spirit Seeds need no multipliers, so they sprout even while the others wait.
  if (seedsWait(member, values)) sprouting.seeds = allAt(0);
  return summed(sprouting.seeds) + summed(sprouting.spiritSeeds) ? sprouting : null;
}

const lacksMultipliers = (member: Member, values: Values): boolean =>
  !multipliersOf(member) && summed(sproutingOf(member, values)?.seeds ?? allAt(0)) > 0;

const tickedIn = (values: Values, members: Member[]): Member[] => members.filter(({ key }) => values[key]);

const awardIn = (values: Values, members: Member[]): Award => ({
  id: "",
  amount: Number(values.honor ?? 0),
  reason: "",
  members: tickedIn(values, members).map(({ character }) => character.parent.uuid),
});

function previewLine(member: Member, values: Values, award: Award): string {
  const { character, name } = member;
  const sprouting = sproutingOf(member, values);
  const growth = lacksMultipliers(member, values)
    ? t("Mission.Ending.needsMultipliers")
    : sprouting && growthText(growingOf(character), sprouting);
  const waiting = seedsWait(member, values) && t("Mission.Ending.seedsWait");
  const honor = award.amount ? shareText(character, award) : (growth || waiting) && `${name}:`;
  const { orders } = growingOf(character);
  const standIn = sprouting && summed(sprouting.seeds) > 0 && hasStandIn(orders) && `(${standInText(orders)})`;
  return [honor, waiting, growth, standIn].filter(Boolean).join(" ");
}

function problemOf(member: Member, values: Values): string | undefined {
  const { name, key } = member;
  const [sprouting, growing] = [sproutingOf(member, values), growingOf(member.character)];
  const lacksCounts = values[`${key}-sprouts`] === "some" && !countsOf(member).some((field) => values[field.name]);
  if (lacksCounts) return t("Mission.Ending.needsSeeds", { name });
  if (!sprouting) return undefined;
  if (!values[key]) return t("Mission.Ending.notTicked", { name });
  if (summed(sprouting.seeds) && !growing.orders.length) return t("Refusal.noOrders", { name });
  const tooHigh = tooHighText(growing, sprouting);
  return tooHigh && `${name}: ${tooHigh}`;
}

function problemIn(values: Values, members: Member[]): string | undefined {
  const award = awardIn(values, members);
  if (values.recovers && !recoveryIn(values)) return t("Summary.needsAmount");
  if (!award.members.length && (award.amount || recoveryIn(values))) return t("Summary.needsCharacter");
  if (award.amount && !shareOf(award)) return t("Growth.Award.tooLittle");
  return members.map((member) => problemOf(member, values)).find(Boolean);
}

/** Asks for the multipliers that the chosen Seeds need, and says whether all are now known. */
async function askMultipliers(values: Values, members: Member[]): Promise<boolean> {
  for (const member of members)
    if (lacksMultipliers(member, values) && !(await askFigures(growingOf(member.character).orders, "multipliers")))
      return false;
  return true;
}

const isAtWar = ({ character }: Member): boolean => latestWarOf(liveGame, character.parent.uuid) !== undefined;

/** The window comes back, filled in, if multipliers turn out too high. If they were not given, it offers to let the Seeds wait. */
async function askAnswers(mission: MissionModel, members: Member[], before: Values = {}): Promise<Values | null> {
  const values = await askForm<Values>({
    title: t("Mission.end"),
    intro: t(members.length ? "Mission.Ending.intro" : "Mission.Ending.noParty", { name: mission.parent.name }),
    warning: members.some(isAtWar) ? t("Mission.Ending.atWar") : "",
    submit: t("Mission.end"),
    isWide: members.length > 0,
    fields: fieldsFor(mission, members).map((it) => (it.name in before ? { ...it, value: before[it.name] } : it)),
    preview: (typed) =>
      previewOf(tickedIn(typed, members).flatMap((it) => previewLine(it, typed, awardIn(typed, members)) || [])),
    check: (typed) => problemIn(typed, members),
  });
  if (!values) return null;
  if (!(await askMultipliers(values, members))) return askAnswers(mission, members, { ...values, unknown: "wait" });
  return problemIn(values, members) ? askAnswers(mission, members, values) : values;
}

let isAsking = false;

export async function askEnding(): Promise<void> {
  if (!game.user.isGM) throw new Refusal("hostOnly");
  const mission = missionInPlay();
  const playing = mission?.playing;
  if (!mission || !playing || isAsking) return;
  const members = partyMembers().map((character, at) => ({
    character,
    name: character.parent.name,
    key: `member${at}`,
  }));
  isAsking = true;
  const values = await askAnswers(mission, members).finally(() => (isAsking = false));
  if (!values) return;
  const award = awardIn(values, members);
  await endMission(playing.id, {
    name: mission.parent.name,
    share: award.amount && shareOf(award),
    members: tickedIn(values, members).map((it) => ({
      actor: it.character.parent.uuid,
      sprouting: sproutingOf(it, values),
    })),
    recovery: recoveryIn(values),
  });
}
