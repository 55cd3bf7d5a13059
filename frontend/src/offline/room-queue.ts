// Joins a room's outbox to the queue that this browser's tabs share.

import type { LiveGame } from "../room/live-game.ts";
import type { Room } from "../room/room.ts";
import { variantOf } from "../rules/index.ts";
import { keptState } from "./kept-game.ts";
import type { TabStore } from "./queue-store.ts";
import { QueueStore } from "./queue-store.ts";
import { saveWaiting } from "./saving.ts";

export const queueOf = (room: Room, tab: TabStore) =>
  new QueueStore(
    () => {
      const { person } = room;
      return person ? { person, code: room.info.code, game: room.state.game } : null;
    },
    tab,
    saveWaiting,
  );

/**
 * With no server between them, a tab shows another's moves as they are queued, and plays on from
 * there. Otherwise it would make its own against a board that is out of date.
 */
export function followOtherTabs(room: Room, game: LiveGame) {
  function follow() {
    const { status } = room.socket;
    if (!room.hosting || status === "live" || status === "closed") return;
    const state = keptState(room.info);
    if (state && variantOf(state)) room.catchUp(state);
    game.reloadQueue();
  }
  addEventListener("storage", follow);
  // A frozen tab is told of no changes.
  document.addEventListener("visibilitychange", follow);
}
