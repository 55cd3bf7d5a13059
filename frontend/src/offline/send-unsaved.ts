// Saves what closed tabs have left unsaved, from a page that shows no room.

import { _ } from "../language.ts";
import type { RoomInfo } from "../net/frames.ts";
import type { Refusal } from "../net/outbox.ts";
import { Outbox } from "../net/outbox.ts";
import { LOCKED, openTransport, RoomSocket, realClock, SUSPENDED } from "../net/socket.ts";
import { keepSnapshot, keptState } from "./kept-game.ts";
import { QueueStore, roomsWithUnsaved } from "./queue-store.ts";

/** @returns once all are answered: whether there were any, and all were saved */
export async function sendUnsaved(
  person: string,
  onRefused: (refusal: Refusal) => void,
): Promise<boolean> {
  const sending = [...roomsWithUnsaved(person)].map((code) => send(person, code, onRefused));
  return sending.length > 0 && (await Promise.all(sending)).every(Boolean);
}

function send(person: string, code: string, onRefused: (refusal: Refusal) => void) {
  return new Promise((resolve) => {
    function finish(saved: boolean) {
      resolve(saved);
      socket.close();
    }
    function giveUp() {
      const dropped = outbox.unsaved;
      outbox.withdraw();
      const message = _("A room that you played in offline has been deleted, or has a new link.");
      if (dropped) onRefused({ error: "room_closed", message, dropped });
    }
    let room: RoomInfo;
    const socket = new RoomSocket({
      open: () => openTransport(code),
      clock: realClock,
      onFrame(frame) {
        if (frame.type === "hello") ({ room } = frame);
        if (frame.type === "state" && keptState(room))
          keepSnapshot({ room, state: frame, race: null });
        if (frame.type === "hello" && frame.you?.person !== person) finish(false);
        if (frame.type !== "state" && frame.type !== "ack" && frame.type !== "error") return;
        outbox.receive(frame);
        if (outbox.empty) finish(true);
      },
      onStatus(status, closeCode) {
        // A lock or a suspension may be lifted, so the moves wait for that.
        if (status === "closed" && closeCode && ![LOCKED, SUSPENDED].includes(closeCode)) giveUp();
        if (status === "closed") resolve(false);
        else outbox.resend();
      },
    });
    const outbox = new Outbox({
      socket,
      clock: realClock,
      store: new QueueStore(() => ({ person, code })),
      onRefused(refusal) {
        onRefused(refusal);
        finish(false);
      },
      onLate() {},
    });
  });
}
