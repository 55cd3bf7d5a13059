import { EventLog } from "../../game/event-log.js";
import { deepEqual } from "../../rules/index.js";
import { toastError } from "../../ui/toast.js";
import { LessonPanel } from "./panel.js";
import { Presenter } from "./presenter.js";
import { fetchGame, ReviewBoard } from "./review-board.js";
import { SharedBoard } from "./shared-board.js";

/** @import { Presenting } from "../../net/frames.js" */
/** @import { RoomView } from "../view.js" */
/** @import { Cursor } from "./presenter.js" */

/** Goes through a saved game in the room: it leads for the host, and follows for the others. */
export class Lesson {
  /** @type {ReviewBoard | null} */
  board = null;
  /** @type {LessonPanel | null} Null until the game's events have come. */
  panel = null;
  /** @type {Cursor | null} Where this page last led or followed to. Null while it is on its own. */
  #sharedCursor = null;
  /** The game that is being fetched. */
  #wanted = "";

  /** @param {RoomView} view */
  constructor(view) {
    const { room } = view;
    this.view = view;
    this.shared = new SharedBoard(room);
    this.presenter = new Presenter(room, (error) => {
      toastError(error);
      this.follow();
    });
    let presented = "";
    this.shared.onPresenting(() => {
      const { presenting } = this.shared;
      const isAnother = presented !== (presenting?.game ?? "");
      presented = presenting?.game ?? "";
      if (this.presenter.hasPassed(presenting)) return;
      if (isAnother || this.#sharedCursor) this.follow();
    });
    let { role } = room;
    room.on(["hello"], () => {
      if (role !== room.role) this.follow();
      role = room.role;
    });
    // The events could not be fetched, so only the board is shown.
    room.on(["beat"], () => this.board && !this.panel && !this.#wanted && this.follow());
  }

  /**
   * Opens a game, for the whole room if this is the host.
   * @param {string} id @param {number} [at] The event to start at, or else the deal.
   */
  async open(id, at = 0) {
    if (!(await this.#load(id)) || !this.board) return;
    const { log, stepper } = this.board;
    this.#sharedCursor = null;
    this.view.privateBoard = this.board;
    stepper.showEvent(log.eventAt(at) ?? log.events[0]);
  }

  /** Ends the host's presentation, or takes a watcher back to what the room is looking at. */
  leave() {
    if (!this.view.room.hosting) return this.follow();
    this.presenter.show({ game: null });
    this.#close();
  }

  /** Shows what the server says is presented, or else the live game. */
  follow() {
    const frame = this.shared.presenting;
    if (!frame) return this.#close();
    const { game, at, moves } = frame;
    this.#sharedCursor = { game, at, moves };
    const { board, panel } = this;
    const event = board?.start.game === game && panel && board.log.eventAt(at);
    if (!event) return this.#showWhileLoading(frame);
    if (deepEqual(board.cursor, this.#sharedCursor)) this.#moved();
    else if (moves.length) board.stepper.startVariation(event, moves, { index: moves.length });
    else board.stepper.showEvent(event);
  }

  /** @param {Presenting} frame */
  #showWhileLoading({ game: id, variant, deal, board, last }) {
    const log = new EventLog([{ ...last, board }], { variant });
    const shown = new ReviewBoard(this.view.room.state, { id, variant, deal }, log, () => {});
    shown.mode = this.view.room.hosting ? "present" : "attend";
    this.#replace(shown, null);
    this.view.draw();
    if (this.#wanted === id) return;
    this.#load(id).then(
      (isWanted) => isWanted && this.follow(),
      () => {},
    );
  }

  /** @param {string} id @returns Whether that game was still wanted when it came. */
  async #load(id) {
    this.#wanted = id;
    try {
      const { game, log } = await fetchGame(id);
      if (this.#wanted !== id) return false;
      const onChange = () => board === this.board && this.#moved();
      const board = new ReviewBoard(this.view.room.state, game, log, onChange);
      board.playable = true;
      this.#replace(board, new LessonPanel(this.view, game, board));
      return true;
    } finally {
      if (this.#wanted === id) this.#wanted = "";
    }
  }

  #close() {
    this.#sharedCursor = null;
    this.#wanted = "";
    this.#replace(null, null);
    this.view.draw();
  }

  /** A watcher who is busy with a copy of the live game is left to it. @param {ReviewBoard | null} board @param {LessonPanel | null} panel */
  #replace(board, panel) {
    const { view } = this;
    this.panel?.stop();
    if (!view.privateBoard || view.privateBoard === this.board) view.privateBoard = board;
    view.reviewBoard = this.board = board;
    this.panel = panel;
  }

  #moved() {
    const { board, view } = this;
    if (!board) return;
    if (!deepEqual(board.cursor, this.#sharedCursor)) {
      this.#sharedCursor = view.room.hosting ? board.cursor : null;
      if (view.room.hosting) this.presenter.show(board.cursor);
    }
    board.mode = view.room.hosting ? "present" : this.#sharedCursor ? "attend" : "review";
    view.draw();
  }
}
