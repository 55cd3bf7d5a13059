// A line of moves on a private copy of the board: a watcher's trial, or the preview of an offer.

import { predict } from "../game/prediction.js";
import { sameBoard } from "../rules/index.js";

/** @import { Move, State } from "../rules/types.js" */

export class Line {
  /** @type {Move[]} */
  moves = [];
  /** @type {Line | null} The private copy that this preview covers, and returns to. */
  copy = null;
  #states;
  #at = 0;
  #changed;

  /** @param {"trial" | "preview"} mode @param {State} start @param {() => void} changed */
  constructor(mode, start, changed) {
    this.mode = mode;
    this.start = start;
    this.#states = [start];
    this.#changed = changed;
  }

  get state() {
    return this.#states[this.#at];
  }

  get note() {
    return this.mode === "trial" ? "Your copy" : `Preview ${this.#at} of ${this.moves.length}`;
  }

  /** Plays on from the position shown, in place of any moves taken back. @param {Move[]} moves */
  play(...moves) {
    this.moves.length = this.#at;
    this.#states.length = this.#at + 1;
    for (const { card, to } of moves) {
      const from = this.#states[this.moves.length];
      const next = predict(from, [], { type: "move", card, to, autoplay: false });
      if (!next) break;
      this.moves.push({ card, to });
      this.#states.push(next);
    }
    this.step(1);
  }

  /** @param {number} by */
  canStep(by) {
    return this.#at + by in this.#states;
  }

  /** @param {number} by */
  step(by) {
    if (this.canStep(by)) this.#at += by;
    this.#changed();
  }

  /**
   * The moves from the live board to the position shown. The host may have played the first few.
   * @param {State} live
   * @returns {Move[] | null} null if the live board is not on this line
   */
  from(live) {
    const passed = this.#states.slice(0, this.#at + 1);
    const index = passed.findLastIndex(({ board }) => sameBoard(board, live.board));
    return index < 0 ? null : this.moves.slice(index, this.#at);
  }
}
