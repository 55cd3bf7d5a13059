// The room's game as this page shows it: the newest State, and on top of that, for the host,
// the commands that are still on their way.

import { eventOf, Journal } from "../game/journal.js";
import { predict } from "../game/prediction.js";
import { Outbox } from "../net/outbox.js";

/** @import { Command, Intent } from "../net/frames.js" */
/** @import { GameEvent, State } from "../rules/types.js" */
/** @import { Room } from "./room.js" */

export class Game {
  onChange = () => {};
  /** @type {GameEvent[]} Those that lead to `state`. */
  events = [];
  /** @type {Command[]} On their way, with results that only the server knows, such as a deal. */
  #unforeseen = [];
  #room;

  /**
   * @param {Room} room
   * @param {object} options
   * @param {import("../net/socket.js").Clock} options.clock
   * @param {{load(): Command[], save(commands: Command[]): void}} options.store
   * @param {(game: string, after: number) => Promise<GameEvent[]>} options.fetchEvents
   * @param {(refusal: import("../net/outbox.js").Refusal) => void} options.onRefused
   */
  constructor(room, { clock, store, fetchEvents, onRefused }) {
    this.#room = room;
    this.state = room.state;
    this.journal = new Journal(room.state, fetchEvents);
    const onLate = () => this.onChange();
    this.outbox = new Outbox({ socket: room.socket, clock, store, onRefused, onLate });

    room.on(["state", "ack", "error"], (frame) => {
      if (frame.type === "state") {
        if (frame.game === this.journal.state.game) this.journal.add(frame);
        else this.journal = new Journal(frame, fetchEvents);
      }
      if (this.outbox.receive(frame)) this.update();
      this.#complete();
    });
    room.on(["beat"], () => this.#complete());
    room.on(["game"], () => this.update());
    room.on(["status"], () => this.outbox.resend());
    room.on(["hello"], () => room.hosting || this.outbox.clear());
    if (!room.hosting) this.outbox.clear();
    this.update();
    this.#complete();
  }

  /** Whether `state` is where the host's commands lead. */
  get certain() {
    return !this.#unforeseen.length;
  }

  get dealing() {
    return this.#unforeseen.some(({ type }) => type === "deal");
  }

  /** Whether there is any point in asking for this. @param {Intent} intent */
  allows(intent) {
    const { state } = this;
    const waiting = this.#unforeseen.map(({ type }) => type);
    if (!this.#room.hosting || this.dealing) return false;
    if (intent.type === "deal") return true;
    if (state.status !== "playing") return false;
    if (intent.type === "undo") {
      return waiting.every((type) => type === "undo") && state.moves > waiting.length;
    }
    if (!this.certain) return false;
    if (intent.type === "jump") return intent.node !== state.last.node;
    return intent.type === "move" || !this.journal.whole || !!predict(state, this.events, intent);
  }

  /** @param {Intent} intent */
  command(intent) {
    if (!this.allows(intent)) return;
    this.outbox.push(intent, this.#room.state.seq);
    this.update();
  }

  /** Sends again what the server kept failing to save. */
  retry() {
    this.outbox.resend();
    this.update();
  }

  /** Takes back what holds the game up: all that the server fails to save, or else the unforeseen. */
  withdraw() {
    this.outbox.withdraw(this.outbox.stopped ? undefined : this.#unforeseen);
    this.update();
  }

  /** Works `state` out afresh from the room, the journal and the outbox. */
  update() {
    this.state = this.#room.state;
    this.events = [...this.journal.events];
    this.#unforeseen = this.outbox.following(this.state.seq);
    for (const command of [...this.#unforeseen]) {
      // A gap in the journal may hide the line that was visited last.
      const knowable = command.type !== "redo" || this.journal.whole;
      const next = knowable && predict(this.state, this.events, command);
      if (!next) break;
      this.state = next;
      this.events.push(eventOf(next));
      this.#unforeseen.shift();
    }
    this.onChange();
  }

  /** Undo can show at once only when the host knows the whole game. A watcher never asks here. */
  #complete() {
    if (!this.#room.hosting || this.journal.whole) return;
    // On failure the next frame tries again, and meanwhile the server works the undo out.
    this.journal.fill().then(
      () => this.update(),
      () => {},
    );
  }
}
