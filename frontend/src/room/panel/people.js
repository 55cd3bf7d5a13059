// Who is in the room, and what the host can do about each of them.

import { _ } from "../../language.js";
import { confirmDialog, openDialog, promptDialog } from "../../ui/dialog.js";
import { checkbox, dialogItem, smallButton } from "../../ui/dialog-controls.js";
import { byId, element } from "../../ui/element.js";
import { iconButton } from "../../ui/icons.js";
import { ignoreSecondPress } from "../../ui/second-press.js";
import { toast } from "../../ui/toast.js";
import { offerRoom } from "../dialogs/hand-over.js";

/** @import { Person } from "../../net/frames.js" */
/** @import { Room } from "../room.js" */

/** @param {Room} room */
export function listPeople(room) {
  let listed = "";
  function draw() {
    const { info, crowd, you, removed } = room;
    const listing = JSON.stringify([info, crowd, you, removed]);
    if (listing === listed) return;
    listed = listing;
    const others = crowd.people.filter(
      ({ person }) => person !== you?.person && !isRemoved(room, person),
    );
    const named = [...(you && !room.hosting ? [you] : []), ...others];
    const rest = crowd.watchers - named.length;
    const note = rest > 0 ? `and ${rest} more` : !named.length && "Nobody is watching yet.";
    byId("people-page").replaceChildren(
      element(
        "ul",
        { class: "people", "aria-label": "People", tabindex: 0 },
        [info.host, ...named].map((person) => row(room, person)),
        note && element("li", { class: "muted" }, note),
        removed.map((person) => row(room, person)),
      ),
    );
  }
  room.on(["hello", "room", "crowd"], draw);
  draw();
}

/** @param {Room} room @param {Person} someone */
function row(room, someone) {
  const { info, you, crowd } = room;
  const { person, name } = someone;
  const isMe = person === you?.person;
  const marks = [
    person === info.host.person && (crowd.host_online || isMe ? "host" : "host, away"),
    isMe && "you",
    info.muted.includes(person) && "muted",
    isRemoved(room, person) && "removed",
    info.asking.some((each) => each.person === person) && _("asks for a turn"),
    person === info.heir && "offered the room",
    room.hosting && person === info.declined_by && "declined the room",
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
    isMe && smallButton("Change name", () => rename(room)),
    isRemoved(room, person)
      ? smallButton("Let back in", () => letBackIn(room, someone))
      : room.hosting && !isMe && iconButton("more", `Manage ${name}`, () => manage(room, someone)),
  );
}

/** @param {Room} room @param {string} person */
const isRemoved = (room, person) => room.removed.some((each) => each.person === person);

/** @param {Room} room @param {Person} watcher */
async function letBackIn(room, { person, name }) {
  // The next row's button is about to move under the pointer.
  ignoreSecondPress();
  await room.ask({ type: "mute", person, muted: false });
  toast(`${name} can open the room's link again.`);
}

/** @param {Room} room */
export function rename(room) {
  const question = { title: "Your name", label: "Name", action: "Save", value: room.you?.name };
  promptDialog({ ...question, maxLength: room.limits?.name }, (name) =>
    room.ask({ type: "rename", name }),
  );
}

/** @param {Room} room @param {Person} watcher */
export function manage(room, watcher) {
  const choices = isRemoved(room, watcher.person)
    ? dialogItem("undo", "Let back in", () => letBackIn(room, watcher))
    : choicesFor(room, watcher);
  openDialog(watcher.name, element("div", { class: "choices" }, choices));
}

/** @param {Room} room @param {Person} watcher */
function choicesFor(room, watcher) {
  const { person, name } = watcher;
  const muted = room.info.muted.includes(person);
  return [
    dialogItem("chat", muted ? "Unmute" : "Mute", () =>
      room.ask({ type: "mute", person, muted: !muted }),
    ),
    person === room.info.heir
      ? dialogItem("undo", "Withdraw the offer", () =>
          room.ask({ type: "hand_over", person: null }),
        )
      : dialogItem("cards", "Hand over the room", () => offerRoom(room, watcher)),
    dialogItem("close", "Remove from the room", async () => {
      const text = `${name} cannot come back with this browser, unless you let them back in under People. To be sure, replace the link too.`;
      const question = { title: "Remove this watcher?", text, action: "Remove", danger: true };
      const option = checkbox(_("Delete all their chat lines too"), {});
      if (!(await confirmDialog(question, option))) return;
      await room.ask({ type: "remove", person, delete_lines: !!option.querySelector(":checked") });
    }),
  ];
}
