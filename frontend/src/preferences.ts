// What a visitor has chosen. It is kept in localStorage, or for this page alone where that is shut.

import { browserStorage } from "./storage.ts";

const KEY = "freecell.preferences";

const DEFAULTS = {
  theme: "system" as "system" | "light" | "dark",
  largePrint: false,
  highContrast: false,
  fourColour: false,
  cornerMarks: false,
  sound: false,
  oneTap: false,
  autoplay: false,
  clockHidden: false,
  verdictHidden: false,
  highlightNext: false,
  stockRight: false,
  raceLeader: true,
  keyOffered: false,
  keyDeclined: false,
  /** The families of games whose introduction has been dismissed, with spaces between. */
  introduced: "",
};

export type Preferences = typeof DEFAULTS;

const listeners: Set<(preferences: Readonly<Preferences>) => void> = new Set();
const current = { ...DEFAULTS };

/** Always current. */
export const preferences: Readonly<Preferences> = current;

export function setPreference<Name extends keyof Preferences>(
  name: Name,
  value: Preferences[Name],
) {
  current[name] = value;
  browserStorage.write(KEY, current);
  changed();
}

/** Calls `listener` after each change, made here or in another tab. Returns the way to stop. */
export function onPreferences(listener: (preferences: Readonly<Preferences>) => void) {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

function load() {
  const saved = browserStorage.read(KEY) ?? {};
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
  page.classList.toggle("corner-marks", current.cornerMarks);
  for (const listener of listeners) listener(current);
}

load();
addEventListener("storage", ({ key }) => (key === KEY || key === null) && load());
