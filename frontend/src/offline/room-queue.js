// Joins a room's outbox to the queue that this browser's tabs share.

import { variantOf } from "../rules/index.js";
import { keptState } from "./kept-game.js";
import { QueueStore } from "./queue-store.js";

/** @import { Store } from "../net/outbox.js" */
/** @import { LiveGame } from "../room/live-game.js" */
/** @import { Room } from "../room/room.js" */

/** @param {Room} room @param {Store} tab */
export const queueOf = (room, tab) =>
  new QueueStore(() => {
    const { person } = room;
    return person ? { person, code: room.info.code } : null;
  }, tab);

/**
 * With no server between them, a tab shows another's moves as they are queued, and plays on from
 * there. Otherwise it would make its own against a board that is out of date.
 * @param {Room} room @param {LiveGame} game
 */
export function followOtherTabs(room, game) {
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
