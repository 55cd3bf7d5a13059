// The solver's help for the host, who is told nothing without asking.

import { _ } from "../../language.js";
import { confirmDialog } from "../../ui/dialog.js";
import { toast } from "../../ui/toast.js";

/** @import { Frame } from "../../net/frames.js" */
/** @import { RoomView } from "../view.js" */

const MARKED = _("This marks the game as assisted, and assisted wins are counted apart.");

const OUTCOMES = {
  returned: _("This is the last position that the solver knows can be won."),
  still_winnable: _("You can still win from here, so nothing was taken back."),
  never_winnable: _("This deal could never be won, so there is nowhere to go back to."),
  unknown: _("The solver found no winnable position in time, so nothing was taken back."),
};

/** @type {(Frame & {type: "hint"}) | undefined} */
let answer;
/** @type {{seq: number, message: HTMLElement} | undefined} It is true only of that seq's board. */
let said;
let listening = false;

/** @param {RoomView} view */
export async function askForHint(view) {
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

/** @param {RoomView} view */
export function askForRescue(view) {
  const text = `${_("The solver returns you to the last position that could be won.")} ${MARKED}`;
  return offerRescue(view, _("Go back?"), text);
}

/** @param {RoomView} view @param {string} title @param {string} text */
async function offerRescue(view, title, text) {
  if (!(await confirmDialog({ title, text: withCaveat(view, text), action: _("Take me back") })))
    return;
  listen(view);
  await view.room.ask({ type: "rescue", seq: view.game.state.seq });
}

/** @param {RoomView} view @param {string} text */
const withCaveat = ({ game }, text) =>
  game.log.variant.faceDownCards
    ? `${text} ${_("Verdicts are for a player who knew every card.")}`
    : text;

/** @param {RoomView} view */
function listen(view) {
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

/** @param {number} seq @param {string} text */
function say(seq, text) {
  said?.message.remove();
  said = { seq, message: toast(text) };
}
