// A room's authority in memory, and a host's tab joined to it. Frames move when a test says so.

import { RoomClient } from "../../frontend/src/client/room-client.ts";
import { eventOf } from "../../frontend/src/game/event-log.ts";
import { predict } from "../../frontend/src/game/prediction.ts";
import { predicted } from "../../frontend/src/state/play.ts";
import { openPage, reduce } from "../../frontend/src/state/reducer.ts";
import { Store } from "../../frontend/src/state/store.ts";
import { dealOne } from "./boards.js";
import { FakeClock, FakeNetwork } from "./fake-network.js";
import { ANN, BO, hello, ROOM } from "./state/pages.js";

export const move = (card, to) => ({ type: "move", card, to, autoplay: false });

export function dealt(seq = 1) {
  const board = dealOne();
  const last = { seq, kind: "deal", node: 0, parent: null, steps: [], moves: 0, clock: 0 };
  return {
    type: "state",
    seq,
    game: `g${seq}`,
    status: "playing",
    moves: 0,
    clock: 0,
    live_clock: { reading: 0, since: "2030-01-01", until: "2030-01-01" },
    board,
    last,
  };
}

export class Authority {
  state = dealt();
  events = [eventOf(this.state)];
  #saved = new Map();

  /** The frames that answer a command. */
  handle(command) {
    const { id, seq, after } = command;
    if (this.#saved.has(id)) return [{ type: "ack", id, seq: this.#saved.get(id) }];
    if (seq !== this.state.seq || (after && this.#saved.get(after) !== seq)) {
      return [{ type: "error", id, error: "stale", message: "Stale." }, this.state];
    }
    const next =
      command.type === "deal" ? dealt(seq + 1) : predict(this.state, this.events, command);
    if (!next) return [{ type: "error", id, error: "illegal_move", message: "No." }];
    if (command.type === "deal") this.events = [];
    this.state = next;
    this.events.push(eventOf(next));
    this.#saved.set(id, next.seq);
    return [{ type: "ack", id, seq: next.seq }, next];
  }
}

export class Tab {
  clock = new FakeClock();
  network = new FakeNetwork();
  refusals = [];
  errors = [];
  aside = [];
  persisted = false;
  fetches = 0;

  constructor(authority, { role = "host", who, stored = [] } = {}) {
    Object.assign(this, { authority, role, who, stored });
    const opening = { role, room: ROOM, state: authority.state, race: null, preferences: {} };
    this.store = new Store(reduce, openPage(opening));
    this.client = new RoomClient(this.store, {
      open: this.network.open,
      clock: this.clock,
      time: { now: 0 },
      queueOf: () => ({
        load: () => this.stored,
        save: (commands) => Object.assign(this, { stored: commands }),
        setAside: (commands) => this.aside.push(...commands),
        persist: () => Object.assign(this, { persisted: true }),
      }),
      fetchEvents: async (_, after) => {
        this.fetches++;
        return authority.events.filter(({ seq }) => seq > after);
      },
      chooseDeal: (intent) => intent,
      onRefused: ({ error }) => this.refusals.push(error),
      onError: (error) => this.errors.push(error),
    });
    this.greet();
  }

  get page() {
    return this.store.state;
  }

  /** The game as its player sees it. */
  get game() {
    return predicted(this.page.play);
  }

  get queue() {
    return this.page.play.queue;
  }

  get wire() {
    return this.network.newest;
  }

  get cells() {
    return this.game.state.board.cells.map((card) => card ?? "-").join(" ");
  }

  greet() {
    const who = this.who ?? (this.role === "host" ? ANN : BO);
    this.wire.deliver(hello(who), this.authority.state);
  }

  play(...intents) {
    for (const intent of intents) this.client.command(intent);
  }

  /** Lets the server answer all that has been sent. */
  exchange() {
    while (this.wire.sent.length)
      this.wire.deliver(...this.authority.handle(this.wire.sent.shift()));
  }

  reconnect() {
    this.client.socket.reconnect();
    this.greet();
  }
}
