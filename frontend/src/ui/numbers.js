// How counts are written in sentences.

const NUMBERS = new Intl.NumberFormat("en");
const PLURALS = new Intl.PluralRules("en");

/** "1,200". @param {number} count */
export const formatNumber = (count) => NUMBERS.format(count);

/** "1 move", "1,200 moves". @param {number} count @param {string} one */
export const plural = (count, one, other = `${one}s`) =>
  `${formatNumber(count)} ${PLURALS.select(count) === "one" ? one : other}`;

/** What follows the first move of a line in words: ", then 2 more". @param {unknown[]} line */
export const thenMore = ({ length }) => (length > 1 ? `, then ${length - 1} more` : "");
