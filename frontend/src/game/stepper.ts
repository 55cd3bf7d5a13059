import { _ } from "../language.ts";
import { reversed } from "../rules/index.ts";
import type { Board, Change, CountedMove, GameEvent, Move } from "../rules/types.ts";
import type { EventLog } from "./event-log.ts";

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
export type Route = "played" | "final";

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
 * A place among a game's positions, for the replay and the room alike. It follows the events of a
 * log, or a variation: moves that were not played in the game. Each step gives a new stepper.
 */
export class Stepper {
  readonly log: EventLog;
  readonly route: Route = "played";
  readonly positions: Position[];
  readonly index: number = 0;
  /** How the cards came here, if it was by a single step. */
  readonly travel: Change | null = null;
  readonly playing: boolean = false;
  readonly speed: number = 1;
  /** Whether each move waits for as long as the player thought about it. */
  readonly realTiming: boolean = false;
  /** Whether the positions are a variation. */
  readonly inVariation: boolean = false;

  constructor(log: EventLog, positions = log.events.map(positionOf)) {
    this.log = log;
    this.positions = positions;
  }

  get position() {
    return this.positions[this.index];
  }

  get node() {
    return this.log.nodes[this.position.event.node];
  }

  /** In a variation, its moves as far as the position shown. */
  get line() {
    const passed = this.inVariation ? this.positions.slice(1, this.index + 1) : [];
    return passed.flatMap(({ move }) => move ?? []);
  }

  get won() {
    return this.log.variant.isWon(this.position.board);
  }

  /** The position in words, for a screen reader. */
  get description() {
    const { moves, change } = this.position;
    const values = { move: this.log.variant.describeEvent(change, "spoken"), number: moves };
    return this.won
      ? _("%(move)s. Move %(number)s. The game is won.", values)
      : _("%(move)s. Move %(number)s.", values);
  }

  get endsInAWin() {
    return this.log.variant.isWon(this.positions[this.positions.length - 1].board);
  }

  get atEnd() {
    return this.index === this.positions.length - 1;
  }

  /** Whether the line being followed is one that the player gave up. */
  get onBranch() {
    const end = this.positions[this.positions.length - 1];
    return this.route === "final" && !this.inVariation && end.event.node !== this.log.current.id;
  }

  /** Milliseconds until the next position. An imported solution has no clock, and plays steadily. */
  get wait() {
    const timed = this.realTiming && !this.inVariation && this.log.events.at(-1)?.clock;
    // The clock starts with the first move, so the time before that is not known.
    if (!timed || this.index === 0 || this.atEnd) return STEADY_MS / this.speed;
    const thought = this.log.thoughtBefore(this.positions[this.index + 1].event);
    return Math.min(LONGEST_MS, Math.max(SHORTEST_MS, thought)) / this.speed;
  }

  /** Goes to a position, and stops playing. */
  seek(index: number) {
    return this.#arrive(Math.max(0, Math.min(this.positions.length - 1, index)), false);
  }

  /** @param by Negative to go back. */
  step(by: number) {
    return this.seek(this.index + by);
  }

  /** The next position, while it is playing. */
  advance() {
    return this.playing ? this.#arrive(this.index + 1, true) : this;
  }

  /** Plays or pauses. Playing from the end starts over. */
  toggle() {
    if (this.playing || this.positions.length < 2) return this.seek(this.index);
    return this.#arrive(this.atEnd ? 0 : this.index + 1, true);
  }

  withPace({ speed = this.speed, realTiming = this.realTiming }: Partial<Pace>) {
    return this.#with({ speed, realTiming });
  }

  /**
   * Keeps the position where the route has it. From an abandoned branch, the final line opens at
   * the place where that branch began.
   */
  withRoute(route: Route) {
    const rerouted = this.#with({ route });
    if (route === "played") return rerouted.showEvent(this.position.event);
    const finalLine = this.log.lineTo();
    let { node } = this;
    while (node.parent && finalLine[node.event.moves] !== node) node = node.parent;
    return rerouted.showEvent(node.event);
  }

  /** Takes in the events that the log has gained, without moving. */
  withLog(log: EventLog) {
    const grown = this.#with({ log });
    const event = !this.inVariation && log.eventAt(this.position.event.seq);
    return event ? grown.showEvent(event, this.playing) : grown;
  }

  /** @param event On the final route, the line that it lies on is entered. */
  showEvent(event: GameEvent, playing = false) {
    const { log, route } = this;
    if (route === "played") {
      const index = log.events.findIndex(({ seq }) => seq === event.seq);
      return this.#load(log.events.map(positionOf), index, false, playing);
    }
    const line = log.lineThrough(log.nodes[event.node]).map((node) => positionOf(node.event));
    return this.#load(line, event.moves, false, playing);
  }

  /** Leaves the game at an event for a variation, until another position is asked for. */
  startVariation(event: GameEvent, line: Move[], { playing = false, index = 0 } = {}) {
    const positions = this.#withMoves([positionOf(event)], line);
    return this.#load(positions, Math.min(index, positions.length - 1), true, playing);
  }

  /** Starts or continues a variation at the position shown, in place of any moves taken back. */
  playMove(move: Move) {
    const kept = this.positions.slice(this.inVariation ? 0 : this.index, this.index + 1);
    const positions = this.#withMoves([...kept], [move]);
    return positions.length > kept.length ? this.#load(positions, kept.length, true, false) : this;
  }

  /** Adds the positions that a line leads to, as far as it is legal. */
  #withMoves(positions: Position[], line: CountedMove[]) {
    for (const move of line) {
      const { board: before, moves, event } = positions[positions.length - 1];
      if (this.log.variant.refusal(before, move)) break;
      const { steps, board } = this.log.variant.play(before, move, move);
      positions.push({ board, change: { kind: "move", steps }, moves: moves + 1, event, move });
    }
    return positions;
  }

  #load(positions: Position[], index: number, inVariation: boolean, playing: boolean) {
    // Choosing a neighbouring move in the list should look like stepping to it.
    const { board } = this.position;
    const beside = [index - 1, index + 1].find((place) => positions[place]?.board === board);
    return this.#with({ positions, inVariation, index: beside ?? index }).#arrive(index, playing);
  }

  #arrive(index: number, playing: boolean) {
    const goesOn = playing && index < this.positions.length - 1;
    return this.#with({ index, travel: this.#travelTo(index), playing: goesOn });
  }

  #travelTo(index: number): Change | null {
    if (index === this.index + 1) return this.positions[index].change;
    if (index !== this.index - 1) return null;
    const { kind, steps } = this.position.change;
    if (!steps.length) return { kind: "jump", steps };
    return { kind: kind === "undo" ? "move" : "undo", steps: reversed(steps) };
  }

  #with(changes: Partial<Stepper>): Stepper {
    return Object.assign(new Stepper(this.log, this.positions), this, changes);
  }
}

export type Pace = Pick<Stepper, "speed" | "realTiming">;
