/** Is told of an action, with the states on either side of it. */
export type Listener<State, Action> = (action: Action, before: State, after: State) => void;

/** Holds a page's state, which only its reducer changes. */
export class Store<State, Action> {
  state: State;
  #reduce;
  #listeners = new Set<Listener<State, Action>>();
  #untold: Parameters<Listener<State, Action>>[] = [];

  constructor(reduce: (state: State, action: Action) => State, state: State) {
    this.#reduce = reduce;
    this.state = state;
  }

  /** Listeners hear of actions in their order, even when one of them dispatches another. */
  dispatch = (action: Action) => {
    const before = this.state;
    this.state = this.#reduce(before, action);
    if (this.#untold.push([action, before, this.state]) > 1) return;
    try {
      for (const news of this.#untold) for (const listener of this.#listeners) listener(...news);
    } finally {
      this.#untold = [];
    }
  };

  /** Returns the way to stop listening. */
  subscribe(listener: Listener<State, Action>) {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }
}
