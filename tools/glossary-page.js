/** @typedef {Record<string, { term: string, meaning: string }>} Glossary */

/** @param {Glossary} glossary */
const listOf = (glossary) =>
  Object.values(glossary)
    .toSorted((a, b) => a.term.localeCompare(b.term, "en"))
    .map(({ term, meaning }) => `- **${term}:** ${meaning}`)
    .join("\n");

/**
 * The manual's glossary, from that of the language file.
 * @param {{ game: Glossary, scoundrel: Glossary }} glossaries
 */
export const glossaryPage = ({ game, scoundrel }) => `# Glossary

<!-- Made from lang/en.json by \`npm run glossary\`. Change the words there. -->

On a card or a sheet, point at a game word to read its meaning. By keyboard, Tab stops at the first word, the arrow keys go to
the others, and Escape puts the meaning away. [The rules](rules.md) have the rest of the numbers.

${listOf(game)}

## Scoundrels

These belong to the optional [Resistance Roll](resistance-roll.md).

${listOf(scoundrel)}
`;
