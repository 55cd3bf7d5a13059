// Connects a page on which someone may play to the browser: its socket, its storage and its tabs.

import type { ServerTime } from "../game/clock.ts";
import { gameEvents } from "../net/api.ts";
import { openTransport, realClock } from "../net/socket.ts";
import { explainRefusal } from "../offline/notices.ts";
import { followOtherTabs, queueOf } from "../offline/room-queue.ts";
import { startSaving } from "../offline/saving.ts";
import { chooseDeal } from "../offline/spare-deals.ts";
import { tableToPlay } from "../state/races.ts";
import { toastError } from "../ui/toast.ts";
import { stayAwake } from "../ui/wake-lock.ts";
import { RoomClient, type RoomStore } from "./room-client.ts";
import { onWaking } from "./room-store.ts";

export function openClient(store: RoomStore, time: ServerTime) {
  const client = new RoomClient(store, {
    open: openTransport,
    clock: realClock,
    time,
    queueOf,
    fetchEvents: gameEvents,
    chooseDeal,
    onRefused: explainRefusal,
    onError: toastError,
  });
  followOtherTabs(client);
  onWaking(() => client.wake());
  startSaving({ ownRooms: () => [store.state.room.info.code, tableToPlay(store.state)] });
  stayAwake();
  return client;
}

/** Has the browser ask before the page is left, whenever something would be lost with it. */
export function askBeforeLeaving(hasUnsaved: () => boolean) {
  addEventListener("beforeunload", (event) => {
    if (!hasUnsaved()) return;
    event.preventDefault();
    // Chromium before 119 asks only when this is set.
    event.returnValue = true;
  });
}
