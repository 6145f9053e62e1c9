import { SWAY_STATES } from "../../src/character/acquiescence.ts";
import { LASTING_KINDS, type Character, type KnownTo, type Lasting } from "../../src/character/character.ts";
import { CONDITION_NAMES, COUNTERS, hasIcon, type Condition } from "../../src/character/conditions.ts";
import { conditionsOf } from "../../src/character/current.ts";
import { conditionPicture, pictureOf } from "../../src/character/lasting-pictures.ts";
import { marksMadeBy, type Watch } from "../../src/character/lasting.ts";
import { isGroup, membersOf } from "../../src/character/scores.ts";
import { hasSecrets, withoutSecrets } from "../../src/checks/secret-results.ts";
import { groupBy, isOneOf, keysOf } from "../../src/values.ts";
import { isOutOfTheFight } from "../../src/war/world.ts";
import { publicName, publicSourceName } from "../checks/names.ts";
import { ICON_PREFIX, isIcon, onActorChange } from "../foundry/actor-changes.ts";
import { findActor, findToken } from "../foundry/documents.ts";
import { shownOnToken } from "../foundry/generation.ts";
import { fixedId } from "../foundry/ids.ts";
import { Queue } from "../foundry/queue.ts";
import { activeTab } from "../foundry/socket.ts";
import { iconPath } from "../foundry/system.ts";
import { t } from "../foundry/text.ts";
import { conditionLabel, endingText, fromText } from "../ui/wording/describe.ts";
import { characterOf, type CharacterSystem } from "../world/characters/model.ts";
import { forEachCharacter, type Duty } from "../world/duty.ts";
import { liveGame } from "../world/game.ts";
import { tokensOf } from "../world/tokens/acting-token.ts";
import { ownActorUuidOf } from "../world/tokens/unlinked.ts";
import { warsOf, WORLD_ITEMS } from "../world/watching/changes.ts";
import { marksOn, ownMarksOf } from "./watchers.ts";

/** Our ActiveEffects change nothing: they are token icons, made to agree with the character's own data. */
interface Icon {
  _id: string;
  name: string;
  img: string;
  statuses: string[];
  flags?: { core: { overlay: boolean } };
}

/** These need a number or a clause, and the others follow from numbers, so none has a button on the token. */
const NOT_SET_BY_HAND = [...LASTING_KINDS.filter((kind) => kind !== "status"), "group", "watched"] as const;
const WITHOUT_BUTTON: string[] = [...NOT_SET_BY_HAND, "weary", ...SWAY_STATES];

/** Every status that an icon can carry. Core localizes the names. */
const ownStatuses = (): { id: string; name: string; img: string; hud: boolean }[] =>
  [...new Set(["defeated", ...CONDITION_NAMES.filter(hasIcon), ...NOT_SET_BY_HAND])].map((id) => ({
    id,
    name: isOneOf(id, COUNTERS) ? `AOM.Attribute.${id}` : `AOM.Status.${id}`,
    img: iconPath(id),
    hud: !WITHOUT_BUTTON.includes(id),
  }));

export const isOwnStatus = (status: unknown): boolean => ownStatuses().some(({ id }) => id === status);

/** Of core's statuses, those stay that its vision and movement depend on, such as Blind and Invisible. */
export function registerStatuses(): void {
  CONFIG.specialStatusEffects.DEFEATED = "defeated";
  const special: unknown[] = Object.values(CONFIG.specialStatusEffects);
  CONFIG.statusEffects = [...ownStatuses(), ...CONFIG.statusEffects.filter(({ id }) => special.includes(id))];
}

const iconId = (key: string): string => fixedId(ICON_PREFIX, key);

const groupIcon = (members: number): Icon => ({
  _id: iconId(`group ${members}`),
  name: t("Group.of", { members }),
  img: iconPath(`groups/${members}`),
  statuses: ["group"],
});

/** One cause of an icon. `facts` are what its words were made from, as users' languages can differ. */
interface Cause {
  words: string;
  facts: unknown[];
}

/** An icon is never renamed: its id follows from all that it says, so another takes its place. */
function iconWithCauses(picture: string, status: string, causes: Cause[], label = ""): Icon {
  const facts = new Set(causes.map((cause) => JSON.stringify(cause.facts)));
  const words = [...new Set(causes.map((cause) => cause.words))].join("; ");
  return {
    _id: iconId([picture, ...[...facts].sort()].join(" ")),
    name: label && words ? t("Icon.caused", { label, words }) : label || words,
    img: iconPath(picture),
    statuses: [status],
  };
}

function causeOf(lasting: Lasting): Cause {
  const { kind, origin, ending } = lasting;
  const source = publicSourceName(origin);
  const what = fromText(origin.name || t(`Status.${kind === "status" ? "acting" : kind}`), source);
  const end = ending.on === "cycles" ? [ending.until?.cycle, ending.until?.segment] : [!ending.war, !ending.run];
  return { words: t("Icon.until", { what, end: endingText(lasting) }), facts: [origin.name, source, ending.on, end] };
}

/** A mark's icon does not name its Feature, which is part of its bearer's sheet. */
function watchingCause({ target }: Watch): Cause {
  const name = publicName(target);
  const what = name ? t("Watch.watching", { name }) : t("Status.mark");
  return { words: t("Icon.until", { what, end: t("Watch.until") }), facts: [name] };
}

/** A hidden watcher leaves no icon, as even one with no name would tell that someone is there. */
function watchedCause({ origin, knownTo }: Watch): Cause[] {
  const name = isPublic(knownTo) ? publicSourceName(origin) : "";
  return name
    ? [{ words: t("Icon.until", { what: t("Watch.by", { name }), end: t("Watch.until") }), facts: [name] }]
    : [];
}

function markIcons(known: Character): Icon[] {
  const causes = { mark: marksMadeBy(known).map(watchingCause), watched: marksOn(known.id).flatMap(watchedCause) };
  return keysOf(causes).flatMap((status) =>
    causes[status].length ? iconWithCauses(status, status, causes[status]) : [],
  );
}

/** One icon stands for all of one kind that an effect has left, whoever its sources are. */
function effectIcons({ lasting }: Character): Icon[] {
  const left = lasting.filter(({ kind }) => kind !== "status" && kind !== "mark");
  return [...groupBy(left, (it) => `${pictureOf(it)} ${it.origin.name}`).values()].flatMap((alike) =>
    alike[0] ? iconWithCauses(pictureOf(alike[0]), alike[0].kind, alike.map(causeOf)) : [],
  );
}

/** A condition that an effect has imposed names that effect. */
function conditionIcon(condition: Condition, lasting: Lasting[] = []): Icon {
  const causes = lasting.filter(({ status, origin }) => status === condition && origin.name).map(causeOf);
  return iconWithCauses(conditionPicture({ lasting }, condition), condition, causes, conditionLabel(condition));
}

const isPublic = (knownTo: KnownTo): boolean => knownTo === "everyone";

/** Everyone sees a token's icons, so a secret result has none. */
const asAllKnowIt = (character: Character): Character =>
  hasSecrets(character, isPublic) ? withoutSecrets(character, isPublic) : character;

function iconsFor(character: Character): Map<string, Icon> {
  const known = asAllKnowIt(character);
  const icons = [...effectIcons(known), ...markIcons(known)];
  icons.push(
    ...conditionsOf(known)
      .filter((it) => hasIcon(it) && it !== "defeated")
      .map((condition) => conditionIcon(condition, known.lasting)),
  );
  if (isOutOfTheFight(liveGame, character))
    icons.push({ ...conditionIcon("defeated"), _id: iconId("overlay"), flags: { core: { overlay: true } } });
  if (isGroup(character)) icons.push(groupIcon(membersOf(character)));
  return new Map(icons.map((icon) => [icon._id, icon]));
}

function differencesOf(character: CharacterSystem): { stale: string[]; missing: Icon[] } {
  const wanted = iconsFor(character.inPlay);
  const present = character.parent.effects.filter(isIcon).map(({ id }) => id ?? "");
  return {
    stale: present.filter((id) => !wanted.has(id)),
    missing: [...wanted.values()].filter(({ _id }) => !present.includes(_id)),
  };
}

const reconciling = new Queue();

async function reconcileIcons(actor: Actor.Implementation): Promise<void> {
  // An unlinked token inherits its base Actor's icons, so it waits for any that are on their way.
  if (actor.isToken) await reconciling.run(`Actor.${actor.id}`, async () => {});
  return reconciling.run(actor.uuid, async () => {
    const character = characterOf(actor);
    if (!character) return;
    const { stale, missing } = differencesOf(character);
    if (stale.length) await actor.deleteEmbeddedDocuments("ActiveEffect", stale);
    if (missing.length) {
      const effects = missing.map((icon) => ({ ...icon, ...shownOnToken() }));
      await actor.createEmbeddedDocuments("ActiveEffect", effects, { keepId: true });
    }
  });
}

/** The change keys of everyone whom a character's icons can name. */
function namedOn({ inPlay: { id, lasting } }: CharacterSystem): string[] {
  const marks = marksOn(id);
  const named = [...lasting, ...marks].flatMap(({ origin, target }) => [
    origin.sourceToken,
    // The look of a deleted token is kept on its Actor.
    findToken(origin.sourceToken) ? "" : origin.source,
    target?.token ?? "",
  ]);
  return [...new Set([...named, ...marks.map(({ origin }) => origin.source)])].filter(Boolean);
}

const ownIcons = forEachCharacter({
  dependsOn: (character) => [warsOf(character.parent.uuid), WORLD_ITEMS, ...namedOn(character)],
  isDue(character) {
    const { stale, missing } = differencesOf(character);
    return stale.length > 0 || missing.length > 0;
  },
  mend: ({ parent }) => reconcileIcons(parent),
});

/** The unlinked tokens of a watched Actor inherit its icon, and must be rid of it. */
function withInheritors(uuid: string): string[] {
  const actor = findActor(uuid);
  const unlinked = actor && !actor.isToken ? tokensOf(actor).filter(({ actorLink }) => !actorLink) : [];
  return [uuid, ...unlinked.map(ownActorUuidOf)];
}

/** A new mark changes nothing on its target, so a look at the watcher takes in those whom it watches. */
export const dueIcons: Duty = {
  ...ownIcons,
  look(uuid) {
    const watched = ownMarksOf(findActor(uuid)).flatMap(({ target }) => withInheritors(target.actor));
    const findings = [uuid, ...watched].map((subject) => ownIcons.look(subject));
    return {
      writes: findings.flatMap(({ writes }) => writes),
      dependsOn: [...watched, ...findings.flatMap(({ dependsOn }) => dependsOn)],
    };
  },
};

/** Whoever changed the character mends its icons. A failure is mended by the reconciler. */
function mendIcons(actor: Actor.Implementation | null, userId: string): void {
  if (actor && userId === game.user.id && activeTab.isHeld) reconcileIcons(actor).catch(console.warn);
}

export function registerIcons(): void {
  Hooks.on("createActor", (actor, _options, userId) => mendIcons(actor, userId));
  onActorChange(mendIcons);
  Hooks.on("updateCombatant", ({ actor }, changes, _options, userId) => {
    if ("defeated" in changes) mendIcons(actor, userId);
  });
  Hooks.on("deleteCombatant", ({ actor }, _options, userId) => mendIcons(actor, userId));
  Hooks.on("deleteCombat", ({ combatants }, _options, userId) => {
    for (const { actor, defeated } of combatants) if (defeated) mendIcons(actor, userId);
  });
}
