// The time of play. It runs from the first move, and only while the host is at the table.

export class Stopwatch {
  #banked = 0;
  /** @type {number | null} */
  #since = null;
  #now;

  /** @param {() => number} now */
  constructor(now) {
    this.#now = now;
  }

  get reading() {
    return Math.round(this.#banked + (this.#since === null ? 0 : this.#now() - this.#since));
  }

  /** @param {boolean} running @param {number} [reading] */
  set(running, reading = this.reading) {
    this.#banked = reading;
    this.#since = running ? this.#now() : null;
  }
}

/** "2:05", or "1:02:05". @param {number} ms */
export function writeTime(ms) {
  const seconds = Math.floor(ms / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const pad = (/** @type {number} */ n) => String(n).padStart(2, "0");
  return `${hours ? `${hours}:${pad(minutes)}` : minutes}:${pad(seconds % 60)}`;
}
