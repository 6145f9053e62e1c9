import { GLOSSARY_KEYS, type GlossaryName } from "../../../src/language/glossary-keys.ts";
import { WordFinder } from "../../../src/language/word-finder.ts";
import { t } from "../../foundry/text.ts";

export interface Entry {
  key: string;
  forms: string;
  /** The term and its meaning. */
  tip: string;
}

const PATHS = {
  game: GLOSSARY_KEYS.game.map((key) => `game.${key}` as const),
  scoundrel: GLOSSARY_KEYS.scoundrel.map((key) => `scoundrel.${key}` as const),
};

const entriesOf = (glossary: GlossaryName): Entry[] =>
  PATHS[glossary].map((key) => ({
    key,
    forms: t(`Glossary.${key}.forms`),
    tip: t("Glossary.tip", { term: t(`Glossary.${key}.term`), meaning: t(`Glossary.${key}.meaning`) }),
  }));

const finders: Partial<Record<GlossaryName, WordFinder<Entry>>> = {};

export const finderFor = (glossary: GlossaryName): WordFinder<Entry> =>
  (finders[glossary] ??= new WordFinder(entriesOf(glossary)));
