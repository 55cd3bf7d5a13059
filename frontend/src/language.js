// The page's words in its reader's language. Each message is a whole sentence or label, in English.

/** @typedef {Record<string, string | number>} Values What stands for each `%(name)s`. */

/**
 * @typedef {object} Catalog What `make messages` compiles from a language's djangojs.po.
 * @property {string} language
 * @property {(count: number) => number} plural Which of a message's forms suits a count.
 * @property {Map<string, string[]>} messages The forms of each message.
 * @property {string[][]} adjectives The first words of friendly names, each with its translation.
 * @property {string[][]} animals Their second words, likewise.
 */

/** @type {Catalog} */
const ENGLISH = {
  language: "en",
  plural: (count) => Number(count !== 1),
  messages: new Map(),
  adjectives: [],
  animals: [],
};

/** A page in another language sets this global in a script that runs before every module. */
export const catalog =
  /** @type {{freecellCatalog?: Catalog}} */ (globalThis).freecellCatalog ?? ENGLISH;

/** The page's language as a BCP 47 tag, such as "de" or "zh-Hans". */
export const LANGUAGE = catalog.language;

const NUMBERS = new Intl.NumberFormat(LANGUAGE);

/** @param {string} text @param {Values} values */
const fill = (text, values) => text.replace(/%\((\w+)\)s/g, (_match, name) => String(values[name]));

/** @param {string} message @param {Values} [values] */
export const _ = (message, values = {}) =>
  fill(catalog.messages.get(message)?.[0] ?? message, values);

/**
 * For English words with several meanings: `context` tells the translator which this is.
 * @param {string} context @param {string} message @param {Values} [values]
 */
export const pgettext = (context, message, values = {}) =>
  fill(catalog.messages.get(`${context}\u0004${message}`)?.[0] ?? message, values);

/**
 * The message that suits a count, which stands for `%(count)s`.
 * @param {string} one @param {string} other @param {number} count @param {Values} [values]
 */
export function ngettext(one, other, count, values = {}) {
  const translated = catalog.messages.get(one)?.[catalog.plural(count)];
  return fill(translated ?? (count === 1 ? one : other), { count: formatNumber(count), ...values });
}

/** "1,200". @param {number} number @param {Intl.NumberFormatOptions} [options] */
export const formatNumber = (number, options) =>
  options ? number.toLocaleString(LANGUAGE, options) : NUMBERS.format(number);

/** "Mar 5, 2026". @param {Date | number} date @param {Intl.DateTimeFormatOptions} [options] */
export const formatDate = (date, options = { dateStyle: "medium" }) =>
  new Intl.DateTimeFormat(LANGUAGE, options).format(date);

/** "Ann, Bo and Cy". @param {string[]} items @param {Intl.ListFormatOptions} [options] */
export const formatList = (items, options) =>
  new Intl.ListFormat(LANGUAGE === "en" ? "en-GB" : LANGUAGE, options).format(items);
