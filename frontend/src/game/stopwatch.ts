import type { LiveClock } from "../rules/types.ts";

/** As on the server, the clock stops this long after the last sign of the host. */
export const LONGEST_SILENCE_MS = 60_000;

/** Works out what the game's clock, which the server keeps, reads between two frames. */
export class Stopwatch {
  /** It runs on from `reading` between two of the server's times. */
  #run = { reading: 0, since: 0, until: 0 };
  #serverAhead = Number.NEGATIVE_INFINITY;
  #now;

  /** @param now steady, with any origin: a device's wall clock may be wrong */
  constructor(now: () => number) {
    this.#now = now;
  }

  get reading() {
    const { reading, since, until } = this.#run;
    return Math.round(reading + Math.max(0, Math.min(this.serverNow, until) - since));
  }

  /** The milliseconds until it stops, or 0 when it has. */
  get remaining() {
    return Math.max(0, this.#run.until - Math.max(this.serverNow, this.#run.since));
  }

  /**
   * Every report of the server's time comes late, so the one that puts it furthest ahead is best.
   */
  synchronize(time: string, heardAt: number = this.#now()) {
    this.#serverAhead = Math.max(this.#serverAhead, Date.parse(time) - heardAt);
  }

  follow({ reading, since, until }: LiveClock) {
    this.#run = { reading, since: Date.parse(since), until: Date.parse(until) };
    this.synchronize(since);
  }

  /** Does at once what the server will do when it hears from the host. */
  set(running: boolean, reading = this.reading) {
    const since = this.serverNow;
    this.#run = { reading, since, until: since + (running ? LONGEST_SILENCE_MS : 0) };
  }

  get serverNow() {
    return this.#now() + this.#serverAhead;
  }
}
