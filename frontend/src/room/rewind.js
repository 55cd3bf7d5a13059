// A watcher's look back through a game. It stays put whatever the host does next.

import { isWon, score } from "../rules/index.js";
import { attempt } from "./view.js";

/** @import { State } from "../rules/types.js" */
/** @import { View } from "./view.js" */

export class Rewind {
  mode = /** @type {const} */ ("rewind");
  #view;
  #wanted;

  /** The rewind in progress, or one that starts from the live position. @param {View} view */
  static of(view) {
    if (!(view.detour instanceof Rewind)) view.go(new Rewind(view));
    return /** @type {Rewind} */ (view.detour);
  }

  /** @param {View} view */
  constructor(view) {
    this.#view = view;
    this.journal = view.game.journal;
    /** @type {State} */
    this.state = view.game.state;
    this.#wanted = this.state.seq;
    attempt(async () => {
      await this.journal.fill();
      if (view.detour === this) this.seek(this.#wanted);
    });
  }

  get note() {
    const { game, seq } = this.#view.game.state;
    return game === this.state.game ? `${seq - this.state.seq} behind` : "An earlier deal";
  }

  /** @param {number} by */
  canStep(by) {
    return by < 0 ? this.state.last.kind !== "deal" : this.state.seq < this.journal.state.seq;
  }

  /** @param {number} by */
  step(by) {
    if (by > 0 && this.#wanted + by >= this.#view.game.state.seq) this.#view.go(null);
    else this.seek(this.#wanted + by);
  }

  /** @param {number} seq @param {{animate: boolean, announce: boolean}} [manner] */
  seek(seq, manner) {
    const { events, state, whole } = this.journal;
    this.#wanted = Math.min(Math.max(seq, whole ? events[0].seq : 1), state.seq);
    const last = events.find((event) => event.seq === this.#wanted);
    if (last) {
      const { seq, board, moves, clock } = last;
      const status = isWon(board) ? "won" : "playing";
      this.state = { ...state, seq, board, moves, clock, status, last, score: score(board) };
    } else {
      attempt(() => this.journal.fill().then(() => this.seek(this.#wanted)));
    }
    this.#view.draw(manner);
  }
}
