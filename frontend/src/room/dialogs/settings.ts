// The dialog for the room's settings.

import { _, ngettext, pgettext } from "../../language.ts";
import { request } from "../../net/api.ts";
import { confirmDialog, openDialog } from "../../ui/dialog.ts";
import { checkbox, dialogItem } from "../../ui/dialog-controls.ts";
import { element } from "../../ui/element.ts";
import { attempt } from "../../ui/toast.ts";
import type { Room } from "../room.ts";
import { replaceLink } from "./replace-link.ts";

const ADVICE = {
  open: _("Open: you see chat and offers"),
  held: _("Held: watchers talk, and you see it when the game ends"),
  off: _("Off: no chat and no offers"),
};

const SLOW_SECONDS = [0, 5, 15, 30, 60];

export function openSettings(room: Room) {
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
    element("label", { class: "field" }, _("Slow chat"), slowChoice(room.info.slow_seconds)),
    element(
      "fieldset",
      {},
      element("legend", {}, _("Audience")),
      checkbox(_("Tell watchers whether the game can be won"), { name: "verdicts" }),
      room.info.listable && checkbox(_("List this room on the home page"), { name: "public" }),
      checkbox(_("Lock the room: only those who are here now can come back"), { name: "locked" }),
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
  const edits: Record<string, string | number | boolean> = {};
  form.addEventListener("input", ({ target }) => {
    const { name, type, checked, value } = target as HTMLInputElement;
    if (name === "slow_seconds") edits[name] = Number(value);
    else edits[name] = type === "checkbox" ? checked : value;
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

/** @param current a program may have set any number */
function slowChoice(current: number) {
  const options = [...new Set([...SLOW_SECONDS, current])].map((seconds) =>
    element(
      "option",
      { value: seconds },
      seconds
        ? ngettext("One line in %(count)s second", "One line in %(count)s seconds", seconds)
        : pgettext("slow chat", "Off"),
    ),
  );
  return element("select", { class: "input", name: "slow_seconds" }, options);
}

function fill(form: HTMLFormElement, settings: Record<string, unknown>) {
  form.slow_seconds.value = settings.slow_seconds;
  for (const input of form.querySelectorAll("input")) {
    const setting = settings[input.name];
    if (input.type === "checkbox") input.checked = setting === true;
    else if (input.type === "radio") input.checked = setting === input.value;
    else if (input.value !== setting) input.value = String(setting);
  }
}

async function clearChat(room: Room) {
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
