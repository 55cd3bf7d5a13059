// Joins the room that this page came from.

import { openTransport, realClock } from "../net/socket.ts";
import { pageData } from "../ui/element.ts";
import { Room } from "./room.ts";

/** @param opening names another room */
export function connect(
  query = "",
  opening: ConstructorParameters<typeof Room>[0] = pageData("opening"),
) {
  const room = new Room(opening, (code) => openTransport(code, query), realClock);
  addEventListener("online", () => room.socket.wake());
  addEventListener("offline", () => room.socket.wake());
  document.addEventListener("visibilitychange", () => document.hidden || room.socket.wake());
  return room;
}
