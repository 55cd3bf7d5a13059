import type { Crowd, Frame, Limits, Person, Role, RoomInfo, You } from "../net/frames.ts";
import { Requests } from "../net/requests.ts";
import type { Clock, Status, Transport } from "../net/socket.ts";
import { RoomSocket } from "../net/socket.ts";
import type { State } from "../rules/types.ts";

type RoomUpdate = Frame | { type: "status"; status: Status; code?: number };

/** Holds all that the server has told this page about its room, and tells listeners of changes. */
export class Room {
  role: Role;
  info: RoomInfo;
  state: State;
  socket: RoomSocket;
  you: You | null = null;
  crowd: Crowd = { watchers: 0, host_online: true, people: [] };
  /** The watchers who are kept out. Only the host is told of them. */
  removed: Person[] = [];
  /** Those who ask to be let into the locked room. Only the host is told of them. */
  waiting: Person[] = [];
  signedOut = false;
  /** Lets the host's overlay into a locked room. */
  overlayKey = "";
  limits: Limits | undefined;
  /** Whom the server last took this visitor for. A watcher's page does not say. */
  person: string | null;
  #greeted = false;
  #listeners: { types: string[]; listener: (update: never) => void }[] = [];
  #requests = new Requests((command) => this.socket.send(command));

  /** @param opening what the page came with */
  constructor(
    { role, room, state }: { role: Role; room: RoomInfo; state: State },
    open: (code: string) => Transport,
    clock: Clock,
  ) {
    this.role = role;
    this.info = room;
    this.state = state;
    this.person = this.hosting ? (room.host?.person ?? null) : null;
    this.socket = new RoomSocket({
      open: () => open(this.info.code),
      clock,
      onFrame: (frame) => this.#receive(frame),
      onStatus: (status, code) => {
        if (status !== "live") this.#requests.disconnected();
        this.#emit({ type: "status", status, code });
      },
    });
  }

  get hosting() {
    return this.role === "host";
  }

  /** Whether this visitor can chat, react and offer lines, as far as the advice setting lets. */
  get mayChat() {
    return this.socket.status !== "closed" && !!this.you && !this.you.muted;
  }

  /**
   * @param listener called once the room is up to date
   * @returns a way to stop listening
   */
  on<Type extends RoomUpdate["type"]>(
    types: Type[],
    listener: (update: RoomUpdate & { type: Type }) => void,
  ): () => void {
    const entry = { types, listener };
    this.#listeners.push(entry);
    return () => {
      this.#listeners = this.#listeners.filter((each) => each !== entry);
    };
  }

  ask(command: { type: string } & Record<string, unknown>, id?: string) {
    return this.#requests.ask(command, id);
  }

  /** Takes a State that another tab has received, if it is newer. */
  catchUp(state: State) {
    if (state.seq > this.state.seq) this.#receive(state);
  }

  #receive(frame: Frame) {
    if (frame.type === "state") {
      // The State after a greeting is the truth even if it is older: a backup may be restored.
      if (frame.seq < this.state.seq && !this.#greeted) return;
      this.#greeted = false;
      this.state = frame;
    }
    if (frame.type === "hello") {
      this.#greeted = true;
      this.signedOut = !!frame.signed_out;
      ({ role: this.role, crowd: this.crowd, limits: this.limits } = frame);
    }
    if (frame.type === "hello" || frame.type === "room") {
      ({ room: this.info, you: this.you } = frame);
      this.removed = frame.removed;
      this.waiting = frame.waiting ?? [];
      this.overlayKey = frame.overlay_key ?? "";
      this.person = frame.you?.person ?? null;
    }
    if (frame.type === "game" && frame.seq === this.state.seq) {
      const { assisted, live_clock, winner } = frame;
      this.state = { ...this.state, assisted, live_clock, winner };
    }
    if (frame.type === "crowd") this.crowd = frame;
    this.#emit(frame);
    this.#requests.receive(frame);
  }

  #emit(update: RoomUpdate) {
    for (const { types, listener } of this.#listeners) {
      if (types.includes(update.type)) listener(update as never);
    }
  }
}
