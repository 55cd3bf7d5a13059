import { variantOf } from "../rules/index.ts";
import type { GameEvent, State } from "../rules/types.ts";

/** An imported solution has no times, so it plays at this pace. */
export const UNTIMED_MOVE_MS = 3000;

/** A time in milliseconds since the deal, and the score from then on. */
export type Moment = [clock: number, score: number];

/** Plays a recorded game's progress back by the server's time since its deal. */
export class Ghost {
  timed: boolean;
  end: number;
  won: boolean;
  #moments;

  constructor(moments: Moment[], won: boolean, timed = true) {
    this.#moments = moments.map(([clock, score]) => ({ clock, score }));
    this.end = this.#moments[moments.length - 1].clock;
    this.won = won;
    this.timed = timed;
  }

  /** @param dealtAt null for an imported game, which has only the clock in its record */
  static ofEvents(events: GameEvent[], game: { variant: string }, dealtAt: string | null) {
    const rules = variantOf(game);
    const last = events[events.length - 1];
    const timed = dealtAt !== null || last.clock > 0;
    const timeOf = ({ at, clock }: GameEvent) =>
      dealtAt ? Date.parse(at) - Date.parse(dealtAt) : clock;
    const moments = events.map(
      (event, index): Moment => [
        timed ? timeOf(event) : index * UNTIMED_MOVE_MS,
        rules.score(event.board),
      ],
    );
    return new Ghost(moments, rules.isWon(last.board), timed);
  }

  progressAt(clock: number) {
    const reached = this.#moments.filter((each) => each.clock <= clock);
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
