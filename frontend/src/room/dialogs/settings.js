// The dialog for the room's settings.

import { _, pgettext } from "../../language.js";
import { request } from "../../net/api.js";
import { confirmDialog, openDialog } from "../../ui/dialog.js";
import { checkbox, dialogItem } from "../../ui/dialog-controls.js";
import { element } from "../../ui/element.js";
import { attempt } from "../../ui/toast.js";
import { replaceLink } from "./replace-link.js";

/** @import { Room } from "../room.js" */

const ADVICE = {
  open: _("Open: you see chat and offers"),
  held: _("Held: watchers talk, and you see it when the game ends"),
  off: _("Off: no chat and no offers"),
};

/** @param {Room} room */
export function openSettings(room) {
  const title = element("input", { class: "input", name: "title", dir: "auto" });
  if (room.limits) title.maxLength = room.limits.title;
  const advice = Object.entries(ADVICE).map(([value, label]) =>
    checkbox(label, { type: "radio", name: "advice", value }),
  );
  const form = element(
    "form",
    { class: "stack" },
    element("label", { class: "field" }, _("Title"), title),
    element("fieldset", {}, element("legend", {}, _("Advice")), advice),
    element(
      "fieldset",
      {},
      element("legend", {}, _("Audience")),
      checkbox(_("Tell watchers whether the game can be won"), { name: "verdicts" }),
      checkbox(_("List this room on the home page"), { name: "public" }),
    ),
    element(
      "p",
      { class: "row actions" },
      element("button", { class: "button primary" }, _("Save")),
    ),
  );
  const dialog = openDialog(
    _("Room settings"),
    form,
    element(
      "div",
      { class: "choices" },
      dialogItem("trash", _("Clear the chat"), () => clearChat(room)),
      dialogItem("link", _("Replace the link"), () => replaceLink(room)),
    ),
  );

  // Another tab may change the settings meanwhile, so only those edited here are saved.
  /** @type {Record<string, string | boolean>} */
  const edits = {};
  form.addEventListener("input", ({ target }) => {
    const { name, type, checked, value } = /** @type {HTMLInputElement} */ (target);
    edits[name] = type === "checkbox" ? checked : value;
  });
  const follow = () => (room.hosting ? fill(form, { ...room.info, ...edits }) : dialog.close());
  dialog.addEventListener("close", room.on(["hello", "room"], follow));
  follow();

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    attempt(async () => {
      await request("PATCH", `/api/rooms/${room.info.code}`, edits);
      dialog.close();
    });
  });
}

/** @param {HTMLFormElement} form @param {Record<string, unknown>} settings */
function fill(form, settings) {
  for (const input of form.querySelectorAll("input")) {
    const setting = settings[input.name];
    if (input.type === "checkbox") input.checked = setting === true;
    else if (input.type === "radio") input.checked = setting === input.value;
    else if (input.value !== setting) input.value = String(setting);
  }
}

/** @param {Room} room */
async function clearChat(room) {
  const text = _("What has been said is removed for everyone, from replays too.");
  if (
    await confirmDialog({
      title: _("Clear the chat?"),
      text,
      action: pgettext("empty the chat", "Clear"),
      danger: true,
    })
  ) {
    await room.ask({ type: "clear_chat" });
  }
}
