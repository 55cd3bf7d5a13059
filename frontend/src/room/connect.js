// Joins the room that this page came from.

import { realClock } from "../net/socket.js";
import { pageData } from "../ui/element.js";
import { Room } from "./room.js";

/** @param {ConstructorParameters<typeof Room>[0]} [opening] names another room */
export function connect(query = "", opening = pageData("opening")) {
  const origin = location.origin.replace("http", "ws");
  const open = (/** @type {string} */ code) => new WebSocket(`${origin}/ws/rooms/${code}/${query}`);
  const room = new Room(opening, open, realClock);
  addEventListener("online", () => room.socket.wake());
  addEventListener("offline", () => room.socket.wake());
  document.addEventListener("visibilitychange", () => document.hidden || room.socket.wake());
  return room;
}
