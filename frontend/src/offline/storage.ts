// What this browser keeps of a player's rooms: entries in localStorage, and the rooms' own pages.

/** The service worker has a cache for each room that opens offline, named this and its path. */
export const ROOM_CACHE = "freecell.room:";

const PREFIX = "freecell/";
const OWNER = "freecell.owner";

/** The parts of a key. The first is always the person whose entry it is. */
export type Key = [person: string, ...more: string[]];

const nameOf = (key: Key) => PREFIX + key.join("/");

/** @returns null if it is missing or damaged, or storage is forbidden */
export function read(key: Key) {
  try {
    return JSON.parse(localStorage.getItem(nameOf(key)) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param value null removes it
 * @returns whether it worked
 */
export function write(key: Key, value: unknown): boolean {
  try {
    if (value === null) localStorage.removeItem(nameOf(key));
    else localStorage.setItem(nameOf(key), JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** Every key that begins with these parts. */
export function keysUnder(...start: string[]) {
  try {
    return Object.keys(localStorage)
      .filter((name) => name.startsWith(PREFIX + [...start, ""].join("/")))
      .map((name) => name.slice(PREFIX.length).split("/") as Key);
  } catch {
    return [];
  }
}

/**
 * Deletes all that is kept for anybody else, but for the `spared` entries.
 * @param person "" for nobody
 */
export async function keepOnlyFor(person: string, spared: (key: Key) => boolean) {
  for (const key of keysUnder()) if (key[0] !== person && !spared(key)) write(key, null);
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
