import type { EventLog } from "../game/event-log.ts";
import { _ } from "../language.ts";
import { Outbox, type QueueStorage, type Refusal } from "../net/outbox.ts";
import type { Frame, Intent, Request } from "../net/protocol.ts";
import { Requests } from "../net/requests.ts";
import { type Clock, RoomSocket, type Status, type Transport } from "../net/socket.ts";
import { deepEqual } from "../rules/index.ts";
import type { GameEvent, State } from "../rules/types.ts";
import { allows, type Play, type PlayAction, predicted } from "../state/play.ts";

export type PlayClientOptions = {
  /** Reads this game's part of the page's state. */
  play: () => Play;
  dispatch: (action: PlayAction) => void;
  open: () => Transport;
  clock: Clock;
  storage: QueueStorage;
  fetchEvents: (game: string, after: number) => Promise<GameEvent[]>;
  onRefused: (refusal: Refusal) => void;
};

/** Runs one game's socket and its queue of commands, and reports all that happens as actions. */
export class PlayClient {
  readonly socket: RoomSocket;
  readonly #outbox: Outbox;
  readonly #requests = new Requests((command) => this.socket.send(command));
  /** The fetches of missing events that are on their way, by game. */
  readonly #fetches = new Map<string, Promise<void>>();
  readonly #options;

  constructor(options: PlayClientOptions) {
    this.#options = options;
    const { open, clock, storage, onRefused } = options;
    this.socket = new RoomSocket({
      open,
      clock,
      onFrame: (frame) => this.#receive(frame),
      onStatus: (status, code) => this.#become(status, code),
    });
    const onLate = () => this.#report();
    this.#outbox = new Outbox({ socket: this.socket, clock, store: storage, onRefused, onLate });
    if (this.play.role !== "host") this.#outbox.clear();
    this.#report();
    this.#fillForHost();
  }

  get play() {
    return this.#options.play();
  }

  /** Sends a command that is not queued. It rejects with a sentence fit to show. */
  ask(request: Request, id?: string) {
    return this.#requests.ask(request, id);
  }

  command(intent: Intent) {
    if (!allows(this.play, intent)) return;
    this.#outbox.push(intent, this.play.saved.seq);
    this.#report();
  }

  /** Unsaved moves are set aside to be saved elsewhere. Anything less is not worth keeping. */
  close() {
    if (!this.#outbox.queue.commands.some(({ type }) => type === "move")) this.#outbox.withdraw();
    this.socket.close();
  }

  /** Sends again what the server kept failing to save. */
  retry() {
    this.#outbox.resend();
    this.#report();
  }

  /** Withdraws every command if the server keeps failing, or else those that do not show yet. */
  withdraw() {
    this.#outbox.withdraw(this.#outbox.stopped ? undefined : predicted(this.play).unpredicted);
    this.#report();
  }

  /**
   * With no server between them, a tab shows another's moves as they are queued, and plays on from
   * there. Otherwise it would make its own against a board that is out of date.
   * @param kept It is the newest State that any tab has received.
   */
  followOtherTabs(kept?: State) {
    const { role, status, saved } = this.play;
    if (role !== "host" || status === "live" || status === "closed") return;
    if (kept && kept.seq > saved.seq) this.#receive(kept);
    this.#outbox.reload();
    this.#report();
  }

  /** Fetches the events that a game's log lacks. */
  fill(game: string, log: EventLog) {
    const fetching = this.#fetches.get(game) ?? this.#fetchAfter(game, log.wholeUpTo);
    this.#fetches.set(game, fetching);
    return fetching;
  }

  async #fetchAfter(game: string, seq: number) {
    const { fetchEvents, dispatch } = this.#options;
    try {
      const events = await fetchEvents(game, seq).finally(() => this.#fetches.delete(game));
      if (!events.length) throw new Error(_("The earlier moves of this game cannot be found."));
      dispatch({ type: "events_fetched", game, events });
    } catch (error) {
      dispatch({ type: "events_failed" });
      throw error;
    }
  }

  #receive(frame: Frame) {
    const before = this.play;
    this.#options.dispatch(frame);
    const { role, person, saved } = this.play;
    if (frame.type === "hello") {
      if (before.person && before.person !== person) this.#outbox.clear();
      this.#outbox.reload();
      if (role !== "host") this.#outbox.clear();
    }
    // A tab may have been closed with moves that only this one can send.
    if (frame.type === "beat" && role === "host") this.#outbox.reload();
    if (frame.type === "ack" || frame.type === "error") this.#outbox.receive(frame);
    if (frame.type === "state") this.#outbox.receive(saved);
    this.#requests.receive(frame);
    this.#report();
    if (frame.type === "state" || frame.type === "beat") this.#fillForHost();
  }

  #become(status: Status, code?: number) {
    if (status !== "live") this.#requests.disconnected();
    if (status === "closed") this.#outbox.clear();
    else this.#outbox.resend();
    this.#options.dispatch({ type: "connection", status, code });
    this.#report();
  }

  #report() {
    const { queue } = this.#outbox;
    if (!deepEqual(queue, this.play.queue))
      this.#options.dispatch({ type: "queue_changed", queue });
  }

  /** Undo can show at once only when the host knows the whole game. */
  #fillForHost() {
    const { role, saved, log, person } = this.play;
    // On failure the next frame tries again, and meanwhile the server works the undo out.
    if (role === "host" && person && !log.complete) this.fill(saved.game, log).catch(() => {});
  }
}
