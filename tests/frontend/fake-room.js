// A room's authority in memory, and a host's tab joined to it. Frames move when a test says so.

import { Game } from "../../frontend/src/room/game.js";
import { eventOf } from "../../frontend/src/room/journal.js";
import { predict } from "../../frontend/src/room/prediction.js";
import { Room } from "../../frontend/src/room/room.js";
import { FakeClock, FakeNetwork } from "./fake-network.js";

const DEAL_1 = [
  "JD KD 2S 4C 3S 6D 6S",
  "2D KC KS 5C TD 8S 9C",
  "9H 9S 9D TS 4S 8D 2H",
  "JC 5S QD QH TH QS 6H",
  "5D AD JS 4H 8H 6C",
  "7H QC AS AC 2C 3D",
  "7C KH AH 4D JH 8C",
  "5H 3H 3C 7S 7D TC",
];

export const move = (card, to) => ({ type: "move", card, to, autoplay: false });

export function dealt(seq = 1) {
  const board = {
    columns: DEAL_1.map((column) => column.split(" ")),
    cells: [null, null, null, null],
    foundations: { C: 0, D: 0, H: 0, S: 0 },
  };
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
  fetches = 0;

  constructor(authority, { role = "host", stored = [] } = {}) {
    Object.assign(this, { authority, role, stored });
    const opening = { role, room: { code: "X" }, state: authority.state };
    this.room = new Room(opening, this.network.open, this.clock);
    this.game = new Game(this.room, {
      clock: this.clock,
      store: { load: () => stored, save: (commands) => Object.assign(this, { stored: commands }) },
      fetchEvents: async (_, after) => {
        this.fetches++;
        return authority.events.filter(({ seq }) => seq > after);
      },
      onRefused: (error) => this.refusals.push(error),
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
