// The room's talk.

import { describeStep } from "../rules/index.js";
import { byId, element } from "../ui/element.js";
import { manage } from "./people.js";
import { write } from "./scoreboard.js";
import { attempt } from "./view.js";

/** @import { Line } from "../net/frames.js" */
/** @import { Room } from "./room.js" */

const MOST_LINES = 200;

/** @param {Room} room @param {(line: HTMLElement | null, fresh: boolean) => void} onLine */
export function startChat(room, onLine) {
  const lines = byId("lines");
  const words = byId("words", HTMLInputElement);
  let newest = 0;
  let following = true;

  const follow = () => following && lines.scrollTo(0, lines.scrollHeight);
  lines.addEventListener("scroll", () => {
    following = lines.scrollHeight - lines.scrollTop - lines.clientHeight < 40;
  });
  new ResizeObserver(follow).observe(lines);

  room.on(["hello", "chat_cleared"], () => {
    lines.replaceChildren();
    onLine(null, false);
  });
  room.on(["chat", "suggestion"], (line) => {
    if (lines.querySelector(`[data-line="${line.line}"]`)) return;
    // Held lines reach the host late, and take their places among the host's own.
    const later = [...lines.children].find((p) => Number(p.getAttribute("data-line")) > line.line);
    lines.insertBefore(draw(line, room.hosting ? room : undefined), later ?? null);
    if (lines.children.length > MOST_LINES) lines.firstElementChild?.remove();
    requestAnimationFrame(follow);
    if (!later) onLine(draw(line), line.line > newest && line.person !== room.you?.person);
    newest = Math.max(newest, line.line);
  });

  room.on(["hello", "room", "status"], () => {
    byId("say").hidden = room.info.advice === "off" || !room.hasVoice;
    if (room.limits) words.maxLength = room.limits.chat;
    write("chat-note", note(room));
  });

  byId("say").addEventListener("submit", (event) => {
    event.preventDefault();
    const text = words.value.trim();
    if (!text) return;
    words.value = "";
    following = true;
    attempt(() =>
      room.ask({ type: "chat", text }).catch((error) => {
        words.value ||= text;
        throw error;
      }),
    );
  });
  // Hands the keys back to the table.
  words.addEventListener("keydown", ({ key }) => key === "Escape" && words.blur());
}

/** @param {Line} line @param {Room} [hosted] */
function draw(line, hosted) {
  const host = line.type === "chat" && line.host;
  const name = element("bdi", { class: host ? "speaker host" : "speaker" }, line.name);
  const said = line.type === "chat" ? element("bdi", {}, line.text) : offered(line);
  // A big room lists only its first watchers, so the host can reach anyone through what they said.
  const canManage = hosted && line.person !== hosted.you?.person;
  const onclick = () => canManage && manage(hosted, line);
  const speaker = canManage ? element("button", { title: "Mute or remove", onclick }, name) : name;
  return element("p", { "data-line": line.line }, speaker, " ", said);
}

/** @param {Line & {type: "suggestion"}} line */
function offered({ moves: [{ card, to }, ...rest] }) {
  const first = describeStep({ from: to, to, cards: [card] });
  return element("i", {}, `offers ${first}`, rest.length > 0 && `, then ${rest.length} more`);
}

/** @param {Room} room */
function note({ info, you, hosting, limits, socket }) {
  if (!limits || socket.status === "closed") return "";
  if (info.advice === "off") return "Chat and offers are off in this room.";
  if (!you) return "Allow cookies for this site to join in.";
  if (you.muted) return "The host has muted you.";
  if (info.advice === "open") return "";
  return `Advice is held: ${hosting ? "you see" : "the host sees"} it when the game ends.`;
}
