// Where a replay stands, and how it moves. It knows nothing of the page.

import { describeEvent, isWon, play, reversed } from "../rules/index.js";

/** @import { Board, Change, GameEvent, Move } from "../rules/types.js" */
/** @import { GameLog, LogNode } from "./event-log.js" */

/**
 * @typedef {object} Frame One stop of the replay.
 * @property {Board} board
 * @property {Change} change How it follows from the frame before.
 * @property {number} moves
 * @property {GameEvent} event Its moment in the game. In a detour, the moment that it leaves from.
 */

/** @typedef {"played" | "final"} View Every event in order, or one line from the deal to its end. */
/** @typedef {Pick<typeof globalThis, "setTimeout" | "clearTimeout">} Timers */

export const SPEEDS = [0.5, 1, 2, 4, 8];
const STEADY_MS = 900;
const SHORTEST_MS = 120;
const LONGEST_MS = 30_000;

/** @param {GameEvent} event @returns {Frame} */
const frameOf = (event) => ({ board: event.board, change: event, moves: event.moves, event });

/** @param {Frame} frame For a screen reader. */
export const describeFrame = ({ moves, change, board }) =>
  `${describeEvent(change, "spoken")}. Move ${moves}.${isWon(board) ? " The game is won." : ""}`;

export class Playback {
  /** @type {View} */
  view = "played";
  /** @type {Frame[]} */
  frames;
  index = 0;
  playing = false;
  speed = 1;
  /** Whether each move waits for as long as the player thought about it. */
  realTiming = false;
  /** Whether the frames are a line that was never played. */
  onDetour = false;
  #log;
  #onChange;
  #timers;
  /** @type {number | undefined} */
  #timer;

  /**
   * @param {GameLog} log
   * @param {(change: Change | null) => void} onChange Gets the change when it is a single step.
   * @param {Timers} timers
   */
  constructor(log, onChange, timers = globalThis) {
    this.#log = log;
    this.#onChange = onChange;
    this.#timers = timers;
    this.frames = log.events.map(frameOf);
  }

  get frame() {
    return this.frames[this.index];
  }

  get node() {
    return this.#log.nodes[this.frame.event.node];
  }

  get atEnd() {
    return this.index === this.frames.length - 1;
  }

  /** Whether the line being followed is one that the player gave up. */
  get onBranch() {
    const end = this.frames[this.frames.length - 1];
    return this.view === "final" && !this.onDetour && end.event.node !== this.#log.current.id;
  }

  /** @param {number} index Stops playing. */
  seek(index) {
    this.playing = false;
    this.#arrive(Math.max(0, Math.min(this.frames.length - 1, index)));
  }

  /** @param {number} frames Negative to go back. */
  step(frames) {
    this.seek(this.index + frames);
  }

  /** Plays or pauses. Playing from the end starts over. */
  toggle() {
    this.playing = !this.playing && this.frames.length > 1;
    if (!this.playing) this.#arrive(this.index);
    else this.#arrive(this.atEnd ? 0 : this.index + 1);
  }

  /** @param {{speed?: number, realTiming?: boolean}} pace */
  setPace({ speed = this.speed, realTiming = this.realTiming }) {
    this.speed = speed;
    this.realTiming = realTiming;
    this.#arrive(this.index);
  }

  /**
   * Keeps the position where the view has it. From an abandoned branch, the final line opens at
   * the place where that branch began.
   * @param {View} view
   */
  setView(view) {
    const { event } = this.frame;
    let { node } = this;
    this.view = view;
    if (view === "played") {
      this.showEvent(event);
      return;
    }
    const finalLine = this.#log.lineTo();
    while (node.parent && finalLine[node.event.moves] !== node) node = node.parent;
    this.showNode(node);
  }

  /** @param {GameEvent} event In the final line's view, the line that it lies on is entered. */
  showEvent(event, { playing = false } = {}) {
    const played = this.view === "played";
    const events = played
      ? this.#log.events
      : this.#log.lineThrough(this.#log.nodes[event.node]).map((node) => node.event);
    this.#load(events.map(frameOf), played ? event.seq - events[0].seq : event.moves, { playing });
  }

  /** @param {LogNode} node */
  showNode(node) {
    this.showEvent(node.event);
  }

  /**
   * Leaves the game for a line that was not played, until another position or view is asked for.
   * @param {GameEvent} event Where it starts.
   * @param {Move[]} line
   */
  detour(event, line) {
    const frames = [frameOf(event)];
    for (const move of line) {
      const before = frames[frames.length - 1];
      const { steps, board } = play(before.board, move);
      frames.push({ board, change: { kind: "move", steps }, moves: before.moves + 1, event });
    }
    this.#load(frames, 0, { onDetour: true, playing: true });
  }

  /** Takes in the events that the log has gained, without moving. */
  refresh() {
    if (!this.onDetour) this.showEvent(this.frame.event, { playing: this.playing });
  }

  /** @param {Frame[]} frames @param {number} index */
  #load(frames, index, { onDetour = false, playing = false } = {}) {
    const from = this.frame;
    Object.assign(this, { frames, onDetour, playing });
    // Choosing a neighbouring move in the list should look like stepping to it.
    const beside = [index - 1, index + 1].find((place) => frames[place]?.board === from.board);
    this.index = beside ?? index;
    this.#arrive(index);
  }

  /** @param {number} index */
  #arrive(index) {
    const change = this.#changeTo(index);
    this.index = index;
    this.playing &&= !this.atEnd;
    this.#timers.clearTimeout(this.#timer);
    if (this.playing) {
      this.#timer = this.#timers.setTimeout(() => this.#arrive(index + 1), this.#wait());
    }
    this.#onChange(change);
  }

  /** @param {number} index @returns {Change | null} */
  #changeTo(index) {
    if (index === this.index + 1) return this.frames[index].change;
    if (index !== this.index - 1) return null;
    const { kind, steps } = this.frame.change;
    if (!steps.length) return { kind: "jump", steps };
    return { kind: kind === "undo" ? "move" : "undo", steps: reversed(steps) };
  }

  /** Milliseconds until the next frame. An imported solution has no clock, and plays steadily. */
  #wait() {
    const timed = this.realTiming && !this.onDetour && this.#log.events.at(-1)?.clock;
    const next = this.frames[this.index + 1].event;
    // The clock starts with the first move, so the time before that is not known.
    if (!timed || this.index === 0) return STEADY_MS / this.speed;
    const thought = next.clock - (this.#log.eventAt(next.seq - 1)?.clock ?? 0);
    return Math.min(LONGEST_MS, Math.max(SHORTEST_MS, thought)) / this.speed;
  }
}
