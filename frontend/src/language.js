// The page's words in its reader's language. Each message is a whole sentence or label, in English.

/** @typedef {Record<string, string | number>} Values What stands for each `%(name)s`. */

const NUMBERS = new Intl.NumberFormat("en");
const PLURALS = new Intl.PluralRules("en");

/** @param {string} message @param {Values} [values] */
export const _ = (message, values = {}) =>
  message.replace(/%\((\w+)\)s/g, (_match, name) => String(values[name]));

/**
 * The message that suits a count, which stands for `%(count)s`.
 * @param {string} one @param {string} other @param {number} count @param {Values} [values]
 */
export const ngettext = (one, other, count, values = {}) =>
  _(PLURALS.select(count) === "one" ? one : other, { count: NUMBERS.format(count), ...values });
