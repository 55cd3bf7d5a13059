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
