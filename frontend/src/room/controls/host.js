import { preferences } from "../../preferences.js";
import { confirmDialog } from "../../ui/dialog.js";
import { ignoreSecondPress } from "../../ui/second-press.js";
import { askForHint } from "./hints.js";

/** @import { Intent } from "../../net/frames.js" */
/** @import { Move } from "../../rules/types.js" */
/** @import { Stopwatch } from "../../game/stopwatch.js" */
/** @import { RoomView } from "../view.js" */

/** Turns the host's moves, buttons and keys into commands for the live game. */
export class HostControls {
  #stopwatch;

  /** @param {RoomView} view @param {Stopwatch} stopwatch */
  constructor(view, stopwatch) {
    this.view = view;
    this.#stopwatch = stopwatch;
    view.table.onMove((move) => view.mode === "host" && this.move(move));
    // The same button takes back a move on a watcher's copy.
    const undo = () => (view.privateBoard ? view.step(-1) : this.command({ type: "undo" }));
    view.control("undo", undo, {
      can: () => view.privateBoard?.canStep(-1) ?? view.game.allows({ type: "undo" }),
      keys: ["z", "u", "Ctrl+z"],
      repeats: true,
    });
    this.#commandButton("redo", { type: "redo" }, ["y", "Ctrl+y", "Ctrl+Shift+z"], true);
    this.#commandButton("restart", { type: "jump", node: 0 }, ["r"]);
    const can = () => view.game.allows({ type: "deal" });
    view.control("new-deal", () => this.deal(), { can, keys: ["n"] });
    view.control("next-deal", () => this.deal(), { can });
    view.control("hint", () => askForHint(view), {
      can: () => view.game.certain && view.game.state.status === "playing",
      keys: ["i"],
    });
    const playPreview = () => {
      ignoreSecondPress();
      this.playLine(view.privateBoard?.line ?? []);
    };
    view.control("play-line", playPreview, { shown: () => view.room.hosting });
  }

  /** @param {Intent} intent */
  command(intent) {
    this.view.game.command({ ...intent, clock: this.#stopwatch.reading });
  }

  /** @param {Move} move */
  move(move, autoplay = preferences.autoplay) {
    this.command({ type: "move", ...move, autoplay });
  }

  /** Plays a watcher's line, which was worked out without autoplay. @param {Move[]} moves */
  playLine(moves) {
    this.view.show(null);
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
  #commandButton(id, intent, keys, repeats = false) {
    const can = () => this.view.game.allows(intent);
    this.view.control(id, () => this.command(intent), { can, keys, repeats });
  }
}
