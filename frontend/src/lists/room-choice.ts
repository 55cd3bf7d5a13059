// Sends a form that would open a new room to one of the rooms that the visitor already has.

import { _ } from "../language.ts";
import { openDialog } from "../ui/dialog.ts";
import { element, pageData } from "../ui/element.ts";

export const ownRooms = (): { code: string; title: string }[] => pageData("own-rooms");

/**
 * @param form the id of a form that posts to `/host/`
 * @param game if the form does not name one
 */
export function chooseRoom(form: string, game?: string) {
  const buttons = ownRooms().map(({ code, title }) =>
    element("button", { class: "button wrapping", form, name: "room", value: code }, title),
  );
  openDialog(
    _("Deal it in your room"),
    element("p", {}, _("Your watchers come along.")),
    game && element("input", { type: "hidden", form, name: "game", value: game }),
    element("div", { class: "stack" }, buttons),
  );
}
