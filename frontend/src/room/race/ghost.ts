import { variantOf } from "../../rules/index.ts";
import type { GameEvent, State } from "../../rules/types.ts";

/** An imported solution has no times, so it plays at this pace. */
export const UNTIMED_MOVE_MS = 3000;

/** Plays a recorded game's progress back on the clock of the game that races it. */
export class Ghost {
  timed: boolean;
  end: number;
  won: boolean;
  #moments;

  constructor(events: GameEvent[], game: { variant: string }) {
    const rules = variantOf(game);
    const last = events[events.length - 1];
    this.timed = last.clock > 0;
    this.#moments = events.map(({ clock, board }, index) => ({
      // As on the game's clock, the first move is at zero.
      clock: this.timed ? clock : Math.max(0, index - 1) * UNTIMED_MOVE_MS,
      score: rules.score(board),
    }));
    this.end = this.#moments[events.length - 1].clock;
    this.won = rules.isWon(last.board);
  }

  /** @param clock null before the first move */
  progressAt(clock: number | null) {
    const reached = clock === null ? [] : this.#moments.filter((each) => each.clock <= clock);
    const ending = this.won ? "won" : "out";
    const status: "racing" | "won" | "out" =
      reached.length === this.#moments.length ? ending : "racing";
    return { status, score: (reached.at(-1) ?? this.#moments[0]).score, time: this.end };
  }

  /**
   * The whole seconds by which a win beat the recording, as the two clocks show them.
   * @returns null if the recording is no win
   */
  marginOf({ clock }: Pick<State, "clock">) {
    return this.won ? Math.floor(this.end / 1000) - Math.floor(clock / 1000) : null;
  }
}
