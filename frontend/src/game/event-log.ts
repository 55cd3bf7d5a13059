import { _ } from "../language.ts";
import { variantOf } from "../rules/index.ts";
import type { GameEvent, State } from "../rules/types.ts";
import type { Variant } from "../rules/variant.ts";

/** A position in the tree. */
export type LogNode = {
  id: number;
  parent: LogNode | null;
  /** In the order in which they were first played. */
  children: LogNode[];
  /** The child visited most recently, which is where redo goes. */
  lastChild: LogNode | null;
  /** The one that first came here. It has the board, steps and depth. */
  event: GameEvent;
};

/** The event that led to a State. */
export const eventOf = (state: State): GameEvent => ({ ...state.last, board: state.board });

/**
 * Holds a game's events and the tree of lines that they trace. A replay has them all from the start.
 * A room has those that its socket has brought, and fetches the rest only when they are needed.
 */
export class EventLog {
  variant: Variant;
  /** Oldest first, with gaps unless the log is `complete`. */
  events: GameEvent[] = [];
  /** By id, as far as the first gap. A parent comes before its children. */
  nodes: LogNode[] = [];
  /** How many events follow the deal without a gap, and so are in the tree. */
  #traced = 0;
  #filling: Promise<void> | null = null;
  #fetchAfter;

  constructor(
    events: GameEvent[] = [],
    game: { variant?: string } = {},
    fetchAfter: (seq: number) => Promise<GameEvent[]> = async () => [],
  ) {
    this.variant = variantOf(game);
    this.#fetchAfter = fetchAfter;
    this.merge(events);
  }

  get complete() {
    return this.#traced === this.events.length;
  }

  /** The newest event's seq, or 0. */
  get seq() {
    return this.events.at(-1)?.seq ?? 0;
  }

  /** Where the game stands. */
  get current() {
    return this.nodes[this.events[this.events.length - 1].node];
  }

  /** Makes this the newest event. After a restored backup it may replace later ones. */
  push(event: GameEvent) {
    while (this.seq >= event.seq) this.events.pop();
    if (this.events.length < this.#traced) [this.nodes, this.#traced] = [[], 0];
    this.events.push(event);
    this.#trace();
  }

  /** Puts events in their places, passing over those already in the tree. */
  merge(events: GameEvent[]) {
    const all = [...this.events, ...events, ...this.events.slice(0, this.#traced)];
    const bySeq = new Map(all.map((event) => [event.seq, event]));
    this.events = [...bySeq.values()].sort((a, b) => a.seq - b.seq);
    this.#trace();
  }

  /** Fetches the events that are missing. */
  fill() {
    this.#filling ??= this.#fetchMissing().finally(() => {
      this.#filling = null;
    });
    return this.#filling;
  }

  eventAt(seq: number) {
    return this.events.find((event) => event.seq === seq);
  }

  /** The positions from the deal to a node. */
  lineTo(end = this.current) {
    const line = [end];
    for (let node = end.parent; node; node = node.parent) line.push(node);
    return line.reverse();
  }

  /**
   * The whole line that a node lies on: the final line, or else its abandoned branch to the end.
   */
  lineThrough(node: LogNode) {
    const finalLine = this.lineTo();
    if (finalLine[node.event.moves] === node) return finalLine;
    let end = node;
    while (end.lastChild) end = end.lastChild;
    return this.lineTo(end);
  }

  async #fetchMissing() {
    while (!this.complete) {
      const fetched = await this.#fetchAfter(this.events[this.#traced - 1]?.seq ?? 0);
      if (!fetched.length) throw new Error(_("The earlier moves of this game cannot be found."));
      // Events that the socket has yet to bring are left for it.
      this.merge(fetched.filter(({ seq }) => seq <= this.seq));
    }
  }

  /** Grows the tree as far as the next gap. */
  #trace() {
    for (const event of this.events.slice(this.#traced)) {
      const before = this.events[this.#traced - 1];
      if (before ? event.seq !== before.seq + 1 : event.kind !== "deal") return;
      const parent = event.parent === null ? null : this.nodes[event.parent];
      if (!this.nodes[event.node]) {
        this.nodes[event.node] = { id: event.node, parent, children: [], lastChild: null, event };
        parent?.children.push(this.nodes[event.node]);
      }
      if (parent) parent.lastChild = this.nodes[event.node];
      this.#traced++;
    }
  }
}
