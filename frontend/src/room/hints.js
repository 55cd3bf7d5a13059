// The solver's help for the host, who is told nothing without asking.

import { describeMove } from "../rules/index.js";
import { confirmDialog } from "../ui/dialog.js";
import { toast } from "../ui/toast.js";

/** @import { Frame } from "../net/frames.js" */
/** @import { View } from "./view.js" */

const MARKED = "This marks the game as assisted, and assisted wins are counted apart.";

/** @type {(Frame & {type: "hint"}) | null | undefined} undefined until the first request */
let answer;

/** @param {View} view */
export async function askForHint({ room, game }) {
  const text = `The solver shows one move, or says that there is no win from here. ${MARKED}`;
  const question = { title: "Ask for a hint?", text, action: "Show a hint" };
  if (!game.state.assisted && !(await confirmDialog(question))) return;
  if (answer === undefined) {
    room.on(["hint"], (frame) => {
      answer = frame;
    });
  }
  const { seq, board } = game.state;
  await room.ask({ type: "hint", seq });
  if (answer?.seq !== seq || game.state.seq !== seq) return;
  if (answer.move) toast(`Hint: ${describeMove(board, answer.move)}.`);
  else if (answer.verdict !== "lost")
    toast("The solver found no answer in time. Try a move or two.");
  else {
    const text = "You can go back to the last position that could be won. Your moves are kept.";
    const question = { title: "There is no win from here", text, action: "Take me back" };
    if (await confirmDialog(question)) await room.ask({ type: "rescue", seq: game.state.seq });
  }
}

/** @param {View} view */
export async function askForRescue({ room, game }) {
  const text = `The solver returns you to the last position that could be won. ${MARKED}`;
  const question = { title: "Go back?", text, action: "Take me back" };
  if (await confirmDialog(question)) await room.ask({ type: "rescue", seq: game.state.seq });
}
