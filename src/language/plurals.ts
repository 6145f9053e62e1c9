/** `exactlyOne` is for a wording such as "once a Turn". The form `one` also covers 21 in Russian, and 0 in French. */
export type PluralForm = Intl.LDMLPluralRule | "exactlyOne";

/** Whether the user's language has a form of the text. With `orInEnglish`, it is enough that English has it. */
export type HasForm = (form: PluralForm, orInEnglish: boolean) => boolean;

const rulesByLanguage = new Map<string, Intl.PluralRules>();

function rulesOf(language: string): Intl.PluralRules {
  const rules = rulesByLanguage.get(language) ?? new Intl.PluralRules(language);
  rulesByLanguage.set(language, rules);
  return rules;
}

/**
 * The form of a text that a count takes. Foundry shows English for whatever a translation lacks. So a text that is
 * not translated follows the English rules, and one that is translated keeps to its own forms.
 */
export function pluralForm(count: number, language: string, has: HasForm): PluralForm {
  const isEnglish = language === "en" || !has("other", false);
  if (count === 1 && has("exactlyOne", isEnglish)) return "exactlyOne";
  const form = rulesOf(isEnglish ? "en" : language).select(count);
  return isEnglish || has(form, false) ? form : "other";
}
