/**
 * The host's game commands that the server has not yet shown in a State.
 *
 * They are sent without waiting for one another. Each names the seq it expects and the command
 * it follows, so that when one is refused, all those behind it are refused too.
 */

import { newId } from "./socket.js";

/**
 * @typedef {import("./frames.js").Frame} Frame
 * @typedef {import("./frames.js").Intent} Intent
 * @typedef {import("./frames.js").Command} Command
 * @typedef {{command: Command, stage: "unsent" | "sent" | "saved"}} Entry
 */

const ANSWER_MS = 6000;
const RETRY_MS = 600;
const MOST_IN_FLIGHT = 32;
const PASSING = ["unavailable", "rate_limited"];

export class Outbox {
  /** Why the first command is waiting to be sent again, if it is. */
  delay = "";
  /** @type {Entry[]} */
  #entries;
  #seq = 0;
  #paused = false;
  /** @type {(() => void) | null} */
  #cancelDeadline = null;
  #options;

  /**
   * @param {object} options
   * @param {{send(command: object): boolean, reconnect(): void}} options.socket
   * @param {import("./socket.js").Clock} options.clock
   * @param {{load(): Command[], save(commands: Command[]): void}} options.store outlives a reload
   * @param {(error: string, message: string) => void} options.onRefused
   */
  constructor(options) {
    this.#options = options;
    this.#entries = options.store.load().map((command) => ({ command, stage: "unsent" }));
  }

  /** The commands that lead on from the State of this seq. @param {number} seq */
  following(seq) {
    const start = this.#entries.findLastIndex(({ command }) => command.seq === seq);
    return start < 0 ? [] : this.#entries.slice(start).map(({ command }) => command);
  }

  get unsaved() {
    return this.#entries.filter(({ stage }) => stage !== "saved").length;
  }

  /** @param {Intent} intent @param {number} seq of the newest State */
  push(intent, seq) {
    const ahead = this.following(seq);
    const command = { ...intent, id: newId(), seq: seq + ahead.length, after: ahead.at(-1)?.id };
    this.#keep([...this.#entries, { command, stage: "unsent" }]);
  }

  clear() {
    this.#keep([]);
  }

  /** A new connection, or none. The server knows a command that it has saved by its id. */
  resend() {
    for (const entry of this.#entries) entry.stage = "unsent";
    this.#answered();
    this.#flush();
  }

  /**
   * @param {Frame & {type: "state" | "ack" | "error"}} frame
   * @returns {boolean} whether it concerned the game
   */
  receive(frame) {
    if (frame.type === "state") this.#seq = frame.seq;
    else if (!this.#settle(frame)) return false;
    const shown = (/** @type {Entry} */ entry) => entry.command.seq < this.#seq;
    this.#keep(this.#entries.filter((entry) => entry.stage !== "saved" || !shown(entry)));
    return true;
  }

  /** @param {Frame & {type: "ack" | "error"}} answer @returns {boolean} whether it was for us */
  #settle(answer) {
    const index = this.#entries.findIndex(({ command }) => command.id === answer.id);
    if (index < 0) return false;
    const first = index === this.#entries.findIndex(({ stage }) => stage !== "saved");
    this.#answered();
    this.#entries[index].stage = answer.type === "ack" ? "saved" : "unsent";
    if (answer.type === "ack") {
      this.delay = "";
    } else if (PASSING.includes(answer.error) || !first) {
      // Behind a command that must be sent again, a refusal says nothing about this one.
      if (first) this.delay = answer.message;
      this.#pause();
    } else {
      this.#entries.length = index;
      this.#options.onRefused(answer.error, answer.message);
    }
    return true;
  }

  #pause() {
    if (this.#paused) return;
    this.#paused = true;
    this.#options.clock.after(RETRY_MS, () => {
      this.#paused = false;
      this.#flush();
    });
  }

  /** @param {Entry[]} entries */
  #keep(entries) {
    this.#entries = entries;
    if (!entries.length) this.delay = "";
    this.#options.store.save(entries.map(({ command }) => command));
    this.#flush();
  }

  #flush() {
    const { socket, clock } = this.#options;
    const open = this.#entries.filter(({ stage }) => stage !== "saved").slice(0, MOST_IN_FLIGHT);
    for (const entry of this.#paused ? [] : open) {
      if (entry.stage === "unsent" && socket.send(entry.command)) entry.stage = "sent";
    }
    if (!open.some(({ stage }) => stage === "sent")) this.#answered();
    else this.#cancelDeadline ??= clock.after(ANSWER_MS, () => socket.reconnect());
  }

  #answered() {
    this.#cancelDeadline?.();
    this.#cancelDeadline = null;
  }
}
