// The solver's help for the host, who is told nothing without asking.

import { _ } from "../../language.ts";
import type { Frame } from "../../net/frames.ts";
import { confirmDialog } from "../../ui/dialog.ts";
import { toast } from "../../ui/toast.ts";
import type { RoomView } from "../view.ts";

const MARKED = _("This marks the game as assisted, and assisted wins are counted apart.");

const OUTCOMES = {
  returned: _("This is the last position that the solver knows can be won."),
  still_winnable: _("You can still win from here, so nothing was taken back."),
  never_winnable: _("This deal could never be won, so there is nowhere to go back to."),
  unknown: _("The solver found no winnable position in time, so nothing was taken back."),
};

let answer: (Frame & { type: "hint" }) | undefined;
/** It is true only of that seq's board. */
let said: { seq: number; message: HTMLElement } | undefined;
let listening = false;

export async function askForHint(view: RoomView) {
  const { room, game } = view;
  const text = `${_("The solver shows one move, or says that there is no win from here.")} ${MARKED}`;
  const question = {
    title: _("Ask for a hint?"),
    text: withCaveat(view, text),
    action: _("Show a hint"),
  };
  if (!game.state.assisted && !(await confirmDialog(question))) return;
  listen(view);
  const { seq, board } = game.state;
  await room.ask({ type: "hint", seq });
  if (answer?.seq !== seq || game.state.seq !== seq) return;
  if (answer.move)
    say(seq, _("Hint: %(move)s.", { move: game.log.variant.describeMove(board, answer.move) }));
  else if (answer.verdict !== "lost")
    say(seq, _("Unclear. The solver found no answer in time. Try a move or two."));
  else {
    const text = _("You can go back to the last position that could be won. Your moves are kept.");
    await offerRescue(view, _("There is no win from here"), text);
  }
}

export function askForRescue(view: RoomView) {
  const text = `${_("The solver returns you to the last position that could be won.")} ${MARKED}`;
  return offerRescue(view, _("Go back?"), text);
}

async function offerRescue(view: RoomView, title: string, text: string) {
  if (!(await confirmDialog({ title, text: withCaveat(view, text), action: _("Take me back") })))
    return;
  listen(view);
  await view.room.ask({ type: "rescue", seq: view.game.state.seq });
}

const withCaveat = ({ game }: RoomView, text: string) =>
  game.log.variant.faceDownCards
    ? `${text} ${_("Verdicts are for a player who knew every card.")}`
    : text;

function listen(view: RoomView) {
  if (listening) return;
  listening = true;
  view.room.on(["hint", "rescued"], (frame) => {
    if (frame.type === "hint") answer = frame;
    else say(frame.seq, OUTCOMES[frame.outcome]);
  });
  view.onDraw(() => {
    if (said && view.game.state.seq > said.seq) said.message.remove();
  });
}

function say(seq: number, text: string) {
  said?.message.remove();
  said = { seq, message: toast(text) };
}
