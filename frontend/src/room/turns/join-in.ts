// A watcher's two ways to play: the same deal in a room of their own, or a turn in this one.

import { _ } from "../../language.ts";
import { csrfToken } from "../../net/api.ts";
import { dialogItem } from "../../ui/dialog-controls.ts";
import { byId, element } from "../../ui/element.ts";
import { ignoreSecondPress } from "../../ui/second-press.ts";
import { attempt } from "../../ui/toast.ts";
import type { Room } from "../room.ts";
import type { RoomView } from "../view.ts";
import { isAsking, mayAsk, toggleAsking } from "./requests.ts";

const askLabel = (room: Room) => (isAsking(room) ? _("Stop asking") : _("Ask for a turn"));

/** The rows for the menu. */
export const joinInItems = (room: Room) => [
  dialogItem("cards", _("Play this deal too"), () => playToo(room)),
  mayAsk(room) && dialogItem("people", askLabel(room), () => toggleAsking(room)),
];

/** The same as buttons: in the result of a win, or else at the foot of the panel. */
export function showJoinIn(view: RoomView) {
  const { room } = view;
  const button = (work: () => unknown) =>
    element("button", {
      class: "button small",
      onclick() {
        ignoreSecondPress();
        attempt(work);
      },
    });
  const [play, ask] = [button(() => playToo(room)), button(() => toggleAsking(room))];
  play.textContent = _("Play this deal too");
  const row = element("p", { id: "join-in", class: "row" }, play, ask);
  view.onDraw(() => {
    const holder = byId(byId("result").hidden ? "sheet" : "result");
    if (row.parentElement !== holder) holder.append(row);
    row.hidden = room.hosting || !room.you || view.mode === "closed" || !!view.race;
    ask.hidden = !mayAsk(room);
    if (ask.textContent !== askLabel(room)) ask.textContent = askLabel(room);
  });
}

/** The new room opens beside this one, which the watcher goes on watching. */
function playToo(room: Room) {
  const fields = Object.entries({ game: room.state.game, csrfmiddlewaretoken: csrfToken() });
  const form = element(
    "form",
    { method: "post", action: "/host/", target: "_blank", hidden: true },
    fields.map(([name, value]) => element("input", { type: "hidden", name, value })),
  );
  document.body.append(form);
  form.requestSubmit();
  form.remove();
}
