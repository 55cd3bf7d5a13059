import { Requests } from "../net/requests.js";
import { RoomSocket } from "../net/socket.js";

/** @import { Crowd, Frame, Limits, Person, Role, RoomInfo, You } from "../net/frames.js" */
/** @import { Clock, Status, Transport } from "../net/socket.js" */
/** @import { State } from "../rules/types.js" */
/** @typedef {Frame | {type: "status", status: Status, code?: number}} RoomUpdate */

/** Holds all that the server has told this page about its room, and tells listeners of changes. */
export class Room {
  /** @type {You | null} */
  you = null;
  /** @type {Crowd} */
  crowd = { watchers: 0, host_online: true, people: [] };
  /** @type {Person[]} The watchers who are kept out. Only the host is told of them. */
  removed = [];
  /** Lets the host's overlay into a locked room. */
  overlayKey = "";
  /** @type {Limits | undefined} */
  limits;
  /** @type {string | null} Whom the server last took this visitor for. A watcher's page does not say. */
  person;
  #greeted = false;
  /** @type {{types: string[], listener: (update: never) => void}[]} */
  #listeners = [];
  #requests = new Requests((command) => this.socket.send(command));

  /**
   * @param {{role: Role, room: RoomInfo, state: State}} opening what the page came with
   * @param {(code: string) => Transport} open
   * @param {Clock} clock
   */
  constructor({ role, room, state }, open, clock) {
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
   * @template {RoomUpdate["type"]} Type
   * @param {Type[]} types
   * @param {(update: RoomUpdate & {type: Type}) => void} listener called once the room is up to date
   * @returns {() => void} a way to stop listening
   */
  on(types, listener) {
    const entry = { types, listener };
    this.#listeners.push(entry);
    return () => {
      this.#listeners = this.#listeners.filter((each) => each !== entry);
    };
  }

  /** @type {Requests["ask"]} */
  ask(command, id) {
    return this.#requests.ask(command, id);
  }

  /** Takes a State that another tab has received, if it is newer. @param {State} state */
  catchUp(state) {
    if (state.seq > this.state.seq) this.#receive(state);
  }

  /** @param {Frame} frame */
  #receive(frame) {
    if (frame.type === "state") {
      // The State after a greeting is the truth even if it is older: a backup may be restored.
      if (frame.seq < this.state.seq && !this.#greeted) return;
      this.#greeted = false;
      this.state = frame;
    }
    if (frame.type === "hello") {
      this.#greeted = true;
      ({ role: this.role, crowd: this.crowd, limits: this.limits } = frame);
    }
    if (frame.type === "hello" || frame.type === "room") {
      ({ room: this.info, you: this.you } = frame);
      this.removed = frame.removed;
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

  /** @param {RoomUpdate} update */
  #emit(update) {
    for (const { types, listener } of this.#listeners) {
      if (types.includes(update.type)) listener(/** @type {never} */ (update));
    }
  }
}
