// What this browser keeps of a player's rooms: entries in localStorage, and the rooms' own pages.

/** The service worker has a cache for each room that opens offline, named this and its path. */
export const ROOM_CACHE = "freecell.room:";

const PREFIX = "freecell/";
const OWNER = "freecell.owner";

/**
 * The parts of a key. The first is always the person whose entry it is.
 * @typedef {[person: string, ...more: string[]]} Key
 */

/** @param {Key} key */
const nameOf = (key) => PREFIX + key.join("/");

/** @param {Key} key @returns {any} null if it is missing or damaged, or storage is forbidden */
export function read(key) {
  try {
    return JSON.parse(localStorage.getItem(nameOf(key)) ?? "null");
  } catch {
    return null;
  }
}

/** @param {Key} key @param {unknown} value null removes it @returns {boolean} whether it worked */
export function write(key, value) {
  try {
    if (value === null) localStorage.removeItem(nameOf(key));
    else localStorage.setItem(nameOf(key), JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** Every key that begins with these parts. @param {...string} start */
export function keysUnder(...start) {
  try {
    return Object.keys(localStorage)
      .filter((name) => name.startsWith(PREFIX + [...start, ""].join("/")))
      .map((name) => /** @type {Key} */ (name.slice(PREFIX.length).split("/")));
  } catch {
    return [];
  }
}

/** Deletes all that is kept for anybody else. @param {string} person "" for nobody */
export async function keepOnlyFor(person) {
  for (const key of keysUnder()) if (key[0] !== person) write(key, null);
  try {
    if (localStorage.getItem(OWNER) === person) return;
    // Plain HTTP has no caches.
    for (const name of (await globalThis.caches?.keys()) ?? []) {
      if (name.startsWith(ROOM_CACHE)) await caches.delete(name);
    }
    localStorage.setItem(OWNER, person);
  } catch {
    // Storage is forbidden, so nothing has been kept.
  }
}
