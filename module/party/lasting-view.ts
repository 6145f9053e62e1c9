/** What lasts on a member, as icons with tips. */
import type { Character, Lasting } from "../../src/character/character.ts";
import { hasIcon, INFLICTED, type Condition } from "../../src/character/conditions.ts";
import { conditionsOf } from "../../src/character/current.ts";
import { pictureOf } from "../../src/character/lasting-pictures.ts";
import { groupBy, isOneOf } from "../../src/values.ts";
import { publicSourceName, sourceNameOf } from "../checks/names.ts";
import { iconPath } from "../foundry/system.ts";
import { t } from "../foundry/text.ts";
import { conditionLabel, endingText, fromText } from "../ui/wording/describe.ts";
import { lastingText } from "../ui/wording/sentences.ts";
import { asItNowLooks, shownName } from "../world/tokens/parties.ts";

function lastingTip(lasting: Lasting, maySeeSheet: boolean): string {
  const { origin, target } = lasting;
  if (target) return t("Watch.watching", { name: shownName(asItNowLooks(target)) });
  const source = fromText(origin.name, maySeeSheet ? sourceNameOf(origin) : publicSourceName(origin));
  return [lastingText(lasting), source, endingText(lasting)].filter(Boolean).join(" · ");
}

const conditionTip = (character: Character, condition: Condition): string =>
  isOneOf(condition, INFLICTED)
    ? t(`Clause.Text.${condition}`, { amount: character[condition] })
    : conditionLabel(condition);

/** One icon stands for all that share its picture. `known` must hold nothing that this user may not know. */
export function lastingView(known: Character, maySeeSheet: boolean): object[] {
  const lasting = known.lasting.map((it) => ({ picture: pictureOf(it), tip: lastingTip(it, maySeeSheet) }));
  const conditions = conditionsOf(known)
    .filter((condition) => hasIcon(condition) && !known.lasting.some(({ status }) => status === condition))
    .map((condition) => ({ picture: condition, tip: conditionTip(known, condition) }));
  return Array.from(
    groupBy([...conditions, ...lasting], ({ picture }) => picture),
    ([picture, alike]) => ({
      icon: iconPath(picture),
      tip: alike.map(({ tip }) => tip).join("; "),
      count: alike.length > 1 && alike.length,
    }),
  );
}
