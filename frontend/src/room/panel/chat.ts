// The chat tab: its lines, and the form for writing one.

import { describeOffer } from "../../game/offer-words.ts";
import { _, ngettext } from "../../language.ts";
import type { ChatLine } from "../../net/frames.ts";
import { variantOf } from "../../rules/index.ts";
import { confirmDialog } from "../../ui/dialog.ts";
import { byId, element, setText } from "../../ui/element.ts";
import { iconButton } from "../../ui/icons.ts";
import { reportButton } from "../../ui/report.ts";
import { attempt } from "../../ui/toast.ts";
import type { Room } from "../room.ts";
import { ChatLog } from "./chat-log.ts";
import { manage } from "./people.ts";
import { showSlowChat } from "./slow-chat.ts";
import { startChatOutbox } from "./unsent-lines.ts";

export function startChat(room: Room) {
  const words = byId("words", HTMLInputElement);
  let inTicker: ChatLine | undefined;
  const log = new ChatLog(
    room,
    (line) =>
      withReportButton(room, line, withDeleteButton(room, line, draw(room, line, room.hosting))),
    (newest, unread) => {
      setText("unread", unread > 9 ? "9+" : unread || "");
      if (newest === inTicker) return;
      inTicker = newest;
      byId("ticker").replaceChildren(
        ...(newest ? draw(room, newest).childNodes : [_("Open the chat")]),
      );
    },
  );

  const outbox = startChatOutbox(room);
  showSlowChat(room);
  room.on(["hello", "room", "status"], () => {
    byId("say").hidden = room.info.advice === "off" || !room.mayChat;
    if (room.limits) words.maxLength = room.limits.chat;
    setText("chat-note", note(room));
  });

  byId("say").addEventListener("submit", (event) => {
    event.preventDefault();
    const text = words.value.trim();
    if (!text) return;
    words.value = "";
    log.follow();
    outbox.say(text);
  });
  // Hands the keys back to the table.
  words.addEventListener("keydown", ({ key }) => key === "Escape" && words.blur());
}

function draw(room: Room, line: ChatLine, manageable = false) {
  const host = line.type === "chat" && line.host;
  const name = element(
    "bdi",
    { class: host ? "speaker host" : "speaker", "data-badge": host && _("host") },
    line.name,
  );
  const said = line.type === "chat" ? element("bdi", {}, line.text) : offered(room, line);
  // A big room lists only its first watchers, so the host can reach anyone through what they said.
  const canManage = manageable && line.person !== room.you?.person;
  const onclick = () => canManage && manage(room, line);
  const speaker = canManage
    ? element("button", { title: _("Mute or remove"), onclick }, name)
    : name;
  return element("p", { "data-line": line.line }, speaker, " ", said);
}

function withDeleteButton(room: Room, { line, person }: ChatLine, row: HTMLElement) {
  if (!room.hosting && person !== room.you?.person) return row;
  const text = _("It goes for everyone, and from the replay too.");
  const question = { title: _("Delete this line?"), text, action: _("Delete"), danger: true };
  const button = iconButton("trash", _("Delete this line"), async () => {
    if (await confirmDialog(question)) attempt(() => room.ask({ type: "delete_line", line }));
  });
  button.classList.add("delete-line");
  row.append(button);
  return row;
}

function withReportButton(room: Room, { line, person }: ChatLine, row: HTMLElement) {
  if (person !== room.you?.person) row.append(reportButton(() => room.info.code, line));
  return row;
}

function offered({ state }: Room, { game, moves }: ChatLine & { type: "suggestion" }) {
  const [move] = moves;
  // The line stays in the chat, and an undo may turn its card face down again.
  if ("draw" in move || (game === state.game && variantOf(state).faceDownCards)) {
    const words = ngettext("offers a move", "offers a line of %(count)s moves", moves.length);
    return element("i", {}, words);
  }
  // The game that it was offered in may be gone, so this uses the words that every game shares.
  const first = variantOf({}).describeStep({ from: "", to: move.to, cards: [move.card] });
  return element("i", {}, describeOffer(first, moves));
}

function note({ info, you, hosting, limits, socket, signedOut }: Room) {
  if (!limits || socket.status === "closed") return "";
  if (info.advice === "off") return _("Chat and offers are off in this room.");
  if (signedOut) return _("This device has been signed out. Reload to join in as a guest.");
  if (!you) return _("Allow cookies for this site to join in.");
  if (you.muted) return _("The host has muted you.");
  if (info.advice === "open") return "";
  return hosting
    ? _("Advice is held: you see it when the game ends.")
    : _("Advice is held: the host sees it when the game ends.");
}
