/** Makes an existing enemy stronger or weaker, with the values that Make an enemy suggests for its Power or Level. */
import { BASIC_ATTRIBUTES } from "../../../src/character/attributes.ts";
import { scoreOf } from "../../../src/character/scores.ts";
import { freshEnemy } from "../../../src/enemy/draft.ts";
import { summed, type ByAttribute } from "../../../src/growth/orders.ts";
import { recordOf } from "../../../src/values.ts";
import { notify, Refusal, t } from "../../foundry/text.ts";
import { updateSystem } from "../../foundry/writes.ts";
import { confirm } from "../../ui/windows/confirm.ts";
import { attributeLabel } from "../../ui/wording/describe.ts";
import { characterOf, type CharacterSystem, type StoredCharacter } from "../../world/characters/model.ts";
import { growingOf } from "../stored.ts";
import { rankName, rankWord } from "../words.ts";
import { plannedFrom, type Planned } from "./draft.ts";

/** An elohim's suggestions follow from its Orders, so one that has none gets no offer. */
function mayRefit(character: CharacterSystem): boolean {
  const hasSuggestions = character.traits.isRankAndFile || growingOf(character).orders.length > 0;
  return game.user.isGM && character.side === "unholy" && hasSuggestions;
}

export function refitView(character: CharacterSystem): object | undefined {
  if (!mayRefit(character)) return undefined;
  return {
    text: t("Enemy.Refit.hint", { word: rankWord(character) }),
    button: t("Enemy.Refit.button", { rank: rankName(character, character.stored.rank) }),
  };
}

function suggestedFor(character: CharacterSystem): Planned {
  const { orders, primary, secondary, figures } = growingOf(character);
  const kind = character.traits.isRankAndFile ? "minions" : "elohim";
  return plannedFrom({ ...freshEnemy(), kind, power: figures.rank, orders, primary, secondary }, []);
}

/** The Seeds that wait are replaced too, as those which have sprouted in the suggestion would otherwise count twice. */
function seedsOf({ growing }: Planned): Partial<Pick<StoredCharacter["growth"], "seeds" | "spiritSeeds">> {
  if (!growing) return {};
  const countsOf = (kind: "seeds" | "spiritSeeds"): ByAttribute =>
    recordOf(BASIC_ATTRIBUTES, (attribute) => growing.figures[`${kind}.${attribute}`]);
  return { seeds: countsOf("seeds"), spiritSeeds: countsOf("spiritSeeds") };
}

function changesText({ stored }: CharacterSystem, enemy: Planned): string[] {
  const scores = enemy.scores.map(({ key, natural }) => ({
    name: attributeLabel(key),
    from: scoreOf(stored, key).natural,
    to: natural,
  }));
  const seeds = (["seeds", "spiritSeeds"] as const).map((kind) => ({
    name: t(`Enemy.Refit.${kind}`),
    from: summed(stored.growth[kind]),
    to: summed(seedsOf(enemy)[kind] ?? stored.growth[kind]),
  }));
  return [...scores, ...seeds].filter(({ from, to }) => from !== to).map((change) => t("Enemy.Refit.change", change));
}

/** An enemy's suggested values, and the words that tell the Host of them. */
interface Offer {
  character: CharacterSystem;
  enemy: Planned;
  words: { name: string; rank: string; changes: string };
}

function offerFor(actor: Actor.Implementation): Offer | undefined {
  const character = characterOf(actor);
  if (!character || !mayRefit(character)) return undefined;
  const enemy = suggestedFor(character);
  const changes = changesText(character, enemy).join("\n");
  return { character, enemy, words: { name: actor.name, rank: rankName(character, character.stored.rank), changes } };
}

/** Only what the Host was shown is replaced, so an answer does not count if those numbers have changed since. */
export async function askRefit(actor: Actor.Implementation): Promise<void> {
  const asked = offerFor(actor);
  if (!asked) throw new Refusal("hostOnly");
  const { words } = asked;
  if (!words.changes) return notify("info", t("Enemy.Refit.same", words));
  const answers = { yes: t("Enemy.Refit.yes"), no: t("Enemy.Refit.no") };
  if (!(await confirm(t("Enemy.Refit.title", words), t("Enemy.Refit.question", words), answers))) return;
  const offer = offerFor(actor);
  if (offer?.words.changes !== words.changes) throw new Refusal("changedWhileAsked", { name: actor.name });
  await updateSystem<StoredCharacter>(offer.character, {
    attributes: Object.fromEntries(offer.enemy.scores.map(({ key, natural }) => [key, { natural }])),
    growth: seedsOf(offer.enemy),
  });
}
