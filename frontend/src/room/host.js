// The host's hand on the game.

import { preferences } from "../preferences.js";
import { confirmDialog } from "../ui/dialog.js";
import { toast } from "../ui/toast.js";
import { askForHint } from "./hints.js";

/** @import { Intent } from "../net/frames.js" */
/** @import { Card, Move } from "../rules/types.js" */
/** @import { Stopwatch } from "./stopwatch.js" */
/** @import { View } from "./view.js" */

const HOLD_MS = 150;

export class Host {
  #stopwatch;

  /** @param {View} view @param {Stopwatch} stopwatch */
  constructor(view, stopwatch) {
    this.view = view;
    this.#stopwatch = stopwatch;
    // The same button takes back a move on a watcher's copy.
    const undo = () => (view.detour ? view.detour.step(-1) : this.command({ type: "undo" }));
    view.control("undo", undo, {
      can: () => view.detour?.canStep(-1) ?? view.game.allows({ type: "undo" }),
      keys: ["z", "u", "Ctrl+z"],
      repeats: true,
    });
    this.#offer("redo", { type: "redo" }, ["y", "Ctrl+y", "Ctrl+Shift+z"], true);
    this.#offer("restart", { type: "jump", node: 0 }, ["r"]);
    const can = () => view.game.allows({ type: "deal" });
    view.control("new-deal", () => this.deal(), { can, keys: ["n"] });
    view.control("next-deal", () => this.deal(), { can });
    view.control("hint", () => askForHint(view), {
      can: () => view.game.certain && view.game.state.status === "playing",
      keys: ["i"],
    });
    this.#shareHeldCard();
    // Moves that are held up outlive a reload, but not the tab.
    addEventListener("beforeunload", (event) => {
      const { unsaved, delay } = view.game.outbox;
      const { status } = view.room.socket;
      if (unsaved && (delay || status.endsWith("connecting"))) event.preventDefault();
    });
  }

  /** @param {Intent} intent */
  command(intent) {
    this.view.game.command({ ...intent, clock: this.#stopwatch.reading });
  }

  /** @param {Move} move */
  move({ card, to }, autoplay = preferences.autoplay) {
    this.command({ type: "move", card, to, autoplay });
  }

  /** Plays a watcher's line, which was worked out without autoplay. @param {Move[]} moves */
  playLine(moves) {
    this.view.go(null);
    for (const move of moves) this.move(move, false);
  }

  async deal() {
    const { status, moves } = this.view.game.state;
    if (status === "playing" && moves > 0) {
      const text = "This game stays among your games as unfinished. Your watchers come along.";
      if (!(await confirmDialog({ title: "Leave this game?", text, action: "Deal" }))) return;
    }
    this.command({ type: "deal" });
  }

  /** @param {string} id @param {Intent} intent @param {string[]} keys */
  #offer(id, intent, keys, repeats = false) {
    const can = () => this.view.game.allows(intent);
    this.view.control(id, () => this.command(intent), { can, keys, repeats });
  }

  /** Only a card that stays in the hand for a moment is worth a message. */
  #shareHeldCard() {
    const { view } = this;
    /** @type {Card | null} */
    let shared = null;
    let timer = 0;
    view.onHold = (card) => {
      clearTimeout(timer);
      if (view.mode !== "host" || card === shared) return;
      timer = setTimeout(() => {
        shared = card;
        view.room.socket.send({ type: "hold", id: "hold", card });
      }, HOLD_MS);
    };
  }
}

/** @param {string} error @param {string} message */
export function explainRefusal(error, message) {
  const stale = "The game had moved on, perhaps in another tab, so that move was not made.";
  toast(error === "stale" ? stale : message, "refusal");
}

/** Keeps unsaved commands through a reload, for this tab alone. */
export const tabStore = {
  load() {
    try {
      return JSON.parse(sessionStorage.getItem(location.pathname) ?? "[]");
    } catch {
      return [];
    }
  },
  /** @param {object[]} commands */
  save(commands) {
    try {
      sessionStorage.setItem(location.pathname, JSON.stringify(commands));
    } catch {
      // Storage is full or forbidden: the commands last as long as the page.
    }
  },
};
