/** A Song or a Spiritual Effect, as it is read in play. */
import { CLASS_GROUPS, isResisted, timingOf } from "../../src/character/abilities/effect.ts";
import { toClause } from "../../src/effects/clause.ts";
import { sharesOf } from "../../src/library/recipients.ts";
import { counted, t } from "../foundry/text.ts";
import type { StatBlock } from "../ui/sheet/sheet.ts";
import { attributeLabel, withoutStop } from "../ui/wording/describe.ts";
import { clauseText } from "../ui/wording/sentences.ts";
import type { EffectSystem } from "../world/items/effects.ts";
import { usesFacts } from "./uses-view.ts";

const clauseLines = ({ facts }: EffectSystem): string[] =>
  facts.clauses.map((clause) => withoutStop(clauseText(clause)));

/** What an effect does, and to whom, in one line. */
export const effectSummary = ({ facts }: EffectSystem): string =>
  sharesOf(facts)
    .map(({ to, clauses }) =>
      t(`Picker.To.${to}`, { words: clauses.map((clause) => withoutStop(clauseText(clause))).join("; ") }),
    )
    .join(" ");

function timingText({ facts: { classes } }: EffectSystem): string {
  const timing = timingOf(classes);
  return timing ? t(`Sheet.Class.${timing}`) : "";
}

const rangeText = ({ classes, range }: EffectSystem): string =>
  classes.includes("self") ? t("Sheet.Class.self") : t("Sheet.inches", { range });

/** The line beside its name in a list. */
export function effectDetails(effect: EffectSystem): string {
  const { tier, classes, resistWith, incomplete, kind, complexity } = effect.facts;
  return [
    t("Sheet.tierNumber", { tier }),
    kind === "song" && t("Paste.Fact.complexity", { complexity: complexity ?? "?" }),
    effect.costText,
    rangeText(effect),
    timingText(effect) || t("Sheet.timingUnknown"),
    resistWith && isResisted(classes) && t("Sheet.against", { attribute: attributeLabel(resistWith) }),
    incomplete && t("Incomplete.mark"),
  ]
    .filter(Boolean)
    .join(" · ");
}

function resistText({ facts: { classes, resistWith } }: EffectSystem): string {
  if (!isResisted(classes)) return t("Sheet.noCheck");
  return resistWith ? attributeLabel(resistWith) : t("Sheet.askFirst");
}

export function effectStatBlock(effect: EffectSystem): StatBlock {
  const { classes, cycles, affects, clauses, kind, complexity, radius, fullWithin } = effect.facts;
  const unknown = t("Sheet.unknown");
  const lasts = !classes.includes("ongoing") && cycles > 1;
  const facts = [
    kind === "song" && { label: t("Sheet.complexity"), fact: String(complexity ?? unknown) },
    { label: t("Sheet.cost"), fact: effect.costText || unknown },
    { label: t("Sheet.reach"), fact: rangeText(effect) },
    !!radius && { label: t("Sheet.radius"), fact: t("Turn.inches", { count: radius }) },
    !!radius && !!fullWithin && { label: t("Sheet.fullWithin"), fact: t("Turn.inches", { count: fullWithin }) },
    { label: t("Sheet.timing"), fact: timingText(effect) || unknown },
    lasts && { label: t("Sheet.lasts"), fact: counted("Summary.cycles", cycles) },
    { label: t("Sheet.affects"), fact: t(`Sheet.Affects.${affects}`) },
    { label: t("Sheet.resistWith"), fact: resistText(effect) },
    ...usesFacts(effect),
    effect.repeatCost !== null && { label: t("Sheet.repeatCost"), fact: String(effect.repeatCost) },
  ];
  // In a Strike, a clause's audience is the defender or the striker, which its own words say.
  const audiences = clauses.map(toClause).map(({ acts, audience }) => (acts === "strike" ? undefined : audience));
  const isMixed = audiences.some((audience) => audience && audience !== affects);
  const lines = clauseLines(effect).map((line, at) => {
    const audience = audiences[at];
    return isMixed && audience ? t("Clause.led", { lead: t(`Sheet.Affects.${audience}`), words: line }) : line;
  });
  const note = effect.actsFirst ? t("Sheet.actsFirst") : undefined;
  return { facts: facts.filter((fact) => fact !== false), lines, note };
}

export function effectSubtitle({ side, tier, family, classes, parent }: EffectSystem): string {
  const kind = game.i18n.localize(`TYPES.Item.${parent.type}`);
  const traits = [...CLASS_GROUPS.nature, ...CLASS_GROUPS.traits].filter((name) => classes.includes(name));
  return [
    t(`Sheet.OfSide.${side}`, { kind }),
    t("Sheet.tierNumber", { tier }),
    family && t("Sheet.familyOf", { family }),
    ...traits.map((name) => t(`Sheet.Class.${name}`)),
  ]
    .filter(Boolean)
    .join(" · ");
}
