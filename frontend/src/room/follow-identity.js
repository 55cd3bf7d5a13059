// Keeps the rooms that a browser has open in step with its cookie, which a carry link replaces.
// The server asks their sockets to reconnect too, but that can happen before the new cookie is in.

/** @import { Room } from "./room.js" */

const CHANNEL = "freecell.identity";

/** Tells this browser's other tabs who it is. @param {string} person */
export function announceIdentity(person) {
  const channel = new BroadcastChannel(CHANNEL);
  channel.postMessage(person);
  channel.close();
}

/** @param {Room} room */
export function followIdentity(room) {
  new BroadcastChannel(CHANNEL).onmessage = ({ data: person }) => {
    if (person !== room.you?.person) room.socket.reconnect();
  };
}
