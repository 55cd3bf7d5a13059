import type { Command } from "../net/frames.ts";
import type { Store } from "../net/outbox.ts";
import type { Key } from "./storage.ts";
import { keysUnder, read, write } from "./storage.ts";

type Owner = { person: string; code: string };

/**
 * Keeps a player's unsaved commands for a room, where all their tabs find them.
 *
 * Plain HTTP has no locks, so each command is an entry of its own: no tab ever overwrites another's.
 * Several tabs may send the same command, since the server saves an id only once.
 */
export class QueueStore implements Store {
  /** Where each of this page's commands is stored. */
  #keysById: Map<string, Key | null> = new Map();
  /** Those that localStorage had no room for. */
  #overflow: Command[];
  /** The highest place in the queue that has been seen. */
  #place = 0;
  #owner;
  #tab;

  /**
   * @param owner null while the player is unknown
   * @param tab this tab's own storage, where the first release kept the whole queue
   */
  constructor(owner: () => Owner | null, tab?: Store) {
    this.#owner = owner;
    this.#tab = tab;
    this.#overflow = tab?.load() ?? [];
  }

  load() {
    const owner = this.#owner();
    if (owner) this.#followLink(owner);
    const keys = owner ? keysUnder(owner.person, "unsaved", owner.code) : [];
    const stored: { key: Key; place: number; command: Command }[] = keys
      .map((key) => ({ key, ...read(key) }))
      .filter(({ command }) => command);
    stored.sort((a, b) => a.place - b.place);
    for (const { key, command } of stored) this.#keysById.set(command.id, key);
    this.#place = Math.max(this.#place, stored.at(-1)?.place ?? 0);
    const overflow = this.#overflow.filter(({ id }) => !this.#keysById.get(id));
    return [...stored.map(({ command }) => command), ...overflow];
  }

  save(commands: Command[]) {
    const owner = this.#owner();
    const ids = new Set(commands.map(({ id }) => id));
    for (const [id, key] of this.#keysById) {
      if (ids.has(id)) continue;
      // A player whom the server fails to recognise may be recognised again.
      if (key && owner) write(key, null);
      this.#keysById.delete(id);
    }
    this.#overflow = [];
    for (const command of commands.filter(({ id }) => !this.#keysById.get(id))) {
      const key: Key | null = owner && [owner.person, "unsaved", owner.code, command.id];
      // Once one has overflowed so do those behind it, which keeps them in order.
      const stored = key && !this.#overflow.length && write(key, { place: ++this.#place, command });
      this.#keysById.set(command.id, stored ? key : null);
      if (!stored) this.#overflow.push(command);
    }
    this.#tab?.save(this.#overflow);
  }

  /** Files the commands under the room's code, which a new link changes. */
  #followLink({ person, code }: Owner) {
    for (const [id, key] of this.#keysById) {
      if (!key || key[0] !== person || key[2] === code) continue;
      const entry = read(key);
      if (entry && write([person, "unsaved", code, id], entry)) write(key, null);
    }
  }
}

/** The codes of the rooms for which a player has unsaved commands. */
export const roomsWithUnsaved = (person: string) =>
  new Set(keysUnder(person, "unsaved").map(([, , code]) => code));
