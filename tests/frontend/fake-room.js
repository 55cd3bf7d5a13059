// A room's authority in memory, and a host's tab joined to it. Frames move when a test says so.

import { eventOf } from "../../frontend/src/game/event-log.ts";
import { predict } from "../../frontend/src/game/prediction.ts";
import { LiveGame } from "../../frontend/src/room/live-game.ts";
import { Room } from "../../frontend/src/room/room.ts";
import { dealOne } from "./boards.js";
import { FakeClock, FakeNetwork } from "./fake-network.js";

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
  aside = [];
  persisted = false;
  fetches = 0;

  constructor(authority, { role = "host", stored = [] } = {}) {
    Object.assign(this, { authority, role, stored });
    const opening = { role, room: { code: "X" }, state: authority.state };
    this.room = new Room(opening, this.network.open, this.clock);
    this.game = new LiveGame(this.room, {
      clock: this.clock,
      store: {
        load: () => this.stored,
        save: (commands) => Object.assign(this, { stored: commands }),
        setAside: (commands) => this.aside.push(...commands),
        persist: () => Object.assign(this, { persisted: true }),
      },
      fetchEvents: async (_, after) => {
        this.fetches++;
        return authority.events.filter(({ seq }) => seq > after);
      },
      onRefused: ({ error }) => this.refusals.push(error),
    });
    this.greet();
  }

  get wire() {
    return this.network.newest;
  }

  get cells() {
    return this.game.state.board.cells.map((card) => card ?? "-").join(" ");
  }

  greet() {
    this.wire.deliver(
      { type: "hello", role: this.role, room: { code: "X" } },
      this.authority.state,
    );
  }

  play(...intents) {
    for (const intent of intents) this.game.command(intent);
  }

  /** Lets the server answer all that has been sent. */
  exchange() {
    while (this.wire.sent.length)
      this.wire.deliver(...this.authority.handle(this.wire.sent.shift()));
  }

  reconnect() {
    this.room.socket.reconnect();
    this.greet();
  }
}
