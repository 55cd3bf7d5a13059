// The events of one game, as far as this page has seen them. The rest is fetched only when needed.

/** @import { GameEvent, State } from "../rules/types.js" */

/** @param {State} state @returns {GameEvent} */
export const eventOf = (state) => ({ ...state.last, board: state.board });

export class Journal {
  /** @type {GameEvent[]} In order, but with gaps until `fill` has run. */
  events = [];
  /** @type {Promise<void> | null} */
  #filling = null;
  #fetch;

  /**
   * @param {State} state
   * @param {(game: string, after: number) => Promise<GameEvent[]>} fetch
   */
  constructor(state, fetch) {
    this.state = state;
    this.#fetch = fetch;
    this.add(state);
  }

  /** @param {State} state of this game */
  add(state) {
    this.state = state;
    while ((this.events.at(-1)?.seq ?? 0) >= state.seq) this.events.pop();
    this.events.push(eventOf(state));
  }

  get whole() {
    return this.#unbroken() === this.events.length;
  }

  /** Fetches whatever is missing. */
  fill() {
    this.#filling ??= this.#fetchMissing().finally(() => {
      this.#filling = null;
    });
    return this.#filling;
  }

  async #fetchMissing() {
    while (!this.whole) {
      const known = this.events.slice(0, this.#unbroken());
      const fetched = await this.#fetch(this.state.game, known.at(-1)?.seq ?? 0);
      const end = fetched.at(-1)?.seq;
      if (!end) throw new Error("The earlier moves of this game cannot be found.");
      // Events that the socket has yet to bring are left for it.
      const missing = fetched.filter(({ seq }) => seq <= this.state.seq);
      this.events = [...known, ...missing, ...this.events.filter(({ seq }) => seq > end)];
    }
  }

  /** How many events follow the deal without a gap. */
  #unbroken() {
    const [first] = this.events;
    if (first.kind !== "deal") return 0;
    const gap = this.events.findIndex(({ seq }, index) => seq !== first.seq + index);
    return gap < 0 ? this.events.length : gap;
  }
}
