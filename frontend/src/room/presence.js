// What the host does besides moving: picking up a card, replacing the link, handing the room over.

import { toast } from "../ui/toast.js";
import { showRoomOffer, tellOfRefusal } from "./dialogs/take-over.js";
import { followIdentity } from "./follow-identity.js";

/** @import { Card } from "../rules/types.js" */
/** @import { Room } from "./room.js" */
/** @import { View } from "./view.js" */

/** @param {View} view */
export function showHeldCard(view) {
  const { room } = view;
  /** @type {{seq: number, card: Card | null} | null} */
  let held = null;
  function paint() {
    const current = view.mode === "watch" && held?.seq === room.state.seq;
    view.table.showHeld((current && held?.card) || null);
  }
  room.on(["hello", "hold"], (frame) => {
    held = frame.type === "hold" ? frame : null;
    paint();
  });
  // A server process that crashes cannot say that its host has put the card down.
  room.on(["crowd"], ({ host_online }) => {
    if (!host_online) held = null;
    paint();
  });
  view.onDraw(paint);
}

/** @param {Room} room */
export function followHost(room) {
  let { role } = room;
  room.on(["hello", "room"], () => {
    const { code, host } = room.info;
    if (location.pathname !== `/r/${code}/`) history.replaceState(null, "", `/r/${code}/`);
    if (role !== room.role) toast(`${room.hosting ? "You are" : `${host.name} is`} the host now.`);
    role = room.role;
  });
  showRoomOffer(room);
  tellOfRefusal(room);
  followIdentity(room);
}
