import { EventLog, eventOf } from "../game/event-log.js";
import { predict } from "../game/prediction.js";
import { Outbox } from "../net/outbox.js";

/** @import { Command, Intent } from "../net/frames.js" */
/** @import { GameEvent, State } from "../rules/types.js" */
/** @import { Room } from "./room.js" */

/**
 * Holds the room's game as this page shows it: the newest State and, for the host, the predicted
 * results of the commands that are still on their way.
 */
export class LiveGame {
  onChange = () => {};
  /** @type {GameEvent[]} Those that lead to `state`. */
  events = [];
  /** @type {Command[]} On their way, with results that only the server knows, such as a deal. */
  #unpredicted = [];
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
    /** @param {State} state */
    const logOf = (state) =>
      new EventLog([eventOf(state)], state, (seq) => fetchEvents(state.game, seq));
    let logged = room.state.game;
    this.log = logOf(room.state);
    const onLate = () => this.onChange();
    this.outbox = new Outbox({ socket: room.socket, clock, store, onRefused, onLate });

    room.on(["state", "ack", "error"], (frame) => {
      if (frame.type === "state") {
        if (frame.game === logged) this.log.push(eventOf(frame));
        else this.log = logOf(frame);
        logged = frame.game;
      }
      if (this.outbox.receive(frame)) this.update();
      this.#fillLog();
    });
    room.on(["beat"], () => this.#fillLog());
    room.on(["game"], () => this.update());
    room.on(["status"], () => this.outbox.resend());
    room.on(["hello"], () => room.hosting || this.outbox.clear());
    if (!room.hosting) this.outbox.clear();
    this.update();
    this.#fillLog();
  }

  /** Whether `state` is where the host's commands lead. */
  get certain() {
    return !this.#unpredicted.length;
  }

  get dealing() {
    return this.#unpredicted.some(({ type }) => type === "deal");
  }

  /** Whether there is any point in asking for this. @param {Intent} intent */
  allows(intent) {
    const { state } = this;
    const waiting = this.#unpredicted.map(({ type }) => type);
    if (!this.#room.hosting || this.dealing) return false;
    if (intent.type === "deal") return true;
    if (state.status !== "playing") return false;
    if (intent.type === "undo") {
      return waiting.every((type) => type === "undo") && state.moves > waiting.length;
    }
    if (!this.certain) return false;
    if (intent.type === "jump") return intent.node !== state.last.node;
    return intent.type === "move" || !this.log.complete || !!predict(state, this.events, intent);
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

  /** Takes back what holds the game up: all that the server fails to save, or else the unpredicted. */
  withdraw() {
    this.outbox.withdraw(this.outbox.stopped ? undefined : this.#unpredicted);
    this.update();
  }

  /** Works `state` out afresh from the room, the log and the outbox. */
  update() {
    this.state = this.#room.state;
    this.events = [...this.log.events];
    this.#unpredicted = this.outbox.following(this.state.seq);
    for (const command of [...this.#unpredicted]) {
      // A gap in the log may hide the line that was visited last.
      const knowable = command.type !== "redo" || this.log.complete;
      const next = knowable && predict(this.state, this.events, command);
      if (!next) break;
      this.state = next;
      this.events.push(eventOf(next));
      this.#unpredicted.shift();
    }
    this.onChange();
  }

  /** Undo can show at once only when the host knows the whole game. A watcher never asks here. */
  #fillLog() {
    if (!this.#room.hosting || this.log.complete) return;
    // On failure the next frame tries again, and meanwhile the server works the undo out.
    this.log.fill().then(
      () => this.update(),
      () => {},
    );
  }
}
