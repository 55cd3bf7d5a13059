// All that lets a room last for an evening: its scoreboard, records, turns and tips.

import { listGames } from "./games.js";
import { showJoinIn } from "./join-in.js";
import { showPrompts } from "./prompts.js";
import { showRecords } from "./records.js";
import { announceEndOfWaiting } from "./turns.js";

/** @param {import("../view.js").RoomView} view */
export function startEvening(view) {
  listGames(view);
  showRecords(view.room);
  showPrompts(view);
  showJoinIn(view);
  announceEndOfWaiting(view.room);
}
