// What is on the table: the live game, or a detour from it. The controls follow that mode.

import { addKeys, Table } from "../board/index.js";
import { sameBoard } from "../rules/index.js";
import { byId } from "../ui/element.js";
import { toast, toastError } from "../ui/toast.js";

/** @import { Card, Move, State } from "../rules/types.js" */
/** @import { Game } from "./game.js" */
/** @import { Room } from "./room.js" */

/**
 * @typedef {object} Detour
 * @property {"rewind" | "trial" | "preview"} mode
 * @property {State} state
 * @property {string} note a word or two before the last move, such as "Rewound"
 * @property {(by: number) => boolean} canStep
 * @property {(by: number) => void} step
 */

export class View {
  /** @type {Detour | null} */
  detour = null;
  /** @type {(move: Move) => void} */
  onMove = () => {};
  /** @type {(card: Card | null) => void} */
  onHold = () => {};
  /** @type {(() => void)[]} */
  #painters = [];
  /** @type {HTMLElement | undefined} The table's last, which is true only of the board on show. */
  #refusal;

  /** @param {Room} room @param {Game} game */
  constructor(room, game) {
    this.room = room;
    this.game = game;
    this.table = new Table(byId("board"), {
      onMove: (move) => this.onMove(move),
      onHold: (card) => this.onHold(card),
      onRefusal: (message) => {
        this.#refusal?.remove();
        this.#refusal = toast(message, "refusal");
      },
    });
    game.onChange = () => this.draw();
    let { role } = room;
    room.on(["hello", "room", "status", "crowd"], () => {
      if (role !== room.role) this.detour = null;
      role = room.role;
      this.draw();
    });
  }

  get mode() {
    if (this.room.socket.status === "closed") return "closed";
    return this.detour?.mode ?? (this.room.hosting ? "host" : "watch");
  }

  get state() {
    return this.detour?.state ?? this.game.state;
  }

  /** @param {Detour | null} detour null for the live game */
  go(detour) {
    this.detour = detour;
    this.draw();
  }

  /** @param {() => void} painter */
  onDraw(painter) {
    this.#painters.push(painter);
  }

  /** @param {{animate?: boolean, announce?: boolean}} [manner] */
  draw(manner) {
    const { mode, state, table } = this;
    const focused = document.activeElement;
    if (table.board && !sameBoard(table.board, state.board)) this.#refusal?.remove();
    table.show(state.board, state.last, manner);
    table.playable =
      state.status === "playing" && (mode === "trial" || (mode === "host" && this.game.certain));
    byId("board").dataset.mode = mode;
    for (const part of document.querySelectorAll("[data-for]")) {
      part.toggleAttribute("hidden", !part.getAttribute("data-for")?.split(" ").includes(mode));
    }
    for (const painter of this.#painters) painter();
    // A button that has just gone would leave the keyboard nowhere.
    if (focused?.matches(".dock [hidden]")) byId("dock").focus();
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

/** Does some work, and says why if it fails. @param {() => unknown} work */
export async function attempt(work) {
  try {
    await work();
  } catch (error) {
    toastError(error);
  }
}
