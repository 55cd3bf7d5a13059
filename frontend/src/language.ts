// The page's words in its reader's language. Each message is a whole sentence or label, in English.

/** What stands for each `%(name)s`. */
type Values = Record<string, string | number>;

/** What `make messages` compiles from a language's djangojs.po. */
type Catalog = {
  language: string;
  /** Which of a message's forms suits a count. */
  plural: (count: number) => number;
  /** The forms of each message. */
  messages: Map<string, string[]>;
  /** The first words of friendly names, each with its translation. */
  adjectives: string[][];
  /** Their second words, likewise. */
  animals: string[][];
};

const ENGLISH: Catalog = {
  language: "en",
  plural: (count) => Number(count !== 1),
  messages: new Map(),
  adjectives: [],
  animals: [],
};

/** A page in another language sets this global in a script that runs before every module. */
export const catalog = (globalThis as { freecellCatalog?: Catalog }).freecellCatalog ?? ENGLISH;

/** The page's language as a BCP 47 tag, such as "de" or "zh-Hans". */
export const LANGUAGE = catalog.language;

const NUMBERS = new Intl.NumberFormat(LANGUAGE);

const fill = (text: string, values: Values) =>
  text.replace(/%\((\w+)\)s/g, (_match, name) => String(values[name]));

export const _ = (message: string, values: Values = {}) =>
  fill(catalog.messages.get(message)?.[0] ?? message, values);

/** For English words with several meanings: `context` tells the translator which this is. */
export const pgettext = (context: string, message: string, values: Values = {}) =>
  fill(catalog.messages.get(`${context}\u0004${message}`)?.[0] ?? message, values);

/** The message that suits a count, which stands for `%(count)s`. */
export function ngettext(one: string, other: string, count: number, values: Values = {}) {
  const translated = catalog.messages.get(one)?.[catalog.plural(count)];
  return fill(translated ?? (count === 1 ? one : other), { count: formatNumber(count), ...values });
}

/** "1,200". */
export const formatNumber = (number: number, options?: Intl.NumberFormatOptions) =>
  options ? number.toLocaleString(LANGUAGE, options) : NUMBERS.format(number);

/** "Mar 5, 2026". */
export const formatDate = (
  date: Date | number,
  options: Intl.DateTimeFormatOptions = { dateStyle: "medium" },
) => new Intl.DateTimeFormat(LANGUAGE, options).format(date);

/** "Ann, Bo and Cy". */
export const formatList = (items: string[], options?: Intl.ListFormatOptions) =>
  new Intl.ListFormat(LANGUAGE === "en" ? "en-GB" : LANGUAGE, options).format(items);
