// The words round the table: title, status, last move, score and result.

import { dealName, dealTitle } from "../../game/naming.js";
import { _ } from "../../language.js";
import { REMOVED } from "../../net/socket.js";
import { preferences } from "../../preferences.js";
import { variantOf, writeTime } from "../../rules/index.js";
import { byId, setText } from "../../ui/element.js";
import { formatNumber, plural } from "../../ui/numbers.js";

/** @import { State } from "../../rules/types.js" */
/** @import { PrivateBoard } from "../private-board.js" */
/** @import { RoomView } from "../view.js" */

/** @param {RoomView} view */
export function showStatus(view) {
  view.onDraw(() => {
    const { room, state, privateBoard } = view;
    const title = room.info.title || `${room.info.host.name}’s table`;
    const deal = dealTitle(state);
    document.title = `${title} · FreeCell Live`;
    setText("title", title);
    setText("deal", view.race?.title ?? (state.assisted ? `${deal}, assisted` : deal));
    setText("watchers", room.crowd.watchers);
    setText("score", state.score);
    setText("moves", state.moves);
    setText(
      "caption",
      privateBoard && !view.race
        ? `${view.reviewed?.heading ?? describePrivateBoard(privateBoard, view.game.state)} · ${caption(view)}`
        : caption(view),
    );
    showConnection(view.played);
    showResult(view, dealName(state));
  });
  view.room.on(["status"], ({ code }) => {
    const gone = "It was deleted, or the host has replaced its link. Ask them for a new one.";
    setText("closed-title", code === REMOVED ? "You were removed" : "This room has closed");
    setText("closed-text", code === REMOVED ? "The host has removed you from this room." : gone);
  });
}

/** @param {PrivateBoard} board @param {State} live */
function describePrivateBoard({ mode, state, stepper, line }, live) {
  if (mode === "trial") return "Your copy";
  if (mode === "preview") return `Preview ${stepper.index} of ${line.length}`;
  return live.game === state.game
    ? `${formatNumber(live.seq - state.seq)} behind`
    : "An earlier deal";
}

/** @param {RoomView} view */
function caption({ mode, privateBoard, state }) {
  const { last, moves } = state;
  if (mode === "trial" && !privateBoard?.canStep(-1)) return "Move a card";
  // A preview leaves a draw unmade, so it has no step to describe.
  if (last.kind === "move" && !last.steps.length) return _("Draw");
  if (last.kind !== "jump") return variantOf(state).describeEvent(last);
  return moves ? `Back to move ${moves}` : "Back to the deal";
}

/** @param {RoomView["played"]} played */
function showConnection({ room, game }) {
  const { status } = room.socket;
  const { unsaved, delay } = game.outbox;
  const away = !room.hosting && !room.crowd.host_online;
  const live = delay ? "saving" : away ? "host away" : "live";
  const word = status === "live" ? live : status;
  const waiting = unsaved && word !== "live" ? ` · ${unsaved} unsaved` : "";
  setText("status", word[0].toUpperCase() + word.slice(1) + waiting);
  byId("status").dataset.status = word;
  byId("status").title = delay;
  byId("crowd").toggleAttribute("data-unsaved", !!waiting);
}

/** @param {RoomView} view @param {string} deal */
function showResult({ room, state, mode }, deal) {
  byId("result").hidden = state.status !== "won" || (mode !== "host" && mode !== "watch");
  if (byId("result").hidden) return;
  const time = preferences.clockHidden ? "" : ` and ${writeTime(state.clock)}`;
  const help = state.assisted ? ", assisted" : state.advised ? ", with advice" : "";
  // A win that the server has yet to save is the host's.
  const { person, name } = state.winner ?? room.info.host;
  const me = room.hosting ? room.info.host : room.you;
  setText("result-title", person === me?.person ? "You won" : `${name} won`);
  setText("result-text", `${deal} in ${plural(state.moves, "move")}${time}${help}.`);
  byId("result-replay", HTMLAnchorElement).href = `/g/${state.game}/`;
  byId("result-review", HTMLAnchorElement).href = `/g/${state.game}/?review=1`;
  byId("result-review").dataset.review = state.game;
}
