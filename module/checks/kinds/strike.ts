import { WEARABLE_ATTRIBUTES, type WarAttribute, type WearableAttribute } from "../../../src/character/attributes.ts";
import { partyOf, type Party } from "../../../src/checks/check.ts";
import type { BandOf } from "../../../src/checks/kinds/index.ts";
import { blowsOf } from "../../../src/checks/kinds/strike.ts";
import { resultOf } from "../../../src/checks/row.ts";
import { LIMITS } from "../../../src/limits.ts";
import { selectedTokens, targetedTokens } from "../../foundry/documents.ts";
import { counted, Refusal, t } from "../../foundry/text.ts";
import { attributeLabel } from "../../ui/describe.ts";
import { optionsOf } from "../../ui/form/field.ts";
import { mayStudy } from "../../ui/secrecy.ts";
import { actorUuidOf, namesOf, partyFor, type Subject } from "../../world/parties.ts";
import { soleStandInFor, standInsFor } from "../../world/stand-ins.ts";
import { countField, soleTargetOf } from "../fields.ts";
import { nameOf } from "../names.ts";
import { bareSetup } from "../setup.ts";
import { charactersAmong } from "../targets.ts";
import type { CheckDialog, CheckWording, FactorView } from "./wording.ts";

type Answers = { against: WearableAttribute; bonus: number | null; force: number | null };

/** All the selected tokens, if the actor is one of them, and otherwise the actor alone. */
function strikersWith(actor: Actor.Implementation, defender: string): Subject[] {
  const selected = selectedTokens().filter((token) => token.actor?.uuid !== defender);
  const standIns = standInsFor(actor);
  const isSelected = selected.some((token) => token.actor?.uuid === actor.uuid || standIns.includes(token));
  const strikers = charactersAmong(isSelected ? selected : [soleStandInFor(actor)]);
  if (strikers.some((striker) => actorUuidOf(striker) === defender)) throw new Refusal("oneDefender");
  return strikers;
}

/** Strikes the one targeted token. */
function dialog(actor: Actor.Implementation): CheckDialog<Answers> {
  const targets = targetedTokens();
  const [target] = targets.length === 1 ? charactersAmong(targets) : [];
  const opponent = target && partyFor(target);
  if (!opponent || opponent.actor === actor.uuid) throw new Refusal("oneDefender");
  return strikeAt(opponent, strikersWith(actor, opponent.actor));
}

function strikeAt(opponent: Party, rollers: Subject[]): CheckDialog<Answers> {
  return {
    rollers,
    target: opponent,
    title: t("Strike.title"),
    intro: t("Strike.intro", { names: namesOf(rollers), defender: opponent.name }),
    submit: t("Strike.title"),
    fields: [
      countField("bonus", t("Dialog.bonus")),
      countField("force", t("Strike.force"), LIMITS.modifier),
      {
        name: "against",
        label: t("Strike.wearTo"),
        value: "endurance",
        options: optionsOf(WEARABLE_ATTRIBUTES, "Attribute"),
      },
    ],
    setup: ({ against, bonus, force }) => ({
      ...bareSetup("strike", t("Strike.title"), "strike"),
      opponent,
      declared: { against, bonus: bonus ?? 0, force: force ?? 0 },
    }),
  };
}

const valueView = (attribute: WarAttribute, value: number, isKnown: boolean): FactorView => ({
  label: `${attributeLabel(attribute)} ${isKnown ? value : "?"}`,
});

export const STRIKE_WORDING: CheckWording<BandOf<"strike">> = {
  changesCharacters: true,
  request(rollers) {
    const defender = soleTargetOf(rollers);
    return defender ? strikeAt(defender, rollers) : undefined;
  },
  dialog,
  bandText: (band) => t(`Strike.Band.${band}`),
  outcomeText: (net) => (net > 0 ? counted("Dice.strike.Net.passes", net) : undefined),
  correctionLabel: (side) => t(`Strike.${side}`),

  byline(live) {
    const { opponent, declared } = live.check;
    const attribute = declared.against && attributeLabel(declared.against);
    return [t("Card.against", { name: nameOf(live, opponent) }), t("Strike.wears", { attribute })];
  },

  factors: (_check, terms, known) => ({
    own: valueView("precision", terms.own, known.roller),
    opposing: valueView("guard", terms.opposing, known.opposing),
  }),

  /** Who takes the Wear and, for those who may study the one who deals it, at what Force. */
  reckoning(live, row, recipient) {
    const { net } = resultOf(live.check, row);
    const { count, force } = blowsOf(row, net);
    const dealer = partyOf(live.check, row, net > 0 ? "roller" : "opposing");
    const hits = counted(net > 0 ? "Dice.strike.Net.passes" : "Strike.defensiveHits", count);
    const words = { name: nameOf(live, recipient), hits, force };
    return t(dealer && mayStudy(dealer) ? "Strike.reckoned" : "Strike.taken", words);
  },
};
