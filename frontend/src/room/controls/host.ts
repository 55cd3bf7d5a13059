import type { Stopwatch } from "../../game/stopwatch.ts";
import type { Intent } from "../../net/frames.ts";
import { preferences } from "../../preferences.ts";
import type { Move } from "../../rules/types.ts";
import { ignoreSecondPress } from "../../ui/second-press.ts";
import { openNewDeal } from "../dialogs/new-deal.ts";
import type { RoomView } from "../view.ts";
import { askForHint } from "./hints.ts";

/** Turns the host's moves, buttons and keys into commands for the live game. */
export class HostControls {
  view: RoomView;
  /** Whether a random deal may be one that cannot be won. */
  anyDeal = false;
  /** The difficulty that was last asked for in each game. */
  difficulties: Map<string, string> = new Map();
  #stopwatch;

  constructor(view: RoomView, stopwatch: Stopwatch) {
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

  command(intent: Intent) {
    // The stopwatch is the room's. The server times the moves of a race.
    const clock = this.view.race ? undefined : this.#stopwatch.reading;
    this.view.played.game.command({ ...intent, clock });
  }

  move(move: Move, autoplay = preferences.autoplay) {
    this.command({ type: "move", ...move, autoplay });
  }

  /** Plays a watcher's line, which was worked out without autoplay. */
  playLine(moves: Move[]) {
    this.view.show(null);
    for (const move of moves) this.move(move, false);
  }

  /** After Restart no move is counted, but the lines that were played are still there to lose. */
  get gameUnderWay() {
    const { status, last } = this.view.game.state;
    return status === "playing" && last.kind !== "deal";
  }

  /** @param choice By default, a random deal of this game. */
  deal({ deal, variant }: { deal?: number; variant?: string } = {}) {
    const difficulty = !deal && this.difficultyOf(variant);
    const any_deal = (this.anyDeal && !deal) || undefined;
    this.command({ type: "deal", deal, variant, any_deal, ...(difficulty && { difficulty }) });
  }

  /** The one last chosen on this page, or else the one that the room's game was dealt with. */
  difficultyOf(variant = this.view.game.state.variant) {
    const { state } = this.view.game;
    return this.difficulties.get(variant) ?? (variant === state.variant ? state.difficulty : "");
  }

  #commandButton(id: string, intent: Intent, keys: string[], repeats = false) {
    const can = () => this.view.played.game.allows(intent);
    this.view.control(id, () => this.command(intent), { can, keys, repeats });
  }
}
