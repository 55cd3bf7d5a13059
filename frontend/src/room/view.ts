import { Table } from "../board/table.ts";
import { _ } from "../language.ts";
import { deepEqual } from "../rules/index.ts";
import type { State } from "../rules/types.ts";
import { byId } from "../ui/element.ts";
import { addKeys } from "../ui/shortcuts.ts";
import { attempt, toast } from "../ui/toast.ts";
import type { ReviewBoard } from "./lesson/review-board.ts";
import type { LiveGame } from "./live-game.ts";
import { PrivateBoard } from "./private-board.ts";
import type { Room } from "./room.ts";

export type RaceMode = "lobby" | "countdown" | "race" | "tables" | "follow" | "podium";

/** The part of a race that takes the place of the room's own game. */
type RaceShown = {
  mode: RaceMode;
  title: string;
  /** The one table on show, if there is one. */
  state?: State;
  /** This visitor's own table. */
  played?: { room: Room; game: LiveGame };
};

/** Draws the live game or a private board on the table, and shows the controls of that mode. */
export class RoomView {
  room: Room;
  game: LiveGame;
  table: Table;
  privateBoard: PrivateBoard | null = null;
  /** It stands in for the live game. */
  reviewBoard: ReviewBoard | null = null;
  race: RaceShown | null = null;
  /** Whether the slider is moving the board, which is then neither animated nor announced. */
  scrubbing = false;
  #drawListeners: (() => void)[] = [];
  /** The last refusal's toast, which goes when the board changes. */
  #refusal: HTMLElement | undefined;

  constructor(room: Room, game: LiveGame) {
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
      if (role !== room.role) this.privateBoard = this.reviewBoard;
      role = room.role;
      this.draw();
    });
  }

  get mode() {
    if (this.room.socket.status === "closed") return "closed";
    if (this.race) return this.race.mode;
    return this.privateBoard?.mode ?? (this.room.hosting ? "host" : "watch");
  }

  /** The room and game that this visitor's commands go to: in a race, those of their own table. */
  get played() {
    return this.race?.played ?? { room: this.room, game: this.game };
  }

  /** Whether the game on the table is this visitor's to play. */
  get playing() {
    return this.mode === "host" || this.mode === "race";
  }

  /** The saved game that is on the table, if one is being gone through. */
  get reviewed() {
    return this.mode === this.reviewBoard?.mode ? this.reviewBoard : null;
  }

  get state() {
    if (this.race) return this.race.state ?? this.game.state;
    return this.privateBoard?.state ?? this.game.state;
  }

  /** @param privateBoard null for the live game */
  show(privateBoard: PrivateBoard | null) {
    this.privateBoard = privateBoard ?? this.reviewBoard;
    this.draw();
  }

  /** @param race null for the room's own game */
  showRace(race: RaceShown | null) {
    // The last move on one table did not lead from the board of another.
    this.scrubbing = race?.state?.game !== this.race?.state?.game && race?.mode !== "race";
    this.race = race;
    this.show(null);
    this.scrubbing = false;
  }

  /** Shows an earlier position, of the game that is being rewound if there is one. */
  rewindTo(seq: number) {
    if (this.privateBoard?.mode !== "rewind") {
      this.show(new PrivateBoard("rewind", this.room.state, () => this.draw(), this.game.log));
    }
    attempt(() => this.privateBoard?.rewindTo(seq));
  }

  /** Steps through the private board, or back from the live game. */
  step(by: 1 | -1) {
    const { privateBoard, game } = this;
    if (privateBoard && privateBoard.mode !== "rewind") return privateBoard.stepper.step(by);
    const seq = (privateBoard?.wantedSeq ?? game.state.seq) + by;
    if (by > 0 && seq >= game.state.seq) this.show(null);
    else this.rewindTo(seq);
  }

  onDraw(listener: () => void) {
    this.#drawListeners.push(listener);
  }

  draw() {
    const { mode, state, table } = this;
    const focused = document.activeElement;
    if (table.board && !deepEqual(table.board, state.board)) this.#refusal?.remove();
    table.show(state, state.last, { animate: !this.scrubbing, announce: !this.scrubbing });
    table.playable =
      state.status === "playing" &&
      ((!this.race && !!this.privateBoard?.playable) || (this.playing && this.played.game.certain));
    byId("board").dataset.mode = mode;
    for (const part of document.querySelectorAll("[data-for]")) {
      part.toggleAttribute("hidden", !part.getAttribute("data-for")?.split(" ").includes(mode));
    }
    for (const listener of this.#drawListeners) listener();
    // A button that has just gone would leave the keyboard nowhere.
    if (focused?.matches(".toolbar [hidden]")) byId("toolbar").focus();
  }

  /** Gives a button its work, and the same work to some keys while the button is on show. */
  control(
    id: string,
    work: () => unknown,
    {
      can = () => true,
      shown,
      keys,
      repeats,
    }: { can?: () => boolean; shown?: () => boolean; keys?: string[]; repeats?: boolean } = {},
  ) {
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
    if (keys) addKeys(_("Room"), [{ keys, does, run, repeats, when: () => !button.hidden }]);
  }
}
