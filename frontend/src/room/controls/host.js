import { preferences } from "../../preferences.js";
import { ignoreSecondPress } from "../../ui/second-press.js";
import { openNewDeal } from "../dialogs/new-deal.js";
import { askForHint } from "./hints.js";

/** @import { Intent } from "../../net/frames.js" */
/** @import { Move } from "../../rules/types.js" */
/** @import { Stopwatch } from "../../game/stopwatch.js" */
/** @import { RoomView } from "../view.js" */

/** Turns the host's moves, buttons and keys into commands for the live game. */
export class HostControls {
  /** Whether a random deal may be one that cannot be won. */
  anyDeal = false;
  /** The difficulty that was last asked for in each game. @type {Map<string, string>} */
  difficulties = new Map();
  #stopwatch;

  /** @param {RoomView} view @param {Stopwatch} stopwatch */
  constructor(view, stopwatch) {
    this.view = view;
    this.#stopwatch = stopwatch;
    view.table.onMove((move) => view.playing && this.move(move));
    // The same button takes back a move on a watcher's copy.
    const undo = () => (view.privateBoard ? view.step(-1) : this.command({ type: "undo" }));
    view.control("undo", undo, {
      can: () => view.privateBoard?.canStep(-1) ?? view.played.game.allows({ type: "undo" }),
      keys: ["z", "u", "Ctrl+z"],
      repeats: true,
    });
    this.#commandButton("redo", { type: "redo" }, ["y", "Ctrl+y", "Ctrl+Shift+z"], true);
    this.#commandButton("restart", { type: "jump", node: 0 }, ["r"]);
    const can = () => view.game.allows({ type: "deal" });
    view.control("new-deal", () => openNewDeal(this), { can, keys: ["n"] });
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
    // The stopwatch is the room's. The server times the moves of a race.
    const clock = this.view.race ? undefined : this.#stopwatch.reading;
    this.view.played.game.command({ ...intent, clock });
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

  /** After Restart no move is counted, but the lines that were played are still there to lose. */
  get gameUnderWay() {
    const { status, last } = this.view.game.state;
    return status === "playing" && last.kind !== "deal";
  }

  /** @param {{deal?: number, variant?: string}} choice By default, a random deal of this game. */
  deal({ deal, variant } = {}) {
    const difficulty = !deal && this.difficulties.get(variant ?? this.view.game.state.variant);
    const any_deal = (this.anyDeal && !deal) || undefined;
    this.command({ type: "deal", deal, variant, any_deal, ...(difficulty && { difficulty }) });
  }

  /** @param {string} id @param {Intent} intent @param {string[]} keys */
  #commandButton(id, intent, keys, repeats = false) {
    const can = () => this.view.played.game.allows(intent);
    this.view.control(id, () => this.command(intent), { can, keys, repeats });
  }
}
