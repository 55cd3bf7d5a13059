// Who is in the room, and what the host can do about each of them.

import { _, ngettext, pgettext } from "../../language.ts";
import type { Person } from "../../net/frames.ts";
import { confirmDialog, openDialog, promptDialog } from "../../ui/dialog.ts";
import { checkbox, dialogItem, smallButton } from "../../ui/dialog-controls.ts";
import { byId, element } from "../../ui/element.ts";
import { iconButton } from "../../ui/icons.ts";
import { ignoreSecondPress } from "../../ui/second-press.ts";
import { toast } from "../../ui/toast.ts";
import { offerRoom } from "../dialogs/hand-over.ts";
import type { Room } from "../room.ts";

export function listPeople(room: Room) {
  let listed = "";
  function draw() {
    const { info, crowd, you, removed, waiting } = room;
    const listing = JSON.stringify([info, crowd, you, removed, waiting]);
    if (listing === listed) return;
    listed = listing;
    const others = crowd.people.filter(
      ({ person }) => person !== you?.person && !isRemoved(room, person),
    );
    const named = [...(you && !room.hosting ? [you] : []), ...others];
    const rest = crowd.watchers - named.length;
    const note =
      rest > 0
        ? ngettext("and %(count)s more", "and %(count)s more", rest)
        : !named.length && _("Nobody is watching yet.");
    byId("people-page").replaceChildren(
      element(
        "ul",
        { class: "people", "aria-label": _("People"), tabindex: 0 },
        [info.host, ...named].map((person) => row(room, person)),
        waiting.map((person) => waitingRow(room, person)),
        note && element("li", { class: "muted" }, note),
        removed.map((person) => row(room, person)),
      ),
    );
  }
  room.on(["hello", "room", "crowd"], draw);
  draw();
}

function waitingRow(room: Room, { person, name }: Person) {
  const letIn = () => {
    // The next row's button is about to move under the pointer.
    ignoreSecondPress();
    return room.ask({ type: "admit", person });
  };
  const text = element("span", { class: "emoji" }, _("%(name)s asks to be let in.", { name }));
  return element("li", {}, text, smallButton(_("Let in"), letIn));
}

function row(room: Room, someone: Person) {
  const { info, you, crowd } = room;
  const { person, name } = someone;
  const isMe = person === you?.person;
  const marks = [
    person === info.host.person && (crowd.host_online || isMe ? _("host") : _("host, away")),
    isMe && _("you"),
    info.muted.includes(person) && pgettext("a person", "muted"),
    isRemoved(room, person) && pgettext("a person", "removed"),
    info.asking.some((each) => each.person === person) && _("asks for a turn"),
    // Translators: The host has offered the room to this person.
    person === info.heir && _("offered the room"),
    room.hosting && person === info.declined_by && _("declined the room"),
  ];
  return element(
    "li",
    {},
    element(
      "span",
      { class: "row" },
      element("bdi", { class: "emoji" }, isMe ? you.name : name),
      marks.map((mark) => mark && element("span", { class: "badge" }, mark)),
    ),
    isMe && smallButton(_("Change name"), () => rename(room)),
    isRemoved(room, person)
      ? smallButton(_("Let back in"), () => letBackIn(room, someone))
      : room.hosting &&
          !isMe &&
          iconButton("more", _("Manage %(name)s", { name }), () => manage(room, someone)),
  );
}

const isRemoved = (room: Room, person: string) =>
  room.removed.some((each) => each.person === person);

async function letBackIn(room: Room, { person, name }: Person) {
  // The next row's button is about to move under the pointer.
  ignoreSecondPress();
  await room.ask({ type: "mute", person, muted: false });
  toast(_("%(name)s can open the room's link again.", { name }));
}

export function rename(room: Room) {
  const question = {
    title: _("Your name"),
    label: _("Name"),
    action: _("Save"),
    value: room.you?.name,
  };
  promptDialog({ ...question, maxLength: room.limits?.name }, (name) =>
    room.ask({ type: "rename", name }),
  );
}

export function manage(room: Room, watcher: Person) {
  const choices = isRemoved(room, watcher.person)
    ? dialogItem("undo", _("Let back in"), () => letBackIn(room, watcher))
    : choicesFor(room, watcher);
  openDialog(watcher.name, element("div", { class: "choices" }, choices));
}

function choicesFor(room: Room, watcher: Person) {
  const { person, name } = watcher;
  const muted = room.info.muted.includes(person);
  return [
    dialogItem("chat", muted ? _("Unmute") : _("Mute"), () =>
      room.ask({ type: "mute", person, muted: !muted }),
    ),
    person === room.info.heir
      ? dialogItem("undo", _("Withdraw the offer"), () =>
          room.ask({ type: "hand_over", person: null }),
        )
      : dialogItem("cards", _("Hand over the room"), () => offerRoom(room, watcher)),
    dialogItem("close", _("Remove from the room"), async () => {
      const text = _(
        "%(name)s cannot come back with this browser, unless you let them back in under People. To be sure, replace the link too.",
        { name },
      );
      const question = {
        title: _("Remove this watcher?"),
        text,
        action: _("Remove"),
        danger: true,
      };
      const option = checkbox(_("Delete all their chat lines too"), {});
      if (!(await confirmDialog(question, option))) return;
      await room.ask({ type: "remove", person, delete_lines: !!option.querySelector(":checked") });
    }),
  ];
}
