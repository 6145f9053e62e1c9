import type { WarAttribute } from "../../../src/character/attributes.ts";
import type { BandOf } from "../../../src/checks/kinds/index.ts";
import { counted, t } from "../../foundry/text.ts";
import { attributeLabel } from "../../ui/wording/describe.ts";
import { strikeDialog } from "../strike/dialog.ts";
import { strikeReckoning } from "../strike/reckoning.ts";
import { defenderAgainst, strikersWith } from "../strike/setup.ts";
import { againstTarget } from "./opponent.ts";
import type { CheckWording, FactorView } from "./wording.ts";

const valueView = (attribute: WarAttribute, value: number, isKnown: boolean): FactorView => ({
  label: `${attributeLabel(attribute)} ${isKnown ? value : "?"}`,
});

export const STRIKE_WORDING: CheckWording<BandOf<"strike">> = {
  changesCharacters: true,
  request: (rollers) => againstTarget(rollers, (defender) => strikeDialog(defender, rollers)),
  dialog(actor) {
    const defender = defenderAgainst(actor);
    return strikeDialog(defender, strikersWith(actor, defender));
  },
  reckoning: strikeReckoning,
  meansText: ({ weapon }) => (weapon ? t("Strike.with", { name: weapon.name }) : ""),
  bandText: (band) => t(`Strike.Band.${band}`),
  outcomeText: (net) => (net > 0 ? counted("Dice.strike.Net.passes", net) : undefined),
  correctionLabel: (side) => t(`Strike.${side}`),

  opponentKey: "Card.against",
  byline: ({ check: { declared } }) => [
    t("Strike.wears", { attribute: declared.against && attributeLabel(declared.against) }),
  ],

  factors: (_check, terms, known) => ({
    own: valueView("precision", terms.own, known.roller),
    opposing: valueView("guard", terms.opposing, known.opposing),
  }),
};
