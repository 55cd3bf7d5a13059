import { _ } from "../language.ts";
import type { Command, Frame, Intent } from "./protocol.ts";
import type { Clock } from "./socket.ts";
import { newId } from "./socket.ts";

type Entry = { command: Command; stage: "unsent" | "sent" | "saved"; late: boolean };
/** `dropped` counts commands. */
export type Refusal = { error: string; message: string; dropped: number };
export type QueueStorage = {
  load(): Command[];
  save(commands: Command[]): void;
  /** Takes commands that this room will not, to be saved elsewhere. False if it cannot. */
  setAside(commands: Command[]): boolean;
  /** Asks the browser not to delete the store. */
  persist(): void;
};

/** How the queue stands. */
export type Queue = {
  commands: Command[];
  unsaved: number;
  /** Why saving is taking longer than it should, if it is. */
  delay: string;
  /** Whether the server keeps failing, so that the commands are kept but not sent. */
  stopped: boolean;
};

/** The commands that lead on from the State of this seq. */
export function following(commands: Command[], seq: number) {
  const start = commands.findLastIndex((command) => command.seq === seq);
  return start < 0 ? [] : commands.slice(start);
}

const LATE_MS = 1000;
const ANSWER_MS = 6000;
const RETRY_MS = 600;
const MOST_IN_FLIGHT = 32;
const MOST_FAULTS = 3;
const TEMPORARY_ERRORS = ["unavailable", "rate_limited"];

/** A command that has waited says for how long, so that it is dated as it was made. */
export function withAge({ madeAt, ...command }: Command, now: number) {
  const dealtAt = command.type === "deal" ? command.dealtAt : undefined;
  const age = Math.max(0, now - (dealtAt ?? madeAt ?? now));
  return { ...command, dealtAt: undefined, age: dealtAt || age >= LATE_MS ? age : undefined };
}

/**
 * Sends the host's game commands, and keeps each until the server has shown it in a State.
 *
 * They are sent without waiting for one another. Each names the seq it expects and the command
 * it follows, so that when one is refused, all those behind it are refused too. Those are
 * handed to the store, which has them saved as a branch or as a game of their own.
 */
export class Outbox {
  /** Why the first command is waiting to be sent again, if it is. */
  #retryReason = "";
  /** How often the first command has met an unexpected fault in the server. */
  #faults = 0;
  #entries: Entry[];
  #seq = 0;
  #paused = false;
  #cancelDeadline: (() => void) | null = null;
  #options;

  constructor(options: {
    socket: { send(command: object): boolean; reconnect(): void };
    clock: Clock;
    /** outlives the page, and other tabs may change it */
    store: QueueStorage;
    onRefused: (refusal: Refusal) => void;
    /** a command has gone unsaved for long enough to say so */
    onLate: () => void;
  }) {
    this.#options = options;
    this.#entries = options.store.load().map((command) => this.#entryFor(command));
  }

  get queue(): Queue {
    const { unsaved, delay, stopped } = this;
    return { commands: this.#entries.map(({ command }) => command), unsaved, delay, stopped };
  }

  get unsaved() {
    return this.#entries.filter(({ stage }) => stage !== "saved").length;
  }

  get delay() {
    const late = this.#entries.some(({ stage, late }) => late && stage !== "saved");
    return this.#retryReason || (late ? _("The server has not answered yet.") : "");
  }

  get stopped() {
    return this.#faults >= MOST_FAULTS;
  }

  /** @param seq of the newest State */
  push(intent: Intent, seq: number) {
    const ahead = following(this.queue.commands, seq);
    const command = { ...intent, id: newId(), seq: seq + ahead.length, after: ahead.at(-1)?.id };
    const madeAt = this.#options.clock.now();
    this.#keep([...this.#entries, this.#entryFor({ ...command, madeAt })]);
  }

  /** Takes on what other tabs have queued, and lets go of what they have seen answered. */
  reload() {
    const stored = this.#options.store.load();
    const ids = new Set(stored.map(({ id }) => id));
    const known = new Map(this.#entries.map((entry) => [entry.command.id, entry]));
    this.#keep([
      ...this.#entries.filter(({ command, stage }) => stage !== "unsent" && !ids.has(command.id)),
      ...stored.map((command) => known.get(command.id) ?? this.#entryFor(command)),
    ]);
  }

  /** Sets every command aside, because the room has another host or has closed. */
  clear() {
    const unsaved = this.#entries.filter(({ stage }) => stage !== "saved");
    const message = _("You can no longer play in this room.");
    if (unsaved.length) this.#refuse(unsaved, { error: "not_host", message });
    this.#keep([]);
  }

  /** Gives up unsaved commands. One that was sent may yet be saved. */
  withdraw(commands: Command[] = this.#entries.map(({ command }) => command)) {
    this.#keep(this.#entries.filter((e) => e.stage === "saved" || !commands.includes(e.command)));
  }

  /** Sends everything again. The server knows a command that it has saved by its id. */
  resend() {
    for (const entry of this.#entries) entry.stage = "unsent";
    this.#faults = 0;
    this.#answered();
    this.#flush();
  }

  /** @returns whether it concerned the game */
  receive(frame: Frame & { type: "state" | "ack" | "error" }): boolean {
    if (frame.type === "state") this.#seq = frame.seq;
    else if (!this.#settle(frame)) return false;
    const shown = (entry: Entry) => entry.command.seq < this.#seq;
    this.#keep(this.#entries.filter((entry) => entry.stage !== "saved" || !shown(entry)));
    return true;
  }

  /** @returns whether it was for us */
  #settle(answer: Frame & { type: "ack" | "error" }): boolean {
    const index = this.#entries.findIndex(({ command }) => command.id === answer.id);
    if (index < 0) return false;
    const first = index === this.#entries.findIndex(({ stage }) => stage !== "saved");
    this.#answered();
    this.#entries[index].stage = answer.type === "ack" ? "saved" : "unsent";
    if (answer.type === "ack") {
      this.#clearRetry();
    } else if (TEMPORARY_ERRORS.includes(answer.error) || !first) {
      // Behind a command that must be sent again, a refusal says nothing about this one.
      if (first) this.#retryReason = answer.message;
      if (first && answer.unexpected) this.#faults++;
      this.#pause();
    } else {
      this.#refuse(this.#entries.splice(index), answer);
    }
    return true;
  }

  #refuse(entries: Entry[], { error, message }: Omit<Refusal, "dropped">) {
    const commands = entries.map(({ command }) => command);
    // Without a move they hold nothing that the game lacks.
    const kept =
      commands.some(({ type }) => type === "move") && this.#options.store.setAside(commands);
    if (!kept) this.#options.onRefused({ error, message, dropped: commands.length });
  }

  #entryFor(command: Command) {
    const entry: Entry = { command, stage: "unsent", late: false };
    this.#options.clock.after(LATE_MS, () => {
      entry.late = true;
      if (entry.stage === "saved") return;
      this.#options.store.persist();
      this.#options.onLate();
    });
    return entry;
  }

  #clearRetry() {
    this.#retryReason = "";
    this.#faults = 0;
  }

  #pause() {
    if (this.#paused) return;
    this.#paused = true;
    this.#options.clock.after(RETRY_MS, () => {
      this.#paused = false;
      this.#flush();
    });
  }

  #keep(entries: Entry[]) {
    this.#entries = entries;
    if (!this.unsaved) this.#clearRetry();
    this.#options.store.save(entries.map(({ command }) => command));
    this.#flush();
  }

  #flush() {
    const { socket, clock } = this.#options;
    const open = this.#entries.filter(({ stage }) => stage !== "saved").slice(0, MOST_IN_FLIGHT);
    for (const entry of this.#paused || this.stopped ? [] : open) {
      if (entry.stage === "unsent" && socket.send(withAge(entry.command, clock.now())))
        entry.stage = "sent";
    }
    if (!open.some(({ stage }) => stage === "sent")) this.#answered();
    else this.#cancelDeadline ??= clock.after(ANSWER_MS, () => socket.reconnect());
  }

  #answered() {
    this.#cancelDeadline?.();
    this.#cancelDeadline = null;
  }
}
