// The solver's help for the host, who is told nothing without asking.

import { useRef } from "preact/hooks";
import type { RoomClient } from "../../client/room-client.ts";
import { describeHint } from "../../game/commentary.ts";
import { _ } from "../../language.ts";
import { predicted } from "../../state/play.ts";
import { confirmDialog } from "../../ui/dialog.ts";
import { toast } from "../../ui/toast.ts";
import { useAction } from "../rooms/context.tsx";

const MARKED = _("This marks the game as assisted, and assisted wins are counted apart.");

const OUTCOMES = {
  returned: _("This is the last position that the solver knows can be won."),
  still_winnable: _("You can still win from here, so nothing was taken back."),
  never_winnable: _("This deal could never be won, so there is nowhere to go back to."),
  unknown: _("The solver found no winnable position in time, so nothing was taken back."),
};

const gameOf = (client: RoomClient) => predicted(client.page.play);

export async function askForHint(client: RoomClient) {
  const text = `${_("The solver shows one move, or says that there is no win from here.")} ${MARKED}`;
  const question = {
    title: _("Ask for a hint?"),
    text: withCaveat(client, text),
    action: _("Show a hint"),
  };
  if (!gameOf(client).state.assisted && !(await confirmDialog(question))) return;
  const { seq } = gameOf(client).state;
  await client.ask({ type: "hint", seq });
  const { hint } = client.page.offers;
  if (hint?.seq !== seq || hint.verdict !== "lost" || gameOf(client).state.seq !== seq) return;
  const offer = _("You can go back to the last position that could be won. Your moves are kept.");
  await offerRescue(client, _("There is no win from here"), offer);
}

export function askForRescue(client: RoomClient) {
  const text = `${_("The solver returns you to the last position that could be won.")} ${MARKED}`;
  return offerRescue(client, _("Go back?"), text);
}

async function offerRescue(client: RoomClient, title: string, text: string) {
  const question = { title, text: withCaveat(client, text), action: _("Take me back") };
  if (!(await confirmDialog(question))) return;
  await client.ask({ type: "rescue", seq: gameOf(client).state.seq });
}

const withCaveat = (client: RoomClient, text: string) =>
  gameOf(client).log.variant.faceDownCards
    ? `${text} ${_("Verdicts are for a player who knew every card.")}`
    : text;

/** Says what the solver answered. That is true of one board only, so it goes with the next move. */
export function useHintMessages() {
  const said = useRef<{ seq: number; message: HTMLElement }>();
  function say(seq: number, text: string) {
    said.current?.message.remove();
    said.current = { seq, message: toast(text) };
  }
  useAction((action, _before, { play }) => {
    const { state, log } = predicted(play);
    if (said.current && state.seq > said.current.seq) said.current.message.remove();
    if (action.type === "rescued") say(action.seq, OUTCOMES[action.outcome]);
    if (action.type !== "hint" || action.seq !== state.seq) return;
    if (action.move) {
      say(state.seq, describeHint(log.variant, state.board, action.move));
    } else if (action.verdict !== "lost") {
      say(state.seq, _("Unclear. The solver found no answer in time. Try a move or two."));
    }
  });
}
