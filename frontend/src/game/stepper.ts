import { _ } from "../language.ts";
import { reversed } from "../rules/index.ts";
import type { Board, Change, GameEvent, Move } from "../rules/types.ts";
import type { EventLog, LogNode } from "./event-log.ts";

/** A board that the stepper can show. */
export type Position = {
  board: Board;
  /** How it follows from the position before. */
  change: Change;
  moves: number;
  /** Its moment in the game. In a variation, the moment that it leaves from. */
  event: GameEvent;
  /** In a variation, the move that led here. */
  move?: Move;
};

/** Every event in order, or one line from the deal to its end. */
type Route = "played" | "final";
type Timers = Pick<typeof globalThis, "setTimeout" | "clearTimeout">;

export const SPEEDS = [0.5, 1, 2, 4, 8];
const STEADY_MS = 900;
const SHORTEST_MS = 120;
const LONGEST_MS = 30_000;

const positionOf = (event: GameEvent): Position => ({
  board: event.board,
  change: event,
  moves: event.moves,
  event,
});

/**
 * Walks through a game's positions, by hand or on a timer, for the replay and the room alike. It
 * follows the events of a log, or a variation: moves that were not played in the game.
 */
export class Stepper {
  route: Route = "played";
  positions: Position[];
  index = 0;
  playing = false;
  speed = 1;
  /** Whether each move waits for as long as the player thought about it. */
  realTiming = false;
  /** Whether the positions are a variation. */
  inVariation = false;
  #log;
  #onChange;
  #timers;
  #timer: number | undefined;

  /** @param onChange Gets the change when it is a single step. */
  constructor(
    log: EventLog,
    onChange: (change: Change | null) => void,
    timers: Timers = globalThis,
  ) {
    this.#log = log;
    this.#onChange = onChange;
    this.#timers = timers;
    this.positions = log.events.map(positionOf);
  }

  get position() {
    return this.positions[this.index];
  }

  get node() {
    return this.#log.nodes[this.position.event.node];
  }

  /** In a variation, its moves as far as the position shown. */
  get line() {
    const passed = this.inVariation ? this.positions.slice(1, this.index + 1) : [];
    return passed.flatMap(({ move }) => move ?? []);
  }

  get won() {
    return this.#log.variant.isWon(this.position.board);
  }

  /** The position in words, for a screen reader. */
  get description() {
    const { moves, change } = this.position;
    const values = { move: this.#log.variant.describeEvent(change, "spoken"), number: moves };
    return this.won
      ? _("%(move)s. Move %(number)s. The game is won.", values)
      : _("%(move)s. Move %(number)s.", values);
  }

  get endsInAWin() {
    return this.#log.variant.isWon(this.positions[this.positions.length - 1].board);
  }

  get atEnd() {
    return this.index === this.positions.length - 1;
  }

  /** Whether the line being followed is one that the player gave up. */
  get onBranch() {
    const end = this.positions[this.positions.length - 1];
    return this.route === "final" && !this.inVariation && end.event.node !== this.#log.current.id;
  }

  /** @param index Stops playing. */
  seek(index: number) {
    this.playing = false;
    this.#arrive(Math.max(0, Math.min(this.positions.length - 1, index)));
  }

  /** @param by Negative to go back. */
  step(by: number) {
    this.seek(this.index + by);
  }

  /** Plays or pauses. Playing from the end starts over. */
  toggle() {
    this.playing = !this.playing && this.positions.length > 1;
    if (!this.playing) this.#arrive(this.index);
    else this.#arrive(this.atEnd ? 0 : this.index + 1);
  }

  setPace({
    speed = this.speed,
    realTiming = this.realTiming,
  }: {
    speed?: number;
    realTiming?: boolean;
  }) {
    this.speed = speed;
    this.realTiming = realTiming;
    this.#arrive(this.index);
  }

  /**
   * Keeps the position where the route has it. From an abandoned branch, the final line opens at
   * the place where that branch began.
   */
  setRoute(route: Route) {
    const { event } = this.position;
    let { node } = this;
    this.route = route;
    if (route === "played") {
      this.showEvent(event);
      return;
    }
    const finalLine = this.#log.lineTo();
    while (node.parent && finalLine[node.event.moves] !== node) node = node.parent;
    this.showNode(node);
  }

  /** @param event On the final route, the line that it lies on is entered. */
  showEvent(event: GameEvent, { playing = false } = {}) {
    const played = this.route === "played";
    const events = played
      ? this.#log.events
      : this.#log.lineThrough(this.#log.nodes[event.node]).map((node) => node.event);
    this.#load(
      events.map(positionOf),
      played ? events.findIndex(({ seq }) => seq === event.seq) : event.moves,
      { playing },
    );
  }

  showNode(node: LogNode) {
    this.showEvent(node.event);
  }

  /**
   * Leaves the game for a variation, until another position or route is asked for.
   * @param event Where it starts.
   */
  startVariation(event: GameEvent, line: Move[], { playing = false, index = 0 } = {}) {
    this.#load(this.#withMoves([positionOf(event)], line), index, { inVariation: true, playing });
  }

  /** Starts or continues a variation at the position shown, in place of any moves taken back. */
  playMove(move: Move) {
    const kept = this.positions.slice(this.inVariation ? 0 : this.index, this.index + 1);
    this.#load(this.#withMoves([...kept], [move]), kept.length, { inVariation: true });
  }

  /** Stops playing, and tells no one. */
  stop() {
    this.playing = false;
    this.#timers.clearTimeout(this.#timer);
  }

  /** Takes in the events that the log has gained, without moving. */
  refresh() {
    if (!this.inVariation) this.showEvent(this.position.event, { playing: this.playing });
  }

  /** Adds the positions that a line leads to, as far as it is legal. */
  #withMoves(positions: Position[], line: Move[]) {
    for (const move of line) {
      const { board: before, moves, event } = positions[positions.length - 1];
      if (this.#log.variant.refusal(before, move)) break;
      const { steps, board } = this.#log.variant.play(before, move);
      positions.push({ board, change: { kind: "move", steps }, moves: moves + 1, event, move });
    }
    return positions;
  }

  #load(positions: Position[], index: number, { inVariation = false, playing = false } = {}) {
    const from = this.position;
    Object.assign(this, { positions, inVariation, playing });
    // Choosing a neighbouring move in the list should look like stepping to it.
    const beside = [index - 1, index + 1].find((place) => positions[place]?.board === from.board);
    this.index = beside ?? index;
    this.#arrive(index);
  }

  #arrive(index: number) {
    const change = this.#changeTo(index);
    this.index = index;
    this.playing &&= !this.atEnd;
    this.#timers.clearTimeout(this.#timer);
    if (this.playing) {
      this.#timer = this.#timers.setTimeout(() => this.#arrive(index + 1), this.#wait());
    }
    this.#onChange(change);
  }

  #changeTo(index: number): Change | null {
    if (index === this.index + 1) return this.positions[index].change;
    if (index !== this.index - 1) return null;
    const { kind, steps } = this.position.change;
    if (!steps.length) return { kind: "jump", steps };
    return { kind: kind === "undo" ? "move" : "undo", steps: reversed(steps) };
  }

  /** Milliseconds until the next position. An imported solution has no clock, and plays steadily. */
  #wait() {
    const timed = this.realTiming && !this.inVariation && this.#log.events.at(-1)?.clock;
    const next = this.positions[this.index + 1].event;
    // The clock starts with the first move, so the time before that is not known.
    if (!timed || this.index === 0) return STEADY_MS / this.speed;
    const thought = next.clock - (this.#log.eventAt(next.seq - 1)?.clock ?? 0);
    return Math.min(LONGEST_MS, Math.max(SHORTEST_MS, thought)) / this.speed;
  }
}
