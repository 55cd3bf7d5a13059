// The host's side of passing the room to a watcher.

import { confirmDialog } from "../../ui/dialog.js";

/** @import { Person } from "../../net/frames.js" */
/** @import { Room } from "../room.js" */

/** @param {Room} room @param {Person} heir */
export async function offerRoom(room, { person, name }) {
  const agreed = await confirmDialog({
    title: "Hand over the room?",
    text: `If ${name} accepts, they play on from here and you watch. Only they can hand it back.`,
    action: "Offer the room",
  });
  if (agreed) await room.ask({ type: "hand_over", person });
}
