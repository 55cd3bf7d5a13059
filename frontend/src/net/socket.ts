import { LANGUAGE } from "../language.ts";
import { afterVariantLoads } from "../variants/load.ts";
import { socketAddress, takeEarly } from "./early-socket.ts";
import { frameReader } from "./patches.ts";
import type { Frame } from "./protocol.ts";

export type Status = "connecting" | "live" | "reconnecting" | "closed";
export type Transport = Pick<WebSocket, "send" | "close" | "onmessage" | "onclose">;
export type Clock = {
  now: () => number;
  random: () => number;
  /** returns a way to cancel */
  after: (ms: number, then: () => void) => () => void;
};

export const REMOVED = 4503;
export const LOCKED = 4505;
export const SUSPENDED = 4506;
const CROWDED = 4002;
const FINAL = 4500;

const BEAT_MS = 5000;
const SILENCE_MS = 2 * BEAT_MS + 2000;
const PING_MS = 2000;
const LOCKED_RETRY_MS = 5000;

export const realClock: Clock = {
  // Unlike performance.now(), this counts the time for which a phone slept.
  now: Date.now,
  random: Math.random,
  after(ms, then) {
    const timer = setTimeout(then, ms);
    return () => clearTimeout(timer);
  },
};

/** crypto.randomUUID is missing on plain HTTP. */
export const newId = () =>
  Array.from(crypto.getRandomValues(new Uint32Array(3)), (n) => n.toString(36)).join("-");

/** @param code of a room */
export function openTransport(code: string, query = "") {
  const address = socketAddress(code, LANGUAGE, query);
  return takeEarly(address) ?? new WebSocket(address);
}

/** Keeps a room's WebSocket connected, and replaces a connection that has gone silent. */
export class RoomSocket {
  status: Status = "connecting";
  #transport: Transport | null = null;
  #failures = 0;
  #heardAt = 0;
  #cancelTimer = () => {};
  #options;

  constructor(options: {
    open: () => Transport;
    clock: Clock;
    onFrame: (frame: Frame) => void;
    onStatus: (status: Status, code?: number) => void;
  }) {
    this.#options = options;
    this.#connect();
  }

  /** @returns whether there was a connection to send it on */
  send(command: object): boolean {
    if (this.status === "live") this.#transport?.send(JSON.stringify(command));
    return this.status === "live";
  }

  /** The tab is visible again, or the network is back: waiting longer would gain nothing. */
  wake() {
    if (this.status === "closed") return;
    const overdue = this.#options.clock.now() - this.#heardAt > BEAT_MS + PING_MS;
    if (!overdue && this.send({ type: "ping", id: newId() })) {
      this.#wait(PING_MS, () => this.reconnect());
    } else if (overdue || !this.#transport) {
      this.reconnect();
    }
  }

  /** Gives up on this connection and opens another at once. */
  reconnect() {
    if (this.status === "closed") return;
    this.#drop("reconnecting");
    this.#connect();
  }

  close() {
    this.#drop("closed");
  }

  #connect() {
    const transport = this.#options.open();
    const receive = afterVariantLoads((frame: Frame) => {
      if (transport === this.#transport) this.#receive(frame);
    });
    const read = frameReader();
    transport.onmessage = (message) => receive(read(message.data));
    transport.onclose = ({ code }) => this.#lost(code);
    this.#transport = transport;
    this.#heard();
  }

  #receive(frame: Frame) {
    this.#heard();
    // Only a connection that lasts ends the backoff: a server may greet us and close at once.
    if (frame.type === "beat") this.#failures = 0;
    this.#options.onFrame(frame);
    if (frame.type === "state") this.#become("live");
  }

  #heard() {
    this.#heardAt = this.#options.clock.now();
    this.#wait(SILENCE_MS, () => this.#lost());
  }

  #lost(code = 0) {
    this.#drop(code >= FINAL ? "closed" : "reconnecting", code);
    // A lock may be lifted, and nothing can tell this page but another try.
    if (code === LOCKED) this.#wait(LOCKED_RETRY_MS, () => this.#connect());
    if (code >= FINAL) return;
    this.#failures = Math.max(this.#failures + 1, code === CROWDED ? 5 : 0);
    // The jitter spreads out a crowd that lost its server in the same instant.
    const pause = Math.min(400 * 1.6 ** this.#failures, 8000);
    this.#wait(pause * (0.5 + this.#options.clock.random()), () => this.#connect());
  }

  #drop(status: Status, code?: number) {
    this.#cancelTimer();
    if (this.#transport) {
      this.#transport.onmessage = this.#transport.onclose = null;
      this.#transport.close();
    }
    this.#transport = null;
    this.#become(status, code);
  }

  #become(status: Status, code?: number) {
    if (status === this.status && (status !== "closed" || code === LOCKED)) return;
    this.status = status;
    this.#options.onStatus(status, code);
  }

  #wait(ms: number, then: () => void) {
    this.#cancelTimer();
    this.#cancelTimer = this.#options.clock.after(ms, then);
  }
}
