import { openDialog } from "../ui/dialog.js";
import { element } from "../ui/element.js";

/**
 * Says why the server does not know this visitor: once, and not again at each reconnection.
 * @param {import("./room.js").Room} room
 */
export function showWarning(room) {
  let shown = false;
  room.on(["warning"], ({ message }) => {
    if (shown) return;
    shown = true;
    openDialog("You can only watch from this address", element("p", {}, message));
  });
}
