import type { Presenting } from "../../net/frames.ts";
import { newId } from "../../net/socket.ts";
import { deepEqual } from "../../rules/index.ts";
import type { Move } from "../../rules/types.ts";
import type { Room } from "../room.ts";

export type Cursor = { game: string; at: number; moves: Move[] } | { game: null };

const PAUSE_MS = 100;
/** So many moves of any game fit in one message. */
const MOVES_AT_ONCE = 100;
const pause = () => new Promise((resume) => setTimeout(resume, PAUSE_MS));

/**
 * Tells the server where the host's page is, which has already gone there. It sends ten positions a
 * second at most, skips those that were passed meanwhile, and never the last.
 */
export class Presenter {
  /** Settles once the newest position has been answered, or the connection is lost. */
  sent = Promise.resolve();
  /** The newest position, until the server has answered for it. */
  #unanswered: Cursor | null = null;
  /** What the server is known to hold, from which a long line can go on. */
  #serverCursor: Cursor = { game: null };
  #sending = false;
  #page = newId();
  #count = 0;
  #room;
  #onRefused;
  #pause;

  constructor(
    room: Room,
    onRefused: (error: unknown) => void,
    wait: () => Promise<unknown> = pause,
  ) {
    this.#room = room;
    this.#onRefused = onRefused;
    this.#pause = wait;
    room.on(["presenting"], (frame) => {
      if (!frame.game || !frame.request.startsWith(this.#page)) this.#serverCursor = frame;
    });
    room.on(["status"], ({ status }) => {
      if (status === "live") this.show(room.hosting ? this.#unanswered : null);
    });
  }

  show(cursor: Cursor | null) {
    this.#unanswered = cursor;
    if (!this.#sending) this.sent = this.#send();
  }

  /** Whether this page has since moved on from what the server says. */
  hasPassed(frame: Presenting | null) {
    const isOwn = !!frame?.request.startsWith(this.#page);
    return this.#unanswered !== null || (isOwn && frame?.request !== this.#id);
  }

  get #id() {
    return `${this.#page}.${this.#count}`;
  }

  async #send() {
    this.#sending = true;
    while (this.#unanswered) {
      const [cursor, paused] = [this.#unanswered, this.#pause()];
      this.#count++;
      const { fields, reached } = nextPart(this.#serverCursor, cursor);
      const refusal = await this.#room
        .ask({ type: "present", ...fields }, this.#id)
        .catch((e) => e);
      this.#serverCursor = refusal ? { game: null } : reached;
      if (refusal && this.#room.socket.status !== "live") break;
      if (this.#unanswered === cursor && (refusal || reached === cursor)) {
        this.#unanswered = null;
        if (refusal) this.#onRefused(refusal);
      }
      await paused;
    }
    this.#sending = false;
  }
}

/** The command that leads towards a position, and where it gets to. A long line goes in parts. */
function nextPart(current: Cursor, wanted: Cursor): { fields: object; reached: Cursor } {
  if (wanted.game === null || wanted.moves.length <= MOVES_AT_ONCE) {
    return { fields: wanted, reached: wanted };
  }
  const { moves } = wanted;
  const line = current.game === wanted.game && current.at === wanted.at ? current.moves : [];
  let keep = 0;
  while (keep < Math.min(line.length, moves.length) && deepEqual(line[keep], moves[keep])) keep++;
  const end = keep + MOVES_AT_ONCE;
  return {
    fields: { ...wanted, keep, moves: moves.slice(keep, end) },
    reached: end < moves.length ? { ...wanted, moves: moves.slice(0, end) } : wanted,
  };
}
