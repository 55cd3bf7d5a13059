import { ngettext } from "../../language.js";
import { gameEvents } from "../../net/api.js";
import { realClock } from "../../net/socket.js";
import { explainRefusal } from "../../offline/refusals.js";
import { followOtherTabs, queueOf } from "../../offline/room-queue.js";
import { tabStore } from "../../offline/tab-store.js";
import { toast } from "../../ui/toast.js";
import { connect } from "../connect.js";
import { LiveGame } from "../live-game.js";

/** @import { Room } from "../room.js" */

/** A racer's table is a room of its own, on a second socket, with the same queue of unsaved moves. */
export class OwnTable {
  /** @type {{room: Room, game: LiveGame} | undefined} From when its first State has come. */
  played;
  #room;

  /** @param {string} code @param {Room} raceRoom @param {() => void} onChange */
  constructor(code, raceRoom, onChange) {
    this.code = code;
    // The greeting replaces this State before anything reads it.
    const room = connect("", {
      role: "host",
      room: { ...raceRoom.info, code },
      state: raceRoom.state,
    });
    this.#room = room;
    room.on(["state"], () => {
      if (this.played) return;
      const game = new LiveGame(room, {
        clock: realClock,
        store: queueOf(room, tabStore(code)),
        fetchEvents: gameEvents,
        onRefused: explainRefusal,
      });
      game.onChange = onChange;
      followOtherTabs(room, game);
      this.played = { room, game };
    });
    room.on(["status"], onChange);
  }

  close() {
    const late = this.played?.game.outbox.unsaved;
    this.played?.game.outbox.withdraw();
    this.played = undefined;
    this.#room.socket.close();
    if (!late) return;
    const message = ngettext(
      "Your race ended before your last move was saved.",
      "Your race ended before your last %(count)s moves were saved.",
      late,
    );
    toast(message, "refusal");
  }
}
