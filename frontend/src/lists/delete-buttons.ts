import { _ } from "../language.ts";
import { ApiError, request } from "../net/api.ts";
import { confirmDialog } from "../ui/dialog.ts";
import { toastError } from "../ui/toast.ts";

/** Wires the buttons that a template marked with `data-delete-game` or `data-delete-room`. */
export function offerDeleting() {
  for (const button of document.querySelectorAll("button")) {
    const { deleteGame, deleteRoom, name = "" } = button.dataset;
    if (deleteGame) {
      const text = _(
        "%(name)s: its replay and its chat go for good, and it leaves your statistics. If a room is showing it, that room is dealt a new game.",
        { name },
      );
      button.onclick = () => remove(_("Delete this game?"), text, `/api/games/${deleteGame}`);
    } else if (deleteRoom) {
      const text = _(
        "%(name)s: its link stops working, and a game in play there ends unfinished. Its games stay in your list.",
        { name },
      );
      button.onclick = () => remove(_("Delete this room?"), text, `/api/rooms/${deleteRoom}`);
    }
  }
}

async function remove(title: string, text: string, path: string) {
  const question = { title, text, action: _("Delete"), danger: true };
  if (!(await confirmDialog(question))) return;
  try {
    await request("DELETE", path);
  } catch (error) {
    const goneAlready = error instanceof ApiError && error.error === "not_found";
    if (!goneAlready) return toastError(error);
  }
  location.reload();
}
