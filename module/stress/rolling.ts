import type { Mode } from "../../src/checks/check.ts";
import { seesDice } from "../../src/checks/rights.ts";
import { BONUS_DICE, stressOdds } from "../../src/stress/pool.ts";
import { traumaChance, type Rating, type Scoundrel } from "../../src/stress/scoundrel.ts";
import { counted, percent, t } from "../foundry/text.ts";
import { renderChat } from "../ui/cards/templates.ts";
import { askForm } from "../ui/form/dialog.ts";
import type { Field } from "../ui/form/field.ts";
import { isHidden, seatOf } from "../world/tokens/parties.ts";
import type { ConsequenceFacts } from "./models.ts";

export const seesRoll = (
  facts: ConsequenceFacts,
  user: User.Implementation,
  authorId: string | null | undefined,
): boolean => seesDice({ mode: facts.mode, opponent: null }, facts, seatOf(user, authorId), isHidden);

export const stressOddsHtml = (scoundrel: Scoundrel, pool: number): Promise<string> =>
  renderChat("stress-odds", {
    pool: counted("Stress.dice", pool),
    costs: stressOdds(pool).map(({ cost, chance }) => ({
      cost: String(cost).replace("-", "−"),
      percent: percent(chance),
    })),
    trauma: t("Stress.traumaChance", { chance: percent(traumaChance(scoundrel, pool)) }),
  });

/** Shows the odds before anything is thrown. */
export const askBonus = (
  scoundrel: Scoundrel,
  rating: Rating,
  more: Field[] = [],
): Promise<{ bonus: number; mode: Mode } | null> =>
  askForm({
    title: t("Stress.resistWith", { rating: t(`Stress.${rating}`) }),
    intro: t("Stress.final"),
    submit: t("Stress.roll"),
    glossary: "scoundrel",
    fields: [{ name: "bonus", label: t("Stress.bonus"), value: 0, limit: BONUS_DICE }, ...more],
    preview: ({ bonus }) => stressOddsHtml(scoundrel, scoundrel.ratings[rating] + Number(bonus)),
  });
