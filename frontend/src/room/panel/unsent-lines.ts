// The chat lines that are on their way or were refused, under those that have been posted.

import { _ } from "../../language.ts";
import { ChatOutbox, type UnsentLine } from "../../net/chat-outbox.ts";
import { byId, element } from "../../ui/element.ts";
import { iconButton } from "../../ui/icons.ts";
import type { Room } from "../room.ts";

export function startChatOutbox(room: Room) {
  const key = `freecell.unsent-chat.${room.info.code}`;
  const outbox = new ChatOutbox({
    send: (command) => room.socket.send(command),
    kept: load(key),
    onChange(lines) {
      save(key, lines);
      draw();
    },
  });

  function draw() {
    byId("unsent").replaceChildren(...outbox.lines.map(row));
  }

  function row({ id, text, refusal }: UnsentLine) {
    const state = room.socket.status === "closed" ? _("Not sent") : (refusal ?? _("Sending…"));
    return element(
      "li",
      {},
      element("span", {}, element("bdi", {}, text), " ", element("small", {}, state)),
      refusal && iconButton("send", _("Send again"), () => outbox.retry(id)),
      refusal && iconButton("trash", _("Discard this line"), () => outbox.discard(id)),
    );
  }

  room.on(["ack", "error", "beat"], (frame) => outbox.receive(frame));
  room.on(["status"], ({ status }) => (status === "live" ? outbox.connected() : draw()));
  draw();
  return outbox;
}

function load(key: string): UnsentLine[] {
  try {
    return JSON.parse(sessionStorage.getItem(key) ?? "[]");
  } catch {
    return [];
  }
}

function save(key: string, lines: UnsentLine[]) {
  try {
    if (lines.length) sessionStorage.setItem(key, JSON.stringify(lines));
    else sessionStorage.removeItem(key);
  } catch {
    // Storage is full or forbidden: the lines are kept for as long as the page lasts.
  }
}
