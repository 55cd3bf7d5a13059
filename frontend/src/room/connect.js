// Joins the room that this page came from.

import { openTransport, realClock } from "../net/socket.js";
import { pageData } from "../ui/element.js";
import { Room } from "./room.js";

/** @param {ConstructorParameters<typeof Room>[0]} [opening] names another room */
export function connect(query = "", opening = pageData("opening")) {
  const room = new Room(opening, (code) => openTransport(code, query), realClock);
  addEventListener("online", () => room.socket.wake());
  addEventListener("offline", () => room.socket.wake());
  document.addEventListener("visibilitychange", () => document.hidden || room.socket.wake());
  return room;
}
