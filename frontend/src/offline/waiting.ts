// The commands that this browser has yet to save. Each is an entry of its own in localStorage.

import type { Command } from "../net/protocol.ts";
import type { Key } from "./storage.ts";
import { keysUnder, read, write } from "./storage.ts";

/** `place` orders a queue, and `game` is the one that the room was last seen to show. */
export type Entry = { place: number; command: Command; game?: string };
export type Waiting = Entry & { key: Key };

/** What was set aside when localStorage had no room for it. */
const inMemory = new Set<Waiting>();

/** A room's socket sends the `unsaved` ones. Those that it could not save are set `aside`. */
export const isWaiting = ([, part]: Key) => part === "unsaved" || part === "aside";

/** Every waiting command whose key begins with these parts, in the order of their queues. */
export function waitingUnder(...start: string[]): Waiting[] {
  const stored = keysUnder(...start)
    .filter(isWaiting)
    .map((key): Waiting => ({ key, ...read(key) }))
    .filter(({ command }) => command);
  const others = [...inMemory].filter(({ key }) => start.every((part, at) => key[at] === part));
  return [...stored, ...others].sort((a, b) => a.place - b.place);
}

export function setAside(person: string, code: string, entry: Entry) {
  const key: Key = [person, "aside", code, entry.command.id];
  if (!write(key, entry)) inMemory.add({ key, ...entry });
}

export function forget(waiting: Waiting) {
  if (!inMemory.delete(waiting)) write(waiting.key, null);
}
