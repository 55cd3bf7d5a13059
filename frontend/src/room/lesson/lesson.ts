import { EventLog } from "../../game/event-log.ts";
import { _ } from "../../language.ts";
import type { Presenting } from "../../net/frames.ts";
import { deepEqual } from "../../rules/index.ts";
import { toast, toastError } from "../../ui/toast.ts";
import type { RoomView } from "../view.ts";
import { LessonPanel } from "./panel.ts";
import type { Cursor } from "./presenter.ts";
import { Presenter } from "./presenter.ts";
import { fetchGame, ReviewBoard } from "./review-board.ts";
import { SharedBoard } from "./shared-board.ts";

/** Goes through a saved game in the room: it leads for the host, and follows for the others. */
export class Lesson {
  view: RoomView;
  shared: SharedBoard;
  presenter: Presenter;
  board: ReviewBoard | null = null;
  /** Null until the game's events have come. */
  panel: LessonPanel | null = null;
  /** Where this page last led or followed to. Null while it is on its own. */
  #sharedCursor: Cursor | null = null;
  /** The game that is being fetched. */
  #wanted = "";

  constructor(view: RoomView) {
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
   * @param at The event to start at, or else the deal.
   */
  async open(id: string, at: number = 0) {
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

  #showWhileLoading({ game: id, variant, deal, board, last }: Presenting) {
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

  /** @returns Whether that game was still wanted when it came. */
  async #load(id: string) {
    this.#wanted = id;
    try {
      const { game, log } = await fetchGame(id);
      if (this.#wanted !== id) return false;
      const onChange = () => board === this.board && this.#moved();
      const board = new ReviewBoard(this.view.room.state, game, log, onChange);
      board.playable = true;
      this.#replace(board, new LessonPanel(this.view, game, board));
      const isUnaided = game.mine && game.status === "playing" && !game.assisted;
      if (isUnaided && this.view.room.hosting && log.variant.faceDownCards) {
        toast(_("This game is in play. Turning up a card here marks it as assisted."));
      }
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

  /** A watcher who is busy with a copy of the live game is left to it. */
  #replace(board: ReviewBoard | null, panel: LessonPanel | null) {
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
