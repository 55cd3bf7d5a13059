import { _ } from "../../language.ts";
import { byId, element } from "../../ui/element.ts";
import type { Room } from "../room.ts";

/**
 * Tells everyone that the chat is slowed, and counts down a watcher's wait. The server decides:
 * the wait is learnt from their own lines, sent from any tab, and from its refusals.
 */
export function showSlowChat(room: Room) {
  const note = element("p", { id: "slow-note", class: "muted small" });
  byId("chat-note").after(note);
  let wroteAt = Number.NEGATIVE_INFINITY;
  let serverLead = 0;
  let timer = 0;

  function show() {
    clearTimeout(timer);
    const seconds = room.info.slow_seconds;
    const left = room.hosting ? 0 : wroteAt + seconds * 1000 - Date.now();
    note.hidden = !seconds || room.info.advice === "off" || !room.mayChat;
    note.textContent =
      left > 0
        ? _("You can write again in %(seconds)s s.", { seconds: Math.ceil(left / 1000) })
        : _("Slow chat: a watcher can write once in %(seconds)s s.", { seconds });
    if (left > 0) timer = setTimeout(show, left % 1000 || 1000);
  }

  room.on(["hello"], ({ now }) => {
    serverLead = Date.parse(now) - Date.now();
  });
  room.on(["chat", "suggestion"], ({ person, at }) => {
    if (person !== room.you?.person || !room.info.slow_seconds) return;
    wroteAt = Math.max(wroteAt, Math.min(Date.parse(at) - serverLead, Date.now()));
    show();
  });
  room.on(["error"], ({ retry_after }) => {
    if (!retry_after) return;
    wroteAt = Date.now() + (retry_after - room.info.slow_seconds) * 1000;
    show();
  });
  room.on(["hello", "room", "status"], show);
  show();
}
