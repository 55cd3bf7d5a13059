import type { Stepper } from "../game/stepper.ts";
import { _ } from "../language.ts";
import { byId } from "../ui/element.ts";
import { toast } from "../ui/toast.ts";
import { offerOwnBoard } from "./own-board.ts";

/** "Play from here" posts the position on show. */
export function hostForm(stepper: Stepper) {
  offerOwnBoard();
  byId("host").addEventListener("submit", (event) => {
    if (!stepper.won) return;
    event.preventDefault();
    toast(_("The game is won here. Step back to play from an earlier position."), "refusal");
  });
  return {
    update() {
      const { position, inVariation, index } = stepper;
      const neverPlayed = inVariation && index > 0;
      byId("host-at", HTMLInputElement).value = String(position.event.seq);
      byId("host-board", HTMLInputElement).value = neverPlayed
        ? JSON.stringify(position.board)
        : "";
      // A button that is only marked as disabled can still say why.
      for (const button of document.querySelectorAll("button[form=host]")) {
        button.setAttribute("aria-disabled", String(stepper.won));
      }
    },
  };
}
