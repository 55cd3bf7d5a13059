// What this browser keeps of a player's rooms: entries in localStorage, and the rooms' own pages.

import { browserStorage } from "../storage.ts";

/** The service worker has a cache for each room that opens offline, named this and its path. */
export const ROOM_CACHE = "freecell.room:";

const PREFIX = "freecell/";
const OWNER = "freecell.owner";

/** The parts of a key. The first is always the person whose entry it is. */
export type Key = [person: string, ...more: string[]];

const nameOf = (key: Key) => PREFIX + key.join("/");

export const read = (key: Key) => browserStorage.read(nameOf(key));

/** Null removes it. Returns whether it worked. */
export const write = (key: Key, value: unknown) => browserStorage.write(nameOf(key), value);

/** Every key that begins with these parts. */
export const keysUnder = (...start: string[]) =>
  browserStorage
    .names()
    .filter((name) => name.startsWith(PREFIX + [...start, ""].join("/")))
    .map((name) => name.slice(PREFIX.length).split("/") as Key);

/**
 * Deletes all that is kept for anybody else, but for the `spared` entries.
 * @param person "" for nobody
 */
export async function keepOnlyFor(person: string, spared: (key: Key) => boolean) {
  for (const key of keysUnder()) if (key[0] !== person && !spared(key)) write(key, null);
  try {
    if (browserStorage.readText(OWNER) === person) return;
    // Plain HTTP has no caches.
    for (const name of (await globalThis.caches?.keys()) ?? []) {
      if (name.startsWith(ROOM_CACHE)) await caches.delete(name);
    }
    browserStorage.writeText(OWNER, person);
  } catch {
    // Caches are forbidden, so no page has been kept.
  }
}
