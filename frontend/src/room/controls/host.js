// The host's hand on the game.

import { preferences } from "../../preferences.js";
import { confirmDialog } from "../../ui/dialog.js";
import { askForHint } from "./hints.js";

/** @import { Intent } from "../../net/frames.js" */
/** @import { Card, Move } from "../../rules/types.js" */
/** @import { Stopwatch } from "../../game/stopwatch.js" */
/** @import { View } from "../view.js" */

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

  /** @param {number} [deal] a random one if it is left out */
  async deal(deal) {
    const { status, last } = this.view.game.state;
    // After Restart no move is counted, but the lines that were played are still there to lose.
    if (status === "playing" && last.kind !== "deal") {
      const text = "This game stays among your games as unfinished. Your watchers come along.";
      if (!(await confirmDialog({ title: "Leave this game?", text, action: "Deal" }))) return;
    }
    this.command({ type: "deal", deal });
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
