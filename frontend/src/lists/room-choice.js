// Sends a form that would open a new room to one of the rooms that the visitor already has.

import { _ } from "../language.js";
import { openDialog } from "../ui/dialog.js";
import { element, pageData } from "../ui/element.js";

/** @returns {{code: string, title: string}[]} */
export const ownRooms = () => pageData("own-rooms");

/**
 * @param {string} form the id of a form that posts to `/host/`
 * @param {string} [game] if the form does not name one
 */
export function chooseRoom(form, game) {
  const buttons = ownRooms().map(({ code, title }) =>
    element("button", { class: "button wrapping", form, name: "room", value: code }, title),
  );
  openDialog(
    _("Deal it in your room"),
    element("p", {}, _("A game in play there stays unfinished. Your watchers come along.")),
    game && element("input", { type: "hidden", form, name: "game", value: game }),
    element("div", { class: "stack" }, buttons),
  );
}
