// Passing the room from its host to a watcher.

import { confirmDialog } from "../ui/dialog.js";

/** @import { Person } from "../net/frames.js" */
/** @import { Room } from "./room.js" */

/** @param {Room} room @param {Person} heir */
export async function offerRoom(room, { person, name }) {
  const agreed = await confirmDialog({
    title: "Hand over the room?",
    text: `If ${name} accepts, they play on from here and you watch. Only they can hand it back.`,
    action: "Offer the room",
  });
  if (agreed) await room.ask({ type: "hand_over", person });
}

/** @param {Room} room */
export async function answerOffer(room) {
  const accept = await confirmDialog({
    title: "Take over as host?",
    text: `${room.info.host.name} offers you the room. You would play on from this position.`,
    action: "Take over",
  });
  const stands = room.info.heir === room.you?.person;
  if (stands || accept) await room.ask({ type: "answer_hand_over", accept });
}
