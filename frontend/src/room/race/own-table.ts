import { ngettext } from "../../language.ts";
import { gameEvents } from "../../net/api.ts";
import { realClock } from "../../net/socket.ts";
import { explainRefusal } from "../../offline/notices.ts";
import { followOtherTabs, queueOf } from "../../offline/room-queue.ts";
import { tabStore } from "../../offline/tab-store.ts";
import { toast } from "../../ui/toast.ts";
import { connect } from "../connect.ts";
import { LiveGame } from "../live-game.ts";
import type { Room } from "../room.ts";

/** A racer's table is a room of its own, on a second socket, with the same queue of unsaved moves. */
export class OwnTable {
  code: string;
  /** From when its first State has come. */
  played: { room: Room; game: LiveGame } | undefined;
  #room;

  constructor(code: string, raceRoom: Room, onChange: () => void) {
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
