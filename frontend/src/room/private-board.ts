import { EventLog, eventOf } from "../game/event-log.ts";
import { beforeACardTurns } from "../game/hidden-cards.ts";
import { Stepper } from "../game/stepper.ts";
import { deepEqual } from "../rules/index.ts";
import type { State } from "../rules/types.ts";

/**
 * Shows one visitor something other than the live position, whatever the host does next: an earlier
 * position ("rewind"), a copy to play on ("trial"), or an offered line ("preview").
 */
export class PrivateBoard {
  mode: "rewind" | "trial" | "preview" | "present" | "attend" | "review";
  playable: boolean;
  start: State;
  log: EventLog;
  stepper: Stepper;
  wantedSeq: number;
  /** The copy that this preview covers, and returns to. */
  copy: PrivateBoard | null = null;

  constructor(
    mode: "rewind" | "trial" | "preview" | "present" | "attend" | "review",
    start: State,
    onChange: () => void,
    log = new EventLog([eventOf(start)], start),
  ) {
    this.mode = mode;
    this.playable = mode === "trial";
    this.start = start;
    this.log = log;
    this.stepper = new Stepper(log, onChange);
    this.stepper.index = log.events.length - 1;
    /** The event that a rewind has asked for, which may still have to be fetched. */
    this.wantedSeq = start.seq;
  }

  get state(): State {
    const { moves, change, event } = this.stepper.position;
    const { board, steps } = this.#turn;
    const { seq, clock } = event;
    const last = { ...event, ...change, steps };
    const status = this.log.variant.isWon(board) ? "won" : "playing";
    return {
      ...this.start,
      seq,
      board,
      moves,
      clock,
      status,
      last,
      score: this.log.variant.score(board),
    };
  }

  /** A preview stops short of turning up a card, which only playing the line may do. */
  get #turn() {
    const { positions, index, position } = this.stepper;
    const { board, change } = position;
    if (this.mode !== "preview" || !index) return { board, steps: change.steps };
    return beforeACardTurns(this.log.variant, positions[index - 1].board, change.steps);
  }

  /** The moves of a copy or a preview, with those that were taken back. */
  get line() {
    return this.stepper.positions.flatMap(({ move }) => move ?? []);
  }

  canStep(by: 1 | -1) {
    const { index, positions, position } = this.stepper;
    if (this.mode !== "rewind") return index + by in positions;
    return by < 0 ? position.event.kind !== "deal" : position.event.seq < this.log.seq;
  }

  /** Shows an event at once if the log has it, and again when the log is complete. */
  async rewindTo(seq: number) {
    const { log } = this;
    this.wantedSeq = Math.min(Math.max(seq, log.complete ? log.events[0].seq : 1), log.seq);
    const event = log.eventAt(this.wantedSeq);
    if (event) this.stepper.showEvent(event);
    if (log.complete) return;
    // A position that is on show needs no error message. The next step tries again.
    await log.fill().catch((error) => event || Promise.reject(error));
    if (log.complete) await this.rewindTo(this.wantedSeq);
  }

  /**
   * The moves from the live board to the position shown. The host may have played the first few.
   * @returns null if the live board is not on this line
   */
  movesFrom(live: State) {
    const { positions, index } = this.stepper;
    const passed = positions.slice(0, index + 1);
    const first = passed.findLastIndex(({ board }) => deepEqual(board, live.board));
    return first < 0 ? null : this.line.slice(first, index);
  }
}
