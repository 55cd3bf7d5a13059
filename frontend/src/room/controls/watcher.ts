// The controls for leaving the live game and coming back: rewinding, trying a line, previewing.

import { untilACardTurns } from "../../game/hidden-cards.ts";
import { _ } from "../../language.ts";
import { byId } from "../../ui/element.ts";
import { ignoreSecondPress } from "../../ui/second-press.ts";
import { addKeys } from "../../ui/shortcuts.ts";
import { toast } from "../../ui/toast.ts";
import { PrivateBoard } from "../private-board.ts";
import type { RoomView } from "../view.ts";

export function addWatcherControls(view: RoomView) {
  const { room, game } = view;

  view.table.onMove((move) => view.privateBoard?.stepper.playMove(move));
  view.control("back", () => view.step(-1), {
    can: () => view.privateBoard?.canStep(-1) ?? game.state.last.kind !== "deal",
    keys: ["ArrowLeft"],
    repeats: true,
  });
  view.control("forward", () => view.step(1), {
    can: () => !!view.privateBoard?.canStep(1),
    keys: ["ArrowRight"],
    repeats: true,
  });
  const leave = () => view.show(view.privateBoard?.copy ?? null);
  view.control("live", leave, { keys: ["l", "End"] });
  view.onDraw(() => {
    const words = view.privateBoard?.copy ? _("Back to copy") : _("Back to live");
    const label = byId("live").querySelector("span");
    if (label && label.textContent !== words) label.textContent = words;
    byId("live").title = `${words} (L)`;
  });
  const when = () => view.mode === "watch" || view.mode === "rewind";
  const run = () => view.rewindTo(0);
  addKeys(_("Room"), [{ keys: ["Home"], does: _("Back to the deal"), when, run }]);

  const scrub = byId("scrub", HTMLInputElement);
  scrub.addEventListener("input", () => {
    view.scrubbing = true;
    view.rewindTo(scrub.valueAsNumber);
    view.scrubbing = false;
  });
  // A slider keeps End for itself, and would stop at a last position that does not follow play.
  scrub.addEventListener("keydown", (event) => {
    if (event.key !== "End") return;
    event.preventDefault();
    byId("toolbar").focus();
    leave();
  });
  view.onDraw(() => {
    if (view.privateBoard?.mode !== "rewind") return;
    const { log, state } = view.privateBoard;
    Object.assign(scrub, { min: log.events[0].seq, max: log.seq, value: state.seq });
    scrub.setAttribute("aria-valuetext", _("Move %(number)s", { number: state.moves }));
  });

  view.control("try", () => view.show(new PrivateBoard("trial", view.state, () => view.draw())), {
    can: () => view.state.status === "playing",
    shown: () => !room.hosting,
    keys: ["p"],
  });
  // A newcomer's first instinct is to take hold of a card.
  let told = false;
  byId("board").addEventListener("pointerdown", ({ target, button }) => {
    const onCard = target instanceof Element && target.closest("[data-card], [data-down]");
    if (told || button || !onCard || view.mode !== "watch") return;
    told = view.state.status === "playing";
    if (told) toast(_("Only the host moves these cards. “Try moves” gives you a copy to play on."));
  });
  view.control("offer", offer, {
    can: () => !!view.privateBoard?.canStep(-1),
    shown: () => room.info.advice !== "off" && room.mayChat,
    keys: ["o"],
  });
  room.on(["state"], ({ seq }) => {
    if (view.mode === "preview" && seq !== view.privateBoard?.start.seq) leave();
  });

  async function offer() {
    const line = view.privateBoard?.movesFrom(room.state);
    if (!line) throw new Error(_("The host has played on, so this line no longer fits the board."));
    if (!line.length) throw new Error(_("The host has already played this line."));
    const moves = untilACardTurns(game.log.variant, room.state.board, line);
    await room.ask({ type: "suggest", seq: room.state.seq, moves });
    ignoreSecondPress();
    view.show(null);
    const held = room.info.advice === "held";
    toast(held ? _("Offered. The host sees it when the game ends.") : _("Offered to the host."));
    if (moves.length < line.length) toast(_("An offer ends at the move that turns up a card."));
  }
}
