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
 * A game's events and the tree of lines that they trace. It never changes: more events make a new
 * log. A replay has them all. A room has those that its socket has brought, and may have gaps.
 */
export class EventLog {
  readonly variant: Variant;
  /** Oldest first, with gaps unless the log is `complete`. */
  readonly events: GameEvent[];
  /** How many events follow the deal without a gap, and so are in the tree. */
  readonly #traced: number;
  #nodes: LogNode[] | undefined;

  constructor(events: GameEvent[], game: { variant?: string } = {}) {
    this.variant = variantOf(game);
    this.events = events;
    const gap = events.findIndex(({ seq, kind }, place) =>
      place ? seq !== events[0].seq + place : kind !== "deal",
    );
    this.#traced = gap < 0 ? events.length : gap;
  }

  get complete() {
    return this.#traced === this.events.length;
  }

  /** The newest event's seq, or 0. */
  get seq() {
    return this.events.at(-1)?.seq ?? 0;
  }

  /** The seq after which the first event is missing. */
  get wholeUpTo() {
    return this.events[this.#traced - 1]?.seq ?? 0;
  }

  /** By id, as far as the first gap. A parent comes before its children. */
  get nodes() {
    this.#nodes ??= trace(this.events.slice(0, this.#traced));
    return this.#nodes;
  }

  /** Where the game stands. */
  get current() {
    return this.nodes[this.events[this.events.length - 1].node];
  }

  /** The log with this as its newest event. After a restored backup it may replace later ones. */
  endingWith(event: GameEvent) {
    return this.#of([...this.events.filter(({ seq }) => seq < event.seq), event]);
  }

  /** The log with these events in their places. Those that are in the tree stay as they are. */
  merged(events: GameEvent[]) {
    const all = [...this.events, ...events, ...this.events.slice(0, this.#traced)];
    const bySeq = new Map(all.map((event) => [event.seq, event]));
    return this.#of([...bySeq.values()].sort((a, b) => a.seq - b.seq));
  }

  /** The same, without the events that the socket has yet to bring. */
  filledWith(events: GameEvent[]) {
    return this.merged(events.filter(({ seq }) => seq <= this.seq));
  }

  eventAt(seq: number) {
    return this.events.find((event) => event.seq === seq);
  }

  /** The milliseconds for which the player thought before an event. The log must be complete. */
  thoughtBefore({ seq, clock }: GameEvent) {
    return clock - (this.events[seq - 1 - this.events[0].seq]?.clock ?? clock);
  }

  /** The positions from the deal to a node. */
  lineTo(end = this.current) {
    const line = [end];
    for (let node = end.parent; node; node = node.parent) line.push(node);
    return line.reverse();
  }

  /** The whole line that a node lies on: the final line, or its abandoned branch to the end. */
  lineThrough(node: LogNode) {
    const finalLine = this.lineTo();
    if (finalLine[node.event.moves] === node) return finalLine;
    let end = node;
    while (end.lastChild) end = end.lastChild;
    return this.lineTo(end);
  }

  #of(events: GameEvent[]) {
    return new EventLog(events, { variant: this.variant.name });
  }
}

function trace(events: GameEvent[]) {
  const nodes: LogNode[] = [];
  for (const event of events) {
    const parent = event.parent === null ? null : nodes[event.parent];
    if (!nodes[event.node]) {
      nodes[event.node] = { id: event.node, parent, children: [], lastChild: null, event };
      parent?.children.push(nodes[event.node]);
    }
    if (parent) parent.lastChild = nodes[event.node];
  }
  return nodes;
}
