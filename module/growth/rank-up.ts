import { BASIC_ATTRIBUTES } from "../../src/character/attributes.ts";
import { tierOfRank } from "../../src/character/tier.ts";
import type { Focus } from "../../src/growth/creation.ts";
import type { Growing } from "../../src/growth/history.ts";
import { allAt } from "../../src/growth/orders.ts";
import { giftsAt, type RankChoices } from "../../src/growth/ranks.ts";
import { seedsAt } from "../../src/growth/seeds.ts";
import { counted, notify, Refusal, t } from "../foundry/text.ts";
import { attributeLabel } from "../ui/wording/describe.ts";
import type { SheetForm } from "../ui/sheet/sheet-form.ts";
import { action } from "../ui/sheet/sheet.ts";
import { openWindow } from "../ui/windows/windows.ts";
import { characterOf, type CharacterSystem } from "../world/characters/model.ts";
import { focusFields, missingText, seedsView, withSeedPlaced, type SeedMove } from "./choices.ts";
import { ChoosingWindow, pageOf } from "./choosing-window.ts";
import { rollInChat } from "./rolling.ts";
import { advanceOf, grow, growingOf } from "./stored.ts";
import { rankName } from "./words.ts";

/** The windows by Actor UUID, kept so that closing one loses neither its choices nor its dice. */
const drafts = new Map<string, RankUp>();

const freshChoices = (rank: number, { primary, secondary }: Focus): RankChoices => ({
  rank,
  primary,
  secondary,
  faces: [],
  chosen: allAt(0),
  spiritSeeds: allAt(0),
});

function giftsText(choices: RankChoices, { figures, orders }: Growing): string[] {
  const { rank } = choices;
  const gifts = giftsAt(rank, choices, orders);
  const naturals = BASIC_ATTRIBUTES.filter((attribute) => gifts.natural[attribute]).map((attribute) => {
    const from = figures[`natural.${attribute}`];
    return t("Growth.Sprout.grows", {
      attribute: attributeLabel(attribute),
      from,
      to: from + gifts.natural[attribute],
    });
  });
  const counts = { ...gifts, seeds: seedsAt(rank).seeds };
  return [
    ...(tierOfRank(rank) > tierOfRank(rank - 1) ? [t("Sheet.tierNumber", { tier: tierOfRank(rank) })] : []),
    ...naturals,
    ...(["seeds", "spiritSeeds", "socialPoints", "maneuverPoints"] as const)
      .filter((figure) => counts[figure])
      .map((figure) => counted(`Growth.Count.${figure}`, counts[figure])),
  ];
}

function leftToTheHost(choices: RankChoices): string {
  if (tierOfRank(choices.rank) > tierOfRank(choices.rank - 1)) return t("Growth.RankUp.newTier");
  return giftsAt(choices.rank, choices, []).spiritSeeds ? t("Growth.RankUp.milestone") : "";
}

/** Shows what the next Rank gives, and takes the player's choices. */
class RankUp extends ChoosingWindow<RankChoices> {
  static override DEFAULT_OPTIONS: object = {
    position: { width: 540, height: 690 },
    actions: {
      rollSeeds: action((sheet: RankUp) => sheet.edit(() => sheet.#rollSeeds())),
      finish: action((sheet: RankUp) => sheet.edit(() => sheet.#finish())),
    },
  };

  static override PARTS = pageOf("rank-up");

  #problem = "";

  get choices(): RankChoices {
    return this.draft;
  }

  get #character(): CharacterSystem {
    const character = characterOf(this.actor);
    if (!character) throw new Refusal("gone");
    return character;
  }

  override get title(): string {
    return `${this.actor.name}: ${rankName(this.#character, this.choices.rank)}`;
  }

  protected contents(form: SheetForm): object {
    const { choices } = this;
    const character = this.#character;
    const { primary, secondary } = character.growth;
    const hasFocus = primary && secondary && primary !== secondary;
    if (hasFocus) Object.assign(choices, { primary, secondary });
    const rank = rankName(character, choices.rank);
    return {
      isUnholy: character.side === "unholy",
      heading: t("Growth.RankUp.gives", { rank }),
      focus: !hasFocus && focusFields(choices, form, (focus) => Object.assign(choices, focus)),
      gifts: giftsText(choices, growingOf(character)),
      note: leftToTheHost(choices),
      seeds: {
        ...seedsView(choices, form, (faces) => (choices.faces = faces)),
        roll: !choices.faces.length && t("Growth.roll", { dice: `${seedsAt(choices.rank).dice}d6` }),
      },
      problem: this.#problem && missingText(choices),
      finish: t("Growth.take", { rank }),
    };
  }

  protected moveSeed(move: SeedMove): void {
    this.choices[move.kind] = withSeedPlaced(this.choices, move);
  }

  async #rollSeeds(): Promise<void> {
    const { choices } = this;
    if (choices.faces.length) return;
    const flavor = t("Growth.Seeds.flavor");
    choices.faces = await rollInChat({
      name: this.actor.name,
      flavor,
      attributes: [],
      count: seedsAt(choices.rank).dice,
    });
  }

  async #finish(): Promise<void> {
    this.#problem = missingText(this.choices);
    if (drafts.get(this.actor.uuid) !== this || this.#problem || this.pointsAtRefusal()) return;
    const id = foundry.utils.randomID();
    await grow(this.actor, { type: "rankUp", id, choices: this.choices });
    if (!advanceOf(this.actor, id)) throw new Refusal("rankNotDue", { name: this.actor.name });
    drafts.delete(this.actor.uuid);
    this.discardDraft();
    notify(
      "info",
      t("Growth.RankUp.done", { name: this.actor.name, rank: rankName(this.#character, this.choices.rank) }),
    );
    await this.close();
  }
}

export async function openRankUp(actor: Actor.Implementation): Promise<void> {
  const stored = characterOf(actor)?.stored;
  if (!stored) return;
  const rank = stored.rank + 1;
  const earlier = drafts.get(actor.uuid);
  const draft =
    earlier?.choices.rank === rank ? earlier : new RankUp(actor, `rank ${rank}`, freshChoices(rank, stored.growth));
  if (draft !== earlier) await earlier?.close();
  drafts.set(actor.uuid, draft);
  await openWindow(draft);
}
