import { isWon } from "../rules/index.js";
import { byId } from "../ui/element.js";
import { toast } from "../ui/toast.js";

/**
 * "Play from here" posts the position on show.
 * @param {import("../game/stepper.js").Playback} playback
 */
export function hostForm(playback) {
  byId("host").addEventListener("submit", (event) => {
    if (!isWon(playback.frame.board)) return;
    event.preventDefault();
    toast("Every card is home. Step back to play from an earlier position.", "refusal");
  });
  return {
    follow() {
      const { frame, onDetour, index } = playback;
      const neverPlayed = onDetour && index > 0;
      byId("host-at", HTMLInputElement).value = String(frame.event.seq);
      byId("host-board", HTMLInputElement).value = neverPlayed ? JSON.stringify(frame.board) : "";
      // A button that is only marked as disabled can still say why.
      for (const button of document.querySelectorAll("button[form=host]")) {
        button.setAttribute("aria-disabled", String(isWon(frame.board)));
      }
    },
  };
}
