import { ApiError, request } from "../net/api.js";
import { confirmDialog } from "../ui/dialog.js";
import { toastError } from "../ui/toast.js";

/** Wires the buttons that a template marked with `data-delete-game` or `data-delete-room`. */
export function offerDeleting() {
  for (const button of document.querySelectorAll("button")) {
    const { deleteGame, deleteRoom, name } = button.dataset;
    if (deleteGame) {
      const text = `${name}: its replay and its chat go for good, and it leaves your statistics. If a room is showing it, that room is dealt a new game.`;
      button.onclick = () => remove("game", text, `/api/games/${deleteGame}`);
    } else if (deleteRoom) {
      const text = `${name}: its link stops working, and a game in play there ends unfinished. Its games stay in your list.`;
      button.onclick = () => remove("room", text, `/api/rooms/${deleteRoom}`);
    }
  }
}

/** @param {"game" | "room"} kind @param {string} text @param {string} path */
async function remove(kind, text, path) {
  const question = { title: `Delete this ${kind}?`, text, action: "Delete", danger: true };
  if (!(await confirmDialog(question))) return;
  try {
    await request("DELETE", path);
  } catch (error) {
    const goneAlready = error instanceof ApiError && error.error === "not_found";
    if (!goneAlready) return toastError(error);
  }
  location.reload();
}
