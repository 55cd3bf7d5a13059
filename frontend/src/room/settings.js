// What the host decides about the room.

import { request } from "../net/api.js";
import { confirmDialog, openDialog } from "../ui/dialog.js";
import { element } from "../ui/element.js";
import { checkbox, choice } from "./choices.js";
import { replaceLink } from "./replace-link.js";
import { attempt } from "./view.js";

/** @import { Room } from "./room.js" */

const ADVICE = {
  open: "Open: you see chat and offers",
  held: "Held: watchers talk, and you see it when the game ends",
  off: "Off: no chat and no offers",
};

/** @param {Room} room */
export function openSettings(room) {
  const { info } = room;
  const title = element("input", { class: "input", name: "title", value: info.title, dir: "auto" });
  if (room.limits) title.maxLength = room.limits.title;
  const advice = Object.entries(ADVICE).map(([value, label]) =>
    checkbox(label, { type: "radio", name: "advice", value, checked: value === info.advice }),
  );
  const form = element(
    "form",
    { class: "stack" },
    element("label", { class: "field" }, "Title", title),
    element("fieldset", {}, element("legend", {}, "Advice"), advice),
    element(
      "fieldset",
      {},
      element("legend", {}, "Audience"),
      checkbox("Tell watchers whether the game can be won", {
        name: "verdicts",
        checked: info.verdicts,
      }),
      checkbox("List this room on the home page", { name: "public", checked: info.public }),
    ),
    element("p", { class: "row actions" }, element("button", { class: "button primary" }, "Save")),
  );
  const dialog = openDialog(
    "Room settings",
    form,
    element(
      "div",
      { class: "choices" },
      choice("trash", "Clear the chat", () => clearChat(room)),
      choice("link", "Replace the link", () => replaceLink(room)),
    ),
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const fields = new FormData(form);
    attempt(async () => {
      await request("PATCH", `/api/rooms/${room.info.code}`, {
        title: title.value,
        advice: fields.get("advice"),
        verdicts: fields.has("verdicts"),
        public: fields.has("public"),
      });
      dialog.close();
    });
  });
}

/** @param {Room} room */
async function clearChat(room) {
  const text = "What has been said is removed for everyone, from replays too.";
  if (await confirmDialog({ title: "Clear the chat?", text, action: "Clear", danger: true })) {
    await room.ask({ type: "clear_chat" });
  }
}
