import type { Presentation, Request } from "../net/protocol.ts";
import { newId } from "../net/socket.ts";
import { deepEqual } from "../rules/index.ts";
import type { Cursor } from "../state/lessons.ts";

/** With no game, the room is back to live. */
type Target = Cursor | { game: null };

const PAUSE_MS = 100;
/** So many moves of any game fit in one message, each with autoplay. */
const MOVES_AT_ONCE = 80;
const usualPause = () => new Promise((resume) => setTimeout(resume, PAUSE_MS));

/**
 * Tells the server where the host's page is, which has already gone there. It sends ten positions a
 * second at most, skips those that were passed meanwhile, and never the last.
 */
export class Presenter {
  /** Settles once the newest position has been answered, or the connection is lost. */
  sent = Promise.resolve();
  /** The newest position, until the server has answered for it. */
  #unanswered: Target | null = null;
  /** What the server is known to hold, from which a long line can go on. */
  #onServer: Target = { game: null };
  #sending = false;
  #page = newId();
  #count = 0;
  #options;

  constructor(options: {
    ask: (request: Request, id: string) => Promise<void>;
    isConnected: () => boolean;
    onRefused: (error: unknown) => void;
    pause?: () => Promise<unknown>;
  }) {
    this.#options = options;
  }

  /** Null gives up what has not been sent. */
  show(target: Target | null) {
    this.#unanswered = target;
    if (!this.#sending) this.sent = this.#send();
  }

  /** Sends what was shown while there was no connection. */
  resume() {
    this.show(this.#unanswered);
  }

  /** Notes what the server says that it holds, which another tab may have changed. */
  hear(presentation: Presentation | null) {
    if (!this.#isOwn(presentation)) this.#onServer = presentation ?? { game: null };
  }

  /** Whether this page has since moved on from what the server says. */
  hasPassed(presentation: Presentation | null) {
    const isOldEcho = this.#isOwn(presentation) && presentation?.request !== this.#id;
    return this.#unanswered !== null || isOldEcho;
  }

  #isOwn(presentation: Presentation | null) {
    return !!presentation?.request?.startsWith(this.#page);
  }

  get #id() {
    return `${this.#page}.${this.#count}`;
  }

  async #send() {
    const { ask, isConnected, onRefused, pause = usualPause } = this.#options;
    this.#sending = true;
    while (this.#unanswered) {
      const [target, paused] = [this.#unanswered, pause()];
      this.#count++;
      const { fields, reached } = nextPart(this.#onServer, target);
      const refusal = await ask({ type: "present", ...fields }, this.#id).catch((error) => error);
      this.#onServer = refusal ? { game: null } : reached;
      if (refusal && !isConnected()) break;
      if (this.#unanswered === target && (refusal || reached === target)) {
        this.#unanswered = null;
        if (refusal) onRefused(refusal);
      }
      await paused;
    }
    this.#sending = false;
  }
}

/** The command that leads towards a position, and where it gets to. A long line goes in parts. */
function nextPart(current: Target, wanted: Target) {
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
