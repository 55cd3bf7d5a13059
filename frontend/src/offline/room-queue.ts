// Joins a room's page to the queue that this browser's tabs share.

import type { RoomClient, RoomServices } from "../client/room-client.ts";
import { variantOf } from "../rules/index.ts";
import { keptState } from "./kept-game.ts";
import { QueueStore } from "./queue-store.ts";
import { saveWaiting } from "./saving.ts";
import { tabStore } from "./tab-store.ts";

export const queueOf: RoomServices["queueOf"] = (play, code, table) =>
  new QueueStore(
    () => {
      const { person, saved } = play();
      return person ? { person, code: code(), game: saved.game } : null;
    },
    tabStore(table),
    saveWaiting,
  );

export function followOtherTabs(client: RoomClient) {
  function follow() {
    const kept = keptState(client.page.room.info);
    client.followOtherTabs(kept && variantOf(kept) && kept);
  }
  addEventListener("storage", follow);
  // A frozen tab is told of no changes.
  document.addEventListener("visibilitychange", follow);
}
