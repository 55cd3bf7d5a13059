import type { Frame } from "./protocol.ts";
import { newId } from "./socket.ts";

export type UnsentLine = {
  id: string;
  text: string;
  /** Why the server would not post it. Such a line waits for its author. */
  refusal?: string;
};

type Options = {
  /** Returns whether there was a connection to send it on. */
  send: (command: object) => boolean;
  /** The lines that an earlier page left unsent. */
  kept: UnsentLine[];
  onChange: (lines: UnsentLine[]) => void;
};

/**
 * Keeps chat lines until the server has answered for them, and sends them one at a time, in order.
 * A line is resent with its first id, by which the server knows not to post it twice.
 */
export class ChatOutbox {
  lines: UnsentLine[];
  /** The id of the line that this connection has been sent and has not answered. */
  #sent: string | null = null;
  #options: Options;

  constructor(options: Options) {
    this.#options = options;
    this.lines = options.kept;
  }

  say(text: string) {
    this.#change([...this.lines, { id: newId(), text }]);
  }

  /** Sends a refused line again. */
  retry(id: string) {
    this.#change(this.lines.map((line) => (line.id === id ? { id, text: line.text } : line)));
  }

  discard(id: string) {
    this.#change(this.lines.filter((line) => line.id !== id));
  }

  /** Leaves every line for its author to send again or discard. */
  holdBack(refusal: string) {
    if (this.lines.length) this.#change(this.lines.map((line) => ({ ...line, refusal })));
  }

  /** There is a new connection, which has been sent nothing. */
  connected() {
    this.#sent = null;
    this.#sendNext();
  }

  receive(frame: Frame) {
    if (frame.type === "beat") this.#sendNext();
    if ((frame.type !== "ack" && frame.type !== "error") || frame.id !== this.#sent) return;
    const id = this.#sent;
    this.#sent = null;
    if (frame.type === "ack") return this.discard(frame.id);
    // The database is away, so the next beat tries again.
    if (frame.error === "unavailable" && !frame.unexpected) return;
    const refusal = frame.message;
    this.#change(this.lines.map((line) => (line.id === id ? { ...line, refusal } : line)));
  }

  #change(lines: UnsentLine[]) {
    this.lines = lines;
    this.#options.onChange(lines);
    this.#sendNext();
  }

  #sendNext() {
    const next = this.lines.find((line) => !line.refusal);
    if (!next || this.#sent) return;
    if (this.#options.send({ type: "chat", id: next.id, text: next.text })) this.#sent = next.id;
  }
}
