// The game's clock, which the server keeps, and the server's time, by which a page reads it.

import type { LiveClock } from "../rules/types.ts";

/** As on the server, the clock stops this long after the last sign of the host. */
export const LONGEST_SILENCE_MS = 60_000;

/** It runs on from `reading` between two of the server's times. */
export type GameClock = { reading: number; since: number; until: number };

export const clockOf = ({ reading, since, until }: LiveClock): GameClock => ({
  reading,
  since: Date.parse(since),
  until: Date.parse(until),
});

/** What the server will make of the clock when it hears from the host. */
export const clockSet = (reading: number, running: boolean, now: number): GameClock => ({
  reading,
  since: now,
  until: now + (running ? LONGEST_SILENCE_MS : 0),
});

export const readClock = ({ reading, since, until }: GameClock, now: number) =>
  Math.round(reading + Math.max(0, Math.min(now, until) - since));

/** The milliseconds until it stops, or 0 when it has. */
export const timeToStop = ({ since, until }: GameClock, now: number) =>
  Math.max(0, until - Math.max(now, since));

/** Whole seconds until one of the server's times. */
export const secondsUntil = (time: string | null, now: number) =>
  time ? Math.max(0, Math.ceil((Date.parse(time) - now) / 1000)) : 0;

/** Tells the server's time, since a device's wall clock may be wrong. */
export class ServerTime {
  #ahead = Number.NEGATIVE_INFINITY;
  #steadyTime;

  /** @param steadyTime It may have any origin. */
  constructor(steadyTime: () => number) {
    this.#steadyTime = steadyTime;
  }

  /** Every report of the time comes late, so the one that puts it furthest ahead is best. */
  synchronize(time: string, heardAt: number = this.#steadyTime()) {
    this.#ahead = Math.max(this.#ahead, Date.parse(time) - heardAt);
  }

  get now() {
    return this.#steadyTime() + this.#ahead;
  }
}
