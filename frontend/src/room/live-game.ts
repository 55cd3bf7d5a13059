import { EventLog, eventOf } from "../game/event-log.ts";
import { predict, predictDeal } from "../game/prediction.ts";
import type { Command, Intent } from "../net/frames.ts";
import type { Refusal, Store } from "../net/outbox.ts";
import { Outbox } from "../net/outbox.ts";
import type { Clock } from "../net/socket.ts";
import type { GameEvent, State } from "../rules/types.ts";
import type { Room } from "./room.ts";

/**
 * Holds the room's game as this page shows it: the newest State and, for the host, the predicted
 * results of the commands that are still on their way.
 */
export class LiveGame {
  state: State;
  savedLog: EventLog;
  log: EventLog;
  outbox: Outbox;
  onChange = () => {};
  onLogFilled = () => {};
  /** Those that lead to `state`. */
  events: GameEvent[] = [];
  /** On their way, with results that only the server knows, such as a deal. */
  #unpredicted: Command[] = [];
  /** The games that were dealt on this page, by their command's id. */
  #dealtHere: Map<string, EventLog> = new Map();
  #chooseDeal;
  #room;

  constructor(
    room: Room,
    {
      clock,
      store,
      fetchEvents,
      onRefused,
      earlier = [],
      chooseDeal,
    }: {
      clock: Clock;
      store: Store;
      fetchEvents: (game: string, after: number) => Promise<GameEvent[]>;
      onRefused: (refusal: Refusal) => void;
      /** those of the game's events that are already at hand */
      earlier?: GameEvent[];
      chooseDeal?: (intent: Intent & { type: "deal" }, variant: string) => Intent;
    },
  ) {
    this.#room = room;
    this.#chooseDeal = chooseDeal;
    this.state = room.state;
    const logOf = (state: State) =>
      new EventLog([eventOf(state)], state, (seq) => fetchEvents(state.game, seq));
    let logged = room.state.game;
    /** The events that the server has saved. */
    this.savedLog = logOf(room.state);
    this.savedLog.merge(earlier);
    /** The events of the game on show, without the predicted moves. */
    this.log = this.savedLog;
    const onLate = () => this.onChange();
    this.outbox = new Outbox({ socket: room.socket, clock, store, onRefused, onLate });

    room.on(["state", "ack", "error"], (frame) => {
      if (frame.type === "state") {
        if (frame.game === logged) this.savedLog.push(eventOf(frame));
        else this.savedLog = logOf(frame);
        logged = frame.game;
      }
      if (this.outbox.receive(frame)) this.update();
      this.#fillLog();
    });
    room.on(["beat"], () => {
      // A tab may have been closed with moves that only this one can send.
      if (room.hosting) this.reloadQueue();
      this.#fillLog();
    });
    room.on(["game"], () => this.update());
    room.on(["status"], ({ status }) => {
      if (status !== "closed") return this.outbox.resend();
      this.outbox.clear();
      this.update();
    });
    let { person } = room;
    room.on(["hello"], () => {
      if (person !== room.person) this.outbox.clear();
      ({ person } = room);
      this.outbox.reload();
      if (!room.hosting) this.outbox.clear();
    });
    if (!room.hosting) this.outbox.clear();
    this.update();
    this.#fillLog();
  }

  /** Whether `state` is where the host's commands lead. */
  get certain() {
    return !this.#unpredicted.length;
  }

  /** How many commands are on their way, and do not show in `state` yet. */
  get waiting() {
    return this.#unpredicted.length;
  }

  get dealing() {
    return this.#unpredicted.some(({ type }) => type === "deal");
  }

  /** Whether there is any point in asking for this. */
  allows(intent: Intent) {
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

  command(intent: Intent) {
    if (!this.allows(intent)) return;
    const chosen = intent.type === "deal" && this.#chooseDeal?.(intent, this.state.variant);
    this.outbox.push(chosen || intent, this.#room.state.seq);
    this.update();
  }

  /** Shows what other tabs have queued. */
  reloadQueue() {
    this.outbox.reload();
    this.update();
  }

  /** Sends again what the server kept failing to save. */
  retry() {
    this.outbox.resend();
    this.update();
  }

  /** Withdraws every command if the server keeps failing, or else those that do not show yet. */
  withdraw() {
    this.outbox.withdraw(this.outbox.stopped ? undefined : this.#unpredicted);
    this.update();
  }

  /** Works `state` out afresh from the room, the log and the outbox. */
  update() {
    this.state = this.#room.state;
    this.log = this.savedLog;
    this.#unpredicted = this.outbox.following(this.state.seq);
    this.#predictLastDeal();
    this.events = [...this.log.events];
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

  /** Skips to the last deal that is on its way, unless the server will show it in a moment. */
  #predictLastDeal() {
    const queue = this.#unpredicted;
    const index = queue.findLastIndex((command) => command.type === "deal" && command.dealtAt);
    if (index < 0) return;
    const deal = queue[index];
    const responsive = this.#room.socket.status === "live" && !this.outbox.delay;
    if (responsive && deal === queue.at(-1) && !this.#dealtHere.has(deal.id)) return;
    const dealt = predictDeal(this.state, deal);
    if (!dealt) return;
    this.state = dealt;
    this.log = this.#dealtHere.get(deal.id) ?? new EventLog([eventOf(dealt)], dealt);
    this.#dealtHere.set(deal.id, this.log);
    this.#unpredicted = queue.slice(index + 1);
  }

  /** Undo can show at once only when the host knows the whole game. A watcher never asks here. */
  #fillLog() {
    if (!this.#room.hosting || this.savedLog.complete) return;
    // On failure the next frame tries again, and meanwhile the server works the undo out.
    this.savedLog.fill().then(
      () => {
        this.onLogFilled();
        this.update();
      },
      () => {},
    );
  }
}
