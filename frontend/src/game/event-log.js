// A game's events, and the tree of lines that they trace. It only grows, so it can follow live play.

/** @import { GameEvent } from "../rules/types.js" */

/**
 * @typedef {object} LogNode A position in the tree.
 * @property {number} id
 * @property {LogNode | null} parent
 * @property {LogNode[]} children In the order in which they were first played.
 * @property {LogNode | null} lastChild The child visited most recently, which is where redo goes.
 * @property {GameEvent} event The one that first came here. It has the board, steps and depth.
 */

export class GameLog {
  /** @type {GameEvent[]} Oldest first, with no gap in `seq`. */
  events = [];
  /** @type {LogNode[]} By id. A parent always comes before its children. */
  nodes = [];

  /** @param {GameEvent[]} events From the deal on. */
  constructor(events = []) {
    this.extend(events);
  }

  /** The newest event's seq, or 0. */
  get seq() {
    return this.events.at(-1)?.seq ?? 0;
  }

  /** Where the game stands. */
  get current() {
    return this.nodes[this.events[this.events.length - 1].node];
  }

  /**
   * Adds events, passing over those already known.
   * @param {GameEvent[]} events
   * @returns {boolean} False at a gap: fetch what follows `seq`, then go on.
   */
  extend(events) {
    for (const event of events) {
      if (event.seq <= this.seq) continue;
      if (this.events.length ? event.seq !== this.seq + 1 : event.kind !== "deal") return false;
      this.#add(event);
    }
    return true;
  }

  /**
   * @param {number} seq
   * @returns {GameEvent | undefined}
   */
  eventAt(seq) {
    return this.events[seq - this.events[0]?.seq];
  }

  /** The positions from the deal to a node. */
  lineTo(end = this.current) {
    const line = [end];
    for (let node = end.parent; node; node = node.parent) line.push(node);
    return line.reverse();
  }

  /**
   * The whole line that a node lies on: the final line, or else its abandoned branch to the end.
   * @param {LogNode} node
   */
  lineThrough(node) {
    const finalLine = this.lineTo();
    if (finalLine[node.event.moves] === node) return finalLine;
    let end = node;
    while (end.lastChild) end = end.lastChild;
    return this.lineTo(end);
  }

  /** @param {GameEvent} event */
  #add(event) {
    let node = this.nodes[event.node];
    if (!node) {
      const parent = event.parent === null ? null : this.nodes[event.parent];
      node = { id: event.node, parent, children: [], lastChild: null, event };
      parent?.children.push(node);
      this.nodes[node.id] = node;
    }
    if (node.parent) node.parent.lastChild = node;
    this.events.push(event);
  }
}
