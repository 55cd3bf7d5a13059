// The words round the table: title, status, last move, score and result.

import { REMOVED } from "../../net/socket.js";
import { preferences } from "../../preferences.js";
import { describeEvent, writeTime } from "../../rules/index.js";
import { byId } from "../../ui/element.js";

/** @import { View } from "../view.js" */

/** Leaves equal text alone, which a screen reader would read again. */
export function write(/** @type {string} */ id, /** @type {string | number} */ text) {
  if (byId(id).textContent !== String(text)) byId(id).textContent = String(text);
}

/** @param {number} n @param {string} noun */
export const count = (n, noun) => `${n} ${noun}${n === 1 ? "" : "s"}`;

/** @param {View} view */
export function keepScore(view) {
  view.onDraw(() => {
    const { room, state, detour } = view;
    const title = room.info.title || `${room.info.host.name}’s table`;
    const deal = state.deal ? `Deal ${state.deal}` : "Custom deal";
    document.title = `${title} · FreeCell Live`;
    write("title", title);
    write("deal", state.assisted ? `${deal}, assisted` : deal);
    write("watchers", room.crowd.watchers);
    write("score", state.score);
    write("moves", state.moves);
    write("caption", detour ? `${detour.note} · ${caption(view)}` : caption(view));
    showStatus(view);
    showResult(view, deal);
  });
  view.room.on(["status"], ({ code }) => {
    const gone = "It was deleted, or the host has replaced its link. Ask them for a new one.";
    write("closed-title", code === REMOVED ? "You were removed" : "This room has closed");
    write("closed-text", code === REMOVED ? "The host has removed you from this room." : gone);
  });
}

/** @param {View} view */
function caption({ mode, detour, state: { last, moves } }) {
  if (mode === "trial" && !detour?.canStep(-1)) return "Move a card";
  if (last.kind !== "jump") return describeEvent(last);
  return moves ? `Back to move ${moves}` : "Back to the deal";
}

/** @param {View} view */
function showStatus({ room, game }) {
  const { status } = room.socket;
  const { unsaved, delay } = game.outbox;
  const away = !room.hosting && !room.crowd.host_online;
  const live = delay ? "saving" : away ? "host away" : "live";
  const word = status === "live" ? live : status;
  const waiting = unsaved && word !== "live" ? ` · ${unsaved} unsaved` : "";
  write("status", word[0].toUpperCase() + word.slice(1) + waiting);
  byId("status").dataset.status = word;
  byId("status").title = delay;
}

/** @param {View} view @param {string} deal */
function showResult({ room, state, mode }, deal) {
  byId("result").hidden = state.status !== "won" || (mode !== "host" && mode !== "watch");
  if (byId("result").hidden) return;
  const time = preferences.clockHidden ? "" : ` and ${writeTime(state.clock)}`;
  const help = state.assisted ? ", assisted" : state.advised ? ", with advice" : "";
  // A win that the server has yet to save is the host's.
  const { person, name } = state.winner ?? room.info.host;
  const me = room.hosting ? room.info.host : room.you;
  write("result-title", person === me?.person ? "You won" : `${name} won`);
  write("result-text", `${deal} in ${count(state.moves, "move")}${time}${help}.`);
  byId("result-replay", HTMLAnchorElement).href = `/g/${state.game}/`;
  byId("result-review", HTMLAnchorElement).href = `/g/${state.game}/?review=1`;
}

export { keepTime } from "./clock.js";
