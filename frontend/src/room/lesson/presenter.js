import { newId } from "../../net/socket.js";
import { deepEqual } from "../../rules/index.js";

/** @import { Presenting } from "../../net/frames.js" */
/** @import { Move } from "../../rules/types.js" */
/** @import { Room } from "../room.js" */
/** @typedef {{game: string, at: number, moves: Move[]} | {game: null}} Cursor */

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
  /** @type {Cursor | null} The newest position, until the server has answered for it. */
  #unanswered = null;
  /** @type {Cursor} What the server is known to hold, from which a long line can go on. */
  #serverCursor = { game: null };
  #sending = false;
  #page = newId();
  #count = 0;
  #room;
  #onRefused;
  #pause;

  /** @param {Room} room @param {(error: unknown) => void} onRefused @param {() => Promise<unknown>} wait */
  constructor(room, onRefused, wait = pause) {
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

  /** @param {Cursor | null} cursor */
  show(cursor) {
    this.#unanswered = cursor;
    if (!this.#sending) this.sent = this.#send();
  }

  /** Whether this page has since moved on from what the server says. @param {Presenting | null} frame */
  hasPassed(frame) {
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

/**
 * The command that leads towards a position, and where it gets to. A long line goes in parts.
 * @param {Cursor} current @param {Cursor} wanted
 * @returns {{fields: object, reached: Cursor}}
 */
function nextPart(current, wanted) {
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
