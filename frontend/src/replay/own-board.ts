// The menu's rows for dealing the position on show in one's own room, and for naming an import.

import { nameBoard } from "../lists/name-board.ts";
import { chooseRoom } from "../lists/room-choice.ts";

export function offerOwnBoard() {
  document.getElementById("deal-in-room")?.addEventListener("click", () => chooseRoom("host"));
  const naming = document.getElementById("name-board");
  naming?.addEventListener("click", () => {
    const { game = "", title = "" } = naming.dataset;
    // The name is in the heading, the title and the link previews, which the server writes.
    nameBoard({ id: game, title }, () => location.reload());
  });
}
