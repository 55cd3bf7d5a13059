import { Table } from "../board/table.js";
import { sameBoard } from "../rules/index.js";
import { byId } from "../ui/element.js";
import { addKeys } from "../ui/shortcuts.js";
import { attempt, toast } from "../ui/toast.js";
import { PrivateBoard } from "./private-board.js";

/** @import { LiveGame } from "./live-game.js" */
/** @import { Room } from "./room.js" */

/** Draws the live game or a private board on the table, and shows the controls of that mode. */
export class RoomView {
  /** @type {PrivateBoard | null} */
  privateBoard = null;
  /** Whether the slider is moving the board, which is then neither animated nor announced. */
  scrubbing = false;
  /** @type {(() => void)[]} */
  #drawListeners = [];
  /** @type {HTMLElement | undefined} The last refusal's toast, which goes when the board changes. */
  #refusal;

  /** @param {Room} room @param {LiveGame} game */
  constructor(room, game) {
    this.room = room;
    this.game = game;
    this.table = new Table(byId("board"));
    this.table.onRefusal((message) => {
      this.#refusal?.remove();
      this.#refusal = toast(message, "refusal");
    });
    game.onChange = () => this.draw();
    let { role } = room;
    room.on(["hello", "room", "status", "crowd"], () => {
      if (role !== room.role) this.privateBoard = null;
      role = room.role;
      this.draw();
    });
  }

  get mode() {
    if (this.room.socket.status === "closed") return "closed";
    return this.privateBoard?.mode ?? (this.room.hosting ? "host" : "watch");
  }

  get state() {
    return this.privateBoard?.state ?? this.game.state;
  }

  /** @param {PrivateBoard | null} privateBoard null for the live game */
  show(privateBoard) {
    this.privateBoard = privateBoard;
    this.draw();
  }

  /** Shows an earlier position, of the game that is being rewound if there is one. @param {number} seq */
  rewindTo(seq) {
    if (this.privateBoard?.mode !== "rewind") {
      this.show(new PrivateBoard("rewind", this.room.state, () => this.draw(), this.game.log));
    }
    attempt(() => this.privateBoard?.rewindTo(seq));
  }

  /** Steps through the private board, or back from the live game. @param {1 | -1} by */
  step(by) {
    const { privateBoard, game } = this;
    if (privateBoard && privateBoard.mode !== "rewind") return privateBoard.stepper.step(by);
    const seq = (privateBoard?.wantedSeq ?? game.state.seq) + by;
    if (by > 0 && seq >= game.state.seq) this.show(null);
    else this.rewindTo(seq);
  }

  /** @param {() => void} listener */
  onDraw(listener) {
    this.#drawListeners.push(listener);
  }

  draw() {
    const { mode, state, table } = this;
    const focused = document.activeElement;
    if (table.board && !sameBoard(table.board, state.board)) this.#refusal?.remove();
    table.show(state, state.last, { animate: !this.scrubbing, announce: !this.scrubbing });
    table.playable =
      state.status === "playing" && (mode === "trial" || (mode === "host" && this.game.certain));
    byId("board").dataset.mode = mode;
    for (const part of document.querySelectorAll("[data-for]")) {
      part.toggleAttribute("hidden", !part.getAttribute("data-for")?.split(" ").includes(mode));
    }
    for (const listener of this.#drawListeners) listener();
    // A button that has just gone would leave the keyboard nowhere.
    if (focused?.matches(".toolbar [hidden]")) byId("toolbar").focus();
  }

  /**
   * Gives a button its work, and the same work to some keys while the button is on show.
   * @param {string} id
   * @param {() => unknown} work
   * @param {{can?: () => boolean, shown?: () => boolean, keys?: string[], repeats?: boolean}} [use]
   */
  control(id, work, { can = () => true, shown, keys, repeats } = {}) {
    const button = byId(id);
    // On a slow connection a second press would open a second dialog, or offer a line twice.
    let waiting = false;
    async function run() {
      if (waiting || !can()) return;
      await attempt(() => {
        const result = work();
        waiting = result instanceof Promise;
        return result;
      });
      waiting = false;
    }
    button.addEventListener("click", run);
    this.onDraw(() => {
      button.setAttribute("aria-disabled", String(!can()));
      if (shown?.() === false) button.hidden = true;
    });
    const does = button.getAttribute("aria-label") ?? button.textContent ?? "";
    if (keys) addKeys("Room", [{ keys, does, run, repeats, when: () => !button.hidden }]);
  }
}
