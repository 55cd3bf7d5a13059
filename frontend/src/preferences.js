// What a visitor has chosen. It is kept in localStorage, or for this page alone where that is shut.

const KEY = "freecell.preferences";

const DEFAULTS = {
  theme: /** @type {"system" | "light" | "dark"} */ ("system"),
  largePrint: false,
  highContrast: false,
  fourColour: false,
  sound: false,
  oneTap: false,
  autoplay: false,
  clockHidden: false,
  verdictHidden: false,
  highlightNext: false,
  stockRight: false,
  keyOffered: false,
  keyDeclined: false,
};

/** @typedef {typeof DEFAULTS} Preferences */

/** @type {Set<(preferences: Readonly<Preferences>) => void>} */
const listeners = new Set();
const current = { ...DEFAULTS };

/** @type {Readonly<Preferences>} Always current. */
export const preferences = current;

/** @template {keyof Preferences} Name @param {Name} name @param {Preferences[Name]} value */
export function setPreference(name, value) {
  current[name] = value;
  try {
    localStorage.setItem(KEY, JSON.stringify(current));
  } catch {
    // Storage is full or forbidden: the choice lasts as long as the page.
  }
  changed();
}

/**
 * Calls `listener` after each change, made here or in another tab. Returns the way to stop.
 * @param {(preferences: Readonly<Preferences>) => void} listener
 */
export function onPreferences(listener) {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

/** @returns {Record<string, unknown>} */
function stored() {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? "") ?? {};
  } catch {
    return {};
  }
}

function load() {
  const saved = stored();
  for (const [name, usual] of Object.entries(DEFAULTS)) {
    Object.assign(current, { [name]: typeof saved[name] === typeof usual ? saved[name] : usual });
  }
  if (!["light", "dark"].includes(current.theme)) current.theme = "system";
  changed();
}

function changed() {
  const page = document.documentElement;
  if (current.theme === "system") delete page.dataset.theme;
  else page.dataset.theme = current.theme;
  page.classList.toggle("large-print", current.largePrint);
  page.classList.toggle("high-contrast", current.highContrast);
  page.classList.toggle("four-colour", current.fourColour);
  for (const listener of listeners) listener(current);
}

load();
addEventListener("storage", ({ key }) => (key === KEY || key === null) && load());
