import type { QueueStorage } from "../net/outbox.ts";
import type { Command } from "../net/protocol.ts";
import type { Key } from "./storage.ts";
import { read, write } from "./storage.ts";
import { setAside, waitingUnder } from "./waiting.ts";

/** `game` is the one that the room shows. */
type Owner = { person: string; code: string; game?: string };
export type TabStore = Pick<QueueStorage, "load" | "save">;

/**
 * Keeps a player's unsaved commands for a room, where all their tabs find them.
 *
 * Plain HTTP has no locks, so each command is an entry of its own: no tab ever overwrites another's.
 * Several tabs may send the same command, since the server saves an id only once.
 */
export class QueueStore implements QueueStorage {
  /** Where each of this page's commands is stored. */
  #keysById: Map<string, Key | null> = new Map();
  /** Those that localStorage had no room for. */
  #overflow: Command[];
  /** The highest place in the queue that has been seen. */
  #place = 0;
  #askedToPersist = false;
  #owner;
  #tab;
  #onSetAside;

  /**
   * @param owner null while the player is unknown
   * @param tab this tab's own storage, where the first release kept the whole queue
   */
  constructor(owner: () => Owner | null, tab?: TabStore, onSetAside = () => {}) {
    this.#owner = owner;
    this.#tab = tab;
    this.#onSetAside = onSetAside;
    this.#overflow = tab?.load() ?? [];
  }

  load() {
    const owner = this.#owner();
    if (owner) this.#followLink(owner);
    const stored = owner ? waitingUnder(owner.person, "unsaved", owner.code) : [];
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
      const entry = { place: ++this.#place, command, game: owner?.game };
      const stored = key && !this.#overflow.length && write(key, entry);
      this.#keysById.set(command.id, stored ? key : null);
      if (!stored) this.#overflow.push(command);
    }
    this.#tab?.save(this.#overflow);
  }

  setAside(commands: Command[]) {
    const owner = this.#owner();
    // The player may have changed since they were queued.
    const [person = owner?.person, , code = owner?.code] = this.#keysById.get(commands[0].id) ?? [];
    if (!person || !code) return false;
    for (const command of commands) {
      const key = this.#keysById.get(command.id);
      const game = (key && read(key)?.game) ?? owner?.game;
      // It is removed first, so that a full localStorage has room for it.
      if (key) write(key, null);
      setAside(person, code, { place: ++this.#place, command, game });
    }
    this.#onSetAside();
    return true;
  }

  /** Safari deletes what a site has stored after a week without a visit. */
  persist() {
    // Plain HTTP has no `storage`, and Firefox puts the question to the player each time.
    if (!this.#askedToPersist) navigator.storage?.persist().catch(() => {});
    this.#askedToPersist = true;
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
